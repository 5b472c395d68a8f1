package site

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// score is a result.Score that can show itself.
type score struct{ result.Score }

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

// compare puts the higher score first, and last a score that is out of nothing.
func (s score) compare(t score) int {
	return cmp.Or(cmp.Compare(min(t.Total(), 1), min(s.Total(), 1)), cmp.Compare(t.Passed*s.Total(), s.Passed*t.Total()),
		cmp.Compare(s.Undecided, t.Undecided))
}

// share is the number of cases that have one verdict.
type share struct {
	Verdict result.Verdict
	Count   int
}

// Shares returns the verdicts that occur.
func (s score) Shares() []share {
	var shares []share
	for _, part := range [...]share{{result.VerdictPass, s.Passed}, {result.VerdictFail, s.Failed},
		{result.VerdictUndecided, s.Undecided}, {result.VerdictBlocked, s.Blocked}, {result.VerdictUnsupported, s.Unsupported}} {
		if part.Count > 0 {
			shares = append(shares, part)
		}
	}
	return shares
}

// Uncounted returns the shares that are outside the score.
func (s score) Uncounted() []share {
	s.Passed = 0
	s.Failed = 0
	return s.Shares()
}

// Shade is the class of the score's cell. It deepens with the share of failures.
func (s score) Shade() string {
	switch {
	case s.Failed*4 >= s.Total() && s.Failed > 0:
		return "fail deep"
	case s.Failed*20 >= s.Total() && s.Failed > 0:
		return "fail"
	case s.Failed > 0:
		return "fail slight"
	case s.Undecided > 0:
		return "undecided"
	case s.Passed > 0:
		return "pass"
	case s.Blocked > 0:
		return "blocked"
	}
	return "unsupported"
}

// mark is how a standing appears in a cell: the verdict gives its shape and colour, and the word may say more.
type mark struct {
	Verdict result.Verdict `json:"verdict"`
	Word    string         `json:"word"`
}

// differs stands for a failure on an unscored case, where no answer is known to be wrong.
var differs = mark{"differs", "differs"}

func (c *testCase) mark(s result.Standing) mark {
	if c.Unscored != "" && (s.Verdict == result.VerdictFail || s.Verdict == result.VerdictUndecided) {
		return differs
	}
	if s.Verdict == result.VerdictFail {
		switch status := c.OutcomeOf(c.Results[s.Result]).Status; status {
		case result.RuntimeCrashed, result.Timeout, result.Flaky:
			return mark{s.Verdict, status.Label()}
		}
	}
	return mark{s.Verdict, string(s.Verdict)}
}

// statusVerdict gives a status the shape and colour of the verdict that it would lead to.
func statusVerdict(status result.Status) result.Verdict {
	switch {
	case status == result.Success:
		return result.VerdictPass
	case status.Failed():
		return result.VerdictFail
	}
	return result.VerdictUnsupported
}

// trend is a driver's score over the recorded runs.
type trend struct {
	// Line is an SVG path in a box 100 wide and 20 high, with a gap at each run that lacked the driver.
	Line string
	// First and Last are the scores at its ends, and Low and High those at the bottom and top of the box.
	First, Last, Low, High string
	From, To               string
	Runs                   int
}

// trend returns nil for a driver with fewer than two recorded scores.
func (b *board) trend(d *driver) *trend {
	h := b.Run.History
	if h == nil {
		return nil
	}
	points := firstOf(h.Trends[d.Name], len(h.Runs))
	t := &trend{}
	low, high := 100, 0
	for i, p := range points {
		if p.Total > 0 {
			t.Runs++
			t.Last, t.To = percent(p.Passed, p.Total)+"%", when(h.Runs[i])
			t.First, t.From = cmp.Or(t.First, t.Last), cmp.Or(t.From, t.To)
			low, high = min(low, p.Passed*100/p.Total), max(high, (p.Passed*100+p.Total-1)/p.Total)
		}
	}
	if t.Runs < 2 {
		return nil
	}
	// A box at least this tall keeps one case in a thousand from looking like a cliff.
	const minRange = 4
	low = max(0, min(low, high-minRange))
	high = max(high, low+minRange)
	t.Low, t.High = fmt.Sprint(low, "%"), fmt.Sprint(high, "%")

	var path strings.Builder
	height := func(i int) float64 {
		return 20 * (float64(high) - 100*float64(points[i].Passed)/float64(points[i].Total)) / float64(high-low)
	}
	for i, p := range points {
		x := 100 * float64(i) / float64(len(points)-1)
		switch {
		case p.Total == 0:
		case i == 0 || points[i-1].Total == 0:
			fmt.Fprintf(&path, "M%.3g %.1fh0", x, height(i))
		case p != points[i-1] || i == len(points)-1 || p != points[i+1]: // a level stretch needs only its ends
			fmt.Fprintf(&path, "L%.3g %.1f", x, height(i))
		}
	}
	t.Line = path.String()
	return t
}
