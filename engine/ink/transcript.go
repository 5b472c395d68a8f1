package ink

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Lines returns text in a form in which two texts are equal exactly if they are equal as lists of lines.
func Lines(text string) string {
	text = textfile.UnifyLineEnds(strings.TrimPrefix(text, bom))
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

var reportedProblem = regexp.MustCompile(`(RUNTIME (?:ERROR|WARNING):).*\n?`)

// MaskErrors hides the wording of the runtime errors and warnings in a transcript, and how many of a kind stand together.
func MaskErrors(transcript string) string {
	transcript = reportedProblem.ReplaceAllString(transcript, "$1 …\n")
	for _, masked := range []string{"RUNTIME ERROR: …\n", "RUNTIME WARNING: …\n"} {
		for strings.Contains(transcript, masked+masked) {
			transcript = strings.ReplaceAll(transcript, masked+masked, masked)
		}
	}
	return transcript
}

// comparable returns a transcript as this case compares it.
func (c *Case) comparable(transcript string) string {
	if c.record.Expect != "" {
		return MaskErrors(Lines(transcript))
	}
	return Lines(transcript)
}

// typed is what inklecate makes of one line of input.
type typed struct {
	// number is the choice, counted from 1. It is 0 or less if the line asks for none.
	number int
	answer string
	quits  bool
}

func parseInput(input string) []typed {
	var lines []typed
	for line := range strings.Lines(input) {
		line = strings.TrimSpace(line)
		number, err := strconv.ParseInt(line, 10, 32)
		switch {
		case strings.HasPrefix(line, "quit"), strings.HasPrefix(line, "exit"):
			return append(lines, typed{quits: true})
		case strings.HasPrefix(line, "help"):
			lines = append(lines, typed{answer: "Type a choice number, a divert (e.g. '-> myKnot'), an expression, or a variable assignment (e.g. 'x = 5')\n"})
		case err != nil || line[0] == '+':
			lines = append(lines, typed{answer: "Unexpected input. Type 'help' or a choice number.\n"})
		default:
			lines = append(lines, typed{number: int(number)})
		}
	}
	return lines
}

// leg is what a worker reported from one choice, or the start, up to the next.
type leg struct {
	steps  []protocol.Step
	events protocol.Events
}

// legsFor returns the steps that play the story with this input: one leg, and one more for each choice asked for.
func legsFor(input []typed) []leg {
	legs := []leg{{steps: []protocol.Step{{Do: "play"}}}}
	for _, line := range input {
		if line.number > 0 {
			legs = append(legs, leg{steps: []protocol.Step{{Do: "choose", Index: new(line.number - 1)}, {Do: "play"}}})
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
func transcribe(legs []leg, input []typed) string {
	var out strings.Builder
	writeText(&out, legs[0].events)
	for choices := legs[0].choices(); len(choices) > 0; choices = legs[0].choices() {
		out.WriteString("\n")
		for i, choice := range choices {
			fmt.Fprintf(&out, "%d: %s\n", i+1, choice.Text)
		}
		for chosen := false; !chosen; input = input[1:] {
			out.WriteString("?> ")
			if len(input) == 0 {
				return out.String() + "<User input stream closed.>\n"
			}
			if input[0].quits {
				return out.String()
			}
			out.WriteString(input[0].answer)
			if input[0].number > 0 {
				legs = legs[1:]
				if chosen = len(legs[0].events.Of("rejected")) == 0; !chosen {
					out.WriteString("Choice out of range\n")
				}
				writeText(&out, legs[0].events)
			}
		}
	}
	return out.String()
}

// writeText prints each line, then its tags, then its errors, then its warnings.
func writeText(out *strings.Builder, events protocol.Events) {
	var warnings []string
	flush := func() {
		out.WriteString(strings.Join(warnings, ""))
		warnings = nil
	}
	for _, e := range events {
		switch e.Event {
		case "text":
			flush()
			out.WriteString(string(e.Text))
			if len(e.Tags) > 0 {
				out.WriteString("# tags: " + strings.Join(plain(e.Tags), ", ") + "\n")
			}
		case "error":
			out.WriteString(problemLine("RUNTIME ERROR:", e.Message))
		case "warning":
			warnings = append(warnings, problemLine("RUNTIME WARNING:", e.Message))
		}
	}
	flush()
}

func problemLine(label, message string) string {
	if !strings.HasPrefix(message, label) {
		message = label + " " + message
	}
	return strings.ReplaceAll(message, "\n", " ") + "\n"
}

func plain(texts []protocol.Text) []string {
	strs := make([]string, len(texts))
	for i, text := range texts {
		strs[i] = string(text)
	}
	return strs
}
