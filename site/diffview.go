package site

import "github.com/proofboard/proofboard/engine/diff"

const (
	diffContext = 3
	// maxFolded is the most equal lines that a fold opens to show. The expected output has them all.
	maxFolded = 40
)

type diffView struct {
	Parts []diffPart
	Cut   bool
}

// diffPart is one change, the equal lines beside one, or a fold.
type diffPart struct {
	// Folded counts the equal lines that a fold stands for. A long fold has no Lines.
	Folded int
	Lines  []diffLine
}

type diffLine struct{ diff.Line }

// piece is a stretch of a line.
type piece struct {
	Text    string
	Changed bool
}

// Pieces splits the line around its changed words. A line that changed as a whole has none.
func (l diffLine) Pieces() []piece {
	if len(l.Changed) == 0 {
		return nil
	}
	var pieces []piece
	at := 0
	for _, span := range l.Changed {
		pieces = append(pieces, piece{l.Text[at:span.Start], false}, piece{l.Text[span.Start:span.End], true})
		at = span.End
	}
	return append(pieces, piece{l.Text[at:], false})
}

func newDiffView(expected, actual string, room *budget) *diffView {
	v := &diffView{}
	lines := diff.Lines(expected)
	shown := 0
	for _, hunk := range diff.Hunks(expected, actual, diffContext) {
		v.addFold(lines, shown, hunk.Lines[0].Expected-1, room)
		for rest := hunk.Lines; len(rest) > 0; {
			n := 1
			for n < len(rest) && (rest[n].Op == diff.Equal) == (rest[0].Op == diff.Equal) {
				n++
			}
			v.addLines(rest[:n], room)
			if v.Cut || hunk.Truncated && n == len(rest) {
				v.Cut = true
				return v
			}
			for _, l := range rest[:n] {
				shown = max(shown, l.Expected)
			}
			rest = rest[n:]
		}
	}
	v.addFold(lines, shown, len(lines), room)
	return v
}

// addFold stands for lines[from:to], which are the same in both texts.
func (v *diffView) addFold(lines []string, from, to int, room *budget) {
	if to <= from {
		return
	}
	fold := diffPart{Folded: to - from}
	var size budget
	for _, text := range lines[from:to] {
		size += cost(text)
	}
	if fold.Folded <= maxFolded && size <= *room/4 {
		*room -= size
		for i := from; i < to; i++ {
			fold.Lines = append(fold.Lines, diffLine{diff.Line{Expected: i + 1, Text: lines[i]}})
		}
	}
	v.Parts = append(v.Parts, fold)
}

// addLines adds a run of equal lines or one change, and sets Cut if a change did not fit.
func (v *diffView) addLines(lines []diff.Line, room *budget) {
	// Each side has its own share, so that a long removal cannot crowd out what replaced it.
	// The first of each is always shown.
	left := max(*room/2, 1)
	right := left
	var part diffPart
	complete := true
	for _, l := range lines {
		side := &left
		if l.Op == diff.Added {
			side = &right
		}
		if *side <= 0 {
			complete = false
			continue
		}
		side.spend(l.Text)
		room.spend(l.Text)
		if l.Op == diff.Equal {
			room.spend(l.Text) // It is shown on both sides.
		}
		part.Lines = append(part.Lines, diffLine{l})
	}
	v.Parts = append(v.Parts, part)
	v.Cut = lines[0].Op != diff.Equal && (!complete || *room <= 0)
}
