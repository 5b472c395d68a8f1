package site

import (
	"cmp"
	"fmt"
	"strings"
)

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
			t.Last = percent(p.Passed, p.Total) + "%"
			t.To = day(h.Runs[i])
			t.First = cmp.Or(t.First, t.Last)
			t.From = cmp.Or(t.From, t.To)
			low = min(low, p.Passed*100/p.Total)
			high = max(high, (p.Passed*100+p.Total-1)/p.Total)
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
