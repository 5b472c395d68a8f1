package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// LcovName is the file in the output folder that holds an exploration's coverage.
const LcovName = "lcov.info"

// quietTime is how long a log goes without a word of progress.
const quietTime = 10 * time.Second

// Status shows a line of progress. The next output replaces it. A log gets one now and then.
func (t *Terminal) Status(text string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch waited := time.Since(t.barTime); {
	case t.interactive && waited > 50*time.Millisecond:
		_, _ = fmt.Fprint(t.out, "\r\x1b[K"+text)
		t.hasBar = true
	case t.interactive, waited < quietTime:
		return
	case !t.barTime.IsZero():
		_, _ = fmt.Fprintln(t.out, text)
	}
	t.barTime = time.Now()
}

// Exploration prints the rows, then the findings that the baseline does not know, then the coverage.
func (t *Terminal) Exploration(x *result.Exploration) {
	t.emit("\n" + t.paint(bold, oneLine(x.Title)) + "\n\n" + t.rows(x) + "\n")
	unknown := x.Unknown()
	for i, f := range unknown[:min(len(unknown), terminalListed)] {
		t.emit(fmt.Sprintf("%s %s: %s\n", t.paint(red, "✗"), t.paint(bold, oneLine(f.Name)), oneLine(Whereabouts(f.Place))))
		if i >= terminalFailures {
			continue
		}
		t.Diff(explainFinding(x, f, terminalDiffLines))
		if f.Shrunk != "" {
			t.Sayf("  Shrunk to %s, in %s", Count(len(diff.Lines(string(f.Shrunk))), "line"), f.Cases[len(f.Cases)-1])
		}
		if f.Command != "" && !x.Replayed {
			t.emit("  " + t.paint(faint, "$ "+diff.Visible(f.Command)) + "\n")
		}
		t.emit("\n")
	}
	if len(unknown) > terminalListed {
		t.Sayf("… and %d more, which the site shows", len(unknown)-terminalListed)
	}
	t.Sayf("%s", Extent(x))
	if unreached := x.Unreached(); len(unreached) > 0 && !x.Replayed {
		var names []string
		for _, p := range unreached {
			names = append(names, p.Section)
		}
		t.Sayf("Never reached: %s.", listSome(names, 8))
	}
	for _, note := range x.Notes {
		t.Sayf("%s", note)
	}
}

func (t *Terminal) rows(x *result.Exploration) string {
	styles := map[Tone]string{Good: green, Doubtful: yellow, Bad: red, Absent: faint}
	width := 0
	for _, row := range x.Rows {
		width = max(width, len(oneLine(row.String())))
	}
	var text strings.Builder
	for _, row := range x.Rows {
		v := VerdictOf(x, row)
		separator := " "
		if v.Tone == Absent {
			separator = ": "
		}
		fmt.Fprintf(&text, "  %-*s  %s\n", width, oneLine(row.String()),
			t.paint(styles[v.Tone], v.Label)+separator+oneLine(v.Detail))
	}
	return text.String()
}

func explorationMarkdown(x *result.Exploration, departures []result.Difference) string {
	var m markdown
	m.add("## Proofboard: " + Findings(x) + " in " + Code(x.Title) + "\n\n")
	if x.Untrusted != "" {
		m.add("This exploration cannot be trusted: " + Code(x.Untrusted) + "\n\n")
	}
	m.add("| Runtime | Verdict | |\n|---|---|---|\n")
	for _, row := range x.Rows {
		v := VerdictOf(x, row)
		m.add(fmt.Sprintf("| %s | %s | %s |\n", cell(row.String()), v.Label, cell(v.Detail)))
	}
	m.add("\n" + Extent(x) + "\n")
	for _, d := range departureLines(departures) {
		m.add("\n" + d.label + ": " + Code(d.text) + "\n")
	}
	for _, f := range x.Unknown() {
		explanation := explainFinding(x, f, markdownDiffLines) + diff.Visible(f.Command) + "\n"
		fence := Fence(explanation)
		m.add(fmt.Sprintf("\n### %s\n\n%sdiff\n%s%s\n", Code(findingTitle(f)), fence, explanation, fence))
	}
	return m.String()
}

func findingAnnotations(x *result.Exploration) []string {
	var annotations []string
	if x.Untrusted != "" {
		annotations = append(annotations, annotation(x.Subject, 0, "The exploration cannot be trusted", x.Untrusted))
	}
	for _, f := range x.Unknown() {
		message := explainFinding(x, f, terminalDiffLines) + diff.Visible(f.Command)
		annotations = append(annotations, annotation(f.Place.File, f.Place.FileLine(), findingTitle(f), message))
	}
	return annotations
}

// addExploration adds a test for each finding, in the suite of each runtime that it is about or else of the subject.
// Each suite also has a test that it was explored, so that none is empty.
func addExploration(x *result.Exploration, add func(suite string, c junitCase)) {
	explored := junitCase{Name: "is explored"}
	if x.Untrusted != "" {
		explored.Error = &junitNote{Message: oneLine(x.Untrusted), Type: "UNTRUSTED"}
	}
	add(x.Subject, explored)
	for _, row := range x.Rows {
		plays := junitCase{Name: oneLine("plays " + x.Subject)}
		if row.Played == 0 {
			plays.Skipped = &junitNote{Message: oneLine(VerdictOf(x, row).Detail)}
		}
		add(row.String(), plays)
	}
	for _, f := range x.Findings {
		test := junitCase{Name: oneLine(f.ID)}
		if f.Known != nil {
			test.Skipped = knownNote(f.Known)
		} else {
			text := explainFinding(x, f, junitDiffLines) + diff.Visible(f.Command)
			test.Failure = &junitNote{Message: findingTitle(f), Type: oneLine(f.Kind), Text: text}
		}
		if len(f.Involved) == 0 {
			add(x.Subject, test)
		}
		for _, key := range f.Involved {
			add(key.String(), test)
		}
	}
}

// Lcov words an exploration's coverage in the tracefile format of LCOV's geninfo. A section is given as a function.
// It tells only whether a line was reached, so each count is 0 or 1. A listing has no lines of a real file.
func Lcov(x *result.Exploration) []byte {
	var out []byte
	for _, source := range x.Sources {
		if source.Listing {
			continue
		}
		out = fmt.Appendf(out, "TN:\nSF:%s\n", strings.ReplaceAll(source.Name, "\n", " "))
		entered := 0
		for _, s := range source.Sections {
			out = fmt.Appendf(out, "FN:%d,%s\n", s.Line, oneLine(s.Name))
		}
		for _, s := range source.Sections {
			hits := 0
			if s.Reached {
				hits = 1
			}
			entered += hits
			out = fmt.Appendf(out, "FNDA:%d,%s\n", hits, oneLine(s.Name))
		}
		out = fmt.Appendf(out, "FNF:%d\nFNH:%d\n", len(source.Sections), entered)
		for line, reached := range source.Lines() {
			out = fmt.Appendf(out, "DA:%d,%d\n", line, map[bool]int{true: 1}[reached])
		}
		out = fmt.Appendf(out, "LF:%d\nLH:%d\nend_of_record\n", len(source.Reached)+len(source.Missed), len(source.Reached))
	}
	return out
}
