// Package docs embeds the manual, from which the site's help pages are made.
package docs

import "embed"

// Files holds the manual's pages.
//
//go:embed *.md
var Files embed.FS
