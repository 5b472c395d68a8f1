package rivescript

import (
	"context"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// maxSampledReplies bounds the sampling of long lists of replies.
	maxSampledReplies = 20
	// costlyBot is the size in bytes from which loading a bot takes far longer than a conversation.
	costlyBot = 8 << 10
)

// Lacks implements engine.Case.
func (c *Case) Lacks(drivers []*driver.Runner) string {
	if len(drivers) == 0 {
		return "a RiveScript interpreter"
	}
	return ""
}

// Run implements engine.Case.
func (c *Case) Run(ctx context.Context, setup engine.Setup) []engine.Play {
	return parallel.Each(setup.Drivers, func(interpreter *driver.Runner) engine.Play {
		play := engine.Play{Key: result.Key{Runtime: interpreter.Name}}
		if reason := c.unsupported(interpreter, setup.AllowMacros); reason != "" {
			play.Outcome = result.Outcome{Status: result.Unsupported, Message: reason}
			return play
		}
		request := asWritten(c.request(interpreter))
		// A step can change the bot, so the whole conversation is sampled, not the step.
		for n := range c.samples() {
			if n == 1 && c.passesOnSharedLoads(ctx, interpreter, request) {
				break
			}
			reply := interpreter.Ask(ctx, request.Request, engine.ExpectedSize(&c.record))
			play.Outcome = setup.Trim(&c.record, c.judge(request, reply))
			play.Elapsed = reply.Elapsed
			if play.Outcome.Status != result.Success {
				break
			}
		}
		return play
	})
}

// passesOnSharedLoads plays all the samples of a case with a large bot on a few loads. If it returns false, they must
// be played as the case is written.
func (c *Case) passesOnSharedLoads(ctx context.Context, interpreter *driver.Runner, request notedRequest) bool {
	if len(strings.Join(c.sources(), "")) < costlyBot || !request.canRepeat() {
		return false
	}
	repeated := request.repeated((c.samples() + minPlays - 1) / minPlays)
	for range minPlays {
		reply := interpreter.Ask(ctx, repeated.Request, driver.MaxOutput)
		if c.judge(repeated, reply).Status != result.Success {
			return false
		}
	}
	return true
}

// asWritten returns a case's own request, which has no notes.
func asWritten(request protocol.Request) notedRequest {
	origins := make([]int, len(request.Steps))
	for i := range origins {
		origins[i] = i
	}
	return notedRequest{Request: request, origins: origins}
}

// unsupported says why an interpreter cannot play the case, or is empty if it can.
func (c *Case) unsupported(interpreter *driver.Runner, allowMacros bool) string {
	for _, s := range c.request(interpreter).Steps {
		if !slices.Contains(requiredSteps, s.Do) && !interpreter.Can(s.Do) {
			return "the driver lacks the capability " + s.Do
		}
	}
	switch language := c.record.Macros; {
	case language == "":
		return ""
	case !interpreter.Can("macros:" + language):
		return "the driver does not run object macros in " + language
	case !allowMacros:
		return "the case runs object macros, which needs --allow-macros"
	}
	return ""
}

func (c *Case) request(interpreter *driver.Runner) protocol.Request {
	request := protocol.Request{Options: c.options, Steps: make([]protocol.Step, len(c.steps))}
	for i, s := range c.steps {
		request.Steps[i] = suited(s.sent, interpreter)
	}
	return request
}

// samples is how many plays it takes to meet a wrong reply that is as likely as each allowed one.
func (c *Case) samples() int {
	allowed := 1
	for _, s := range c.record.Steps {
		allowed = max(allowed, min(len(s.Expected), maxSampledReplies))
	}
	if allowed == 1 {
		return 1
	}
	return playsToMeet(float64(allowed + 1))
}

func (c *Case) judge(request notedRequest, reply driver.Reply) result.Outcome {
	answers := make([]result.Answer, len(reply.Steps))
	var remarks protocol.Events
	for sent, events := range reply.Steps {
		i := request.origins[sent]
		s := c.steps[i]
		text, isError := AnswerTo(s.sent, events, &reply.Trace)
		answers[sent] = s.judge(c.record.Steps[i].Expected, text, isError)
		if loadsSource(s.sent) || s.wantsError {
			remarks = append(remarks, events...)
		} else {
			remarks = append(remarks, events.Of("warning")...)
		}
	}
	reply.Remark(remarks)
	return engine.Judged(reply.Trace, answers)
}

func (s step) judge(expected []string, text string, isError bool) result.Answer {
	switch {
	case s.wantsError && isError:
		text = anError
	case loadsSource(s.sent) && len(expected) == 0:
		// RSTS has a source step check nothing: a library that complains but answers rightly passes.
		text = ""
	case loadsSource(s.sent) && !isError:
		text = noError
	case isError && !slices.Contains(expected, text):
		text = "error: " + text
	}
	isWrong := len(expected) > 0 && !slices.Contains(expected, text)
	return result.Answer{Text: result.Text(text), Failed: isWrong || s.wantsError && !isError}
}

// AnswerTo returns what a step gave: its reply or value, or else the library's error.
// It marks the trace as a crash if the events break the protocol.
func AnswerTo(sent protocol.Step, events protocol.Events, trace *driver.Trace) (text string, isError bool) {
	switch sent.Do {
	case "input":
		trace.Require(events, sent.Do, "reply")
		if replies := events.Of("reply"); len(replies) > 0 {
			return string(replies[0].Text), false
		}
	case "get", "get_bot", "get_global", "last_match":
		trace.Require(events, sent.Do, "value")
		if values := events.Of("value"); len(values) > 0 {
			raw := values[0].Value
			value, ok := decodeString(raw)
			if !ok {
				trace.Crash("answered a %s step with the value %q, which is not a JSON string", sent.Do, raw)
			}
			return value, false
		}
	}
	if reported := events.Of("error"); len(reported) > 0 {
		return reported[0].Message, true
	}
	return "", false
}

func decodeString(raw []byte) (string, bool) {
	if len(raw) == 0 || raw[0] != '"' {
		return "", false
	}
	var value protocol.Text
	err := value.UnmarshalJSON(raw)
	return string(value), err == nil
}
