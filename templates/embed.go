// Package templates embeds the site's markup. A page is the file of its name, with its title defined in that file
// as "NAME title". parts/ holds what several pages share.
package templates

import "embed"

// Files holds the templates.
//
//go:embed *.html *.svg *.md parts
var Files embed.FS

// Missing is served in place of a page that a watched run no longer has.
//
//go:embed missing.html
var Missing string
