package engine

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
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

// Cache holds what each case folder or file gave, by its ShortPath.
type Cache map[string]Found

// Forget drops what a change at a path may have affected.
func (c Cache) Forget(changed string) {
	changed = ShortPath(changed) + "/"
	maps.DeleteFunc(c, func(shown string, found Found) bool {
		return strings.HasPrefix(changed, shown+"/") || strings.HasPrefix(shown, changed) || shown == "." || changed == "./" || len(found.Invalid) > 0 ||
			slices.ContainsFunc(found.Cases, func(c Case) bool { return len(OutsideFiles(c)) > 0 })
	})
}

// OutsideFiles returns the paths of the files that a case includes from outside its folder.
func OutsideFiles(c Case) []string {
	var paths []string
	for _, f := range c.Record().Files {
		if strings.HasPrefix(f.Name, "..") {
			paths = append(paths, filepath.Join(LongPath(c.Record().Path), "..", f.Name))
		}
	}
	return paths
}

// Found is what a search gave.
type Found struct {
	// Cases are sorted by name.
	Cases   []Case
	Invalid []result.Problem
	// Untagged names the cases that were left out for their tags alone.
	Untagged []string
}

type claim struct {
	suite Suite
	entry Entry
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
		// A folder that cannot be listed stays, so that walk reports it.
		if root, _ := parent.Child(folder.Name).open(); root.IsDir && (generic || !folder.Generic) {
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

// walk yields each entry at or below e that a suite claims, until yield returns false.
func (f Finder) walk(e Entry, ancestors []fs.FileInfo, yield func(claim) bool, found *Found) bool {
	if suite := f.claimant(e); suite != nil {
		return yield(claim{suite, e})
	}
	if !e.IsDir {
		return true
	}
	info, err := fs.Stat(e.FS, e.Path)
	if err == nil && e.Children == nil {
		_, err = fs.ReadDir(e.FS, e.Path)
	}
	if err != nil {
		found.Invalid = append(found.Invalid, e.Problem(err))
		return true
	}
	if slices.ContainsFunc(ancestors, func(above fs.FileInfo) bool { return os.SameFile(above, info) }) {
		return true // A link back up the tree.
	}
	for _, listed := range e.Children {
		if name := listed.Name(); strings.HasPrefix(name, ".") || name == "node_modules" || name == "__MACOSX" {
			continue
		}
		child := e.Child(listed.Name())
		if child.IsDir = listed.IsDir(); child.IsDir {
			child.Children, _ = fs.ReadDir(child.FS, child.Path)
		} else if listed.Type()&fs.ModeSymlink != 0 {
			child, _ = child.open()
		}
		if !f.walk(child, append(ancestors, info), yield, found) {
			return false
		}
	}
	return true
}

// Find loads the cases below roots that the filter selects, in the suites that these drivers belong to.
func (f Finder) Find(roots []Entry, drivers []*driver.Driver, filter Filter) Found {
	var found Found
	var claims []claim
	seen := map[string]bool{}
	for _, root := range roots {
		f.walk(root, nil, func(c claim) bool {
			wanted := slices.ContainsFunc(drivers, func(d *driver.Driver) bool { return d.Suite == c.suite.Name() })
			if wanted && !seen[c.entry.Shown] {
				seen[c.entry.Shown] = true
				claims = append(claims, c)
			}
			return wanted || !root.oneSuite
		}, &found)
	}
	loaded := make([]Found, len(claims))
	_ = parallel.For(len(claims), runtime.NumCPU(), func(i int) error {
		var cached bool
		if loaded[i], cached = f.Cache[claims[i].entry.Shown]; !cached {
			loaded[i].Cases, loaded[i].Invalid = claims[i].suite.Load(claims[i].entry, filter)
		}
		return nil
	})

	named := map[string]*result.Case{}
	for i, part := range loaded {
		if f.Cache != nil {
			f.Cache[claims[i].entry.Shown] = part
		}
		found.Invalid = append(found.Invalid, part.Invalid...)
		for _, c := range part.Cases {
			record := c.Record()
			if first := named[record.Name]; first != nil {
				found.Invalid = append(found.Invalid, result.Problem{File: record.Path, Line: max(record.Line, 1), Message: fmt.Sprintf(
					"the name %q is already taken by %s:%d; rename one of them", record.Name, first.Path, max(first.Line, 1))})
			} else if named[record.Name] = record; filter.matchesTags(record) {
				found.Cases = append(found.Cases, c)
			} else {
				found.Untagged = append(found.Untagged, record.Name)
			}
		}
	}
	slices.SortFunc(found.Cases, func(a, b Case) int { return cmp.Compare(a.Record().Name, b.Record().Name) })
	return found
}
