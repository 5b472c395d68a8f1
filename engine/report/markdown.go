package report

import (
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// maxMarkdown fits a pull request comment, which holds 65,536 characters, and so a step summary too.
	maxMarkdown       = 60_000
	markdownDiffLines = 20
	markdownCauses    = 60
)

// markdown is a document that stops growing at maxMarkdown, between two blocks.
type markdown struct {
	text strings.Builder
	full bool
}

func (m *markdown) add(blocks ...string) {
	for _, block := range blocks {
		m.full = m.full || m.text.Len()+len(block) > maxMarkdown
		if !m.full {
			m.text.WriteString(block)
		}
	}
}

func (m *markdown) String() string {
	if m.full {
		return m.text.String() + "\nThe rest is left out to fit in a comment.\n"
	}
	return m.text.String()
}

// Code puts a user's text in a code span, where no markup, link or mention has any effect.
func Code(text string) string {
	fence := fenceFor(text, "`")
	text = oneLine(text)
	if fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// cell is Code for a table.
func cell(text string) string { return strings.ReplaceAll(Code(text), "|", `\|`) }

// Fence returns the backticks that make a code block of a user's text, which nothing in that text can end.
func Fence(text string) string { return fenceFor(text, "```") }

func fenceFor(text, fence string) string {
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

// Markdown words a run, and how it departs from its baseline, for a pull request.
func Markdown(run *result.Run, causes *cause.Causes, departures []result.Difference) string {
	if run.Exploration != nil {
		return explorationMarkdown(run.Exploration, departures)
	}
	var m markdown
	m.add("## Proofboard: " + Passed(run) + "\n\n")
	if run.Scope.Partial() {
		m.add("This run was filtered or sharded, so it covers only some of the cases.\n\n")
	}
	m.addScores(run)
	if len(run.Invalid) > 0 {
		m.add("\n### Invalid cases\n\n")
	}
	for _, p := range run.Invalid {
		m.add("- " + Code(location(p)+": "+p.Message) + "\n")
	}
	if len(departures) > 0 {
		m.add("\n### Against the baseline\n\n")
	}
	for _, d := range departureLines(departures) {
		m.add("- " + d.label + ": " + Code(d.text) + "\n")
	}
	d := newDigest(run, causes)
	m.addCauses(d)
	m.addFailures(d.failures)
	return m.String()
}

func (m *markdown) addScores(run *result.Run) {
	m.add("| Driver | Role | Score | Outside the score |\n|---|---|--:|---|\n")
	for _, s := range standings(run) {
		m.add(fmt.Sprintf("| %s | %s | %s | %s |\n", cell(s.name), cell(s.role), s.fraction(), s.remainder()))
	}
	for _, d := range run.Drivers {
		if d.Unavailable != "" {
			reason, _, _ := strings.Cut(d.Unavailable, "\n")
			m.add(fmt.Sprintf("| %s | %s | unavailable | %s |\n", cell(d.Name), cell(string(d.Role)), cell(reason)))
		}
	}
}

func (m *markdown) addCauses(d digest) {
	if len(d.sections) > 0 {
		m.add("\n### Likely causes\n")
	}
	for _, s := range d.sections {
		m.add("\n" + Code(s.heading()) + ": " + s.totals() + "\n\n")
		shown, more := d.shown(s, markdownCauses)
		for _, likely := range shown {
			m.add("1. " + causeItem(likely) + "\n")
		}
		if more > 0 {
			m.add(fmt.Sprintf("\n… and %d more, which the site shows.\n", more))
		}
	}
}

func causeItem(likely likelyCause) string {
	item := Code(likely.Title) + ": " + likely.size() + "."
	if len(likely.Failures) > 1 {
		item += " " + Code(strings.Join(likely.Evidence, " "))
	}
	item += " See " + Code(likely.cases[0].Name)
	if others := likely.passedBy(); others != "" {
		item += ", which passes on " + Code(others)
	}
	return item + "."
}

func (m *markdown) addFailures(all []failure) {
	if len(all) > 0 {
		m.add(fmt.Sprintf("\n### Failures (%d)\n", len(all)))
	}
	for _, f := range all {
		if m.full {
			return
		}
		heading := fmt.Sprintf("%s: %s on %s", Code(f.Name), f.outcome.Status.Label(), Code(f.culprits()))
		explanation := f.explanation(markdownDiffLines)
		fence := Fence(explanation)
		m.add(fmt.Sprintf("\n%s\n\n%sdiff\n%s%s\n", heading, fence, explanation, fence))
	}
}
