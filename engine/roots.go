package engine

import (
	"fmt"
	"slices"
)

// Roots returns where to search for the paths that the user gave. With no paths, that is the working folder if it is
// a project of cases, and otherwise the bundled cases. withBundled adds the bundled cases to the user's own.
func (f Finder) Roots(paths []string, withBundled bool) (own, bundled []Entry, err error) {
	for _, name := range paths {
		e, suite, err := f.Resolve(name)
		if err != nil {
			return nil, nil, fmt.Errorf("--cases %w", err)
		}
		if conventional := f.conventional(e, true); len(conventional) > 0 && suite == nil {
			own = append(own, conventional...)
		} else {
			own = append(own, e)
		}
	}
	if len(paths) == 0 {
		own = f.projectRoots()
	}
	if len(own) > 0 && !withBundled {
		return own, nil, nil
	}
	for _, folder := range f.Folders {
		root, err := Embedded(folder.Name, folder.Bundled)
		if err != nil {
			return nil, nil, err
		}
		bundled = append(bundled, root)
	}
	return own, bundled, nil
}

// projectRoots returns the working folder's folders of cases, if it is a project of cases.
func (f Finder) projectRoots() []Entry {
	here, err := OnDisk(".")
	if err != nil || !slices.ContainsFunc(f.conventional(here, false), f.holdsCase) {
		return nil
	}
	return f.conventional(here, true)
}

func (f Finder) holdsCase(root Entry) bool {
	s := search{Finder: f}
	s.walk(root, nil, nil)
	return len(s.claims) > 0 || len(s.invalid) > 0
}
