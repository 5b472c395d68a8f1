// Package diff explains how two texts differ. It never decides whether they do.
//
// A diff is bounded by counts and never by a clock, so the same texts always give the same hunks.
package diff

import (
	"slices"
	"strings"
)

// Op says which of the texts a line belongs to.
type Op uint8

// The ops.
const (
	Equal   Op = iota
	Removed    // only in the expected text
	Added      // only in the actual text
)

// Span is a range of bytes in a line's Text.
type Span struct{ Start, End int }

// Line is one line of a hunk.
type Line struct {
	Op Op
	// Expected and Actual are its numbers in the two texts, from 1. They are 0 in a text that lacks it.
	Expected, Actual int
	// Text has no newline, and may hold any bytes. Where a long line was cut, it has an ellipsis.
	Text string
	// Changed are the words that set it apart from the line opposite, if the two are alike.
	Changed []Span
}

// Hunk is a run of changes with the equal lines around them. Within a change, removed lines come first.
type Hunk struct {
	Lines []Line
	// Truncated is true on the last hunk of a diff that has more changes than it shows.
	Truncated bool
}

const (
	// window is how many lines of each text are aligned at once. Aligning takes quadratic time.
	window = 1000
	// maxRun is the most removed, and the most added, lines that one change shows.
	maxRun = 200
	// maxChanged is the number of changed lines after which no further change is shown.
	maxChanged = 400
)

// Hunks compares two texts by lines, keeping context equal lines around each change.
// It returns nil only if they are identical. A final newline counts only when nothing else differs.
func Hunks(expected, actual string, context int) []Hunk {
	if expected == actual {
		return nil
	}
	a, b := Lines(expected), Lines(actual)
	if slices.Equal(a, b) {
		a, b = strings.Split(expected, "\n"), strings.Split(actual, "\n")
	}
	changes, truncated := alignLines(a, b)
	context = min(max(context, 0), len(a))

	var hunks []Hunk
	var lines []Line
	addEqual := func(from, to, shift int) {
		for i := from; i < to; i++ {
			lines = append(lines, clip(Line{Expected: i + 1, Actual: i + shift + 1, Text: a[i]}, 0))
		}
	}
	shown := 0 // the lines of a before this one are dealt with
	for i, c := range changes {
		addEqual(max(shown, c.a.Start-context), c.a.Start, c.b.Start-c.a.Start)
		lines = append(lines, changedLines(a, b, c)...)
		next, last := len(a), i == len(changes)-1
		if !last {
			next = changes[i+1].a.Start
		}
		shown = min(c.a.End+context, next)
		if !last || !truncated {
			addEqual(c.a.End, shown, c.b.End-c.a.End)
		}
		if last || next-shown > context {
			hunks = append(hunks, Hunk{Lines: lines, Truncated: last && truncated})
			lines = nil
		}
	}
	return hunks
}

// Lines splits a text into the lines that a diff numbers.
func Lines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// alignLines finds the first changes between a and b, one window at a time.
func alignLines(a, b []string) (changes []change, truncated bool) {
	i, j, changed := 0, 0, 0
	for {
		for i < len(a) && j < len(b) && a[i] == b[j] {
			i, j = i+1, j+1
		}
		if i == len(a) && j == len(b) {
			return changes, false
		}
		endA, endB := min(i+window, len(a)), min(j+window, len(b))
		found := align(a[i:endA], b[j:endB])
		if endA < len(a) || endB < len(b) {
			// A change near the window's edge may be only the effect of the cut: the next window sees it whole.
			found = slices.DeleteFunc(found, func(c change) bool { return max(c.a.Start, c.b.Start) > window/2 })
		}
		for _, c := range found {
			if changed >= maxChanged {
				return changes, true
			}
			c = change{c.a.shift(i), c.b.shift(j)}
			changes = append(changes, c)
			if c.a.len() > maxRun || c.b.len() > maxRun {
				return changes, true
			}
			changed += c.a.len() + c.b.len()
		}
		last := changes[len(changes)-1]
		i, j = last.a.End, last.b.End
	}
}

func changedLines(a, b []string, c change) []Line {
	removed, added := make([]Line, min(c.a.len(), maxRun)), make([]Line, min(c.b.len(), maxRun))
	for i := range removed {
		removed[i] = Line{Op: Removed, Expected: c.a.Start + i + 1, Text: a[c.a.Start+i]}
	}
	for i := range added {
		added[i] = Line{Op: Added, Actual: c.b.Start + i + 1, Text: b[c.b.Start+i]}
	}
	for i := range max(len(removed), len(added)) {
		switch {
		case i >= len(added):
			removed[i] = clip(removed[i], 0)
		case i >= len(removed):
			added[i] = clip(added[i], 0)
		default:
			removed[i], added[i] = markWords(removed[i], added[i])
		}
	}
	return append(removed, added...)
}

func (s Span) len() int { return s.End - s.Start }

func (s Span) shift(by int) Span { return Span{s.Start + by, s.End + by} }

// Squash removes all whitespace, so that texts can be compared by the rest.
func Squash(text string) string { return strings.Join(strings.Fields(text), "") }
