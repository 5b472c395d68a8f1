package rivescript

import (
	"context"
	"math"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// missChance is how often sampling may miss a wrong reply that is as likely as each allowed one.
	missChance = 1e-4
	// maxSampledReplies bounds the sampling of long lists of replies.
	maxSampledReplies = 20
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
		if language := c.record.Macros; language != "" && !interpreter.Can("macros:"+language) {
			play.Outcome = result.Outcome{Status: result.Unsupported, Message: "the driver does not run object macros in " + language}
		} else if language != "" && !setup.AllowMacros {
			play.Outcome = result.Outcome{Status: result.Unsupported, Message: "the case runs object macros, which needs --allow-macros"}
		}
		// A step can change the bot, so the whole conversation is sampled, not the step.
		for left := c.samples(); left > 0 && (play.Outcome.Status == "" || play.Outcome.Status == result.Success); left-- {
			reply := interpreter.Ask(ctx, c.request, engine.ExpectedSize(&c.record))
			play.Outcome, play.Elapsed = setup.Trim(&c.record, c.judge(reply)), reply.Elapsed
		}
		return play
	})
}

func (c *Case) samples() int {
	allowed := 1
	for _, step := range c.record.Steps {
		allowed = max(allowed, min(len(step.Expected), maxSampledReplies))
	}
	if allowed == 1 {
		return 1
	}
	return int(math.Ceil(math.Log(missChance) / math.Log(float64(allowed)/float64(allowed+1))))
}

func (c *Case) judge(reply driver.Reply) result.Outcome {
	answers := make([]result.Answer, len(reply.Steps))
	var remarks protocol.Events
	for i, events := range reply.Steps {
		step := c.record.Steps[i]
		text, isError := answerTo(step.Do, events, &reply.Trace)
		switch {
		case c.wantsError[i] && isError:
			text = anError
		case step.Do == "source" && len(step.Expected) == 0:
			// RSTS has a source step check nothing: a library that complains but answers rightly passes.
			text = ""
		case step.Do == "source" && !isError:
			text = noError
		case isError && !slices.Contains(step.Expected, text):
			text = "error: " + text
		}
		answers[i] = result.Answer{Text: result.Text(text), Failed: c.wantsError[i] && !isError || len(step.Expected) > 0 && !slices.Contains(step.Expected, text)}
		if step.Do == "source" || c.wantsError[i] {
			remarks = append(remarks, events...)
		} else {
			remarks = append(remarks, events.Of("warning")...)
		}
	}
	reply.Remark(remarks)
	return engine.Judged(reply.Trace, answers)
}

// answerTo returns what a step gave: its reply or value, or else the library's error.
func answerTo(do string, events protocol.Events, trace *driver.Trace) (text string, isError bool) {
	switch do {
	case "input":
		trace.Require(events, do, "reply")
		if replies := events.Of("reply"); len(replies) > 0 {
			return string(replies[0].Text), false
		}
	case "assert":
		trace.Require(events, "get", "value")
		if values := events.Of("value"); len(values) > 0 {
			var value protocol.Text
			if raw := values[0].Value; len(raw) == 0 || raw[0] != '"' || value.UnmarshalJSON(raw) != nil {
				trace.Crash("answered a get step with the value %q, which is not a JSON string", raw)
			}
			return string(value), false
		}
	}
	if reported := events.Of("error"); len(reported) > 0 {
		return reported[0].Message, true
	}
	return "", false
}
