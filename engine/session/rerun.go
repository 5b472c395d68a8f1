package session

import (
	"context"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// rerun returns all cases with current results, running only those that an edit or a changed driver affects.
func (w *watcher) rerun(ctx context.Context, cases []engine.Case, changed []string) ([]*result.Case, error) {
	fresh, err := w.runAffected(ctx, cases, changed)
	if err != nil {
		return nil, err
	}
	records := make([]*result.Case, len(cases))
	results := map[string]*result.Case{}
	for i, c := range cases {
		name := c.Record().Name
		old := w.results[name]
		switch {
		case fresh[name] != nil:
			records[i] = carryOver(fresh[name], old, changed)
		case len(changed) > 0 || c.Record() != w.loaded[name]:
			records[i] = carryOver(new(*c.Record()), old, changed)
		default:
			records[i] = old
		}
		results[name] = records[i]
	}
	w.results = results
	return records, nil
}

// runAffected runs edited cases on all drivers and the others on the changed ones. Those that failed go first.
func (w *watcher) runAffected(
	ctx context.Context, cases []engine.Case, changed []string,
) (map[string]*result.Case, error) {
	full, partial := w.plan(), w.plan()
	if len(w.options.Checks) == 0 {
		partial.Drivers = partners(full.Drivers, changed)
	}
	var edited, failing, passing []engine.Case
	for _, c := range cases {
		old := w.results[c.Record().Name]
		switch {
		case !sameCase(c.Record(), old):
			edited = append(edited, c)
		case len(changed) == 0 || c.Lacks(partial.SetupFor(c).Drivers) != "":
		case hasFailure(old):
			failing = append(failing, c)
		default:
			passing = append(passing, c)
		}
	}
	terminal := w.program.Terminal
	if w.results != nil {
		terminal.Sayf("\nRerunning %s.", report.Count(len(edited)+len(failing)+len(passing), "case"))
	}
	retried, err := w.runCases(ctx, partial, failing)
	if err != nil {
		return nil, err
	}
	if len(failing) > 0 {
		mended := slices.DeleteFunc(slices.Clone(retried), hasFailure)
		terminal.Sayf("Of %s that failed, %d now pass.", report.Count(len(failing), "case"), len(mended))
	}
	replayed, err := w.runCases(ctx, full, edited)
	if err != nil {
		return nil, err
	}
	confirmed, err := w.runCases(ctx, partial, passing)
	fresh := map[string]*result.Case{}
	for _, record := range slices.Concat(retried, replayed, confirmed) {
		fresh[record.Name] = record
	}
	return fresh, err
}

// partners returns the changed drivers, and those that they are paired with: the other roles of their suites.
func partners(drivers []*driver.Runner, changed []string) []*driver.Runner {
	return slices.DeleteFunc(slices.Clone(drivers), func(d *driver.Runner) bool {
		if d.Reference && d.Role == result.Compiler {
			return false // Without it, the cases would fall back on their recorded JSON.
		}
		return !slices.ContainsFunc(drivers, func(other *driver.Runner) bool {
			return slices.Contains(changed, other.Name) && (other == d || other.Suite == d.Suite && other.Role != d.Role)
		})
	})
}

func sameCase(now, old *result.Case) bool {
	return old != nil && old.Hash == now.Hash && old.BytesHash == now.BytesHash
}

// carryOver adds to a case those of its old results that still hold.
func carryOver(now, old *result.Case, changed []string) *result.Case {
	if !sameCase(now, old) {
		return now
	}
	isChanged := func(name string) bool { return slices.Contains(changed, name) }
	for _, r := range old.Results {
		if _, rerun := now.Search(r.Key); !rerun && !slices.ContainsFunc(r.Drivers(), isChanged) {
			_ = now.Adopt(old, r) // Only a result that is there already can be refused.
		}
	}
	return now
}

func hasFailure(c *result.Case) bool {
	return slices.ContainsFunc(c.Results, func(r result.Result) bool { return c.OutcomeOf(r).Status.Failed() })
}
