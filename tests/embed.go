// Package tests embeds the bundled RiveScript cases.
package tests

import "embed"

// Files holds this folder.
//
//go:embed all:*
var Files embed.FS
