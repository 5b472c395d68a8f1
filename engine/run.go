package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// minInFlight cases run at once, or casesPerJob for each job slot if that is more. So every driver finds
	// a long row of requests, and when one driver's workers are all busy there is a request for another.
	minInFlight = 128
	casesPerJob = 16
	// storedExcess is how much longer than the expected text a stored output or answer may be.
	storedExcess = 64 << 10
)

// Plan says how cases are run.
type Plan struct {
	// Bench holds the drivers of all suites.
	Bench
	Lab *driver.Lab
	// Repeat is how many times each result is run; 0 means once.
	Repeat int
	// Done, if not nil, is called with each case as it finishes, from any goroutine.
	Done func(*result.Case)
}

// BenchFor returns the plan's bench with the drivers of one suite.
func (p Plan) BenchFor(c Case) Bench {
	bench := p.Bench
	bench.Drivers = slices.DeleteFunc(slices.Clone(p.Drivers), func(d *driver.Runner) bool { return d.Suite != c.Record().Suite })
	return bench
}

// Run runs the cases, and returns them in the same order with their results. If ctx ends, it returns no results at all.
func (p Plan) Run(ctx context.Context, cases []Case) ([]*result.Case, error) {
	redactor := p.Lab.Redactor()
	records := make([]*result.Case, len(cases))
	_ = parallel.For(len(cases), max(minInFlight, casesPerJob*p.Lab.Jobs), func(i int) error {
		record := *cases[i].Record()
		for range max(p.Repeat, 1) {
			Store(&record, cases[i].Run(ctx, p.BenchFor(cases[i])), redactor)
		}
		if records[i] = &record; p.Done != nil && ctx.Err() == nil {
			p.Done(&record)
		}
		return context.Cause(ctx)
	})
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	return records, nil
}

// Store adds plays to a case, bounded and fit to publish. A play whose key is there already is a
// repeat, and makes that result flaky if it differs.
func Store(c *result.Case, plays []Play, redactor *driver.Redactor) {
	slices.SortFunc(plays, func(a, b Play) int { return a.Key.Compare(b.Key) })
	public := func(value string) bool { return mentions(c, value) }
	bytecodes := map[string]int{}
	for _, play := range plays {
		outcome := publishable(play.Outcome, len(c.Expected)+storedExcess, func(text string) string { return redactor.Redact(text, public) })
		i, repeated := c.Search(play.Key)
		if repeated {
			addRepeat(c, &c.Results[i], outcome)
			continue
		}
		if _, ok := bytecodes[play.Bytecode]; !ok {
			bytecodes[play.Bytecode] = c.AddBytecode(result.Text(redactor.Redact(play.Bytecode, public)))
		}
		c.Results = slices.Insert(c.Results, i, result.Result{
			Key: play.Key, Outcome: c.AddOutcome(outcome), Bytecode: bytecodes[play.Bytecode], Micros: play.Elapsed.Microseconds(),
		})
	}
}

func addRepeat(c *result.Case, r *result.Result, outcome result.Outcome) {
	seen := r.Variants
	if seen == nil {
		seen = []int{r.Outcome}
	}
	if slices.ContainsFunc(seen, func(i int) bool { return c.Signature(&c.Outcomes[i]) == c.Signature(&outcome) }) {
		return
	}
	r.Variants = slices.Concat(seen, []int{c.AddOutcome(outcome)})
	flaky := result.Outcome{Status: result.Flaky, Message: "the outcome varied between repeats"}
	flaky.InCompiler = slices.ContainsFunc(r.Variants, func(i int) bool { return c.Outcomes[i].InCompiler })
	r.Outcome = c.AddOutcome(flaky)
}

func publishable(o result.Outcome, limit int, redact func(string) string) result.Outcome {
	clean := func(text result.Text) result.Text {
		text = result.Text(redact(string(text)))
		if len(text) <= limit {
			return text
		}
		o.Truncated = true
		return result.Text(strings.Clone(string(text[:limit])))
	}
	o.Message, o.Log, o.Output = redact(o.Message), result.Text(redact(string(o.Log))), clean(o.Output)
	o.Steps = slices.Clone(o.Steps)
	for i := range o.Steps {
		o.Steps[i].Text = clean(o.Steps[i].Text)
	}
	return o
}

func mentions(c *result.Case, value string) bool {
	return strings.Contains(fmt.Sprint(c.Files, c.Expected, c.Steps), value)
}
