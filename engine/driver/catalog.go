package driver

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// The values of a manifest's join key.
const (
	joinAlways    = "always"
	joinInstalled = "installed"
	joinFound     = "found"
)

// Catalog is every known driver, sorted by name.
type Catalog []*Driver

// Discover finds the bundled drivers and those in each folder. Of two with one name, the later wins.
// roles gives the roles of each suite.
func Discover(bundled fs.FS, folders []string, roles map[string][]result.Role) (Catalog, error) {
	byName := map[string]*Driver{}
	drivers, err := readManifests(bundled, "", roles, func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	for _, d := range drivers {
		byName[d.Name] = d
	}
	for _, folder := range folders {
		if drivers, err = readFolder(folder, roles); err != nil {
			return nil, err
		}
		seen := map[string]bool{}
		for _, d := range drivers {
			if seen[d.Name] {
				return nil, fmt.Errorf("two drivers in %s are named %s; rename one", folder, d.Name)
			}
			seen[d.Name] = true
			// In Proofboard's own checkout, ./drivers holds the bundled ones.
			if twin := byName[d.Name]; twin != nil && !twin.Local && twin.manifest.text == d.manifest.text {
				d.Local = false
			}
			byName[d.Name] = d
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *Driver) int { return cmp.Compare(a.Name, b.Name) }), nil
}

func readFolder(folder string, roles map[string][]result.Role) ([]*Driver, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot read the drivers folder: %w", err)
	}
	parent, keep := folder, func(name string) bool { return !Ignored(name) }
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isManifest(e.Name()) }) {
		parent, keep = filepath.Dir(folder), func(name string) bool { return name == filepath.Base(folder) }
	}
	drivers, err := readManifests(os.DirFS(parent), parent, roles, keep)
	for _, entry := range entries {
		if d := scriptDriver(filepath.Join(folder, entry.Name()), roles); d != nil && !entry.IsDir() && !Ignored(entry.Name()) {
			drivers = append(drivers, d)
		}
	}
	return drivers, err
}

func isManifest(name string) bool { return name == ManifestName || name == "driver.yaml" }

// readManifests reads the manifest of each folder of fsys that keep accepts. root is the path of fsys on disk, if it has one.
func readManifests(fsys fs.FS, root string, roles map[string][]result.Role, keep func(folder string) bool) ([]*Driver, error) {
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

// scriptDriver returns the one-shot driver at file, if it is named as ink-proof names them.
func scriptDriver(file string, roles map[string][]result.Role) *Driver {
	base := strings.TrimSuffix(filepath.Base(file), ".exe")
	for _, suite := range sortedKeys(roles) {
		for _, role := range roles[suite] {
			name, ok := strings.CutSuffix(base, "_"+string(role)+"_driver")
			if !ok || name == "" || role == result.Interpreter {
				continue
			}
			m := &manifest{Name: name, Suite: suite, Kind: "one-shot", Watch: []string{file}, source: filepath.Dir(file)}
			d := m.driver(release{}, role)
			d.script, d.newest = file, true
			if i := strings.LastIndex(name, "_v"); i > 0 && strings.IndexAny(name[i+2:], "0123456789") == 0 {
				d.Implementation, d.Version = name[:i], name[i+2:]
			}
			return d
		}
	}
	return nil
}

// Named returns the drivers with these names.
func (c Catalog) Named(names []string) ([]*Driver, error) {
	for _, name := range names {
		if !slices.ContainsFunc(c, func(d *Driver) bool { return d.Name == name }) {
			return nil, c.unknown(name)
		}
	}
	return c.where(func(d *Driver) bool { return slices.Contains(names, d.Name) }), nil
}

// stem is a driver's name without its version and role.
func stem(name string) string {
	name, _, _ = strings.Cut(strings.ToLower(name), "_")
	return name
}

func (c Catalog) unknown(name string) error {
	var similar []string
	for _, d := range c {
		if strings.Contains(d.Name, stem(name)) {
			similar = append(similar, d.Name)
		}
	}
	shared := func(other string) int {
		n := 0
		for n < min(len(name), len(other)) && name[n] == other[n] {
			n++
		}
		return n
	}
	if slices.SortStableFunc(similar, func(a, b string) int { return shared(b) - shared(a) }); len(similar) > 0 {
		return fmt.Errorf("there is no driver %q; similar names: %s", name, strings.Join(similar, ", "))
	}
	return fmt.Errorf("there is no driver %q; proofboard --list-drivers shows them all", name)
}

// Defaults returns the drivers of a run that names none. With all, it has every version, and those that are slow to install.
func (c Catalog) Defaults(ctx context.Context, all bool) []*Driver {
	return c.where(func(d *Driver) bool {
		switch {
		case strings.HasPrefix(d.Name, "test_"), !all && !d.newest:
			return false
		case d.manifest.Join == joinFound:
			return d.missing(ctx, false) == nil
		case d.manifest.Join == joinInstalled:
			return all || d.Installed()
		}
		return true
	})
}

func (c Catalog) where(keep func(*Driver) bool) []*Driver {
	return slices.DeleteFunc(slices.Clone(c), func(d *Driver) bool { return !keep(d) })
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
