package transcript

import (
	"slices"
	"strconv"
	"strings"
)

// Kind is what a line of a transcript is.
type Kind string

// The kinds of line.
const (
	Text Kind = "text"
	Tags Kind = "tags"
	// Choice is a choice on offer, and Chosen the one that the input then took.
	Choice Kind = "choice"
	Chosen Kind = "chosen"
	// Notice is inklecate's own answer to the player.
	Notice Kind = "notice"
	// Error is a runtime error or warning.
	Error Kind = "error"
	// Gap is the empty line before a list of choices, or a last prompt with nothing after it.
	Gap Kind = "gap"
)

// Line is one line of a transcript, read as part of a playthrough.
type Line struct {
	Kind Kind
	// Text has neither the prompts before it nor its newline. A choice keeps its number.
	Text string
	// Typed are the inputs given just before it that chose nothing.
	Typed []string

	// number is the choice that the line belongs to, counted from 1. A choice's text may span lines.
	number int
	// asked counts the choices that were asked for just before it, whether or not they were refused.
	asked int
	// refused is true for the notice that a choice does not exist.
	refused bool
}

// IsChoice reports whether the line is part of a list of choices.
func (l Line) IsChoice() bool { return l.Kind == Choice || l.Kind == Chosen }

// Parse returns a Line for each line of a transcript that was played with this input. It accepts any text.
func Parse(transcript, input string) []Line {
	var lines []Line
	for text := range strings.Lines(transcript) {
		lines = append(lines, Line{Text: strings.TrimSuffix(text, "\n")})
	}
	p := parser{lines: lines, inputs: ParseInput(input)}
	for i := range lines {
		p.read(i)
	}
	return lines
}

type parser struct {
	lines  []Line
	inputs []Input
	// menu holds the lines of the choices that wait for an answer.
	menu []Line
	// turnStart is the line on which the last choice was taken.
	turnStart int
}

func (p *parser) read(i int) {
	line := &p.lines[i]
	if p.menu == nil && strings.HasPrefix(line.Text, prompt) {
		p.menu = markMenu(p.lines[p.turnStart:i])
	}
	answered := false
	for p.menu != nil && !answered && strings.HasPrefix(line.Text, prompt) {
		line.Text = line.Text[len(prompt):]
		answered = p.takeInput(i)
	}
	line.Kind = kindOf(line.Text)
	if answered && slices.Contains(notices, line.Text) {
		line.Kind = Notice
	}
	if answered && line.Text == "" {
		line.Kind = Gap
	}
}

var notices = []string{closedNotice, refusedNotice, unexpectedNotice, helpNotice}

// takeInput gives the next input to a prompt on line i, and reports whether the story is silent there.
func (p *parser) takeInput(i int) bool {
	if len(p.inputs) == 0 {
		return true
	}
	line := &p.lines[i]
	input := p.inputs[0]
	p.inputs = p.inputs[1:]
	// A runtime may refuse a choice that it listed. Only the new prompt tells that from a story with the same words.
	promptFollows := i+1 < len(p.lines) && strings.HasPrefix(p.lines[i+1].Text, prompt)
	line.refused = input.Number > 0 && line.Text == refusedNotice && promptFollows
	if input.Number > 0 {
		line.asked++
	}
	if line.refused || input.Number <= 0 || input.Number > p.menu[len(p.menu)-1].number {
		line.Typed = append(line.Typed, input.Text)
		return line.refused || input.answer != "" || input.quits
	}
	for n := range p.menu {
		if p.menu[n].number == input.Number {
			p.menu[n].Kind = Chosen
		}
	}
	p.menu = nil
	p.turnStart = i
	return false
}

// markMenu finds the numbered list that lines end with, if they do, and returns it.
func markMenu(lines []Line) []Line {
	start := len(lines) - 1
	for start >= 0 && !strings.HasPrefix(lines[start].Text, choiceLabel(1)) {
		start--
	}
	if start < 0 {
		return nil
	}
	number := 0
	for i := start; i < len(lines); i++ {
		if strings.HasPrefix(lines[i].Text, choiceLabel(number+1)) {
			number++
		}
		lines[i].Kind = Choice
		lines[i].number = number
	}
	if start > 0 && lines[start-1].Text == "" {
		lines[start-1].Kind = Gap
	}
	return lines[start:]
}

func choiceLabel(number int) string { return strconv.Itoa(number) + ": " }

func kindOf(text string) Kind {
	switch {
	case strings.HasPrefix(text, tagsLabel):
		return Tags
	case strings.HasPrefix(text, errorLabel), strings.HasPrefix(text, warningLabel):
		return Error
	}
	return Text
}

// Turns is the inverse of Format. It gives an Output for each line of text, and does not split a line's tags,
// since a tag may hold a comma.
func Turns(lines []Line) []Turn {
	turns := []Turn{{}}
	for _, line := range lines {
		for range line.asked {
			turns = append(turns, Turn{Refused: line.refused})
		}
		turns[len(turns)-1].add(line)
	}
	return turns
}

func (t *Turn) add(line Line) {
	switch line.Kind {
	case Gap, Notice:
	case Choice, Chosen:
		if line.number > len(t.Choices) {
			t.Choices = append(t.Choices, strings.TrimPrefix(line.Text, choiceLabel(line.number)))
		} else {
			t.Choices[len(t.Choices)-1] += "\n" + line.Text
		}
	default:
		t.addOutput(line)
	}
}

func (t *Turn) addOutput(line Line) {
	if line.Kind == Text || len(t.Outputs) == 0 {
		t.Outputs = append(t.Outputs, Output{})
	}
	output := &t.Outputs[len(t.Outputs)-1]
	text := line.Text
	if at := problem.FindStringIndex(text); at != nil {
		if strings.HasPrefix(text[at[0]:], errorLabel) {
			output.Errors = append(output.Errors, Message(text[at[0]:]))
		} else {
			output.Warnings = append(output.Warnings, Message(text[at[0]:]))
		}
		text = text[:at[0]]
	} else {
		text += "\n"
	}
	if line.Kind == Tags {
		output.Tags = append(output.Tags, strings.TrimSuffix(text[len(tagsLabel):], "\n"))
	} else {
		output.Text += text
	}
}

// Split returns the text of each of the Turns, as it stands in the transcript but for the prompts.
func Split(lines []Line) []string {
	var texts []string
	var text strings.Builder
	for _, line := range lines {
		for range line.asked {
			texts = append(texts, text.String())
			text.Reset()
		}
		if line.Kind != Notice || line.refused {
			text.WriteString(line.Text + "\n")
		}
	}
	return append(texts, text.String())
}
