package site

import (
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// score is a result.Score whose counts lead to their cases.
type score struct {
	result.Score
	// link is the matrix's URL with every filter but the status.
	link string
}

// From returns the score for a page from which root leads to the site's root.
func (s score) From(root string) score { return score{s.Score, root + s.link} }

// Percent is the score as a percentage. With undecided cases it is a range, from all being failures to none.
func (s score) Percent() string {
	if s.Total() == 0 {
		return "–"
	}
	if s.Undecided > 0 && s.Passed > 0 {
		return percent(s.Passed, s.Total()+s.Undecided) + "–" + percent(s.Passed, s.Total()) + "%"
	}
	return percent(s.Passed, s.Total()) + "%"
}

// Given counts the cases with any verdict. It is the same for drivers that are ranked together.
func (s score) Given() int { return s.Total() + s.Undecided + s.Blocked + s.Unsupported }

// Link leads to the cases with a verdict.
func (s score) Link(v result.Verdict) string { return s.link + "&status=" + string(v) }

// share is the cases that have one verdict.
type share struct {
	Verdict result.Verdict
	Count   int
	Link    string
}

// Shares returns the verdicts that occur.
func (s score) Shares() []share {
	shares := slices.DeleteFunc([]share{
		{Verdict: result.VerdictPass, Count: s.Passed},
		{Verdict: result.VerdictFail, Count: s.Failed},
		{Verdict: result.VerdictUndecided, Count: s.Undecided},
		{Verdict: result.VerdictBlocked, Count: s.Blocked},
		{Verdict: result.VerdictUnsupported, Count: s.Unsupported},
	}, func(part share) bool { return part.Count == 0 })
	for i := range shares {
		shares[i].Link = s.Link(shares[i].Verdict)
	}
	return shares
}

// scoreCell is a score in a table on a page in a folder. It has no Lead if there were no cases.
type scoreCell struct {
	// Lead is the failures if there are any, and Of is then the number of passes and failures.
	Lead *share
	Of   int
	// Rest are the other verdicts that are outside the score.
	Rest []share
	// Shade is the cell's class. It deepens with the share of failures.
	Shade string
}

func (s score) cell() scoreCell {
	shares := s.From("../").Shares()
	if len(shares) == 0 {
		return scoreCell{}
	}
	if s.Failed > 0 && s.Passed > 0 {
		shares = shares[1:]
	}
	cell := scoreCell{Lead: &shares[0], Rest: shares[1:], Shade: string(shares[0].Verdict)}
	if s.Failed == 0 {
		return cell
	}
	cell.Of = s.Total()
	if s.Failed*4 >= s.Total() {
		cell.Shade += " deep"
	} else if s.Failed*20 < s.Total() {
		cell.Shade += " slight"
	}
	return cell
}
