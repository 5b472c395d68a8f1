package driver

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Discover finds the bundled drivers and those in each folder. Of two with one name, the later wins.
// roles gives the roles of each suite.
func Discover(bundled fs.FS, folders []string, roles map[string][]result.Role) (Catalog, error) {
	drivers, err := readManifests(bundled, "", roles, func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	byName := map[string]*Driver{}
	for _, d := range drivers {
		byName[d.Name] = d
	}
	for _, folder := range folders {
		drivers, err := readFolder(folder, roles)
		if err != nil {
			return nil, err
		}
		seen := map[string]bool{}
		for _, d := range drivers {
			if seen[d.Name] {
				return nil, fmt.Errorf("two drivers in %s are named %s; rename one", folder, d.Name)
			}
			seen[d.Name] = true
			// In Proofboard's own checkout, ./drivers holds the bundled ones.
			twin := byName[d.Name]
			if twin != nil && !twin.Local && twin.manifest.text == d.manifest.text {
				d.Local = false
			}
			byName[d.Name] = d
		}
	}
	return sortedByName(slices.Collect(maps.Values(byName))), nil
}

// readFolder reads a folder of drivers, or the folder of a single one.
func readFolder(folder string, roles map[string][]result.Role) ([]*Driver, error) {
	folder, err := shortpath.Abs(folder)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot read the drivers folder: %w", err)
	}
	parent := folder
	keep := func(name string) bool { return !Ignored(name) }
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isManifest(e.Name()) }) {
		parent = filepath.Dir(folder)
		keep = func(name string) bool { return name == filepath.Base(folder) }
	}
	drivers, err := readManifests(os.DirFS(parent), parent, roles, keep)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		d := scriptDriver(filepath.Join(folder, entry.Name()))
		if d != nil && !entry.IsDir() && !Ignored(entry.Name()) {
			drivers = append(drivers, d)
		}
	}
	return drivers, nil
}

func isManifest(name string) bool { return name == ManifestName || name == "driver.yaml" }

// readManifests reads the manifest of each folder of fsys that keep accepts.
// root is the path of fsys on disk, if it has one.
func readManifests(
	fsys fs.FS, root string, roles map[string][]result.Role, keep func(folder string) bool,
) ([]*Driver, error) {
	names, err := fs.Glob(fsys, "*/driver.y*ml")
	if err != nil {
		return nil, err
	}
	var drivers []*Driver
	for _, name := range names {
		folder := path.Dir(name)
		if !isManifest(path.Base(name)) || !keep(folder) {
			continue
		}
		source := ""
		if root != "" {
			source = filepath.Join(root, folder)
		}
		found, err := readManifest(fsys, name, source, roles)
		if err != nil {
			return nil, textfile.InFile(filepath.Join(root, name), err)
		}
		drivers = append(drivers, found...)
	}
	return drivers, nil
}
