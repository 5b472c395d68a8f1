package site

import (
	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/site/internal/markup"
)

const (
	diffContext = 3
	// maxFolded is the most equal lines that a fold opens to show. The expected output has them all.
	maxFolded = 40
)

// writeDiff adds a diff that the style sheet can lay out either side by side or unified.
func writeDiff(out *markup.Builder, expected string, hunks []diff.Hunk, room budget) {
	lines := diff.Lines(expected)
	out.Raw("<div class=diff><div class=sides><span>− Expected</span> <span>+ Actual</span></div>")
	defer out.Raw("</div>")
	shown := 0
	for _, hunk := range hunks {
		writeFold(out, lines, shown, hunk.Lines[0].Expected-1, &room)
		for rest := hunk.Lines; len(rest) > 0; {
			n := 1
			for n < len(rest) && (rest[n].Op == diff.Equal) == (rest[0].Op == diff.Equal) {
				n++
			}
			if !writeDiffLines(out, rest[:n], &room) || hunk.Truncated && n == len(rest) {
				out.Raw(cutNotice)
				return
			}
			for _, l := range rest[:n] {
				shown = max(shown, l.Expected)
			}
			rest = rest[n:]
		}
	}
	writeFold(out, lines, shown, len(lines), &room)
}

// writeFold stands for lines[from:to], which are the same in both texts.
func writeFold(out *markup.Builder, lines []string, from, to int, room *budget) {
	if to <= from {
		return
	}
	label, size := count(to-from, "equal line"), 0
	for _, text := range lines[from:to] {
		size += len(text) + lineCost
	}
	if to-from > maxFolded || budget(size) > *room/4 {
		out.Raw("<p class=fold>", label, "</p>")
		return
	}
	*room -= budget(size)
	out.Raw("<details class=fold><summary>", label, "</summary>")
	for i := from; i < to; i++ {
		out.Raw("<p data-n=").Int(i + 1).Raw("><span>").Text(lines[i]).Raw("</span></p>")
	}
	out.Raw("</details>")
}

// writeDiffLines adds a run of equal lines or one change, and reports whether all of it fitted.
func writeDiffLines(out *markup.Builder, lines []diff.Line, room *budget) (complete bool) {
	out.Raw("<div class=rows>")
	complete = true
	// Each side has its own share, so that a long removal cannot crowd out what replaced it.
	// The first of each is always shown.
	left, right := max(*room/2, 1), max(*room/2, 1)
	for _, l := range lines {
		side := &left
		if l.Op == diff.Added {
			side = &right
		}
		if !side.spend(l.Text) {
			complete = complete && l.Op == diff.Equal
			continue
		}
		room.spend(l.Text)
		switch l.Op {
		case diff.Equal:
			room.spend(l.Text)
			writeDiffLine(out, "p", "", l.Expected, l)
			writeDiffLine(out, "p", " class=twin", l.Actual, l)
		case diff.Removed:
			writeDiffLine(out, "del", "", l.Expected, l)
		case diff.Added:
			writeDiffLine(out, "ins", "", l.Actual, l)
		}
	}
	out.Raw("</div>")
	return complete && (*room > 0 || lines[0].Op == diff.Equal)
}

func writeDiffLine(out *markup.Builder, element, class string, lineNumber int, l diff.Line) {
	out.Raw("<", element, class, " data-n=").Int(lineNumber).Raw("><span>")
	switch {
	case l.Op == diff.Equal:
		out.Text(l.Text)
	case len(l.Changed) == 0:
		out.Spaced(l.Text)
	default:
		at := 0
		for _, span := range l.Changed {
			out.Text(l.Text[at:span.Start]).Raw("<mark>").Spaced(l.Text[span.Start:span.End]).Raw("</mark>")
			at = span.End
		}
		out.Text(l.Text[at:])
	}
	out.Raw("</span></", element, ">")
}
