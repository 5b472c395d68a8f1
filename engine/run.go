package engine

import (
	"context"
	"slices"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// minInFlight cases run at once, or casesPerJob for each job slot if that is more. So every driver finds
	// a long row of requests, and while a slow compiler works through its row there are requests for the others.
	minInFlight = 512
	casesPerJob = 16
)

// Plan says how cases are run.
type Plan struct {
	// Setup holds the drivers of all suites.
	Setup
	Supervisor *driver.Supervisor
	// Repeat is how many times each result is run; 0 means once.
	Repeat int
	// Done, if not nil, is called with each case as it finishes, from any goroutine.
	Done func(*result.Case)
}

// SetupFor returns the plan's setup with the drivers of one suite.
func (p Plan) SetupFor(c Case) Setup {
	setup := p.Setup
	isForeign := func(d *driver.Runner) bool { return d.Suite != c.Record().Suite }
	setup.Drivers = slices.DeleteFunc(slices.Clone(p.Drivers), isForeign)
	return setup
}

// Run runs the cases, and returns them in the same order with their results. If ctx ends, it returns no results at all.
func (p Plan) Run(ctx context.Context, cases []Case) ([]*result.Case, error) {
	p.redactor = p.Supervisor.Redactor()
	records := make([]*result.Case, len(cases))
	_ = parallel.For(len(cases), max(minInFlight, casesPerJob*p.Supervisor.Jobs), func(i int) error {
		record := *cases[i].Record()
		for range max(p.Repeat, 1) {
			p.store(&record, cases[i].Run(ctx, p.SetupFor(cases[i])))
		}
		records[i] = &record
		if p.Done != nil && ctx.Err() == nil {
			p.Done(&record)
		}
		return context.Cause(ctx)
	})
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	return records, nil
}
