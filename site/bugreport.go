package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/templates"
)

const (
	// textBudget bounds each text of a bug report, which must fit in an issue and be worth reading.
	textBudget      budget = 3000
	reportDiffLines int    = 40
)

var reportTemplate = sync.OnceValue(func() *template.Template {
	own := template.FuncMap{"code": report.Code, "fence": fence, "action": action}
	empty := template.New("report.md").Funcs(templateFuncs).Funcs(own)
	return template.Must(empty.ParseFS(templates.Files, "report.md", "parts/words.html"))
})

// bugReport is what report.md shows.
type bugReport struct {
	Case    *testCase
	Driver  *driver
	Ending  ending
	Players string
	Link    string
	// PassedBy are the newest versions of the other implementations in its role that pass the case.
	PassedBy []*driver
	Example  example
	// SavedAt is the choice at which the last save before the divergence was made, if that is known.
	SavedAt int
	Step    *wrongStep

	// Cause is set in the report for a group of failures, and AlsoFailing has the first of the others.
	Cause       *cause.Group
	AlsoFailing []finding

	Error, Diff, Log, Exit *excerpt
}

// wrongStep is the first step that went wrong.
type wrongStep struct {
	Number  int
	Action  string
	Allowed []excerpt
	// Answer is nil if the play ended there.
	Answer *excerpt
}

// reportable returns the driver whose maintainers should hear of a result. No report is offered for what may be
// another's bug, or nobody's.
func (b *board) reportable(c *testCase, index int) *driver {
	if c.Unscored != "" {
		return nil
	}
	return b.culprit(c, index)
}

func (b *board) bugReport(c *testCase, index int) *bugReport {
	d := b.reportable(c, index)
	if d == nil {
		return nil
	}
	r := c.Results[index]
	o := c.OutcomeOf(r)
	rep := &bugReport{
		Case: c, Driver: d, Ending: c.ending(r), Example: b.example(c, r, d),
		Error: textBudget.excerpt(result.Text(o.Message)),
		Log:   textBudget.excerpt(o.Log),
		Exit:  textBudget.excerpt(result.Text(o.Exit)),
	}
	if len(r.Drivers()) > 1 {
		rep.Players = b.players(r.Key)
	}
	if len(c.Links) > 0 && !strings.ContainsAny(c.Links[0], "<> ") {
		rep.Link = webLink(c.Links[0])
	}
	if r.Check == "" {
		rep.PassedBy = c.passedBy(d)
	}
	at := c.divergence(o)
	if at < 0 {
		return rep
	}
	expected, actual := c.comparison(o)
	if len(c.Steps) > 0 {
		rep.Step = newWrongStep(c.Steps, o.Steps, at)
	} else {
		rep.SavedAt = c.savedAt(r, at)
	}
	if rep.Step == nil || rep.Step.Answer != nil && len(rep.Step.Allowed) == 1 {
		rep.Diff = textBudget.excerpt(result.Text(diff.Unified(expected, actual, reportDiffLines)))
	}
	return rep
}

// cost is roughly the report's size.
func (r *bugReport) cost() budget {
	total := textBudget
	for _, f := range slices.Concat(r.Example.Sources, r.Example.Files) {
		total += cost(cmp.Or(f.Command, f.Text))
	}
	return total
}

// Markdown returns the report as it is pasted into a tracker.
func (r *bugReport) Markdown() (string, error) {
	var out strings.Builder
	if err := reportTemplate().Execute(&out, r); err != nil {
		return "", fmt.Errorf("writing a bug report: %w", err)
	}
	return out.String(), nil
}

func (c *testCase) passedBy(d *driver) []*driver {
	return slices.DeleteFunc(c.Suite.withRole(d.Role), func(other *driver) bool {
		return other.Latest == "" || c.standings[other.column].Verdict != result.VerdictPass
	})
}

func newWrongStep(steps []result.Step, answers []result.Answer, at int) *wrongStep {
	room := textBudget
	step := &wrongStep{Number: at + 1, Action: action(steps[at]), Allowed: allowedAnswers(steps[at], &room)}
	if at < len(answers) {
		room = textBudget
		step.Answer = new(room.take(string(answers[at].Text)))
	}
	return step
}

// action says what a step does, without the source that it may load.
func action(step result.Step) string {
	if step.User != "" {
		step.Do += " (" + step.User + ")"
	}
	if step.Text == "" || strings.HasPrefix(step.Do, doSource) {
		return step.Do
	}
	return step.Do + ": " + step.Text
}

// fence puts a text in a code block, naming its invisible characters. Tabs stay, since they can be copied.
func fence(language, text string) string {
	parts := strings.Split(strings.TrimSuffix(text, "\n"), "\t")
	for i, part := range parts {
		parts[i] = diff.Visible(part)
	}
	ticks := report.Fence(text)
	return ticks + language + "\n" + strings.Join(parts, "\t") + "\n" + ticks
}
