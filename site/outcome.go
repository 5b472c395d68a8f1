package site

import (
	"cmp"
	"slices"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// group is the results of a case that came out alike, and so share one explanation.
type group struct {
	check   result.Check
	outcome *result.Outcome
	// results index the case's Results.
	results []int
	// letter names a failing group on its page.
	letter string
}

// groups returns the case's results with failures first, ordinary plays before checks, and then the commonest.
func (c *testCase) groups() []*group {
	var groups []*group
	for i, r := range c.Results {
		o := c.OutcomeOf(r)
		at := slices.IndexFunc(groups, func(g *group) bool {
			sameVariants := slices.Equal(c.Results[g.results[0]].Variants, r.Variants)
			return g.check == r.Check && sameVariants && c.same(g.outcome, o)
		})
		if at < 0 {
			at = len(groups)
			groups = append(groups, &group{check: r.Check, outcome: o})
		}
		groups[at].results = append(groups[at].results, i)
	}
	order := []result.Verdict{result.VerdictFail, result.VerdictPass, result.VerdictUnsupported}
	place := func(g *group) int { return slices.Index(order, statusVerdict(g.outcome.Status)) }
	slices.SortStableFunc(groups, func(a, b *group) int {
		return cmp.Or(place(a)-place(b), cmp.Compare(a.check, b.check), len(b.results)-len(a.results))
	})
	for i, g := range groups {
		if g.outcome.Status.Failed() {
			g.letter = letters(i)
		}
	}
	return groups
}

// same reports whether two outcomes can share one explanation.
func (c *testCase) same(a, b *result.Outcome) bool {
	return a == b || a.Status == b.Status && (!a.Status.Failed() || c.Signature(a) == c.Signature(b))
}

// letters counts A, B, … Z, AA, AB.
func letters(i int) string {
	letter := string(rune('A' + i%26))
	if i < 26 {
		return letter
	}
	return letters(i/26-1) + letter
}

// comparison is Case.Comparison, without the final newline that a transcript may have or lack.
func (c *testCase) comparison(o *result.Outcome) (expected, actual string) {
	expected, actual = c.Comparison(o)
	if len(c.Steps) == 0 && slices.Equal(diff.Lines(expected), diff.Lines(actual)) {
		return expected, expected
	}
	return expected, actual
}

// divergence returns the index of the first step or line at which a failed play departs from the case,
// or -1 if it never began or never departs.
func (c *testCase) divergence(o *result.Outcome) int {
	switch {
	case !o.Status.Failed(), o.InCompiler, o.Status == result.InfraError, o.Status == result.Flaky:
		return -1
	case o.FirstFailedStep() >= 0:
		return o.FirstFailedStep()
	case len(o.Steps) < len(c.Steps):
		return len(o.Steps)
	case len(c.Steps) > 0, o.Output == "" && o.Status != result.Fail:
		return -1
	}
	expected, actual := diff.Lines(string(c.Expected)), diff.Lines(string(o.Output))
	if slices.Equal(expected, actual) {
		return -1
	}
	return commonLines(expected, actual)
}

// commonLines counts the lines that both start with.
func commonLines(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// outcomeView is what the template "outcome" shows of a group.
type outcomeView struct {
	Ending   ending
	Verdict  result.Verdict
	Letter   string
	Unscored bool
	// SavedAt is the choice at which a save check last saved before it went wrong, if that is known.
	SavedAt int
	// Culprits has nil for undecided blame.
	Culprits    []*driver
	Explanation explanation
	// Variants are the outcomes that a flaky result gave.
	Variants []explanation
	Results  []resultView
}

func (b *board) outcomeView(c *testCase, g *group, room budget, reports *budget) outcomeView {
	v := outcomeView{
		Ending: c.ending(c.Results[g.results[0]]), Verdict: statusVerdict(g.outcome.Status),
		Letter: g.letter, Unscored: c.Unscored != "",
	}
	if g.letter == "" {
		v.Results = b.resultViews(c, g, room, reports)
		return v
	}
	for _, i := range g.results {
		if d := b.culprit(c, i); !slices.Contains(v.Culprits, d) {
			v.Culprits = append(v.Culprits, d)
		}
	}
	v.SavedAt = c.savedAt(c.Results[g.results[0]], c.divergence(g.outcome))
	v.Explanation = c.explain(g.outcome, room/2)
	variants := c.Results[g.results[0]].Variants
	for _, i := range firstOf(variants, room.items()) {
		v.Variants = append(v.Variants, c.explain(&c.Outcomes[i], room.split(2*len(variants))))
	}
	v.Results = b.resultViews(c, g, room/2, reports)
	return v
}

// explanation shows where and how an outcome departs from the case.
type explanation struct {
	Status  result.Status
	Verdict result.Verdict
	// Cut is true if there was no room for it.
	Cut       bool
	Message   string
	Steps     *stepList
	Diff      *diffView
	Truncated bool
	Replay    *replay
}

func (c *testCase) explain(o *result.Outcome, room budget) explanation {
	e := explanation{Status: o.Status, Verdict: statusVerdict(o.Status), Cut: room <= 0}
	if e.Cut {
		return e
	}
	e.Message = line(o.Message)
	switch at := c.divergence(o); {
	case at < 0:
	case len(c.Steps) > 0:
		e.Steps = answeredSteps(c.Steps, o.Steps, at, room)
	default:
		expected, actual := c.comparison(o)
		e.Diff = newDiffView(expected, actual, new(room/2))
		e.Truncated = o.Truncated
		e.Replay = c.replay(actual, at, room/2)
	}
	return e
}
