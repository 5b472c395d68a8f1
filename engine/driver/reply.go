package driver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/proofboard/proofboard/engine/protocol"
)

// stepAllowance is how much more of an answer is kept for each step. Steps may have many answers that are not part of
// the expected text, such as refusals of unused input.
const stepAllowance = 1 << 10

var errFlood = fmt.Errorf("stopped after sending more than %d MiB or %d events", MaxOutput>>20, maxEvents)

var stepEvents = map[string]bool{
	"error": true, "warning": true, "compiled": true, "text": true, "choices": true, "rejected": true,
	"value": true, "observed": true, "called": true, "saved": true, "reply": true,
}

// Reply is a worker's answer to a request.
type Reply struct {
	Trace
	// Steps holds the events of each step that finished.
	Steps []protocol.Events
	// Unfinished holds the events of the step in which a fault came.
	Unfinished protocol.Events
}

// replyReader builds the Reply to one request from a worker's frames.
type replyReader struct {
	id, steps int
	// keep is how many bytes of the answer to hold.
	keep  int
	timer *timer

	reply   Reply
	log     boundedLog
	dropped droppedFrames
}

// read reads until the request ends. An error means that the worker cannot go on.
func (r *replyReader) read(frames *protocol.Reader) error {
	frames.Overflow = &r.dropped
	// Sizes count every id as one digit, so that what is kept does not depend on how many requests came before.
	extraDigits := len(strconv.Itoa(r.id)) - 1
	total := 0
	for events := 0; ; events++ {
		frame, size, err := frames.Next(&r.log, r.keep+extraDigits, MaxOutput-total)
		if errors.Is(err, protocol.ErrTooLarge) || events > maxEvents+3*r.steps {
			return errFlood
		}
		if err != nil {
			return err
		}
		r.timer.progressed.Store(true)
		hasRoom := total < r.keep+r.steps*stepAllowance
		total += size - extraDigits
		if size > len(frame) {
			r.reply.Overlong = true
			frame = closeCut(frame)
		} else if !hasRoom {
			_, _ = r.dropped.Write(frame)
		}
		if frame == nil {
			continue
		}
		if done, err := r.take(frame, hasRoom); done || err != nil {
			return err
		}
	}
}

// take adds a frame to the reply, and reports whether it was the last.
func (r *replyReader) take(frame []byte, hasRoom bool) (done bool, err error) {
	event := &protocol.Event{}
	if json.Unmarshal(frame, event) != nil {
		return false, fmt.Errorf("sent a frame that is not JSON, or has a field of the wrong type: %q",
			Headline(string(frame)))
	}
	finished := len(r.reply.Steps)
	switch {
	case event.ID != r.id:
		return false, errors.New("sent a frame without the id of the request in flight")
	case event.Event == "crash":
		_, _ = io.WriteString(&r.log, event.Message)
		r.reply.crashBecause(explainReport(event.Message))
		return true, nil
	case event.Event == "done" && finished == r.steps:
		return true, nil
	case event.Event == "done":
		return false, fmt.Errorf("sent done after %d of %d steps; each step must end in ok", finished, r.steps)
	case finished == r.steps:
		return false, fmt.Errorf("sent %q after the last step's ok, in place of done", event.Event)
	case event.Event == "ok":
		r.reply.Steps = append(r.reply.Steps, r.reply.Unfinished)
		r.reply.Unfinished = nil
	case !stepEvents[event.Event]:
		return false, fmt.Errorf("sent the unknown event %q", event.Event)
	case hasRoom:
		r.reply.Unfinished = append(r.reply.Unfinished, event)
	default:
		r.reply.Overlong = true
	}
	return false, nil
}

func (r *replyReader) result() Reply {
	reply := r.reply
	reply.Log = r.log.String()
	if reply.Overlong {
		reply.Dropped = r.dropped.String()
	}
	return reply
}

// closeCut makes JSON of a frame that was cut inside its text, so that the start of that text can be shown. It returns
// nil if it cannot.
func closeCut(frame []byte) []byte {
	if !bytes.Contains(frame, []byte(`"id"`)) || !bytes.Contains(frame, []byte(`"event"`)) {
		return nil
	}
	for end := len(frame); end > len(frame)-len(`\u0000`); end-- {
		if closed := slices.Concat(frame[:end], []byte(`"}`)); json.Valid(closed) {
			return closed
		}
	}
	return nil
}
