// Package ink embeds the bundled Ink source cases.
package ink

import "embed"

// Files holds this folder.
//
//go:embed all:*
var Files embed.FS
