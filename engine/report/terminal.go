package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// The caps that keep a big matrix readable.
const (
	terminalFailures  = 12
	terminalDiffLines = 10
	terminalListed    = 40
)

const (
	bold   = "1"
	faint  = "2"
	red    = "31"
	green  = "32"
	yellow = "33"
)

// Terminal writes for a person. All that it is given is made visible first, so no text can
// act as an escape sequence. It is safe for concurrent use.
type Terminal struct {
	out         io.Writer
	interactive bool
	colour      bool

	mu      sync.Mutex
	barTime time.Time
	hasBar  bool
}

// NewTerminal returns a Terminal that uses colour and a progress bar if out is a real one.
func NewTerminal(out io.Writer) *Terminal {
	file, isFile := out.(*os.File)
	interactive := isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
	return &Terminal{out: out, interactive: interactive, colour: interactive && os.Getenv("NO_COLOR") == ""}
}

// Write implements io.Writer.
func (t *Terminal) Write(text []byte) (int, error) {
	t.emit(diff.Visible(strings.NewReplacer("\t", "    ", "\r\n", "\n").Replace(string(text))))
	return len(text), nil
}

// Sayf prints a line.
func (t *Terminal) Sayf(format string, args ...any) { _, _ = fmt.Fprintf(t, format+"\n", args...) }

func (t *Terminal) emit(text string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.hasBar {
		text, t.hasBar = "\r\x1b[K"+text, false
	}
	_, _ = io.WriteString(t.out, inertInActions(text))
}

// Progress draws the progress bar. The next output replaces it.
func (t *Terminal) Progress(done, total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.interactive || time.Since(t.barTime) < 50*time.Millisecond {
		return
	}
	const width = 30
	filled := width * done / total
	t.barTime, t.hasBar = time.Now(), true
	_, _ = fmt.Fprintf(t.out, "\r%s%s %d/%d", strings.Repeat("█", filled), strings.Repeat("░", width-filled), done, total)
}

func (t *Terminal) paint(style, text string) string {
	if !t.colour || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// Run prints the scores, then what went wrong.
func (t *Terminal) Run(run *result.Run) {
	if run.Exploration != nil {
		t.Exploration(run.Exploration)
		return
	}
	t.Scores(run)
	t.Failures(run)
	t.sayUndecided(run)
	t.Invalid(run.Invalid)
}

// Scores prints each driver's score.
func (t *Terminal) Scores(run *result.Run) {
	standings, width := ranking(run), 0
	for _, s := range standings {
		width = max(width, len(oneLine(s.Name)))
	}
	text := "\n"
	for _, s := range standings {
		style := green
		if s.Failed > 0 {
			style = red
		} else if s.Undecided > 0 || s.Passed == 0 {
			style = yellow
		}
		line := fmt.Sprintf("  %-*s  %-11s  %s  %s", width, oneLine(s.Name), s.Role, t.paint(style, fmt.Sprintf("%9s", s.fraction())), t.paint(faint, s.remainder()))
		text += strings.TrimRight(line, " ") + "\n"
	}
	t.emit(text + "\n")
}

// Failures prints the failing cases, the first few with their diffs.
func (t *Terminal) Failures(run *result.Run) {
	var text strings.Builder
	all := failures(run)
	for i, f := range all[:min(len(all), terminalListed)] {
		fmt.Fprintf(&text, "%s %s: %s on %s\n", t.paint(red, "✗"), t.paint(bold, oneLine(f.Name)), f.outcome.Status.Label(), f.culprits())
		if i < terminalFailures {
			text.WriteString(t.indent(f.explanation(terminalDiffLines), green, red))
		}
	}
	if len(all) > terminalListed {
		fmt.Fprintf(&text, "… and %d more, which the site shows\n", len(all)-terminalListed)
	}
	t.emit(text.String())
}

// Diff prints lines from Explain or diff.Unified. What was expected is green, as on the site.
func (t *Terminal) Diff(lines string) { t.emit(t.indent(lines, green, red)) }

// Edit prints the diff.Unified of a change to a file.
func (t *Terminal) Edit(lines string) { t.emit(t.indent(lines, red, green)) }

func (t *Terminal) indent(lines, minus, plus string) string {
	var text strings.Builder
	for line := range strings.Lines(lines) {
		line = strings.TrimSuffix(line, "\n")
		if strings.HasPrefix(line, "-") {
			line = t.paint(minus, line)
		} else if strings.HasPrefix(line, "+") {
			line = t.paint(plus, line)
		}
		text.WriteString("  " + t.paint(faint, "│") + " " + line + "\n")
	}
	return text.String()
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

// Checked prints the outcome of one test of a driver.
func (t *Terminal) Checked(name string, err error) {
	if err == nil {
		t.emit("  " + t.paint(green, "ok  ") + " " + oneLine(name) + "\n")
		return
	}
	t.emit("  " + t.paint(red, "FAIL") + " " + oneLine(name) + "\n")
	t.Diff(diff.Visible(err.Error()))
}
