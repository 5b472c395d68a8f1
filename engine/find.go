package engine

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

// Folder is one of the conventional folders of cases.
type Folder struct {
	Name string
	// Bundled holds the cases of this name that come with the binary.
	Bundled fs.FS
	// Generic is true for a name that unrelated projects use too, so that it does not mark a project of cases.
	Generic bool
}

// Finder finds cases.
type Finder struct {
	Suites  []Suite
	Folders []Folder
	// Cache, if not nil, spares Find the reading of what it has read before.
	Cache Cache
}

// Cache holds what each case folder or file gave.
type Cache map[cacheKey]Found

// cacheKey identifies a folder or file. One on disk may be shown just as a bundled one is.
type cacheKey struct {
	bundled bool
	// path is absolute for what is on disk.
	path string
}

func (e Entry) key() cacheKey {
	if e.bundled {
		return cacheKey{bundled: true, path: e.Shown}
	}
	abs, _ := shortpath.Abs(LongPath(e.Shown))
	return cacheKey{path: abs}
}

// Forget drops what a change at a path may have affected.
func (c Cache) Forget(changed string) {
	changed, _ = shortpath.Abs(changed)
	maps.DeleteFunc(c, func(key cacheKey, found Found) bool {
		_, inside := shortpath.Below(key.path, changed)
		_, around := shortpath.Below(changed, key.path)
		// These may have read files elsewhere.
		reachesOut := len(found.Invalid) > 0 ||
			slices.ContainsFunc(found.Cases, func(c Case) bool { return len(OutsideFiles(c)) > 0 })
		return !key.bundled && (inside || around || reachesOut)
	})
}

// OutsideFiles returns the paths of the files and folders that a case reads besides its own folder or file.
func OutsideFiles(c Case) []string {
	var names []string
	if loader, ok := c.(interface{ Loads() []string }); ok {
		names = slices.Clone(loader.Loads())
	} else {
		for _, f := range c.Record().Files {
			if strings.HasPrefix(path.Clean(f.Name), "..") {
				names = append(names, f.Name)
			}
		}
	}
	for i, name := range names {
		names[i] = filepath.Join(LongPath(c.Record().Path), "..", name)
	}
	return names
}

// Found is what a search gave.
type Found struct {
	// Cases are sorted by name.
	Cases   []Case
	Invalid []result.Problem
	// Untagged names the cases that were left out for their tags alone.
	Untagged []string
}

// Resolve returns the entry for a path that the user gave, and the suite that claims it, if one
// does. A file in a case's folder stands for that case.
func (f Finder) Resolve(name string) (Entry, Suite, error) {
	e, err := OnDisk(name)
	if err != nil {
		return e, nil, fmt.Errorf("%s %s", name, e.Problem(err).Message)
	}
	suite := f.claimant(e)
	if e.IsDir {
		return e, suite, nil
	}
	if folder, err := OnDisk(filepath.Dir(name)); err == nil && f.claimant(folder) != nil {
		return folder, f.claimant(folder), nil
	}
	if suite == nil {
		return e, nil, fmt.Errorf("%s is neither a case nor a file of one", name)
	}
	return e, suite, nil
}

func (f Finder) conventional(parent Entry, generic bool) []Entry {
	var roots []Entry
	for _, folder := range f.Folders {
		if folder.Generic && !generic {
			continue
		}
		root, err := parent.Child(folder.Name).open()
		// A folder that cannot be listed, or a link that leads nowhere, stays so that the search reports it.
		if root.IsDir || err != nil && parent.Has(folder.Name) {
			root.Named = true
			roots = append(roots, root)
		}
	}
	return roots
}

func (f Finder) claimant(e Entry) Suite {
	if i := slices.IndexFunc(f.Suites, func(s Suite) bool { return s.Claims(e) }); i >= 0 {
		return f.Suites[i]
	}
	return nil
}

// Find loads the cases below roots that the filter selects, in the suites that these drivers belong to.
func (f Finder) Find(roots []Entry, drivers []*driver.Driver, filter Filter) Found {
	all, invalid := f.Claims(roots)
	var claims []Claim
	seen := map[cacheKey]bool{}
	for _, c := range all {
		wanted := slices.ContainsFunc(drivers, func(d *driver.Driver) bool { return d.Suite == c.Suite.Name() })
		if key := c.Entry.key(); wanted && !seen[key] {
			seen[key] = true
			claims = append(claims, c)
		}
	}

	found := Found{Invalid: invalid}
	named := map[string]origin{}
	for i, part := range f.load(claims, filter) {
		found.Invalid = append(found.Invalid, part.Invalid...)
		for _, c := range part.Cases {
			this := origin{c.Record(), claims[i].Entry.bundled}
			if first, taken := named[this.Name]; taken {
				found.Invalid = append(found.Invalid, nameClash(first, this)...)
				continue
			}
			named[this.Name] = this
			if filter.matchesTags(this.Case) {
				found.Cases = append(found.Cases, c)
			} else {
				found.Untagged = append(found.Untagged, this.Name)
			}
		}
	}
	slices.SortFunc(found.Cases, func(a, b Case) int { return cmp.Compare(a.Record().Name, b.Record().Name) })
	return found
}

// load returns what each claim gives.
func (f Finder) load(claims []Claim, filter Filter) []Found {
	loaded := make([]Found, len(claims))
	_ = parallel.For(len(claims), runtime.NumCPU(), func(i int) error {
		part, cached := f.Cache[claims[i].Entry.key()]
		if !cached {
			part.Cases, part.Invalid = claims[i].Suite.Load(claims[i].Entry, filter)
		}
		loaded[i] = part
		return nil
	})
	if f.Cache != nil {
		for i, c := range claims {
			f.Cache[c.Entry.key()] = loaded[i]
		}
	}
	return loaded
}

// origin is a case, and whether it came with the binary.
type origin struct {
	*result.Case
	bundled bool
}

// nameClash returns the problem of two cases with one name. A copy of a bundled case is none.
func nameClash(first, second origin) []result.Problem {
	if first.bundled != second.bundled && first.Hash == second.Hash {
		return nil
	}
	if second.bundled {
		first, second = second, first // Only the user's own can be renamed.
	}
	holder := fmt.Sprintf("%s:%d; rename one of them", first.Path, max(first.Line, 1))
	if first.bundled {
		holder = "a bundled case that differs; rename this one"
	}
	message := fmt.Sprintf("the name %q is already taken by %s", second.Name, holder)
	return []result.Problem{{File: second.Path, Line: max(second.Line, 1), Message: message}}
}
