package site

import (
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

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

func newPlaythrough(lines []transcript.Line, room budget) playthrough {
	var p playthrough
	for _, from := range lines {
		kept := room.take(from.Text + "\n")
		l := playLine{Text: strings.TrimSuffix(kept.Text, "\n"), Typed: firstOf(from.Typed, room.items())}
		if from.Kind != transcript.Gap {
			l.Kind = string(from.Kind)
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
	p := newPlaythrough(transcript.Parse(string(c.Expected), string(c.Input)), room)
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
	lines := transcript.Parse(actual, string(c.Input))
	from := max(at-before, 0)
	to := min(at+after, len(lines))
	p := newPlaythrough(lines[from:to], room)
	p.Earlier = from
	p.Later = len(lines) - to
	p.EndsEarly = at == len(lines)
	if at-from < len(p.Lines) {
		p.Lines[at-from].Diverges = true
	}
	r := &replay{Line: at + 1, Playthrough: p}

	// A choice that is still on offer there has not been taken.
	for at > 0 && at < len(lines) && lines[at].IsChoice() {
		at--
	}
	for _, from := range lines[:at] {
		if from.Kind == transcript.Chosen {
			_, text, _ := strings.Cut(from.Text, ": ")
			r.LastChoice = name(text)
			r.Choices++
		}
	}
	return r
}

// savedAt returns the number of the last choice at which a save-load check saved before the line at which it
// diverges. It is 0 if there is none, or for another kind of result.
func (c *testCase) savedAt(r result.Result, diverges int) int {
	if r.Check != result.SaveLoad || diverges < 0 {
		return 0
	}
	// A list of choices, with the gap before it, is printed after its save. Story text in its place comes before.
	last := diverges + 1
	actual := transcript.Parse(string(c.OutcomeOf(r).Output), string(c.Input))
	if diverges < len(actual) && actual[diverges].Kind == transcript.Text && actual[diverges].Text != "" {
		last = diverges - 1
	}
	lines := firstOf(transcript.Parse(string(c.Expected), string(c.Input)), last+1)
	saves := 0
	for i, l := range lines {
		if l.IsChoice() && i > 0 && lines[i-1].Kind == transcript.Gap {
			saves++
		}
	}
	return saves
}
