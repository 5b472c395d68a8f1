package publish

import (
	"errors"
	"fmt"
	"slices"

	"github.com/proofboard/proofboard/engine/internal/baseline"
	"github.com/proofboard/proofboard/engine/internal/history"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// Review is a run with all that comparing it gave. Nothing has been written yet.
type Review struct {
	// Run is a copy of the run, with its known failures marked and its History set.
	Run *result.Run
	// Files are further files for the output folder.
	Files []result.File
	// Headline is the line for stdout.
	Headline string
	// Distrust says why the run cannot be trusted, if it cannot. Such a run updates no baseline and no history.
	Distrust error

	// gate is how the run stands against the baseline, after any update. recorded is what that update takes in.
	gate     baseline.Report
	recorded []result.Difference
	// unmet are the known findings that an exploration did not meet.
	unmet []string
	// refusal says why the run is not for the history, if it is not.
	refusal error
}

// Review compares a run with the baseline and the history. It changes none of them.
func (p *Publisher) Review(run *result.Run) (Review, error) {
	review := Review{Run: new(*run), Headline: report.Passed(run), Distrust: distrust(run)}
	known, err := p.loadBaseline()
	if err != nil {
		return review, err
	}
	if known != nil {
		gated := asGated(run)
		review.gate = known.Check(gated)
		if p.UpdateBaseline && review.Distrust == nil {
			review.recorded = review.gate.Departures
			review.gate = known.Updated(gated).Check(gated)
		}
		review.Run.Cases = marked(run.Cases, review.gate)
	}
	if run.Exploration != nil {
		review.reviewFindings()
	}
	if p.past == nil || review.Distrust != nil {
		return review, nil
	}
	past, err := p.past.Current()
	if err != nil {
		return review, err
	}
	review.Run.History, review.refusal = past.View(run)
	return review, nil
}

// marked returns copies of the cases, in which the failures that the baseline knows say so.
func marked(cases []*result.Case, gate baseline.Report) []*result.Case {
	copies := make([]*result.Case, len(cases))
	for i, original := range cases {
		c := *original
		c.Results = slices.Clone(c.Results)
		for j, r := range c.Results {
			c.Results[j].Known = gate.Known(c.Name, r.Key)
		}
		copies[i] = &c
	}
	return copies
}

func distrust(run *result.Run) error {
	tally := run.Tally()
	switch {
	case run.Exploration != nil && run.Exploration.Untrusted != "":
		return errors.New(run.Exploration.Untrusted)
	case run.Exploration != nil:
	case len(run.Invalid) > 0:
		return fmt.Errorf("it has %s", report.Count(len(run.Invalid), "invalid case"))
	case tally[result.InfraError] > 0:
		return fmt.Errorf("%s could not be run", report.Count(tally[result.InfraError], "result"))
	case len(run.Cases) == 0 && run.Scope.Shard == nil:
		return errors.New("no case was run")
	case tally.Total() == 0 && run.Scope.Shard == nil:
		return errors.New("no result counts, because every case is unscored or unsupported")
	}
	return nil
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[history.Refusal](err)
	return ok
}
