package cause

import (
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// subject is whose failures are grouped together. Those with undecided blame are pooled under no driver.
type subject struct {
	driver string
	check  result.Check
}

func blamed(r result.Result, blame result.Blame) subject {
	switch blame {
	case result.BlameCompiler, result.BlamePair:
		return subject{r.Compiler, r.Check}
	case result.BlameRuntime:
		return subject{r.Runtime, r.Check}
	}
	return subject{check: r.Check}
}

// record is what one subject failed and passed. Cases are known by their place in the run.
type record struct {
	failures []Failure
	failed   []int
	passed   []int
}

// gather returns a record for each subject that has a failure.
func gather(run *result.Run, judge result.Judge) map[subject]*record {
	records := map[subject]*record{}
	for at, c := range run.Cases {
		for s, i := range failuresOf(c, judge) {
			if records[s] == nil {
				records[s] = &record{}
			}
			records[s].failures = append(records[s].failures, Failure{c, i})
			records[s].failed = append(records[s].failed, at)
		}
	}
	for at, c := range run.Cases {
		for _, r := range c.Results {
			if c.Unscored != "" || c.OutcomeOf(r).Status != result.Success {
				continue
			}
			records[subject{"", r.Check}].addPass(at)
			records[subject{r.Runtime, r.Check}].addPass(at)
			records[subject{r.Compiler, r.Check}].addPass(at)
		}
	}
	return records
}

// addPass counts a case once, and not at all if the subject also fails it with another partner.
func (r *record) addPass(at int) {
	if r == nil || len(r.passed) > 0 && r.passed[len(r.passed)-1] == at {
		return
	}
	if _, failed := slices.BinarySearch(r.failed, at); !failed {
		r.passed = append(r.passed, at)
	}
}

// failuresOf returns, for each subject that fails a scored case, the index of the result that shows it.
func failuresOf(c *result.Case, judge result.Judge) map[subject]int {
	hasFailure := slices.ContainsFunc(c.Outcomes, func(o result.Outcome) bool { return o.Status.Failed() })
	if c.Unscored != "" || !hasFailure {
		return nil
	}
	blames := map[subject][]int{}
	for i, blame := range judge.Blames(c) {
		if blame != result.BlameNobody {
			s := blamed(c.Results[i], blame)
			blames[s] = append(blames[s], i)
		}
	}
	failures := map[subject]int{}
	for s, results := range blames {
		failures[s] = mostTelling(c, results)
	}
	// A compiler and runtime with a private format also fail what is blamed on the other.
	for name, standing := range judge.Standings(c) {
		if standing.Verdict == result.VerdictFail && blames[subject{driver: name}] == nil {
			failures[subject{driver: name}] = standing.Result
		}
	}
	return failures
}

// mostTelling picks from a subject's failures with several partners: the one on recorded JSON, or else one with
// the outcome that most partners give, so that a partner's own bug does not stand for the subject's.
func mostTelling(c *result.Case, results []int) int {
	counts := make([]int, len(c.Outcomes))
	for _, i := range results {
		if c.Results[i].Recorded {
			return i
		}
		counts[c.Results[i].Outcome]++
	}
	return slices.MaxFunc(results, func(a, b int) int {
		return counts[c.Results[a].Outcome] - counts[c.Results[b].Outcome]
	})
}
