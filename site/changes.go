package site

import (
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// changeKinds are in the order in which changes are listed.
var changeKinds = [...]mark{{result.VerdictFail, "regressed"}, {result.VerdictPass, "fixed"}, {result.VerdictUndecided, "changed"}}

// changeKind returns an index into changeKinds. A case that was edited proves nothing about the driver.
func changeKind(c result.Change) int {
	switch {
	case c.CaseChanged:
	case c.From == result.VerdictPass && c.To == result.VerdictFail:
		return 0
	case c.From == result.VerdictFail && c.To == result.VerdictPass:
		return 1
	}
	return 2
}

type changeCount struct {
	mark
	Count int
}

// change is what the template of that name shows.
type change struct {
	result.Change
	Kind mark
	// CaseLink is empty, and Ran is nil, for a case or a driver that is no longer on the board.
	CaseLink string
	Ran      *driver
}

func (b *board) changes() []change {
	if b.Run.History == nil {
		return nil
	}
	var changes []change
	for _, from := range b.Run.History.Changes {
		d := b.driverByName[from.Driver]
		next := change{Change: from, Kind: changeKinds[changeKind(from)], Ran: d}
		if c := b.caseByName[from.Case]; c != nil {
			next.CaseLink = c.Page
			if d != nil && d.Suite == c.Suite && d.column >= 0 && c.standings[d.column].Verdict != "" {
				next.CaseLink += "#" + d.anchor()
			}
		}
		changes = append(changes, next)
	}
	slices.SortStableFunc(changes, func(x, y change) int { return changeKind(x.Change) - changeKind(y.Change) })
	return changes
}

// countChanges takes them in the order of their kinds.
func countChanges(changes []change) []changeCount {
	var counts []changeCount
	for i, c := range changes {
		if i == 0 || c.Kind != changes[i-1].Kind {
			counts = append(counts, changeCount{mark: c.Kind})
		}
		counts[len(counts)-1].Count++
	}
	return counts
}
