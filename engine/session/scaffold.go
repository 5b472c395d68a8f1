package session

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
)

// NewCase writes the files of a new case of a suite.
func (p Program) NewCase(suiteName, target string) error {
	suite, err := p.suite(suiteName)
	if err != nil {
		return err
	}
	name, edits, err := suite.Scaffold(filepath.ToSlash(target))
	if err != nil {
		return err
	}
	if err := p.create(edits); err != nil {
		return err
	}
	quoted := strings.ReplaceAll(name, "'", `'\''`)
	p.Terminal.Sayf("Edit the case, then fill in its answer with: proofboard record '%s' DRIVER...", quoted)
	return nil
}

// NewDriver writes a driver into ./drivers: the skeleton for a suite or, if from is set,
// that bundled shim aimed at a working copy.
func (p Program) NewDriver(name, suiteName, from, copyPath string) error {
	suite, err := p.suite(suiteName)
	if err := cmp.Or(driver.CheckName(name), err); err != nil {
		return err
	}
	files, err := driver.Skeleton(p.Drivers, name, suiteName, suite.Roles())
	if from != "" {
		files, err = driver.Aimed(p.Drivers, p.roles(), name, from, localDrivers, copyPath)
	}
	if err != nil {
		return err
	}
	var edits []engine.Edit
	for _, file := range slices.Sorted(maps.Keys(files)) {
		// Another driver may have brought a shared file already.
		if _, err := os.Stat(filepath.Join(localDrivers, file)); err != nil || strings.HasPrefix(file, name+"/") {
			edits = append(edits, engine.Edit{Path: path.Join(localDrivers, file), Text: files[file], New: true})
		}
	}
	if err := p.create(edits); err != nil {
		return err
	}
	catalog, err := p.Catalog(nil)
	var names []string
	for _, d := range catalog {
		if d.Local && d.Implementation == name {
			names = append(names, d.Name)
		}
	}
	p.Terminal.Sayf("Test the driver with: proofboard check %s", strings.Join(names, " "))
	p.Terminal.Sayf("Then see it beside the others with: proofboard --serve")
	return err
}
