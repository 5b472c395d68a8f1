// Package drivers embeds the bundled drivers' manifests, shims and lock files.
package drivers

import "embed"

// Files holds this folder.
//
//go:embed all:*
var Files embed.FS
