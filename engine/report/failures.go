package report

import (
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// failure is one way in which a case went wrong, with all the results that show it.
type failure struct {
	*result.Case
	outcome *result.Outcome
	// results are indexes into the case's Results, and blames has the blame for each.
	results []int
	blames  []result.Blame
}

// failures returns the scored failures that the baseline does not know, grouped by case and outcome.
func failures(run *result.Run) []failure {
	var all []failure
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		bySignature := map[string]int{}
		for i, blame := range judge.Blames(c) {
			r := c.Results[i]
			if blame == result.BlameNobody || !c.Counts(r) || r.Known != nil {
				continue
			}
			signature := c.Signature(c.OutcomeOf(r))
			if _, seen := bySignature[signature]; !seen {
				bySignature[signature] = len(all)
				all = append(all, failure{Case: c, outcome: c.OutcomeOf(r)})
			}
			f := &all[bySignature[signature]]
			f.results = append(f.results, i)
			f.blames = append(f.blames, blame)
		}
	}
	return all
}

// culprits names who is to blame, or the pair where that is undecided.
func (f failure) culprits() string {
	var names []string
	for i, at := range f.results {
		name := culprit(f.Results[at], f.blames[i])
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return listSome(names, 4)
}

func culprit(r result.Result, blame result.Blame) string {
	switch {
	case r.Check == "" && blame == result.BlameCompiler:
		return r.Compiler
	case r.Check == "" && blame == result.BlameRuntime:
		return r.Runtime
	}
	return r.String()
}

func (f failure) explanation(maxLines int) string {
	return Explain(f.Case, f.Results[f.results[0]], maxLines)
}
