package diff

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// maxLineBytes is the most of one line that a diff shows.
	maxLineBytes = 600
	// leadBytes is how much of a long line is kept before its first difference.
	leadBytes = 100
	ellipsis  = "…"
)

// markWords cuts two opposite lines to length, and marks the words in which they differ.
func markWords(removed, added Line) (Line, Line) {
	same := 0
	for same < len(removed.Text) && same < len(added.Text) && removed.Text[same] == added.Text[same] {
		same++
	}
	from := 0
	if max(len(removed.Text), len(added.Text)) > maxLineBytes && same > maxLineBytes/2 {
		from = runeStart(removed.Text, same-leadBytes)
	}
	removed, added = clip(removed, from), clip(added, from)

	a, startsA := words(removed.Text)
	b, startsB := words(added.Text)
	var changes []change
	kept := len(removed.Text)
	for _, c := range align(a, b) {
		c = change{Span{startsA[c.a.Start], startsA[c.a.End]}, Span{startsB[c.b.Start], startsB[c.b.End]}}
		// A lone space that two rewritten phrases happen to share is not worth a gap in the mark.
		if n := len(changes) - 1; n >= 0 && removed.Text[changes[n].a.End:c.a.Start] == " " {
			kept += changes[n].a.len()
			c.a.Start, c.b.Start = changes[n].a.Start, changes[n].b.Start
			changes = changes[:n]
		}
		kept -= c.a.len()
		changes = append(changes, c)
	}
	if kept*4 < min(len(removed.Text), len(added.Text)) {
		return removed, added
	}
	for _, c := range changes {
		if c.a.len() > 0 {
			removed.Changed = append(removed.Changed, c.a)
		}
		if c.b.len() > 0 {
			added.Changed = append(added.Changed, c.b)
		}
	}
	return removed, added
}

// words splits text into words and single other characters. It also returns where each starts, then the end.
func words(text string) (items []string, starts []int) {
	for at := 0; at < len(text); {
		size := strings.IndexFunc(text[at:], endsWord)
		if size < 0 {
			size = len(text) - at
		} else if size == 0 {
			_, size = utf8.DecodeRuneInString(text[at:])
		}
		items, starts = append(items, text[at:at+size]), append(starts, at)
		at += size
	}
	return items, append(starts, len(text))
}

// endsWord treats each character of a script that is written without spaces as a word.
func endsWord(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) ||
		r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// clip keeps at most maxLineBytes of a line, starting at from.
func clip(line Line, from int) Line {
	line.Text = line.Text[from:]
	if len(line.Text) > maxLineBytes {
		line.Text = line.Text[:runeStart(line.Text, maxLineBytes)] + ellipsis
	}
	if from > 0 {
		line.Text = ellipsis + line.Text
	}
	return line
}

// runeStart moves i back to the start of the character that it is in.
func runeStart(text string, i int) int {
	for back := 0; back < utf8.UTFMax && back <= i; back++ {
		if utf8.RuneStart(text[i-back]) {
			return i - back
		}
	}
	return i
}
