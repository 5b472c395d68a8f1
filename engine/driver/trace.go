package driver

import (
	"fmt"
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
	logEdge = 8 << 10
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
	// FormerMessage is the Message that the first release gave a crash, if that differs. Its baselines hash that one.
	FormerMessage string
	Log           string
	// Flooded is true for a crash that is our stopping a driver which printed without end.
	Flooded bool
	// Exit is how the process ended, if it failed by itself.
	Exit string
	// Overlong is true if the answer was far longer than expected, and only its start was kept.
	Overlong bool
	// Dropped is a hash of the rest of such an answer.
	Dropped string
	Elapsed time.Duration

	// looped is true for a timeout that was counted in processor time.
	looped bool
}

// Crash marks the trace as a crash, unless it has a fault already.
func (t *Trace) Crash(format string, args ...any) {
	if t.Fault == NoFault {
		t.Fault = Crashed
		t.Message = Headline(fmt.Sprintf(format, args...))
	}
}

// Require marks the trace as a crash unless a step's events hold exactly one of a kind, or an error in its place.
func (t *Trace) Require(events protocol.Events, step, kind string) {
	n := len(events.Of(kind))
	if n > 1 || n == 0 && len(events.Of("error")) == 0 && !t.Overlong {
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

// gapPattern matches what String puts between the start and the end.
const gapPattern = `\n\[\d+ bytes left out\]\n`

func (l *boundedLog) String() string {
	if dropped := l.written - len(l.head) - len(l.tail); dropped > 0 {
		return fmt.Sprintf("%s\n[%d bytes left out]\n%s", l.head, dropped, l.tail)
	}
	return string(l.head) + string(l.tail)
}
