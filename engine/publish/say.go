package publish

import (
	"slices"

	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

func (p *Publisher) sayDistrust(review Review) {
	p.terminal.Sayf("This run cannot be trusted: %v.", review.Distrust)
	if p.UpdateBaseline {
		p.terminal.Sayf("The baseline is not updated.")
	}
	if p.past != nil {
		p.terminal.Sayf("This run is not added to the history.")
	}
}

// sayGate says how the run stands against the baseline, and all that the gate did not judge.
func (p *Publisher) sayGate(review Review) {
	if p.Baseline == "" {
		return
	}
	gate := review.gate
	if p.UpdateBaseline {
		p.terminal.Departures(review.recorded)
		p.terminal.Sayf("Recorded %s in %s.", report.Count(len(review.recorded), "change"), p.Baseline)
	}
	if len(gate.Stale) > 0 {
		p.terminal.Departures(gate.Stale)
		p.terminal.Sayf("If those cases were deleted, remove their entries from %s.", p.Baseline)
	}
	if gate.Outside > 0 {
		p.terminal.Sayf("This run leaves out %s that the baseline has.", report.Count(gate.Outside, "result"))
	}
	if gate.Uncovered > 0 {
		p.terminal.Sayf("The baseline does not cover %s yet; --update-baseline adds them.",
			report.Count(gate.Uncovered, "result"))
	}
	p.terminal.Departures(gate.Departures)
	isLostCase := func(d result.Difference) bool { return d.Kind == result.Removed && d.Gap == result.CaseAbsent }
	scope := review.Run.Scope
	if slices.ContainsFunc(gate.Departures, isLostCase) && !scope.Bundled && len(scope.Sources) == 0 {
		p.terminal.Sayf("If your own cases have taken the place of the bundled ones, add --bundled to run both.")
	}
	switch {
	case len(gate.Departures) > 0 && p.UpdateBaseline:
		p.terminal.Sayf("The run still differs from the baseline, which keeps what it has of drivers that did not run.")
	case len(gate.Departures) > 0:
		p.terminal.Sayf("The run differs from the baseline. "+
			"If that is intended, run the same command with --update-baseline, and commit %s.", p.Baseline)
	case !p.UpdateBaseline:
		p.terminal.Sayf("The run matches the baseline: only known failures fail.")
	}
}
