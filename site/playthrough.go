package site

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
)

// The parts of an Ink transcript that are not story text. docs/cases.md describes the format.
const (
	prompt     = "?> "
	tagsPrefix = "# tags: "
)

var playerNotices = []string{"<User input stream closed.>", "Choice out of range", "Unexpected input. Type 'help' or a choice number."}

// beatKind is what a line of a transcript is. The style sheet has a class for each.
type beatKind string

const (
	beatText   beatKind = "text"
	beatTags   beatKind = "tags"
	beatChoice beatKind = "choice"
	beatChosen beatKind = "chosen"
	beatNotice beatKind = "notice"
	beatError  beatKind = "error"
	// beatGap is the empty line before a list of choices.
	beatGap beatKind = "gap"
)

// beat is one line of a transcript, read as part of a playthrough.
type beat struct {
	kind beatKind
	text string
	// typed are the inputs given just before it that chose nothing.
	typed []string
}

// readPlaythrough returns one beat for each line of a transcript, with the choices that input took.
func readPlaythrough(transcript, input string) []beat {
	inputs := slices.DeleteFunc(diff.Lines(input), func(s string) bool { return strings.TrimSpace(s) == "" })
	lines := diff.Lines(transcript)
	beats := make([]beat, len(lines))
	var offered []beat // the choices that are waiting for an answer
	lastPrompt := 0
	for i, text := range lines {
		b := &beats[i]
		if strings.HasPrefix(text, prompt) && offered == nil {
			offered, lastPrompt = markChoices(beats[lastPrompt:i]), i
		}
		for offered != nil && strings.HasPrefix(text, prompt) {
			text = text[len(prompt):]
			if len(inputs) == 0 {
				break
			}
			typed := strings.TrimSpace(inputs[0])
			inputs = inputs[1:]
			if n, err := strconv.Atoi(typed); err == nil && 1 <= n && n <= len(offered) {
				offered[n-1].kind, offered = beatChosen, nil
			} else {
				b.typed = append(b.typed, typed)
			}
		}
		b.kind, b.text = kindOfLine(text), text
	}
	return beats
}

// markChoices finds the numbered list that beats end with, if they do, and returns it.
func markChoices(beats []beat) []beat {
	start := len(beats) - 1
	for ; start >= 0 && !strings.HasPrefix(beats[start].text, "1: "); start-- {
		if !strings.Contains(beats[start].text, ": ") {
			return nil
		}
	}
	if start < 0 {
		return nil
	}
	for i := start; i < len(beats); i++ {
		beats[i].kind = beatChoice
	}
	if start > 0 && beats[start-1].text == "" {
		beats[start-1].kind = beatGap
	}
	return beats[start:]
}

func kindOfLine(text string) beatKind {
	switch {
	case strings.HasPrefix(text, tagsPrefix):
		return beatTags
	case strings.HasPrefix(text, "RUNTIME ERROR:"), strings.HasPrefix(text, "RUNTIME WARNING:"):
		return beatError
	case slices.Contains(playerNotices, text):
		return beatNotice
	}
	return beatText
}

func (b beat) isChoice() bool { return b.kind == beatChoice || b.kind == beatChosen }

// playthrough is a stretch of a transcript, as a player would see it.
type playthrough struct {
	// Earlier and Later count the lines that are left out.
	Earlier, Later int
	Lines          []playLine
	Cut, EndsEarly bool
	// Departures are the letters of the failures that go on past the end.
	Departures []string
}

type playLine struct {
	// Kind is the line's class in the style sheet. The empty line before a list of choices has none.
	Kind, Text string
	Typed      []string
	Diverges   bool
	// Departures are the letters of the failures that first go wrong here.
	Departures []string
}

func newPlaythrough(beats []beat, room budget) playthrough {
	var p playthrough
	for _, b := range beats {
		kept := room.take(b.text + "\n")
		l := playLine{Text: strings.TrimSuffix(kept.Text, "\n"), Typed: firstOf(b.typed, room.items())}
		if b.kind != beatGap {
			l.Kind = string(b.kind)
		}
		p.Lines = append(p.Lines, l)
		if kept.Cut {
			p.Cut = true
			break
		}
	}
	return p
}

func (c *testCase) expectedPlaythrough(departures map[int][]string, room budget) playthrough {
	p := newPlaythrough(readPlaythrough(string(c.Expected), string(c.Input)), room)
	for i := range p.Lines {
		p.Lines[i].Departures = departures[i]
	}
	p.Departures = departures[len(p.Lines)]
	return p
}

// replay shows how a story got to where it diverges, and where it went.
type replay struct {
	// Line counts from 1. Choices counts those taken before it.
	Line, Choices int
	LastChoice    string
	Playthrough   playthrough
}

func (c *testCase) replay(actual string, at int, room budget) *replay {
	const before, after = 24, 16 // A screenful on each side.
	beats := readPlaythrough(actual, string(c.Input))
	from := max(at-before, 0)
	to := min(at+after, len(beats))
	p := newPlaythrough(beats[from:to], room)
	p.Earlier = from
	p.Later = len(beats) - to
	p.EndsEarly = at == len(beats)
	if at-from < len(p.Lines) {
		p.Lines[at-from].Diverges = true
	}
	r := &replay{Line: at + 1, Playthrough: p}

	// A choice that is still on offer there has not been taken.
	for at > 0 && at < len(beats) && beats[at].isChoice() {
		at--
	}
	for _, b := range beats[:at] {
		if b.kind == beatChosen {
			_, text, _ := strings.Cut(b.text, ": ")
			r.LastChoice = name(text)
			r.Choices++
		}
	}
	return r
}
