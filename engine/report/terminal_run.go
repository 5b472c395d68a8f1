package report

import (
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

// The caps that keep a big matrix readable.
const (
	terminalCauses    = 24
	terminalFailures  = 12
	terminalDiffLines = 10
	terminalListed    = 40
)

// Run prints the scores, the likely causes of what went wrong, and then the failures.
func (t *Terminal) Run(run *result.Run, causes *cause.Causes) {
	if run.Exploration != nil {
		t.Exploration(run.Exploration)
		return
	}
	d := newDigest(run, causes)
	t.Scores(run)
	for _, s := range d.sections {
		t.sayCauses(d, s)
	}
	t.sayFailures(d.failures)
	t.sayUndecided(run)
	t.sayUnreadable(run)
	t.Invalid(run.Invalid)
}

// Scores prints each driver's score.
func (t *Terminal) Scores(run *result.Run) {
	rows := standings(run)
	width := 0
	for _, s := range rows {
		width = max(width, len(oneLine(s.name)))
	}
	text := "\n"
	for _, s := range rows {
		score := t.paint(scoreStyle(s.Score), fmt.Sprintf("%9s", s.fraction()))
		remainder := t.paint(faint, s.remainder())
		line := fmt.Sprintf("  %-*s  %-11s  %s  %s", width, oneLine(s.name), s.role, score, remainder)
		text += strings.TrimRight(line, " ") + "\n"
	}
	t.emit(text + "\n")
}

func scoreStyle(s result.Score) string {
	switch {
	case s.Failed > 0:
		return red
	case s.Undecided > 0 || s.Passed == 0:
		return yellow
	}
	return green
}

func (t *Terminal) sayCauses(d digest, s section) {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", t.paint(bold, s.heading()), s.totals())
	shown, more := d.shown(s, terminalCauses)
	for i, likely := range shown {
		fmt.Fprintf(&text, "%3d. %s: %s\n", i+1, likely.Title, likely.size())
		example := "See " + oneLine(likely.cases[0].Name)
		if others := likely.passedBy(); others != "" {
			example += ", which passes on " + others
		}
		if len(likely.Failures) > 1 {
			fmt.Fprintf(&text, "     %s\n", t.paint(faint, strings.Join(likely.Evidence, " ")))
		}
		fmt.Fprintf(&text, "     %s\n", t.paint(faint, example))
	}
	if more > 0 {
		fmt.Fprintf(&text, "     … and %d more, which the site shows\n", more)
	}
	t.emit(text.String() + "\n")
}

// Failures prints the failing cases, the first few with their diffs.
func (t *Terminal) Failures(run *result.Run) { t.sayFailures(failures(run)) }

func (t *Terminal) sayFailures(all []failure) {
	var text strings.Builder
	for i, f := range all[:min(len(all), terminalListed)] {
		name := t.paint(bold, oneLine(f.Name))
		fmt.Fprintf(&text, "%s %s: %s on %s\n", t.paint(red, "✗"), name, f.outcome.Status.Label(), f.culprits())
		if i < terminalFailures {
			text.WriteString(t.indent(f.explanation(terminalDiffLines), green, red))
		}
	}
	if len(all) > terminalListed {
		fmt.Fprintf(&text, "… and %d more, which the site shows\n", len(all)-terminalListed)
	}
	t.emit(text.String())
}

// Invalid prints the invalid cases.
func (t *Terminal) Invalid(problems []result.Problem) {
	for _, p := range problems[:min(len(problems), terminalListed)] {
		t.emit(fmt.Sprintf("%s %s: %s\n", t.paint(yellow, "invalid case"), location(p), oneLine(p.Message)))
	}
	if len(problems) > terminalListed {
		t.Sayf("… and %d more invalid cases", len(problems)-terminalListed)
	}
}

// Departures prints how a run departs from its baseline.
func (t *Terminal) Departures(departures []result.Difference) {
	lines := departureLines(departures)
	for _, line := range lines[:min(len(lines), terminalListed)] {
		t.emit(t.paint(yellow, line.label+":") + " " + line.text + "\n")
	}
	if len(lines) > terminalListed {
		t.Sayf("… and %d more", len(lines)-terminalListed)
	}
}
