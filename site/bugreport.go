package site

import (
	"cmp"
	"fmt"
	"path"
	"strings"
	"sync"
	"text/template"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/templates"
)

// reportBudget bounds each part of a bug report, which must fit in an issue and be worth reading.
const reportBudget budget = 6000

const reportDiffLines = 40

var reportTemplate = sync.OnceValue(func() *template.Template {
	empty := template.New("report.md").Funcs(templateFuncs).Funcs(template.FuncMap{"code": codeSpan, "fence": fence})
	return template.Must(empty.ParseFS(templates.Files, "report.md", "parts/common.html"))
})

// bugReport is what report.md shows.
type bugReport struct {
	Case                                            *testCase
	Driver                                          *driver
	Check                                           result.Check
	Status                                          result.Status
	Players, Link                                   string
	Files                                           []block
	Choices, Error, Steps, Diff, Log, Exit, Command *block
}

// block is a text in a fence.
type block struct {
	excerpt
	Name, Language string
}

func newBlock(language, text string) *block {
	if text == "" {
		return nil
	}
	room := reportBudget / 2
	return &block{excerpt: room.take(text), Language: language}
}

var fenceLanguages = map[string]string{".ink": "ink", ".rive": "rivescript", ".json": "json"}

// bugReport returns Markdown for the tracker of the driver that a result is blamed on.
func (b *board) bugReport(c *testCase, d *driver, r result.Result) (string, error) {
	o := c.OutcomeOf(r)
	report := bugReport{
		Case: c, Driver: d, Check: r.Check, Status: o.Status,
		Choices: newBlock("text", string(c.Input)), Error: newBlock("text", o.Message),
		Log: newBlock("text", string(o.Log)), Exit: newBlock("text", o.Exit), Command: newBlock("sh", b.command(c, r)),
	}
	if len(r.Drivers()) > 1 {
		report.Players = b.players(r.Key)
	}
	if len(c.Links) > 0 && !strings.ContainsAny(c.Links[0], "<> ") {
		report.Link = webLink(c.Links[0])
	}
	room := reportBudget
	for _, f := range c.sourceFiles() {
		if room > 0 {
			room.spend(f.Name)
			language := cmp.Or(fenceLanguages[path.Ext(f.Name)], "text")
			report.Files = append(report.Files, block{room.take(string(f.Text)), name(f.Name), language})
		}
	}
	if at := c.divergence(o); at >= 0 {
		expected, actual := c.comparison(o)
		report.Steps = newBlock("text", stepsUpTo(c.Steps, at))
		report.Diff = newBlock("diff", diff.Unified(expected, actual, reportDiffLines))
	}
	var out strings.Builder
	if err := reportTemplate().Execute(&out, report); err != nil {
		return "", fmt.Errorf("rendering the site: %w", err)
	}
	return out.String(), nil
}

// stepsUpTo lists the steps as far as the one at index last.
func stepsUpTo(steps []result.Step, last int) string {
	var out strings.Builder
	for i, step := range firstOf(steps, last+1) {
		if step.Do == doSource {
			step.Text = ""
		}
		if step.User != "" {
			step.Do += " (" + step.User + ")"
		}
		out.WriteString(strings.TrimSpace(number(i+1)+". "+step.Do+" "+step.Text) + "\n")
	}
	return out.String()
}

func fence(language, text string) string {
	// Tabs stay, so that a source can be pasted back into a file.
	parts := strings.Split(strings.TrimSuffix(text, "\n"), "\t")
	for i, part := range parts {
		parts[i] = diff.Visible(part)
	}
	ticks := backticks(text, 3)
	return ticks + language + "\n" + strings.Join(parts, "\t") + "\n" + ticks
}

func codeSpan(text string) string {
	ticks := backticks(text, 1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + strings.ReplaceAll(text, "\n", " ") + ticks
}

// backticks returns a run of at least n that is longer than any in text.
func backticks(text string, n int) string {
	run := 0
	for _, c := range []byte(text) {
		if run++; c != '`' {
			run = 0
		}
		n = max(n, run+1)
	}
	return strings.Repeat("`", n)
}
