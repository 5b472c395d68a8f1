package site

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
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

var checkTitles = map[result.Check]string{result.SaveLoad: "Save and load", result.CrossSave: "Saves across runtimes"}

func outcomeTitle(check result.Check, status result.Status) string {
	label := status.Label()
	if check == "" {
		return capital(label)
	}
	return cmp.Or(checkTitles[check], name(string(check))) + ": " + label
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

// writeGroup adds a group's heading, explanation and results.
func (s *site) writeGroup(out *markup.Builder, c *testCase, g *group, room budget) {
	out.Raw(`<section class="outcome `, string(statusVerdict(g.outcome.Status)), `"`)
	if g.letter != "" {
		out.Raw(` id="outcome/`, g.letter, `"`)
	}
	out.Raw(">")
	for column, standing := range c.standings {
		if standing.Verdict != "" && slices.Contains(g.results, standing.Result) {
			out.Raw(`<a class=anchor id="`, c.suite.Columns[column].anchor(), `"></a>`)
		}
	}
	if g.letter == "" {
		out.Raw("<details><summary>")
		writeGroupHeading(out, g)
		out.Raw("</summary>")
		s.writeResults(out, c, g, room)
		out.Raw("</details></section>\n")
		return
	}
	writeGroupHeading(out.Raw("<header>"), g)
	s.writeBlame(out, c, g)
	out.Raw("</header>")
	c.explain(out, g.outcome, room/2)
	variants := c.Results[g.results[0]].Variants
	for _, i := range firstOf(variants, room.items()) {
		variant := &c.Outcomes[i]
		out.Raw(`<h4 class="mark `, string(statusVerdict(variant.Status)), `">Sometimes: `).Text(variant.Status.Label()).Raw("</h4>")
		c.explain(out, variant, room.split(2*len(variants)))
	}
	s.writeResults(out, c, g, room/2)
	out.Raw("</section>\n")
}

func writeGroupHeading(out *markup.Builder, g *group) {
	out.Raw("<h3>")
	if g.letter != "" {
		out.Raw("<span class=letter>", g.letter, "</span> ")
	}
	out.Raw(`<span class="mark `, string(statusVerdict(g.outcome.Status)), `">`).Text(outcomeTitle(g.check, g.outcome.Status))
	out.Raw("</span> <small>", count(len(g.results), "result"), "</small></h3>")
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

func (b *board) writeBlame(out *markup.Builder, c *testCase, g *group) {
	var culprits []*driver
	for _, i := range g.results {
		if d := b.culprit(c, i); !slices.Contains(culprits, d) {
			culprits = append(culprits, d)
		}
	}
	if c.Unscored != "" {
		out.Raw("<p class=blame>From ")
	} else {
		out.Raw("<p class=blame>Blame: ")
	}
	for i, d := range culprits {
		if i > 0 {
			out.Raw(", ")
		}
		if d == nil {
			out.Raw(`<a href="../help/scoring.html#who-is-to-blame">undecided</a>`)
		} else {
			d.writeLink(out, up)
		}
	}
	out.Raw("</p>")
}

// explain adds the outcome's message, and shows where and how it departs from the case.
func (c *testCase) explain(out *markup.Builder, o *result.Outcome, room budget) {
	if room <= 0 {
		out.Raw(cutNotice)
		return
	}
	if o.Message != "" {
		out.Raw("<p class=message>").Text(line(o.Message)).Raw("</p>")
	}
	at := c.divergence(o)
	switch {
	case at < 0:
		return
	case len(c.Steps) > 0:
		writeAnsweredSteps(out, c.Steps, o.Steps, at, room)
		return
	}
	expected, actual := c.comparison(o)
	writeDiff(out, expected, diff.Hunks(expected, actual, diffContext), room/2)
	if o.Truncated {
		out.Raw("<p class=cut>Only the start of the output was kept.</p>")
	}

	// A screenful on each side of the divergence says how the story got there and where it went.
	const before, after = 24, 16
	beats := readPlaythrough(actual, string(c.Input))
	out.Raw("<details class=replay><summary>Diverges at line ", number(at+1)).Text(afterChoices(beats, at)).Raw("</summary>")
	shown := firstOf(beats, at+after)
	writePlaythrough(out, shown, max(at-before, 0), room/2, func(i int) string {
		switch {
		case i == at && at == len(beats):
			return `<p class="diverges mark fail">The output ends here, too early`
		case i == at:
			return `<p class="diverges mark fail">Diverges here`
		case i == len(shown) && i < len(beats):
			return "<p class=notice>" + count(len(beats)-i, "more line")
		}
		return ""
	})
	out.Raw("</details>")
}

// writeResults adds an entry for each result. The first failure is open, to show its log and command.
func (s *site) writeResults(out *markup.Builder, c *testCase, g *group, room budget) {
	out.Raw("<div class=results>")
	for n, i := range g.results {
		r := c.Results[i]
		o := c.OutcomeOf(r)
		out.Raw("\n<details id=\"", s.resultAnchor(r.Key), `"`)
		if n == 0 && g.letter != "" {
			out.Raw(" open")
		}
		out.Raw("><summary><span>").Text(s.players(r.Key)).Raw("</span> ")
		if r.Known != nil {
			out.Raw("<em class=flag>known</em> ")
		}
		if blame := c.blames[i]; blame == result.BlameUndecided {
			out.Raw("<em>blame undecided</em> ")
		} else if blame != result.BlameNobody && r.Compiler != "" {
			out.Raw("<em>", string(blame), "’s fault</em> ")
		}
		out.Raw("<small>", duration(time.Duration(r.Micros)*time.Microsecond), "</small></summary>")
		if room > 0 {
			writeKnown(out, r.Known)
			s.writeResultFacts(out, c, r, o.Message != "" && (g.letter == "" || o.Message != g.outcome.Message), room.split(len(g.results)))
		}
		out.Raw("</details>")
	}
	out.Raw("</div>")
}

func (s *site) writeResultFacts(out *markup.Builder, c *testCase, r result.Result, withMessage bool, room budget) {
	o := c.OutcomeOf(r)
	if withMessage {
		out.Raw("<p class=message>").Text(line(o.Message)).Raw("</p>")
	}
	if o.Log != "" {
		out.Raw("<p>Log</p>")
		writeText(out, string(o.Log), room)
	}
	if o.Exit != "" {
		out.Raw("<p>Ended with <code>").Text(name(o.Exit)).Raw("</code></p>")
	}
	out.Raw("<pre class=copy>").Text(s.command(c, r)).Raw("</pre>")
	if r.Bytecode > 0 {
		out.Raw(`<p><a href="#compiled/`).Int(r.Bytecode).Raw(`">Compiled JSON</a></p>`)
	}
}

// players names the drivers of a result, in the order in which they acted.
func (b *board) players(k result.Key) string {
	var labels []string
	for _, driverName := range k.Drivers() {
		labels = append(labels, b.driverByName[driverName].Label)
	}
	return strings.Join(labels, " → ")
}
