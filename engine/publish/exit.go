package publish

import "github.com/proofboard/proofboard/engine/result"

// The exit codes.
const (
	ExitPass = iota
	ExitFail
	// ExitOther is for a run with no wrong output, but some result that is not a pass.
	ExitOther
	// ExitUntrusted means that the run itself cannot be trusted.
	ExitUntrusted
)

func (p *Publisher) exitCode(review Review) int {
	tally := review.Run.Tally()
	switch {
	case review.Distrust != nil:
		return ExitUntrusted
	case !p.ExitZero && review.Run.Exploration != nil && len(review.Run.Exploration.Unknown()) > 0:
		return ExitFail
	case p.ExitZero, p.Baseline != "" && len(review.gate.Departures) == 0:
		return ExitPass
	case p.Baseline != "", tally[result.Fail] > 0, tally[result.Flaky] > 0:
		return ExitFail
	case tally[result.Success] < tally.Total():
		return ExitOther
	}
	return ExitPass
}
