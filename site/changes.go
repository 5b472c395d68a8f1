package site

import (
	"cmp"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// change is what the template of that name shows.
type change struct {
	result.Change
	Mark mark
	// CaseLink is empty, and Ran is nil, for a case or a driver that is not on the board.
	CaseLink string
	Ran      *driver
}

type changeCount struct {
	Mark  mark
	Count int
}

// The marks of the changes that neither break nor fix a case outright.
var (
	worse  = mark{"worse", "worse"}
	better = mark{"better", "better"}
)

// changeOrder puts first what most needs a look. The other words follow.
var changeOrder = []string{string(result.Regressed), worse.Word, string(result.Fixed), better.Word}

// merit orders verdicts. Those that it lacks lie between a failure and a pass.
var merit = map[result.Verdict]int{result.VerdictFail: -1, result.VerdictPass: 1}

func changeMark(from result.Change, scored bool) mark {
	word := name(string(from.Kind))
	gain := merit[from.To] - merit[from.From]
	switch {
	case from.Kind == result.Regressed:
		return mark{result.VerdictFail, word}
	case from.Kind == result.Fixed:
		return mark{result.VerdictPass, word}
	case from.Kind != result.Changed, from.CaseChanged, !scored, gain == 0:
		return mark{differs.Verdict, word}
	case gain > 0:
		return better
	}
	return worse
}

func (b *board) changes() []change {
	if b.Run.History == nil {
		return nil
	}
	var changes []change
	for _, from := range b.Run.History.Changes {
		c := b.caseByName[from.Case]
		d := b.driverByName[from.Driver]
		next := change{Change: from, Mark: changeMark(from, c != nil && c.Unscored == ""), Ran: d}
		if c != nil {
			next.CaseLink = c.Page
		}
		if c != nil && d != nil && d.Suite == c.Suite && d.column >= 0 && c.standings[d.column].Verdict != "" {
			next.CaseLink += b.verdictCell(c, d).Link
		}
		changes = append(changes, next)
	}
	place := func(c change) uint { return uint(slices.Index(changeOrder, c.Mark.Word)) } // -1 becomes the largest
	slices.SortStableFunc(changes, func(x, y change) int {
		return cmp.Or(cmp.Compare(place(x), place(y)), cmp.Compare(x.Mark.Word, y.Mark.Word))
	})
	return changes
}

// countChanges takes them sorted by mark.
func countChanges(changes []change) []changeCount {
	var counts []changeCount
	for i, c := range changes {
		if i == 0 || c.Mark != changes[i-1].Mark {
			counts = append(counts, changeCount{Mark: c.Mark})
		}
		counts[len(counts)-1].Count++
	}
	return counts
}
