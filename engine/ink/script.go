package ink

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
)

// script is a case's host API steps. docs/host-api.md describes them.
type script struct {
	steps []protocol.Step
	// checks holds, for each step, what it expects.
	checks       [][]check
	capabilities []string
}

// check is one thing that a step expects, in words, with the way to word what really happened.
type check struct {
	expected string
	actual   func(protocol.Events) string
	// isError is true if the check expects an error, which then does not fail the step.
	isError bool
}

const (
	anError = "(an error)"
	paused  = "(paused in mid-line)"
)

// wholeTurns is the capability of a library that can only play on to the next choice.
const wholeTurns = "whole-turns"

func (s *script) need(capability string) {
	if capability != "" && !slices.Contains(s.capabilities, capability) {
		s.capabilities = append(s.capabilities, capability)
	}
}

// has reports whether the script sends this step. A nil script sends none.
func (s *script) has(do string) bool {
	return s != nil && slices.ContainsFunc(s.steps, func(step protocol.Step) bool { return step.Do == do })
}

// lacking names what the script needs and the driver does not have. A nil script needs nothing.
func (s *script) lacking(d *driver.Runner) string {
	if s == nil {
		return ""
	}
	if d.OneShot {
		return "host API steps"
	}
	lacking := slices.DeleteFunc(slices.Clone(s.capabilities), d.Can)
	if d.Can(wholeTurns) && s.has("continue") {
		lacking = append(lacking, "continuing one line at a time")
	}
	return strings.Join(lacking, ", ")
}

func unsupported(lacking string) result.Outcome {
	return result.Outcome{Status: result.Unsupported, Message: "the driver does not support " + lacking}
}

func (s *script) play(ctx context.Context, p player, expected int) Playthrough {
	if refusal, refused := p.unclaimed(); refused {
		return refusal
	}
	if slices.Contains(s.capabilities, "save") || s.has("finish_save") {
		expected = driver.MaxOutput // The saved states come back too.
	}
	reply, rejection := p.ask(ctx, p.withPatch(s.steps), expected)
	answers := make([]result.Answer, len(reply.Steps))
	for i, events := range reply.Steps {
		answers[i] = answer(s.checks[i], events)
	}
	reply.Remark(slices.Concat(reply.Steps...))
	if reply.Fault == driver.NoFault && rejection == "" {
		return Playthrough{Outcome: engine.Judged(reply.Trace, answers), Elapsed: reply.Elapsed}
	}
	played := p.ending(reply.Trace, rejection)
	played.Outcome.Steps = answers
	return played
}

func answer(checks []check, events protocol.Events) result.Answer {
	var lines []string
	failed := false
	for _, c := range checks {
		actual := c.actual(events)
		lines = append(lines, actual)
		failed = failed || actual != c.expected
	}
	if len(events.Of("rejected")) > 0 {
		failed = true
		lines = append(lines, "(there is no such choice)")
	}
	expectsError := slices.ContainsFunc(checks, func(c check) bool { return c.isError })
	if reported := events.Of("error"); len(reported) > 0 && !expectsError {
		failed = true
		lines = append(lines, "error: "+driver.Headline(reported[0].Message))
	}
	return result.Answer{Text: result.Text(strings.Join(lines, "\n")), Failed: failed}
}

// The functions below word what a step's events say.

func actualText(events protocol.Events) string { return textOf(events.Of("text")) }

func actualPrinted(events protocol.Events) string { return textOf(events.Of("value")) }

func textOf(events protocol.Events) string {
	var text strings.Builder
	for _, e := range events {
		text.WriteString(string(e.Text))
	}
	return showText(text.String())
}

func showText(text string) string { return strings.TrimSuffix(text, "\n") }

func actualTags(events protocol.Events) string {
	var tags []string
	for _, e := range events {
		tags = append(tags, plain(e.Tags)...)
	}
	return "tags: " + showTags(tags)
}

func actualValue(events protocol.Events) string {
	if values := events.Of("value"); len(values) > 0 {
		return showValue(values[0].Value)
	}
	return "(no value)"
}

func actualFlows(events protocol.Events) string {
	values := events.Of("value")
	if len(values) == 0 {
		return actualValue(events)
	}
	var names []string
	if err := json.Unmarshal(values[0].Value, &names); err != nil || names == nil {
		return actualValue(events)
	}
	return showFlows(names)
}

func showFlows(names []string) string {
	return "flows: " + showTags(slices.Sorted(slices.Values(names)))
}

func actualCalls(events protocol.Events) string {
	var calls []string
	for _, e := range events.Of("called") {
		calls = append(calls, showCall(e.Name, e.Args))
	}
	return showList("calls", calls)
}

func actualObserved(events protocol.Events) string {
	var changes []string
	for _, e := range events.Of("observed") {
		changes = append(changes, e.Name+" = "+showValue(e.Value))
	}
	return showList("observed", changes)
}

func actualError(events protocol.Events) string {
	if len(events.Of("error")) > 0 {
		return anError
	}
	return "(no error)"
}

func actualWarning(events protocol.Events) string { return showWarned(len(events.Of("warning")) > 0) }

func showWarned(warned bool) string {
	if warned {
		return "(a warning)"
	}
	return "(no warning)"
}

func actualPause(events protocol.Events) string {
	if actualValue(events) == "true" {
		return paused
	}
	return "(not paused)"
}

func showList(label string, items []string) string {
	return label + ": [" + strings.Join(items, ", ") + "]"
}

// showChoices words choices, with the tags of those that withTags marks.
func showChoices(choices []protocol.Choice, withTags []bool) string {
	if len(choices) == 0 {
		return "(no choices)"
	}
	lines := make([]string, len(choices))
	for i, choice := range choices {
		lines[i] = fmt.Sprintf("%d: %q", i+1, choice.Text)
		if i < len(withTags) && withTags[i] {
			lines[i] += " tags: " + showTags(plain(choice.Tags))
		}
	}
	return strings.Join(lines, "\n")
}
