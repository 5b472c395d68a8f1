package driver

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
)

// Catalog is every known driver, sorted by name.
type Catalog []*Driver

// Named returns the drivers with these names. A name may be that of any published release.
func (c Catalog) Named(names []string) ([]*Driver, error) {
	named := c.where(func(d *Driver) bool { return slices.Contains(names, d.Name) })
	for _, name := range names {
		if slices.ContainsFunc(named, func(d *Driver) bool { return d.Name == name }) {
			continue
		}
		d, err := c.unlisted(name)
		if err != nil {
			return nil, err
		}
		named = append(named, d)
	}
	return sortedByName(named), nil
}

// Defaults returns the drivers of a run that names none.
// With all, it has every listed version, and those that are slow to install.
func (c Catalog) Defaults(ctx context.Context, all bool) []*Driver {
	return c.where(func(d *Driver) bool {
		switch {
		case strings.HasPrefix(d.Name, "test_"), !all && !d.newest:
			return false
		case d.manifest.Join == joinFound:
			return d.missing(ctx, false) == nil
		case d.manifest.Join == joinInstalled:
			return all || d.everInstalled()
		}
		return true
	})
}

// unknown is the error for a name that is no driver's. It offers the names that start most like it.
func (c Catalog) unknown(name string) error {
	implementation, _, _ := strings.Cut(strings.ToLower(name), "_")
	var similar []string
	for _, d := range c {
		if strings.Contains(d.Name, implementation) {
			similar = append(similar, d.Name)
		}
	}
	if len(similar) == 0 {
		return fmt.Errorf("there is no driver %q; proofboard --list-drivers shows them all", name)
	}
	slices.SortStableFunc(similar, func(a, b string) int { return sharedPrefix(name, b) - sharedPrefix(name, a) })
	return fmt.Errorf("there is no driver %q; similar names: %s", name, strings.Join(similar, ", "))
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func (c Catalog) where(keep func(*Driver) bool) []*Driver {
	return slices.DeleteFunc(slices.Clone(c), func(d *Driver) bool { return !keep(d) })
}

func sortedByName(drivers []*Driver) []*Driver {
	slices.SortFunc(drivers, func(a, b *Driver) int { return cmp.Compare(a.Name, b.Name) })
	return drivers
}
