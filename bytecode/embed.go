// Package bytecode embeds the bundled Ink bytecode cases.
package bytecode

import "embed"

// Files holds this folder.
//
//go:embed all:*
var Files embed.FS
