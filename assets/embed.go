// Package assets embeds the site's style sheets, scripts and icon, which are published as they are.
package assets

import "embed"

// Files holds the assets.
//
//go:embed *.css *.js *.svg
var Files embed.FS
