package driver

import (
	"io/fs"
	"path"
	"slices"
)

// buildFiles are those of the tools that build into a folder named target beside them.
var buildFiles = []string{"Cargo.toml", "pom.xml", "build.sbt", "project.clj", "deps.edn", "target/CACHEDIR.TAG"}

// IgnoredAt is Ignored for a path in a tree of sources, where a folder named target may be an ordinary one.
func IgnoredAt(fsys fs.FS, name string) bool {
	dir, base := path.Split(name)
	if base != "target" {
		return Ignored(base)
	}
	return slices.ContainsFunc(buildFiles, func(file string) bool {
		_, err := fs.Stat(fsys, dir+file)
		return err == nil
	})
}
