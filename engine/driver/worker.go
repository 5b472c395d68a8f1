package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

const (
	// maxGrowth is how much more memory than at its start a worker may hold before it is replaced.
	maxGrowth = 256 << 20
	// weighEvery is how often that is looked at, since it means reading files for each of its threads.
	weighEvery = 200 * time.Millisecond
)

// worker is one process that speaks the protocol.
type worker struct {
	*process
	frames *protocol.Reader
	hello  protocol.Hello
	// served is the number of requests sent, and so the id of the last.
	served int
	// broken is set once the process is dead or out of step. It is then never used again.
	broken bool

	startMemory int64
	measuredAt  time.Time
}

func startWorker(ctx context.Context, c command, timeout time.Duration) (*worker, error) {
	p, err := startProcess(c, sharedPipe)
	if err != nil {
		return nil, err
	}
	w := &worker{process: p, frames: protocol.NewReader(p.stdout)}
	var log boundedLog
	if err := w.readHello(ctx, timeout, &log); err != nil {
		p.stop()
		return nil, fmt.Errorf("%w%s", err, strings.TrimRight("\n"+log.String(), "\n"))
	}
	w.startMemory = p.usage().memory
	w.measuredAt = time.Now()
	return w, nil
}

func (w *worker) readHello(ctx context.Context, timeout time.Duration, log io.Writer) error {
	timer := startTimer(ctx, w.process, limit{timeout: timeout})
	frame, _, err := w.frames.Next(log, logEdge, logEdge)
	if err != nil && !errors.Is(err, protocol.ErrTooLarge) {
		<-w.exited
	}
	timedOut := timer.stop()
	switch {
	case timedOut:
		return fmt.Errorf("sent no hello frame within %v; it must write 0x1E, the hello and a newline, and flush", timeout)
	case errors.Is(err, protocol.ErrTooLarge):
		return errors.New("its first frame is too long to be a hello")
	case err != nil:
		return fmt.Errorf("ended before its hello frame (%v)", w.state)
	}
	err = json.Unmarshal(frame, &w.hello)
	claimsNoRange := len(w.hello.Bytecode) != 0 && len(w.hello.Bytecode) != 2
	if err != nil || w.hello.Protocol == 0 || claimsNoRange {
		return fmt.Errorf(`its first frame must be a hello such as {"protocol": %d, "version": "1.0"}, and it was %q`,
			protocol.Version, Headline(string(frame)))
	}
	if w.hello.Protocol != protocol.Version {
		return fmt.Errorf("speaks protocol %d, and this Proofboard speaks %d", w.hello.Protocol, protocol.Version)
	}
	return nil
}

// ask sends one request and reads its answer.
func (w *worker) ask(c *call, l limit) Reply {
	w.served++
	request := c.request
	request.ID = w.served
	line, err := json.Marshal(request)
	if err != nil {
		return Reply{Trace: NotRunBecause(err)}
	}
	started := time.Now()
	l.call = c
	l.size = len(line)
	l.steps = len(request.Steps)
	timer := startTimer(c.ctx, w.process, l)
	// A worker that does not read must not block us. It shows as a timeout or as the end of its output.
	go func() { _, _ = w.stdin.Write(append(line, '\n')) }()

	reader := replyReader{id: request.ID, steps: len(request.Steps), keep: c.keep, timer: timer}
	err = reader.read(w.frames)
	ended := errors.Is(err, io.EOF) || errors.Is(err, protocol.ErrTruncated)
	if ended {
		select {
		case <-w.exited:
		case <-time.After(drainTime): // It only closed its output.
		}
	}
	timedOut := timer.stop()
	reply := reader.result()
	reply.Elapsed = time.Since(started)
	c.used = timer.used
	w.broken = err != nil || timedOut
	if w.broken {
		w.stop()
	}
	switch {
	case err == nil:
		timer.finished()
		if reply.Fault == NoFault {
			timer.answered()
		}
	case timedOut:
		timer.blame(&reply.Trace)
		if strings.Contains(reply.Log, `"event"`) {
			reply.Message += "; the log looks like frames, and each frame must start with the byte 0x1E"
		}
	case errors.Is(err, io.EOF):
		reply.Exit = w.state.String()
		reply.crashBecause(explainLog(reply.Log))
	default:
		reply.Crash("%v", err)
		reply.Flooded = errors.Is(err, errFlood)
		if ended {
			reply.Exit = w.state.String()
		}
	}
	return reply
}

// hasGrownLarge reports whether the worker should make way for a fresh one. It measures only now and then.
func (w *worker) hasGrownLarge() bool {
	if time.Since(w.measuredAt) < weighEvery {
		return false
	}
	w.measuredAt = time.Now()
	return w.usage().memory > w.startMemory+maxGrowth
}
