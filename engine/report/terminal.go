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
		text = "\r\x1b[K" + text
		t.hasBar = false
	}
	_, _ = io.WriteString(t.out, inertInActions(text))
}

// Progress draws the progress bar. The next output replaces it.
func (t *Terminal) Progress(done, total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.interactive || total == 0 || time.Since(t.barTime) < 50*time.Millisecond {
		return
	}
	const width = 30
	filled := width * done / total
	t.barTime = time.Now()
	t.hasBar = true
	bar := strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
	_, _ = fmt.Fprintf(t.out, "\r%s %d/%d", bar, done, total)
}

func (t *Terminal) paint(style, text string) string {
	if !t.colour || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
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

// Checked prints the outcome of one test of a driver.
func (t *Terminal) Checked(name string, err error) {
	if err == nil {
		t.emit("  " + t.paint(green, "ok  ") + " " + oneLine(name) + "\n")
		return
	}
	t.emit("  " + t.paint(red, "FAIL") + " " + oneLine(name) + "\n")
	t.Diff(diff.Visible(err.Error()))
}
