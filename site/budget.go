package site

import (
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// budget is roughly how many bytes one part of a case page may take.
type budget int

const (
	// fullBudget holds the source of a complete game.
	fullBudget budget = 320_000
	// lineCost and itemCost are the usual weight of the markup around a line, and of an entry in a list.
	lineCost = 40
	itemCost = 320
)

// split returns the share of one of n parts.
func (b budget) split(n int) budget { return b / budget(max(n, 1)) }

// items returns how many entries of a list fit.
func (b budget) items() int { return max(int(b)/itemCost, 1) }

func cost(textLine string) budget { return budget(len(textLine) + lineCost) }

func (b *budget) spend(textLine string) { *b -= cost(textLine) }

// excerpt is the start of a text, or all of it unless Cut.
type excerpt struct {
	Text string
	Cut  bool
}

// take returns as much of the start of text as fits, and pays for it.
func (b *budget) take(text string) excerpt {
	size := 0
	for textLine := range strings.Lines(text) {
		if part, cut := head(textLine, max(int(*b), 0)); cut {
			*b = 0
			return excerpt{text[:size+len(part)], true}
		}
		b.spend(textLine)
		size += len(textLine)
	}
	return excerpt{Text: text}
}

// excerpt returns as much of text as fits, or nil for an empty one.
func (b budget) excerpt(text result.Text) *excerpt {
	if text == "" {
		return nil
	}
	return new(b.take(string(text)))
}
