package engine

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/proofboard/proofboard/engine/result"
)

// Claim is a file or folder that holds cases of a suite, judging by names alone.
type Claim struct {
	Suite Suite
	Entry Entry
}

// Claims returns the files and folders of cases below roots, and what kept it from looking.
func (f Finder) Claims(roots []Entry) ([]Claim, []result.Problem) {
	s := search{Finder: f}
	for _, root := range roots {
		s.walk(root, nil, nil)
	}
	return s.claims, s.invalid
}

// search collects the claims in folders, and what kept it from looking.
type search struct {
	Finder
	claims  []Claim
	invalid []result.Problem
}

// enclosingCase is a claimed folder that the search has gone into. It is loaded only if something in it is claimed too.
type enclosingCase struct {
	entry Entry
	load  func() ([]Case, []result.Problem)
}

// walk searches e and all below it. That includes a case's own folder, since a stray file can make any folder look like
// a case. above are the folders that led here, and outer is the innermost case among them, or nil.
func (s *search) walk(e Entry, above []fs.FileInfo, outer *enclosingCase) {
	info, err := e.folderInfo()
	if err != nil {
		s.invalid = append(s.invalid, e.Problem(err))
		return
	}
	if slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, info) }) {
		return // A link back up the tree.
	}
	if suite := s.claimant(e); suite != nil && !outer.owns(Claim{suite, e}) {
		s.claims = append(s.claims, Claim{suite, e})
		load := func() ([]Case, []result.Problem) { return suite.Load(e, Filter{}) }
		outer = &enclosingCase{entry: e, load: sync.OnceValues(load)}
	}
	for _, listed := range e.Children {
		name := listed.Name()
		if strings.HasPrefix(name, ".") || name == "node_modules" || name == "__MACOSX" {
			continue
		}
		child := e.Child(name)
		if listed.Type().IsRegular() {
			s.walk(child, nil, outer)
			continue
		}
		child, err := child.open()
		switch {
		case err == nil, child.IsDir:
			s.walk(child, append(above, info), outer)
		case outer == nil || !outer.holds(child): // A case reports those of its own files that it needs.
			s.invalid = append(s.invalid, linkProblem(child, err))
		}
	}
}

// folderInfo returns nil for a file, and an error for a folder that cannot be listed or a root that is not there.
func (e Entry) folderInfo() (fs.FileInfo, error) {
	if !e.IsDir && !e.Named {
		return nil, nil
	}
	if e.Children == nil {
		if _, err := e.open(); err != nil {
			return nil, err
		}
	}
	return fs.Stat(e.FS, e.Path)
}

func linkProblem(link Entry, err error) result.Problem {
	problem := link.Problem(err)
	if errors.Is(err, fs.ErrNotExist) {
		problem.Message = "this link leads nowhere, so its cases cannot run; mend it or remove it"
	}
	return problem
}

// holds reports whether an entry lies directly in the case's folder.
func (c *enclosingCase) holds(e Entry) bool { return path.Dir(e.Path) == c.entry.Path }

// owns reports whether a claim inside a case's folder is just a part of that case: its steps, a data file, or a folder
// that it includes a story from.
func (c *enclosingCase) owns(inner Claim) bool {
	if c == nil {
		return false
	}
	if c.holds(inner.Entry) && strings.HasPrefix(strings.ToLower(path.Base(inner.Entry.Path)), "steps.y") {
		return true
	}
	outerCases, outerProblems := c.load()
	if len(outerProblems) > 0 {
		return false
	}
	if cases, _ := inner.Suite.Load(inner.Entry, Filter{}); len(cases) > 0 {
		return false
	}
	if !inner.Entry.IsDir || len(outerCases) == 0 { // A hidden case does not say what it includes.
		return true
	}
	return slices.ContainsFunc(outerCases[0].Record().Files, func(f result.File) bool {
		return path.Dir(path.Join(c.entry.Path, f.Name)) == inner.Entry.Path
	})
}
