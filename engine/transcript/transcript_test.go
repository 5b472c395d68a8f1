package transcript

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func pick(r *rand.Rand, options ...string) string { return options[r.IntN(len(options))] }

func randomOutput(r *rand.Rand) Output {
	output := Output{Text: pick(r, "Go on.", "", "2: two", "é: ü", refusedNotice, closedNotice, "a ?> b") + "\n"}
	if r.IntN(4) == 0 {
		output.Tags = []string{pick(r, "tag", "a, b")}
	}
	for range r.IntN(8) - 5 {
		output.Errors = append(output.Errors, pick(r, "ran out of content", "1: no"))
	}
	if r.IntN(6) == 0 {
		output.Warnings = []string{"careful"}
	}
	return output
}

// randomPlaythrough returns turns, the input that they answer, and the texts of the choices that were taken.
func randomPlaythrough(r *rand.Rand) (turns []Turn, input string, taken []string) {
	for {
		var turn Turn
		for range 1 + r.IntN(3) {
			turn.Outputs = append(turn.Outputs, randomOutput(r))
		}
		for range r.IntN(12) {
			turn.Choices = append(turn.Choices, pick(r, "North", "", "2: b", "two\nlines", "# tags: x", errorLabel))
		}
		if len(turn.Choices) > 0 && r.IntN(4) == 0 {
			turn.Outputs = nil
		}
		turns = append(turns, turn)
		if len(turn.Choices) == 0 {
			return turns, input, taken
		}
		for r.IntN(3) == 0 {
			// A faulty runtime refuses even the first choice.
			typed := pick(r, "0", "-1", "x", "", "help", "+1", "99", "1")
			input += typed + "\n"
			if typed == "99" || typed == "1" {
				turns = append(turns, Turn{Refused: true})
			}
		}
		if r.IntN(10) == 0 {
			return turns, input + pick(r, "", "quit\n1\n"), taken
		}
		number := 1 + r.IntN(len(turn.Choices))
		input += strconv.Itoa(number) + "\n"
		taken = append(taken, choiceLabel(number)+turn.Choices[number-1])
	}
}

func TestParseUndoesFormat(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		turns, input, taken := randomPlaythrough(r)
		text := Format(turns, ParseInput(input))
		lines := Parse(text, input)
		if got := Turns(lines); !reflect.DeepEqual(got, turns) {
			t.Fatalf("input %q and transcript\n%s\ngave  %#v\nwant %#v", input, text, got, turns)
		}
		var chosen []string
		for _, line := range lines {
			if line.Kind == Chosen {
				chosen = append(chosen, line.Text)
			}
		}
		if strings.Join(chosen, "\n") != strings.Join(taken, "\n") {
			t.Fatalf("input %q and transcript\n%s\nchose %q, want %q", input, text, chosen, taken)
		}
	}
}

func TestParseAcceptsAnyText(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		var text, input string
		for range r.IntN(20) {
			text += pick(r, prompt, "\n", "\n", "1: ", "2: ", "x", refusedNotice, tagsLabel, errorLabel)
			input += pick(r, "1\n", "2\n", "0\n", "x\n", "")
		}
		lines := Parse(text, input)
		if want := len(slices.Collect(strings.Lines(text))); len(lines) != want || len(Turns(lines)) == 0 {
			t.Fatalf("%q gave %d lines, want %d", text, len(lines), want)
		}
	}
}

func TestRefusedInputIsTypedBeforeItsNotice(t *testing.T) {
	lines := Parse("\n1: A\n?> ?> Choice out of range\n?> Done.RUNTIME ERROR: e\n", "0\n1\n1\n")
	if notice := lines[2]; notice.Kind != Notice || !slices.Equal(notice.Typed, []string{"0", "1"}) {
		t.Errorf("the notice is %+v", notice)
	}
	want := []Output{{Text: "Done.", Errors: []string{"e"}}}
	if got := Turns(lines)[2].Outputs; !reflect.DeepEqual(got, want) {
		t.Errorf("the last turn has %+v", got)
	}
	if got := Split(lines); !slices.Equal(got, []string{"\n1: A\n", refusedNotice + "\n", "Done.RUNTIME ERROR: e\n"}) {
		t.Errorf("the turns' texts are %q", got)
	}
}

func TestErrorsCanBeMaskedOrRemoved(t *testing.T) {
	const text = "a\nRUNTIME ERROR: x\nRUNTIME ERROR: y\nbRUNTIME WARNING: z\n"
	if got := MaskErrors(text); got != "a\nRUNTIME ERROR: …\nbRUNTIME WARNING: …\n" {
		t.Errorf("masked: %q", got)
	}
	if got := WithoutErrors(text); got != "a\nb" {
		t.Errorf("removed: %q", got)
	}
}
