package session

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// Options describe a run.
type Options struct {
	DriverOptions
	Cases []string
	// Bundled adds the bundled cases to the user's own.
	Bundled     bool
	Filter      engine.Filter
	Shard       *result.Shard
	Checks      []result.Check
	AllowMacros bool
	Repeat      int
}

// session is a set of running drivers and the cases for them. Its drivers must be closed.
type session struct {
	program Program
	options Options
	drivers *DriverSet
	started time.Time
	// source says in words where the cases are from.
	source string
	found  engine.Found
}

// Run runs the cases, and returns them judged.
func (p Program) Run(ctx context.Context, o Options) (*result.Run, error) {
	s, err := p.open(ctx, o)
	if err != nil {
		return nil, err
	}
	defer s.drivers.Close()
	cases, err := s.runnable()
	if err != nil {
		return nil, err
	}
	judged, err := s.runCases(ctx, s.plan(), cases)
	if err != nil {
		return nil, err
	}
	s.sayUnchecked(judged)
	return s.describe(judged)
}

// open finds the cases and starts the drivers.
func (p Program) open(ctx context.Context, o Options) (*session, error) {
	s := &session{program: p, options: o, started: time.Now()}
	chosen, others, err := p.choose(ctx, o.DriverOptions)
	if err != nil {
		return nil, err
	}
	if err := s.find(chosen); err != nil {
		return nil, err
	}
	s.drivers, err = p.startSet(ctx, o.DriverOptions, s.needed(chosen), others)
	return s, err
}

func (s *session) plan() engine.Plan {
	setup := engine.Setup{Drivers: s.drivers.Runners(), Checks: s.options.Checks, AllowMacros: s.options.AllowMacros}
	return engine.Plan{Setup: setup, Supervisor: s.drivers.Supervisor, Repeat: s.options.Repeat}
}

func (s *session) runCases(ctx context.Context, plan engine.Plan, cases []engine.Case) ([]*result.Case, error) {
	// Each driver takes a long row of cases in turn, so the first may be done only after seconds.
	s.program.Terminal.Progress(0, len(cases))
	var done atomic.Int64
	plan.Done = func(*result.Case) { s.program.Terminal.Progress(int(done.Add(1)), len(cases)) }
	return plan.Run(ctx, cases)
}

// sayUnchecked names the runtimes on which a check that was asked for found nothing to do.
func (s *session) sayUnchecked(judged []*result.Case) {
	for _, check := range s.options.Checks {
		for _, runtime := range engine.WithRole(s.drivers.Runners(), result.Runtime) {
			if !wasChecked(judged, check, runtime) {
				s.program.Terminal.Sayf(
					"--%s checked nothing on %s: it cannot save in that way, or passes no case that has choices.",
					check, runtime.Name)
			}
		}
	}
}

func wasChecked(judged []*result.Case, check result.Check, runtime *driver.Runner) bool {
	isCheck := func(r result.Result) bool { return r.Check == check && r.Runtime == runtime.Name }
	return slices.ContainsFunc(judged, func(c *result.Case) bool { return slices.ContainsFunc(c.Results, isCheck) })
}
