package site

import (
	"cmp"
	"slices"
	"strings"
	"time"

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
			return g.check == r.Check && alike(g.outcome, o) && slices.Equal(c.Results[g.results[0]].Variants, r.Variants)
		})
		if at < 0 {
			at, groups = len(groups), append(groups, &group{check: r.Check, outcome: o})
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

func alike(a, b *result.Outcome) bool {
	return a == b || a.Status == b.Status && (!a.Status.Failed() ||
		a.Output == b.Output && slices.Equal(a.Steps, b.Steps) && (a.Status == result.Fail || a.Message == b.Message))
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
	Check    result.Check
	Status   result.Status
	Verdict  result.Verdict
	Letter   string
	Unscored bool
	// Anchors are those of the drivers whose verdicts it decided.
	Anchors []string
	// Culprits has nil for undecided blame.
	Culprits    []*driver
	Explanation explanation
	// Variants are the outcomes that a flaky result gave.
	Variants []explanation
	Results  []resultView
}

func (b *board) outcomeView(c *testCase, g *group, room budget) outcomeView {
	v := outcomeView{
		Check: g.check, Status: g.outcome.Status, Verdict: statusVerdict(g.outcome.Status),
		Letter: g.letter, Unscored: c.Unscored != "",
	}
	for column, standing := range c.standings {
		if standing.Verdict != "" && slices.Contains(g.results, standing.Result) {
			v.Anchors = append(v.Anchors, c.Suite.Columns[column].anchor())
		}
	}
	if g.letter == "" {
		v.Results = b.resultViews(c, g, room)
		return v
	}
	for _, i := range g.results {
		if d := b.culprit(c, i); !slices.Contains(v.Culprits, d) {
			v.Culprits = append(v.Culprits, d)
		}
	}
	v.Explanation = c.explain(g.outcome, room/2)
	variants := c.Results[g.results[0]].Variants
	for _, i := range firstOf(variants, room.items()) {
		v.Variants = append(v.Variants, c.explain(&c.Outcomes[i], room.split(2*len(variants))))
	}
	v.Results = b.resultViews(c, g, room/2)
	return v
}

// culprit returns the driver that a result is blamed on, or nil.
func (b *board) culprit(c *testCase, index int) *driver {
	switch c.blames[index] {
	case result.BlameCompiler:
		return b.driverByName[c.Results[index].Compiler]
	case result.BlameRuntime:
		return b.driverByName[c.Results[index].Runtime]
	}
	return nil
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

type resultView struct {
	ID, Players, Took string
	Open              bool
	Known             *result.Known
	// Blame is empty where only one driver played.
	Blame result.Blame
	// Command is empty if there was no room for it or for what follows.
	Command, Message, Exit string
	Log                    *excerpt
	Bytecode               int
}

// resultViews opens the first failure, to show its log and command.
func (b *board) resultViews(c *testCase, g *group, room budget) []resultView {
	views := make([]resultView, len(g.results))
	for n, i := range g.results {
		r := c.Results[i]
		o := c.OutcomeOf(r)
		v := resultView{
			ID: b.resultAnchor(r.Key), Players: b.players(r.Key), Took: duration(time.Duration(r.Micros) * time.Microsecond),
			Open: n == 0 && g.letter != "", Known: r.Known,
			Exit: name(o.Exit), Log: room.split(len(g.results)).excerpt(o.Log), Bytecode: r.Bytecode,
		}
		if r.Compiler != "" || c.blames[i] == result.BlameUndecided {
			v.Blame = c.blames[i]
		}
		if g.letter == "" || o.Message != g.outcome.Message {
			v.Message = line(o.Message)
		}
		if room > 0 {
			v.Command = b.command(c, r)
		}
		views[n] = v
	}
	return views
}

// players names the drivers of a result, in the order in which they acted.
func (b *board) players(k result.Key) string {
	var labels []string
	for _, driverName := range k.Drivers() {
		labels = append(labels, b.driverByName[driverName].Label)
	}
	return strings.Join(labels, " → ")
}
