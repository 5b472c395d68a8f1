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
	// hasTwin is true if the same culprits fail the case in another way that has the same status.
	hasTwin bool
}

// failures returns the scored failures that the baseline does not know, grouped by case and outcome.
func failures(run *result.Run) []failure {
	var all []failure
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		first := len(all)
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
		markTwins(all[first:])
	}
	return all
}

func markTwins(ofCase []failure) {
	heading := func(f failure) string { return string(f.outcome.Status) + " " + f.culprits() }
	uses := map[string]int{}
	for _, f := range ofCase {
		uses[heading(f)]++
	}
	for i, f := range ofCase {
		ofCase[i].hasTwin = uses[heading(f)] > 1
	}
}

// culprits names who is to blame, or the pair where that is undecided. Twins are told apart by who else played.
func (f failure) culprits() string {
	var names, partners []string
	for i, at := range f.results {
		r := f.Results[at]
		name := culprit(r, f.blames[i])
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		for _, driver := range r.Drivers() {
			if name != r.String() && driver != name && !slices.Contains(partners, driver) {
				partners = append(partners, driver)
			}
		}
	}
	if f.hasTwin && len(partners) > 0 {
		return listSome(names, 4) + " (paired with " + listSome(partners, 4) + ")"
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
