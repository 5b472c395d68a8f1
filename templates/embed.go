// Package templates embeds the site's html/template files.
package templates

import "embed"

// Files holds the templates.
//
//go:embed *.html
var Files embed.FS
