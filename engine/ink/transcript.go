package ink

import (
	"regexp"
	"strings"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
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

// unboundExternal matches the one runtime error that inklecate prints under the label ERROR.
// Each library puts its own label before these words.
var unboundExternal = regexp.MustCompile(`(?m)^(?:RUNTIME )?ERROR: .*?(Missing function binding for external)`)

// labelUnbound gives that error a label.
func labelUnbound(text, label string) string {
	if !strings.Contains(text, "Missing function binding") {
		return text
	}
	return unboundExternal.ReplaceAllString(text, label+" $1")
}

// comparable returns a transcript as this case compares it.
func (c *Case) comparable(text string) string {
	if c.record.Expect != "" {
		return transcript.MaskErrors(labelUnbound(Lines(text), "RUNTIME ERROR:"))
	}
	return Lines(text)
}

// compare turns a playthrough into a verdict on its transcript.
func (c *Case) compare(played Playthrough) Playthrough {
	o := &played.Outcome
	if c.record.Expect != "" {
		o.Output = result.Text(c.comparable(string(o.Output)))
	}
	expected := string(c.record.Expected)
	switch output := string(o.Output); {
	case o.Status != result.Success:
	// The case may have a library's own label, which a worker's transcript never shows.
	case output == expected, output == labelUnbound(expected, "ERROR:"):
		o.Output = ""
	default:
		o.Status = result.Fail
	}
	return played
}

// turn is what a worker is asked, and what it reports, from one choice or the start up to the next choice.
type turn struct {
	steps  []protocol.Step
	events protocol.Events
}

// turnsFor returns the steps that play the story with this input: one turn, and one more for each choice asked for.
func turnsFor(inputs []transcript.Input) []turn {
	play := protocol.Step{Do: "play"}
	turns := []turn{{steps: []protocol.Step{play}}}
	for _, input := range inputs {
		if input.Number > 0 {
			choose := protocol.Step{Do: "choose", Index: new(input.Number - 1)}
			turns = append(turns, turn{steps: []protocol.Step{choose, play}})
		}
	}
	return turns
}

// lastChoices returns the choices that stand at the end of these events.
func lastChoices(events protocol.Events) []protocol.Choice {
	listed := events.Of("choices")
	if len(listed) == 0 {
		return nil
	}
	return listed[len(listed)-1].Choices
}

// transcribed words the turns as inklecate would. If a fault cut them short, so is the transcript.
func (p Playthrough) transcribed(turns []turn, inputs []transcript.Input) Playthrough {
	worded := make([]transcript.Turn, len(turns))
	for i, t := range turns {
		worded[i] = TurnOf(t.events)
	}
	p.Outcome.Output = result.Text(labelUnbound(Lines(transcript.Format(worded, inputs)), "ERROR:"))
	p.turns = turns
	return p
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
