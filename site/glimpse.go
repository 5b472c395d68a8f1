package site

import (
	"slices"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

const maxGlimpse = 120

// glimpse is the gist of a wrong output. It has only Expected for a line that is missing, and only Actual for one
// that should not be there.
type glimpse struct{ Expected, Actual string }

// glimpse returns the start of the first change, if that is short and can stand alone. Two lines are paired only
// if one took the other's place.
func (c *testCase) glimpse(o *result.Outcome) *glimpse {
	at := c.divergence(o)
	if o.Status != result.Fail || at < 0 {
		return nil
	}
	expected, actual := c.comparison(o)
	if len(c.Steps) > 0 && len(c.Steps[at].Expected) != 1 {
		return nil
	}
	hunks := diff.Hunks(expected, actual, 0)
	if len(hunks) == 0 {
		return nil
	}
	lines := hunks[0].Lines
	firstAdded := slices.IndexFunc(lines, func(l diff.Line) bool { return l.Op == diff.Added })
	var g glimpse
	switch {
	case firstAdded < 0:
		g.Expected = lines[0].Text
	case firstAdded == 0:
		g.Actual = lines[0].Text
	case lines[0].Text == "" || lines[firstAdded].Text == "":
		return nil
	case len(lines) == 2, len(lines[0].Changed)+len(lines[firstAdded].Changed) > 0:
		g = glimpse{lines[0].Text, lines[firstAdded].Text}
	}
	if g == (glimpse{}) || max(len(g.Expected), len(g.Actual)) > maxGlimpse {
		return nil
	}
	return &g
}
