package main

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/result"
)

// inklecateDriver connects the inklecate on PATH to ink-proof, which has drivers only for older releases.
const inklecateDriver = "import os, sys\nos.execvp('inklecate', ['inklecate'] + sys.argv[1:])\n"

// checkoutOfOurCases makes a copy of the ink-proof checkout that has those of the bundled cases which it can judge.
func (b *bench) checkoutOfOurCases() (string, error) {
	dir := filepath.Join(b.scratch, "ink-proof")
	drivers := filepath.Join(dir, "drivers")
	err := os.CopyFS(drivers, os.DirFS(filepath.Join(b.checkout, "drivers")))
	for _, role := range []string{"compiler", "runtime"} {
		script := filepath.Join(drivers, "inklecate_"+role+"_driver")
		err = errors.Join(err, os.WriteFile(script, []byte(inklecateDriver), 0o644))
	}
	for _, name := range []string{"proof.py", "diff.py", "index.html", "deps", "docs"} {
		err = errors.Join(err, os.Symlink(filepath.Join(b.checkout, name), filepath.Join(dir, name)))
	}
	_, roots, rootsErr := program().Roots(nil, true)
	for _, root := range roots {
		for _, c := range inkCases(root) {
			if c.Unscored == "" && c.Expect == "" && len(c.Steps) == 0 {
				err = errors.Join(err, copyCase(root, c, filepath.Join(dir, path.Dir(c.Path))))
			}
		}
	}
	return dir, errors.Join(err, rootsErr)
}

func inkCases(roots ...engine.Entry) []*result.Case {
	anyInkDriver := []*driver.Driver{{Driver: result.Driver{Suite: ink.Suite{}.Name()}}}
	var cases []*result.Case
	for _, c := range program().Find(roots, anyInkDriver, engine.Filter{}).Cases {
		cases = append(cases, c.Record())
	}
	return cases
}

func copyCase(root engine.Entry, c *result.Case, dir string) error {
	files, err := fs.Sub(root.FS, c.Name)
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, files); err != nil {
		return err
	}
	// ink-proof needs this file even if it is empty.
	return os.WriteFile(filepath.Join(dir, ink.InputFile), []byte(c.Input), 0o644)
}
