package driver

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

// The limits on what a driver may print for one result.
const (
	MaxOutput = 16 << 20
	maxEvents = 100_000
	// minKept is how much of any answer is held in memory, and keptFactor how much more for each byte that is expected.
	minKept    = 1 << 20
	keptFactor = 64
	// logEdge is how much is kept of each end of a log.
	logEdge    = 8 << 10
	maxMessage = 300
)

// keptFor returns how much of an answer to hold, when about this many bytes are expected. One that
// is longer is wrong whatever it says, so the rest is only counted, and many floods at once fit in memory.
func keptFor(expected int) int { return min(minKept+keptFactor*expected, MaxOutput) }

// Fault is how a driver failed to see a request through.
type Fault int

// The faults.
const (
	NoFault Fault = iota
	Crashed
	TimedOut
	// NotRun means that the fault is ours or the machine's, not the implementation's.
	NotRun
)

// Trace is what is known of a request, apart from its answer.
type Trace struct {
	Fault Fault
	// Message is one line on the fault.
	Message string
	// FormerMessage is the Message that the first release gave a crash, if that differs. Its baselines hold a hash of it.
	FormerMessage string
	Log           string
	// Flooded is true for a crash that is our stopping a driver which printed without end.
	Flooded bool
	// Exit is how the process ended, if it failed by itself.
	Exit string
	// Overlong is true if the answer was far longer than expected, and only its start was kept.
	Overlong bool
	Elapsed  time.Duration
}

// Crash marks the trace as a crash, unless it has a fault already.
func (t *Trace) Crash(format string, args ...any) {
	if t.Fault == NoFault {
		t.Fault, t.Message = Crashed, Headline(fmt.Sprintf(format, args...))
	}
}

// Require marks the trace as a crash unless a step's events hold exactly one of a kind, or an error in its place.
func (t *Trace) Require(events protocol.Events, step, kind string) {
	if n := len(events.Of(kind)); n > 1 || n == 0 && len(events.Of("error")) == 0 && !t.Overlong {
		t.Crash("answered a %s step with %d %s events in place of one", step, n, kind)
	}
}

// Print adds text to the log, within the log's limit.
func (t *Trace) Print(text string) {
	var log boundedLog
	_, _ = log.Write([]byte(text))
	if t.Log != "" && text != "" && !strings.HasSuffix(t.Log, "\n") {
		t.Log += "\n"
	}
	t.Log += log.String()
}

// Remark adds to the log the errors and warnings among events, where they are no part of the answer.
func (t *Trace) Remark(events protocol.Events) {
	var remarks strings.Builder
	for _, e := range events {
		if e.Event == "error" || e.Event == "warning" {
			remarks.WriteString(e.Message + "\n")
		}
	}
	t.Print(remarks.String())
}

// NotRunBecause returns the trace of a request that could not be made.
func NotRunBecause(err error) Trace { return Trace{Fault: NotRun, Message: Headline(err.Error())} }

func (t *Trace) timeOut(timeout time.Duration) {
	t.Fault, t.Message = TimedOut, fmt.Sprintf("no answer within %v", timeout)
}

// died records the end of a process, with the line of its log that best explains it.
func (t *Trace) died(p *process, log string) {
	t.Exit = p.state.String()
	log = strings.TrimSpace(log)
	if reason := Headline(cmp.Or(errorLineIn(log), log[strings.LastIndex(log, "\n")+1:])); reason != "" {
		t.Crash("%s (%s)", reason, t.Exit)
	}
	t.Crash("ended before it finished (%s)", t.Exit)
}

var errorLine = regexp.MustCompile(`(?i)^(unhandled|exception in|thread '|panic|fatal|stack overflow|[\w.]*(error|exception)\b)`)

// errorLineIn returns the first line that looks like an error message, or "".
func errorLineIn(text string) string {
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if errorLine.MatchString(line) {
			return line
		}
	}
	return ""
}

// Headline returns the first line of a message, cut to a length that fits in a report.
func Headline(message string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	if len(line) > maxMessage {
		line = line[:maxMessage] + "…"
	}
	return strings.Clone(strings.ToValidUTF8(strings.TrimSpace(line), "\ufffd"))
}

// boundedLog keeps the start and the end of whatever is written to it.
type boundedLog struct {
	head, tail []byte
	written    int
}

func (l *boundedLog) Write(data []byte) (int, error) {
	l.written += len(data)
	room := min(logEdge-len(l.head), len(data))
	l.head = append(l.head, data[:room]...)
	l.tail = append(l.tail, data[max(room, len(data)-logEdge):]...)
	if extra := len(l.tail) - logEdge; extra > 0 {
		l.tail = l.tail[:copy(l.tail, l.tail[extra:])]
	}
	return len(data), nil
}

func (l *boundedLog) String() string {
	if dropped := l.written - len(l.head) - len(l.tail); dropped > 0 {
		return fmt.Sprintf("%s\n[%d bytes left out]\n%s", l.head, dropped, l.tail)
	}
	return string(l.head) + string(l.tail)
}
