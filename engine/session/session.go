// Package session carries out what the user asked for: it picks drivers and cases, runs them, and publishes the results.
package session

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// localDrivers is the folder of drivers that every run looks in.
const localDrivers = "drivers"

// Program is what is built into the binary.
type Program struct {
	Version string
	engine.Finder
	Drivers fs.FS
	// Terminal is stderr.
	Terminal *report.Terminal
}

// DriverOptions choose the drivers, and say how they are run.
type DriverOptions struct {
	// Names are the drivers that the user named. With none, the defaults run.
	Names []string
	Dirs  []string
	All   bool
	driver.Settings
}

// Options describe a run.
type Options struct {
	DriverOptions
	Cases       []string
	Filter      engine.Filter
	Shard       *result.Shard
	Checks      []result.Check
	AllowMacros bool
	Repeat      int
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
	return nil, fmt.Errorf("there is no suite %q; use one of: %s", name, strings.Join(slices.Sorted(maps.Keys(p.roles())), ", "))
}

// Choose returns the drivers that the options select.
func (p Program) Choose(ctx context.Context, o DriverOptions) ([]*driver.Driver, error) {
	catalog, err := p.Catalog(o.Dirs)
	if err != nil {
		return nil, err
	}
	if len(o.Names) == 0 {
		return catalog.Defaults(ctx, o.All), nil
	}
	return catalog.Named(o.Names)
}

// session is a set of running drivers and the cases for them. It must be closed.
type session struct {
	Program
	Options
	*DriverSet
	started time.Time
	// source says in words where the cases are from.
	source string
	found  engine.Found
}

// open finds the cases and starts the drivers.
func (p Program) open(ctx context.Context, o Options) (*session, error) {
	s := &session{Program: p, Options: o, started: time.Now()}
	chosen, err := p.Choose(ctx, o.DriverOptions)
	if err != nil {
		return nil, err
	}
	if s.DriverSet, err = p.newDriverSet(o.DriverOptions); err != nil {
		return nil, err
	}
	// Named drivers are needed whatever the cases are, so they start while those load.
	early, cancel := context.WithCancel(ctx)
	defer cancel()
	starting := make(chan error, 1)
	go func() {
		starting <- s.Start(early, slices.DeleteFunc(slices.Clone(chosen), func(*driver.Driver) bool { return len(o.Names) == 0 }))
	}()
	if err = s.find(chosen); err != nil {
		cancel()
		<-starting
	} else {
		if err = <-starting; err == nil {
			err = s.Start(ctx, s.needed(chosen))
		}
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// needed returns the drivers that were named, or whose suite has a case.
func (s *session) needed(chosen []*driver.Driver) []*driver.Driver {
	return slices.DeleteFunc(slices.Clone(chosen), func(d *driver.Driver) bool {
		return len(s.Names) == 0 && !slices.ContainsFunc(s.found.Cases, func(c engine.Case) bool { return c.Record().Suite == d.Suite })
	})
}

func (s *session) find(chosen []*driver.Driver) error {
	roots, bundled, err := s.Roots(s.Cases, false)
	if err != nil {
		return err
	}
	s.found = s.Find(slices.Concat(roots, bundled), chosen, s.Filter)
	source := "the bundled cases"
	if len(bundled) == 0 {
		var shown []string
		for _, root := range roots {
			shown = append(shown, root.Shown)
		}
		source = "the cases in " + strings.Join(shown, ", ")
	}
	if len(s.found.Cases) == 0 && len(s.found.Invalid) == 0 {
		return fmt.Errorf("no case is selected: none of %s is for these drivers%s", source, strings.TrimSuffix(" and matches "+s.Filter.String(), " and matches "))
	}
	if source != s.source {
		s.source = source
		s.Terminal.Sayf("Using %s: %d selected.", source, len(s.found.Cases))
	}
	return nil
}

func (s *session) plan() engine.Plan {
	return engine.Plan{Setup: engine.Setup{Drivers: s.Runners(), Checks: s.Checks, AllowMacros: s.AllowMacros}, Supervisor: s.Supervisor, Repeat: s.Repeat}
}

// Run runs the cases, and hands the results to use while the drivers are being stopped.
func (p Program) Run(ctx context.Context, o Options, use func(*result.Run) error) error {
	s, err := p.open(ctx, o)
	if err != nil {
		return err
	}
	run, err := s.run(ctx)
	var closing sync.WaitGroup
	closing.Go(s.Close)
	defer closing.Wait()
	if err != nil {
		return err
	}
	return use(run)
}

func (s *session) run(ctx context.Context) (*result.Run, error) {
	cases, err := s.runnable()
	if err != nil {
		return nil, err
	}
	records, err := s.runCases(ctx, s.plan(), cases)
	if err != nil {
		return nil, err
	}
	s.sayUnchecked(records)
	return s.record(records)
}

// sayUnchecked names the runtimes on which a check that was asked for found nothing to do.
func (s *session) sayUnchecked(records []*result.Case) {
	for _, check := range s.Checks {
		for _, r := range engine.WithRole(s.Runners(), result.Runtime) {
			if !slices.ContainsFunc(records, func(c *result.Case) bool {
				return slices.ContainsFunc(c.Results, func(res result.Result) bool { return res.Check == check && res.Runtime == r.Name })
			}) {
				s.Terminal.Sayf("--%s checked nothing on %s: it cannot save in that way, or passes no case that has choices.", check, r.Name)
			}
		}
	}
}

// runnable returns the cases of this shard that the drivers can run, and says what that leaves out.
func (s *session) runnable() ([]engine.Case, error) {
	plan, lacking, possible := s.plan(), map[string]int{}, 0
	var cases []engine.Case
	for _, c := range s.found.Cases {
		if lack := c.Lacks(plan.SetupFor(c).Drivers); lack != "" {
			lacking[lack]++
		} else if possible++; s.Shard.Has(c.Record().Name) {
			cases = append(cases, c)
		}
	}
	for _, lack := range slices.Sorted(maps.Keys(lacking)) {
		s.Terminal.Sayf("Left out %s, for want of %s.", report.Count(lacking[lack], "case"), lack)
	}
	if possible == 0 && len(s.found.Invalid) == 0 {
		return nil, errors.New("no case can run on these drivers; proofboard --list-drivers shows the others")
	}
	return cases, nil
}

func (s *session) runCases(ctx context.Context, plan engine.Plan, cases []engine.Case) ([]*result.Case, error) {
	var done atomic.Int64
	plan.Done = func(*result.Case) { s.Terminal.Progress(int(done.Add(1)), len(cases)) }
	return plan.Run(ctx, cases)
}

func (s *session) record(cases []*result.Case) (*result.Run, error) {
	run, err := s.Describe(s.DriverSet, s.started)
	if err != nil {
		return nil, err
	}
	var selection []string
	for _, c := range s.found.Cases {
		selection = append(selection, c.Record().Name, c.Record().Hash, c.Record().Unscored)
	}
	run.Scope.Sources, run.Scope.Filter, run.Scope.Shard = shortPaths(s.Cases), s.Filter.String(), s.Shard
	run.Scope.Selection, run.Scope.Checks = result.Hash(selection...), s.Checks
	run.Cases, run.Invalid = cases, s.found.Invalid
	return run, nil
}

// Describe returns a run of a set's drivers, with no cases yet.
func (p Program) Describe(set *DriverSet, started time.Time) (*result.Run, error) {
	machine := fmt.Sprintf("%s/%s, %s", runtime.GOOS, runtime.GOARCH, report.Count(runtime.NumCPU(), "core"))
	if report.InActions() {
		machine = "GitHub Actions, " + machine
	}
	run := &result.Run{
		Format: result.Format, Tool: p.Version, Started: started.UTC().Truncate(time.Millisecond), Millis: time.Since(started).Milliseconds(),
		Machines: []string{machine}, Scope: result.Scope{DriverDirs: shortPaths(set.options.Dirs)}, Drivers: set.described(),
	}
	for _, suite := range p.Suites {
		if slices.ContainsFunc(run.Drivers, func(d result.Driver) bool { return d.Suite == suite.Name() }) {
			described, err := suite.Describe()
			if err != nil {
				return nil, err
			}
			run.Suites = append(run.Suites, described)
		}
	}
	return run, nil
}

func shortPaths(paths []string) []string {
	var short []string
	for _, path := range paths {
		short = append(short, engine.ShortPath(path))
	}
	return short
}
