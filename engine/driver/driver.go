// Package driver finds, installs and runs the programs that connect implementations to Proofboard.
package driver

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// Driver is one version of an implementation in one role, as found. Supervisor.Start makes it runnable.
type Driver struct {
	result.Driver
	// OneShot is true for a program that is started for each result, and false for a worker.
	OneShot bool
	// Local is true for a driver of the user's own.
	Local bool

	manifest *manifest
	release  release
	// newest is true if no later version in the manifest has this role.
	newest bool
	// script is the path of an ink-proof style executable, which has no manifest of its own.
	script string
}

// Paths returns the files and folders on disk that make up a local driver.
func (d *Driver) Paths() []string {
	if d.script != "" {
		return []string{d.script}
	}
	m := d.manifest
	if m.source == "" {
		return nil
	}
	var paths []string
	for _, name := range slices.Concat([]string{"."}, m.Files, m.Watch) {
		paths = append(paths, m.onDisk(name))
	}
	return paths
}

// Fingerprint hashes all that the driver is made of, as it is on disk now.
func (d *Driver) Fingerprint() (string, error) {
	files, err := d.manifest.files()
	if err != nil {
		return "", err
	}
	watched, err := d.watchedFiles()
	return result.Hash(slices.Concat(flatten(files), watched, []string{d.release.Version, string(d.Role)})...), err
}

// watchedFiles returns the names and contents of the files that hold the implementation itself.
func (d *Driver) watchedFiles() ([]string, error) {
	var parts []string
	for _, name := range d.manifest.Watch {
		dir, base := filepath.Split(d.manifest.onDisk(name))
		files := map[string]file{}
		if err := readTree(os.DirFS(dir), base, files); err != nil {
			return nil, fmt.Errorf("cannot read %s, which the manifest names under watch: %w", name, err)
		}
		parts = append(parts, flatten(files)...)
	}
	return parts, nil
}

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
	return fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name != root && Ignored(path.Base(name)) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		info, err := fs.Stat(fsys, name)
		if err != nil || !info.Mode().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		files[name] = file{data, info.Mode()&0o100 != 0}
		return err
	})
}

func flatten(files map[string]file) []string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		parts = append(parts, name, string(files[name].data))
	}
	return parts
}
