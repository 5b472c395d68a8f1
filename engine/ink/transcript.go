package ink

import (
	"strings"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/textfile"
	"github.com/proofboard/proofboard/engine/transcript"
)

// Lines returns text in a form in which two texts are equal exactly if they are equal as lists of lines.
func Lines(text string) string {
	text = textfile.UnifyLineEnds(strings.TrimPrefix(text, bom))
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

// comparable returns a transcript as this case compares it.
func (c *Case) comparable(text string) string {
	if c.record.Expect != "" {
		return transcript.MaskErrors(Lines(text))
	}
	return Lines(text)
}

// leg is what a worker reported from one choice, or the start, up to the next.
type leg struct {
	steps  []protocol.Step
	events protocol.Events
}

// legsFor returns the steps that play the story with this input: one leg, and one more for each choice asked for.
func legsFor(input []transcript.Input) []leg {
	legs := []leg{{steps: []protocol.Step{{Do: "play"}}}}
	for _, line := range input {
		if line.Number > 0 {
			legs = append(legs, leg{steps: []protocol.Step{{Do: "choose", Index: new(line.Number - 1)}, {Do: "play"}}})
		}
	}
	return legs
}

// choices returns the choices that stand at the end of the leg.
func (l leg) choices() []protocol.Choice {
	listed := l.events.Of("choices")
	if len(listed) == 0 {
		return nil
	}
	return listed[len(listed)-1].Choices
}

// transcribe words the legs as inklecate would. If a fault cut them short, so is the transcript.
func transcribe(legs []leg, input []transcript.Input) string {
	turns := make([]transcript.Turn, len(legs))
	for i, l := range legs {
		turns[i] = TurnOf(l.events)
	}
	return transcript.Format(turns, input)
}

// TurnOf returns what a worker's events, from one choice up to the next, put in a transcript.
func TurnOf(events protocol.Events) transcript.Turn {
	var turn transcript.Turn
	for _, e := range events {
		problem := e.Event == "error" || e.Event == "warning"
		if e.Event == "text" || problem && len(turn.Outputs) == 0 {
			turn.Outputs = append(turn.Outputs, transcript.Output{Text: string(e.Text), Tags: plain(e.Tags)})
		}
		last := len(turn.Outputs) - 1
		switch e.Event {
		case "error":
			turn.Outputs[last].Errors = append(turn.Outputs[last].Errors, e.Message)
		case "warning":
			turn.Outputs[last].Warnings = append(turn.Outputs[last].Warnings, e.Message)
		case "rejected":
			turn.Refused = true
		case "choices":
			turn.Choices = nil
			for _, choice := range e.Choices {
				turn.Choices = append(turn.Choices, string(choice.Text))
			}
		}
	}
	return turn
}

func plain(texts []protocol.Text) []string {
	strs := make([]string, len(texts))
	for i, text := range texts {
		strs[i] = string(text)
	}
	return strs
}
