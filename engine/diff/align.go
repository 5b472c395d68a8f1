package diff

import (
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// change replaces a range of one list with a range of another. One of the two may be empty.
type change struct{ a, b Span }

// align returns the changes that turn a into b. Together they must have fewer than 55,000 items.
//
// go-diff sees one rune for each distinct item, never the text, in which it would take all invalid
// bytes for the same character.
func align(a, b []string) []change {
	symbols := make(map[string]rune, len(a))
	encode := func(items []string) []rune {
		runes := make([]rune, len(items))
		for i, item := range items {
			if symbols[item] == 0 {
				symbols[item] = rune(len(symbols) + 1)
			}
			runes[i] = symbols[item]
		}
		return runes
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0

	var changes []change
	i, j := 0, 0
	for _, d := range differ.DiffMainRunes(encode(a), encode(b), false) {
		n := utf8.RuneCountInString(d.Text)
		if d.Type == diffmatchpatch.DiffEqual || n == 0 {
			i, j = i+n, j+n
			continue
		}
		if len(changes) == 0 || changes[len(changes)-1].a.End != i {
			changes = append(changes, change{Span{i, i}, Span{j, j}})
		}
		if d.Type == diffmatchpatch.DiffDelete {
			i += n
		} else {
			j += n
		}
		last := &changes[len(changes)-1]
		last.a.End, last.b.End = i, j
	}
	return changes
}
