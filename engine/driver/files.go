package driver

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// file is one of a driver's files, in memory.
type file struct {
	data       []byte
	executable bool
}

// Ignored reports whether a name inside a driver's folder is no part of the driver: hidden files and build output.
func Ignored(name string) bool {
	return strings.HasPrefix(name, ".") || name == "node_modules" || name == "target" || name == "__pycache__"
}

// readTree adds the file or folder at root to files.
func readTree(fsys fs.FS, root string, files map[string]file) error {
	return readBelow(fsys, root, nil, files)
}

// readBelow follows links, but not back to a folder above.
func readBelow(fsys fs.FS, name string, above []fs.FileInfo, files map[string]file) error {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		data, err := fs.ReadFile(fsys, name)
		files[name] = file{data: data, executable: info.Mode()&0o100 != 0}
		return err
	}
	if !info.IsDir() || slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, info) }) {
		return nil
	}
	entries, err := fs.ReadDir(fsys, name)
	for _, entry := range entries {
		if child := path.Join(name, entry.Name()); err == nil && !IgnoredAt(fsys, child) {
			err = readBelow(fsys, child, append(above, info), files)
		}
	}
	return err
}

// flatten lists each name and its content, in a fixed order, for hashing.
func flatten(files map[string]file) []string {
	var parts []string
	for _, name := range sortedKeys(files) {
		parts = append(parts, name, string(files[name].data))
	}
	return parts
}

func (f file) writeTo(target string) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	mode := os.FileMode(0o644)
	if f.executable {
		mode = 0o755
	}
	return os.WriteFile(target, f.data, mode)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
