package driver

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

// Reply is a worker's answer to a request.
type Reply struct {
	Trace
	// Steps holds the events of each step that finished.
	Steps []protocol.Events
	// Unfinished holds the events of the step in which a fault came.
	Unfinished protocol.Events
}

// worker is one process that speaks the protocol.
type worker struct {
	*process
	frames *protocol.Reader
	hello  protocol.Hello
	// served is the number of requests sent, and so the id of the last.
	served int
	// broken is set once the process is dead or out of step. It is then never used again.
	broken bool
}

func startWorker(ctx context.Context, c command, timeout time.Duration) (*worker, error) {
	p, err := startProcess(c, 0)
	if err != nil {
		return nil, err
	}
	w := &worker{process: p, frames: protocol.NewReader(p.stdout)}
	var log boundedLog
	lift := p.limit(ctx, timeout)
	frame, _, err := w.frames.Next(&log, logEdge, logEdge)
	if err != nil && !errors.Is(err, protocol.ErrTooLarge) {
		<-p.exited
	}
	switch timedOut := lift(); {
	case timedOut:
		err = fmt.Errorf("sent no hello frame within %v; it must write 0x1E, the hello and a newline, and flush", timeout)
	case errors.Is(err, protocol.ErrTooLarge):
		err = errors.New("its first frame is too long to be a hello")
	case err != nil:
		err = fmt.Errorf("ended before its hello frame (%v)", p.state)
	case json.Unmarshal(frame, &w.hello) != nil || w.hello.Protocol == 0 || len(w.hello.Bytecode)&^2 != 0:
		err = fmt.Errorf(`its first frame must be a hello such as {"protocol": %d, "version": "1.0"}, and it was %q`, protocol.Version, Headline(string(frame)))
	case w.hello.Protocol != protocol.Version:
		err = fmt.Errorf("speaks protocol %d, and this Proofboard speaks %d", w.hello.Protocol, protocol.Version)
	default:
		return w, nil
	}
	p.stop()
	return nil, fmt.Errorf("%w%s", err, strings.TrimRight("\n"+log.String(), "\n"))
}

// ask sends one request and reads its answer.
func (w *worker) ask(ctx context.Context, request protocol.Request, keep int, timeout time.Duration) Reply {
	w.served++
	request.ID = w.served
	line, err := json.Marshal(request)
	if err != nil {
		return Reply{Trace: NotRunBecause(err)}
	}
	started := time.Now()
	lift := w.limit(ctx, timeout)
	// A worker that does not read must not block us. It shows as a timeout or as the end of its output.
	go func() { _, _ = w.stdin.Write(append(line, '\n')) }()

	var reply Reply
	var log boundedLog
	err = w.read(&reply, len(request.Steps), keep, &log)
	ended := errors.Is(err, io.EOF) || errors.Is(err, protocol.ErrTruncated)
	if ended {
		select {
		case <-w.exited:
		case <-time.After(drainTime): // It only closed its output.
		}
	}
	timedOut := lift()
	reply.Elapsed, reply.Log = time.Since(started), log.String()
	if w.broken = err != nil || timedOut; w.broken {
		w.stop()
	}
	switch {
	case err == nil:
	case timedOut:
		if reply.timeOut(timeout); strings.Contains(reply.Log, `"event"`) {
			reply.Message += "; the log looks like frames, and each frame must start with the byte 0x1E"
		}
	case errors.Is(err, io.EOF):
		reply.died(w.process, reply.Log)
	default:
		reply.Flooded = errors.Is(err, errFlood)
		if reply.Crash("%v", err); ended {
			reply.Exit = w.state.String()
		}
	}
	return reply
}

var errFlood = fmt.Errorf("stopped after sending more than %d MiB or %d events", MaxOutput>>20, maxEvents)

// read fills in reply until the request ends. An error means that the worker cannot go on.
func (w *worker) read(reply *Reply, steps, keep int, log io.Writer) error {
	for room, events := MaxOutput, 0; ; events++ {
		frame, size, err := w.frames.Next(log, keep, room)
		if errors.Is(err, protocol.ErrTooLarge) || events > maxEvents+3*steps {
			return errFlood
		} else if err != nil {
			return err
		}
		// Steps may have many answers that are not part of the expected text, such as refusals of unused input.
		kept := MaxOutput-room < keep+steps*stepAllowance
		if room -= size; size > len(frame) {
			if frame, reply.Overlong = closeCut(frame), true; frame == nil {
				continue
			}
		}
		event := &protocol.Event{}
		if json.Unmarshal(frame, event) != nil {
			return fmt.Errorf("sent a frame that is not JSON, or has a field of the wrong type: %q", Headline(string(frame)))
		}
		if event.ID != w.served {
			return errors.New("sent a frame without the id of the request in flight")
		}
		switch finished := len(reply.Steps); {
		case event.Event == "crash":
			_, _ = io.WriteString(log, event.Message)
			reply.Crash("%s", event.Message)
			return nil
		case event.Event == "done" && finished == steps:
			return nil
		case event.Event == "done":
			return fmt.Errorf("sent done after %d of %d steps; each step must end in ok", finished, steps)
		case finished == steps:
			return fmt.Errorf("sent %q after the last step's ok, in place of done", event.Event)
		case event.Event == "ok":
			reply.Steps, reply.Unfinished = append(reply.Steps, reply.Unfinished), nil
		case stepEvents[event.Event] && kept:
			reply.Unfinished = append(reply.Unfinished, event)
		case stepEvents[event.Event]:
			reply.Overlong = true
		default:
			return fmt.Errorf("sent the unknown event %q", event.Event)
		}
	}
}

const stepAllowance = 1 << 10

// closeCut makes JSON of a frame that was cut inside its text, so that the start of that text can be shown. It returns nil if it cannot.
func closeCut(frame []byte) []byte {
	for end := len(frame); end > len(frame)-len(`\u0000`); end-- {
		if closed := slices.Concat(frame[:end], []byte(`"}`)); json.Valid(closed) && bytes.Contains(closed, []byte(`"id"`)) && bytes.Contains(closed, []byte(`"event"`)) {
			return closed
		}
	}
	return nil
}

var stepEvents = map[string]bool{
	"error": true, "warning": true, "compiled": true, "text": true, "choices": true, "rejected": true,
	"value": true, "observed": true, "called": true, "saved": true, "reply": true,
}
