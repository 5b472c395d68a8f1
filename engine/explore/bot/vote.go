package bot

import (
	"slices"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/result"
)

// vote groups the voters into sides, and gives each its standing.
func (x *exploration) vote(v *verdict, voters []*player) {
	for _, p := range voters {
		a := p.answers[v.turn]
		i := slices.IndexFunc(v.sides, func(s side) bool { return x.gist(v.turn, s.answer) == x.gist(v.turn, a) })
		if i < 0 {
			i = len(v.sides)
			v.sides = append(v.sides, side{answer: a})
		}
		v.sides[i].players = append(v.sides[i].players, p)
	}
	if len(v.sides) == 0 {
		return
	}
	lead := x.majority(v)
	expected := x.expectedSide(v, lead)
	v.isContested = lead >= 0 && len(v.sides) > 1 && (expected >= 0 && expected != lead || x.isAmbiguous(v))
	v.isTie = lead < 0 || v.isContested
	if v.isTie {
		lead = max(expected, 0)
	}
	v.sides[0], v.sides[lead] = v.sides[lead], v.sides[0]
	for i, s := range v.sides {
		for _, p := range s.players {
			v.standings[p] = v.standingOf(i)
			v.inStep[p] = i == 0 || v.onlySpacesDiffer(i)
		}
	}
}

// majority returns the index of the side that wins, or -1. The words are voted on before the whitespace,
// or a stray space would split the vote for a reply.
func (x *exploration) majority(v *verdict) int {
	var wordings []string
	var groups [][]result.Driver
	groupOf := make([]int, len(v.sides))
	for n, s := range v.sides {
		words := diff.Squash(x.gist(v.turn, s.answer))
		i := slices.Index(wordings, words)
		if i < 0 {
			i = len(wordings)
			wordings = append(wordings, words)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], s.drivers()...)
		groupOf[n] = i
	}
	winner := explore.Majority(groups)
	if winner < 0 {
		return -1
	}
	groups = make([][]result.Driver, len(v.sides))
	for i, s := range v.sides {
		if groupOf[i] == winner {
			groups[i] = s.drivers()
		}
	}
	return explore.Majority(groups)
}

func (s side) drivers() []result.Driver {
	drivers := make([]result.Driver, len(s.players))
	for i, p := range s.players {
		drivers[i] = p.Driver
	}
	return drivers
}

// expectedSide returns the index of the side that is nearest to the prediction, or -1 if none is near.
// Of two that are as near, it is the lead.
func (x *exploration) expectedSide(v *verdict, lead int) int {
	expected := v.turn.expected
	isExact := func(s side) bool { return expected.Calls == nil && !x.isFailure(s.answer) && s.text == expected.Text }
	isNear := func(s side) bool { return x.fits(s.answer, expected) }
	if i := slices.IndexFunc(v.sides, isExact); i >= 0 {
		return i
	}
	if lead >= 0 && isNear(v.sides[lead]) {
		return lead
	}
	return slices.IndexFunc(v.sides, isNear)
}

// isAmbiguous reports whether the source asks for two replies: it cannot have meant a trigger never to answer.
func (x *exploration) isAmbiguous(v *verdict) bool {
	for _, a := range v.sides {
		for _, b := range v.sides {
			if x.comeFromTwins(v.turn, a.answer, b.answer) {
				return true
			}
		}
	}
	return v.turn.isShadowed
}
