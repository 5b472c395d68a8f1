package transcript

import (
	"strconv"
	"strings"
)

// Input is one line that a player typed, as inklecate understands it.
type Input struct {
	Text string
	// Number is the choice that it asks for, counted from 1. It is 0 or less if it asks for none.
	Number int

	// answer is what inklecate says to a line that is no number.
	answer string
	quits  bool
}

// ParseInput reads a case's input, up to the line that quits, if there is one.
func ParseInput(input string) []Input {
	var inputs []Input
	for line := range strings.Lines(input) {
		typed := Input{Text: strings.TrimSpace(line)}
		number, err := strconv.ParseInt(typed.Text, 10, 32)
		switch {
		case strings.HasPrefix(typed.Text, "quit"), strings.HasPrefix(typed.Text, "exit"):
			typed.quits = true
			return append(inputs, typed)
		case strings.HasPrefix(typed.Text, "help"):
			typed.answer = helpNotice + "\n"
		case err != nil || typed.Text[0] == '+':
			typed.answer = unexpectedNotice + "\n"
		default:
			typed.Number = int(number)
		}
		inputs = append(inputs, typed)
	}
	return inputs
}

// FormatInput returns the input that takes these choices, each counted from 1.
func FormatInput(choices []int) string {
	var input strings.Builder
	for _, number := range choices {
		input.WriteString(strconv.Itoa(number) + "\n")
	}
	return input.String()
}
