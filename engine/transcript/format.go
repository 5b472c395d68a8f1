// Package transcript writes and reads the text that inklecate prints as it plays a story.
// docs/cases.md describes the format.
package transcript

import (
	"fmt"
	"strings"
)

const (
	prompt       = "?> "
	tagsLabel    = "# tags: "
	errorLabel   = "RUNTIME ERROR:"
	warningLabel = "RUNTIME WARNING:"

	closedNotice     = "<User input stream closed.>"
	refusedNotice    = "Choice out of range"
	unexpectedNotice = "Unexpected input. Type 'help' or a choice number."
	helpNotice       = "Type a choice number, a divert (e.g. '-> myKnot'), an expression, " +
		"or a variable assignment (e.g. 'x = 5')"
)

// Output is what a story gave for one Continue.
type Output struct {
	Text     string
	Tags     []string
	Errors   []string
	Warnings []string
}

// Turn is what a story did from its start, or from a choice that was asked for, until it next waited or ended.
type Turn struct {
	// Refused is true if the runtime had no such choice.
	Refused bool
	Outputs []Output
	// Choices are those on offer at its end.
	Choices []string
}

// Format words a playthrough. It takes a turn for the start, and one for each input that asks for a choice.
// If a fault cut the turns short, so is the transcript.
func Format(turns []Turn, inputs []Input) string {
	var out strings.Builder
	for i, turn := range turns {
		if turn.Refused {
			out.WriteString(refusedNotice + "\n")
		}
		for _, output := range turn.Outputs {
			out.WriteString(output.String())
		}
		if !turn.Refused {
			if len(turn.Choices) == 0 {
				break
			}
			writeMenu(&out, turn.Choices)
		}
		asked := writePrompts(&out, inputs)
		if asked < 0 || i == len(turns)-1 {
			break
		}
		inputs = inputs[asked+1:]
	}
	return out.String()
}

func writeMenu(out *strings.Builder, choices []string) {
	out.WriteString("\n")
	for i, choice := range choices {
		fmt.Fprintf(out, "%d: %s\n", i+1, choice)
	}
}

// writePrompts answers inputs up to the first that asks for a choice, and returns its index, or -1 if there is none.
func writePrompts(out *strings.Builder, inputs []Input) int {
	for i, input := range inputs {
		out.WriteString(prompt + input.answer)
		if input.quits {
			return -1
		}
		if input.Number > 0 {
			return i
		}
	}
	out.WriteString(prompt + closedNotice + "\n")
	return -1
}

// String returns the text, then its tags, then its errors, then its warnings.
func (o Output) String() string {
	text := o.Text
	if len(o.Tags) > 0 {
		text += tagsLabel + strings.Join(o.Tags, ", ") + "\n"
	}
	for _, message := range o.Errors {
		text += problemLine(errorLabel, message)
	}
	for _, message := range o.Warnings {
		text += problemLine(warningLabel, message)
	}
	return text
}

func problemLine(label, message string) string {
	if !strings.HasPrefix(message, label) {
		message = label + " " + message
	}
	return strings.ReplaceAll(message, "\n", " ") + "\n"
}
