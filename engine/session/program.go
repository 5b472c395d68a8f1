// Package session carries out what the user asked for, as far as a judged run: it chooses drivers and cases,
// and runs them. Package publish takes it from there.
package session

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// localDrivers is the folder of drivers that every run looks in.
const localDrivers = "drivers"

// Program is what is built into the binary, with where it prints.
type Program struct {
	Version string
	engine.Finder
	Drivers fs.FS
	// Terminal is stderr.
	Terminal *report.Terminal
	Stdout   io.Writer
}

// DriverOptions choose the drivers, and say how they are run.
type DriverOptions struct {
	// Names are the drivers that the user named. With none, the defaults run.
	Names []string
	Dirs  []string
	All   bool
	driver.Settings
}

// Catalog finds the bundled drivers, those in ./drivers, and those in dirs.
func (p Program) Catalog(dirs []string) (driver.Catalog, error) {
	if info, err := os.Stat(localDrivers); err == nil && info.IsDir() {
		dirs = append([]string{localDrivers}, dirs...)
	}
	return driver.Discover(p.Drivers, dirs, p.roles())
}

func (p Program) roles() map[string][]result.Role {
	roles := map[string][]result.Role{}
	for _, suite := range p.Suites {
		roles[suite.Name()] = suite.Roles()
	}
	return roles
}

func (p Program) suite(name string) (engine.Suite, error) {
	if i := slices.IndexFunc(p.Suites, func(s engine.Suite) bool { return s.Name() == name }); i >= 0 {
		return p.Suites[i], nil
	}
	known := strings.Join(slices.Sorted(maps.Keys(p.roles())), ", ")
	return nil, fmt.Errorf("there is no suite %q; use one of: %s", name, known)
}

// choose returns the drivers that the options select, and the names of the others.
func (p Program) choose(ctx context.Context, o DriverOptions) (chosen []*driver.Driver, others []string, err error) {
	catalog, err := p.Catalog(o.Dirs)
	if err != nil {
		return nil, nil, err
	}
	if len(o.Names) == 0 {
		chosen = catalog.Defaults(ctx, o.All)
	} else {
		chosen, err = catalog.Named(o.Names)
	}
	for _, d := range catalog {
		if !slices.Contains(chosen, d) {
			others = append(others, d.Name)
		}
	}
	return chosen, others, err
}
