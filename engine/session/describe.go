package session

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// Describe returns a run of a set of drivers, with no cases yet.
func (p Program) Describe(set *DriverSet, started time.Time) (*result.Run, error) {
	machine := fmt.Sprintf("%s/%s, %s", runtime.GOOS, runtime.GOARCH, report.Count(runtime.NumCPU(), "core"))
	if report.InActions() {
		machine = "GitHub Actions, " + machine
	}
	run := &result.Run{
		Format:   result.Format,
		Tool:     p.Version,
		Started:  started.UTC().Truncate(time.Millisecond),
		Millis:   time.Since(started).Milliseconds(),
		Machines: []string{machine},
		Drivers:  set.described(),
		Scope: result.Scope{
			DriverDirs:     shortPaths(set.options.Dirs),
			DefaultDrivers: len(set.options.Names) == 0,
			Unchosen:       set.unchosen,
		},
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

// describe returns the session's run, with these cases.
func (s *session) describe(cases []*result.Case) (*result.Run, error) {
	run, err := s.program.Describe(s.drivers, s.started)
	if err != nil {
		return nil, err
	}
	run.Cases = cases
	run.Invalid = s.found.Invalid
	var selection []string
	for _, c := range s.found.Cases {
		selection = append(selection, c.Record().Name, c.Record().Hash, c.Record().Unscored)
	}
	o, scope := s.options, &run.Scope
	scope.Selection = result.Hash(selection...)
	scope.Sources = shortPaths(o.Cases)
	scope.Bundled = o.Bundled
	scope.Shard = o.Shard
	scope.Checks = o.Checks
	scope.Flags = o.verdictFlags()
	scope.Filter = o.Filter.String()
	if scope.Filter != "" {
		untagged := slices.Sorted(slices.Values(s.found.Untagged))
		scope.Filtered = &result.Filtered{Examples: o.Filter.Examples(), Untagged: untagged}
	}
	return run, nil
}

// verdictFlags returns the flags, besides the checks, with which the same case may get another verdict.
func (o Options) verdictFlags() []string {
	var flags []string
	if o.AllowMacros {
		flags = append(flags, "--allow-macros")
	}
	if o.Isolate {
		flags = append(flags, "--isolate")
	}
	if o.Repeat > 1 {
		flags = append(flags, fmt.Sprint("--repeat ", o.Repeat))
	}
	if o.Timeout > 0 {
		flags = append(flags, fmt.Sprint("--timeout ", o.Timeout.Seconds()))
	}
	return flags
}

func shortPaths(paths []string) []string {
	var short []string
	for _, path := range paths {
		short = append(short, engine.ShortPath(path))
	}
	return short
}
