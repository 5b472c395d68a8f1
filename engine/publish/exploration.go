package publish

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// asGated returns a run as its baseline sees it. An exploration's subject is a case that passes on each runtime that
// played it, so that losing a runtime fails the gate. Each finding is a case that fails.
func asGated(run *result.Run) *result.Run {
	x := run.Exploration
	if x == nil {
		return run
	}
	gated := *run
	gated.Scope.Sources = []string{x.Subject}
	gated.Drivers = slices.Clone(run.Drivers)
	for i := range gated.Drivers {
		gated.Drivers[i].Capabilities = nil // An exploration needs none.
	}
	add := func(name string, status result.Status, keys []result.Key) {
		c := &result.Case{Name: name, Outcomes: []result.Outcome{{Status: status}}}
		for _, key := range slices.SortedFunc(slices.Values(keys), result.Key.Compare) {
			c.Results = append(c.Results, result.Result{Key: key})
		}
		gated.Cases = append(gated.Cases, c)
	}
	var played []result.Key
	for _, row := range x.Rows {
		if row.Played > 0 {
			played = append(played, row.Key)
		}
	}
	add(x.Subject, result.Success, played)
	for _, f := range x.Findings {
		add(f.ID, result.Fail, gateKeys(f))
	}
	slices.SortFunc(gated.Cases, func(a, b *result.Case) int { return strings.Compare(a.Name, b.Name) })
	return &gated
}

// gateKeys returns the keys of a finding's entries. The story's own fault has one, with no driver.
func gateKeys(f result.Finding) []result.Key {
	if len(f.Involved) == 0 {
		return []result.Key{{}}
	}
	return f.Involved
}

// ordinal matches the end of the ID of a finding that is not the first of its cause.
var ordinal = regexp.MustCompile(` \(\d+\)$`)

// reviewFindings marks the known findings, and leaves only the departures that are not about a finding.
// A search is a sample, so a known finding that it did not meet fails no gate.
func (r *Review) reviewFindings() {
	x := *r.Run.Exploration
	x.Findings = slices.Clone(x.Findings)
	// Findings that only their order tells apart are all new if one is, since it may be any of them.
	hasNew := map[string]bool{}
	for _, f := range x.Findings {
		if slices.ContainsFunc(gateKeys(f), func(key result.Key) bool { return r.gate.Known(f.ID, key) == nil }) {
			hasNew[ordinal.ReplaceAllString(f.ID, "")] = true
		}
	}
	for i, f := range x.Findings {
		if !hasNew[ordinal.ReplaceAllString(f.ID, "")] {
			x.Findings[i].Known = r.gate.Known(f.ID, gateKeys(f)[0])
		}
	}
	r.Run.Exploration = &x
	r.Headline = report.Findings(&x)
	isFinding := func(d result.Difference) bool { return strings.HasPrefix(d.Case, x.Subject+": ") }
	for _, d := range slices.Concat(r.gate.Departures, r.recorded) {
		if isFinding(d) && d.After == "" && !slices.Contains(r.unmet, d.Case) {
			r.unmet = append(r.unmet, d.Case)
		}
	}
	r.gate.Departures = slices.DeleteFunc(r.gate.Departures, isFinding)
}

func (p *Publisher) sayFindingsGate(review Review) {
	x := review.Run.Exploration
	if p.Baseline == "" {
		return
	}
	for _, id := range review.unmet {
		p.terminal.Sayf("A known finding was not met, and may be mended: %s", id)
	}
	p.terminal.Departures(review.gate.Departures)
	switch unknown := len(x.Unknown()); {
	case p.UpdateBaseline:
		p.terminal.Sayf("Recorded %s in %s.", report.Count(len(x.Findings), "finding"), p.Baseline)
	case unknown > 0 || len(review.gate.Departures) > 0:
		p.terminal.Sayf("The exploration differs from the baseline, with %s that it does not know. If that is intended, "+
			"run the same command with --update-baseline, and commit %s.", report.Count(unknown, "finding"), p.Baseline)
	default:
		p.terminal.Sayf("The exploration matches the baseline: it has no new finding.")
	}
}

// Show reports a review on the terminal, writes nothing, and returns the exit code.
func (p *Publisher) Show(review Review) (int, error) {
	p.terminal.Exploration(review.Run.Exploration)
	if review.Distrust != nil {
		p.sayDistrust(review)
	}
	_, err := fmt.Fprintln(p.stdout, review.Headline)
	return p.exitCode(review), err
}
