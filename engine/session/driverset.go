package session

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// DriverSet is the drivers of a run: those that started, and those that could not. It must be closed.
type DriverSet struct {
	*driver.Supervisor
	options  DriverOptions
	terminal *report.Terminal
	members  []member
	unchosen []string
}

type member struct {
	*driver.Driver
	// runner is nil if the driver could not start, and err then says why.
	runner *driver.Runner
	err    error
}

// startSet starts some drivers. unchosen names the others that there are.
func (p Program) startSet(
	ctx context.Context, o DriverOptions, drivers []*driver.Driver, unchosen []string,
) (*DriverSet, error) {
	o.Progress = p.Terminal
	supervisor, err := driver.NewSupervisor(o.Settings)
	if err != nil {
		return nil, err
	}
	set := &DriverSet{Supervisor: supervisor, options: o, terminal: p.Terminal, unchosen: unchosen}
	if err := set.Start(ctx, drivers); err != nil {
		set.Close()
		return nil, err
	}
	return set, nil
}

// Start makes these drivers the set, and starts those that are not running.
// It fails if one that the user counts on cannot start.
func (s *DriverSet) Start(ctx context.Context, drivers []*driver.Driver) error {
	var fresh []string
	for _, d := range drivers {
		if s.index(d.Name) < 0 {
			fresh = append(fresh, d.Name)
		}
	}
	s.members = parallel.Each(drivers, func(d *driver.Driver) member {
		if i := s.index(d.Name); i >= 0 {
			return s.members[i]
		}
		runner, err := s.Supervisor.Start(ctx, d)
		return member{d, runner, err}
	})
	if err := context.Cause(ctx); err != nil {
		return err
	}
	var fatal []error
	for _, m := range s.members {
		switch {
		case m.err == nil:
		// A maintainer's own driver that cannot start must not leave a green run of everyone else's.
		case len(s.options.Names) > 0, m.Local:
			fatal = append(fatal, fmt.Errorf("%s: %w", m.Name, m.err))
		case slices.Contains(fresh, m.Name):
			s.terminal.Sayf("%s is unavailable: %v", m.Name, m.err)
		}
	}
	return errors.Join(fatal...)
}

func (s *DriverSet) index(name string) int {
	return slices.IndexFunc(s.members, func(m member) bool { return m.Name == name })
}

// stop stops a driver, so that the next Start gives it fresh workers.
func (s *DriverSet) stop(name string) {
	if i := s.index(name); i >= 0 {
		if runner := s.members[i].runner; runner != nil {
			runner.Close()
		}
		s.members = slices.Delete(s.members, i, i+1)
	}
}

// Runners returns the drivers that started.
func (s *DriverSet) Runners() []*driver.Runner {
	var runners []*driver.Runner
	for _, m := range s.members {
		if m.runner != nil {
			runners = append(runners, m.runner)
		}
	}
	return runners
}

func (s *DriverSet) described() []result.Driver {
	described := make([]result.Driver, len(s.members))
	for i, m := range s.members {
		if m.runner != nil {
			described[i] = m.runner.Driver
		} else {
			described[i] = m.Driver.Driver
			described[i].Unavailable = s.Redactor().Redact(m.err.Error(), nil)
		}
	}
	return described
}

// Broken reports whether a driver is unavailable for any reason but a missing toolchain.
func (s *DriverSet) Broken() bool { return slices.ContainsFunc(s.members, member.broken) }

func (m member) broken() bool {
	_, toolchain := errors.AsType[*driver.MissingError](m.err)
	return m.err != nil && !toolchain
}

// StartDrivers starts the drivers that the options select. If suite is not nil, they must be of that suite.
func (p Program) StartDrivers(ctx context.Context, o DriverOptions, suite engine.Suite) (*DriverSet, error) {
	chosen, others, err := p.choose(ctx, o)
	if err != nil {
		return nil, err
	}
	foreign := func(d *driver.Driver) bool { return suite != nil && d.Suite != suite.Name() }
	if i := slices.IndexFunc(chosen, foreign); i >= 0 && len(o.Names) > 0 {
		return nil, fmt.Errorf("%s is not a driver for %s; leave it out", chosen[i].Name, suite.Name())
	}
	return p.startSet(ctx, o, slices.DeleteFunc(chosen, foreign), others)
}
