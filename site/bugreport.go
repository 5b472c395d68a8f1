package site

import (
	"cmp"
	"path"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// reportBudget bounds each part of a bug report, which must fit in an issue and be worth reading.
const reportBudget budget = 6000

const reportDiffLines = 40

// bugReport returns Markdown for the tracker of the driver that a result is blamed on.
// Whatever came from the run stands in a code span or a fence, where it is only text.
func (b *board) bugReport(c *testCase, d *driver, r result.Result) string {
	o := c.OutcomeOf(r)
	var out strings.Builder
	out.WriteString("### " + outcomeTitle(r.Check, o.Status) + " on " + codeSpan(c.title) + "\n\n")
	out.WriteString("Found by Proofboard in " + codeSpan(d.Label))
	if len(r.Drivers()) > 1 {
		out.WriteString(", played as " + codeSpan(b.players(r.Key)))
	}
	out.WriteString(".\n")
	if c.summary != "" {
		out.WriteString("The case checks: " + codeSpan(c.summary) + "\n")
	}
	if len(c.Links) > 0 && webLink(c.Links[0]) != "" && !strings.ContainsAny(c.Links[0], "<> ") {
		out.WriteString("See <" + c.Links[0] + ">.\n")
	}
	room := reportBudget
	for _, f := range c.sourceFiles() {
		if room.spend(f.Name) {
			writeFence(&out, codeSpan(name(f.Name)), fenceLanguages[path.Ext(f.Name)], string(f.Text), &room)
		}
	}
	section := func(title, language, text string) {
		if text != "" {
			writeFence(&out, title, language, text, new(reportBudget/2))
		}
	}
	section("Choices", "text", string(c.Input))
	section("Error", "text", o.Message)
	if at := c.divergence(o); at >= 0 {
		section("Steps", "text", stepsUpTo(c.Steps, at))
		expected, actual := c.comparison(o)
		section("Expected (-) and actual (+)", "diff", diff.Unified(expected, actual, reportDiffLines))
	}
	section("Log", "text", string(o.Log))
	section("Ended with", "text", o.Exit)
	section("To reproduce", "sh", b.command(c, r))
	return out.String()
}

var fenceLanguages = map[string]string{".ink": "ink", ".rive": "rivescript", ".json": "json"}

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

func writeFence(out *strings.Builder, title, language, text string, room *budget) {
	kept, cut := room.take(text)
	if cut {
		title += ", cut short"
	}
	// Tabs stay, so that a source can be pasted back into a file.
	parts := strings.Split(strings.TrimSuffix(kept, "\n"), "\t")
	for i, part := range parts {
		parts[i] = diff.Visible(part)
	}
	fence := backticks(kept, 3)
	out.WriteString("\n" + title + ":\n\n" + fence + cmp.Or(language, "text") + "\n" + strings.Join(parts, "\t") + "\n" + fence + "\n")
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
