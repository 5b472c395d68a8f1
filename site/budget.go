package site

import (
	"html/template"
	"strings"

	"github.com/proofboard/proofboard/site/internal/highlight"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// budget is roughly how many bytes one part of a case page may take.
type budget int

const (
	// fullBudget holds the source of a complete game.
	fullBudget budget = 320_000
	// lineCost and itemCost are the usual weight of the markup around a line, and of an entry in a list.
	lineCost = 40
	itemCost = 320
	// cutNotice follows a text that did not fit.
	cutNotice = `<p class=cut>Too long to show in full. <a href="../results.json">results.json</a> has the rest.</p>`
)

// split returns the share of one of n parts.
func (b budget) split(n int) budget { return b / budget(max(n, 1)) }

// items returns how many entries of a list fit.
func (b budget) items() int { return max(int(b)/itemCost, 1) }

// spend takes the cost of a line, and reports whether there was anything left to pay it with.
func (b *budget) spend(text string) bool {
	ok := *b > 0
	*b -= budget(len(text) + lineCost)
	return ok
}

// take returns as much of the start of text as fits, and pays for it.
func (b *budget) take(text string) (kept string, cut bool) {
	size := 0
	for textLine := range strings.Lines(text) {
		if part, cut := head(textLine, max(int(*b), 0)); cut {
			*b = 0
			return text[:size+len(part)], true
		}
		b.spend(textLine)
		size += len(textLine)
	}
	return text, false
}

// writeText adds as much as fits of a text that has no language.
func writeText(out *markup.Builder, text string, room budget) {
	kept, cut := room.take(text)
	// A parser drops the newline that follows the tag, so the text's own first one survives.
	out.Raw("<pre class=text tabindex=0>\n").Text(kept).Raw("</pre>")
	if cut {
		out.Raw(cutNotice)
	}
}

func textHTML(text string, room budget) template.HTML {
	var out markup.Builder
	writeText(&out, text, room)
	return out.HTML()
}

// writeSource adds as much as fits of a source file, highlighted and with line numbers.
func writeSource(out *markup.Builder, fileName, text string, room *budget) {
	kept, cut := room.take(text)
	out.Raw("<pre class=source>", string(highlight.Source(fileName, kept)), "</pre>")
	if cut {
		out.Raw(cutNotice)
	}
}
