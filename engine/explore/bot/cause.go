package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

// dissent is a turn in which an interpreter did not answer as the first side did.
type dissent struct {
	*verdict
	player *player
	traits []trait
}

// side returns the index of the interpreter's side, or -1.
func (d dissent) side() int {
	return slices.IndexFunc(d.sides, func(s side) bool { return slices.Contains(s.players, d.player) })
}

func (d dissent) isWhitespace() bool { return d.side() > 0 && d.onlySpacesDiffer(d.side()) }

// mayBeMisread reports whether the dissent may come from how an unusual message was read, even if another trigger won.
func (d dissent) mayBeMisread() bool {
	isAboutOrder := d.traits[0].construct == repeatOrder || d.turn.manner == twoTriggers && isOrder(d.traits[0])
	return d.turn.manner != "" && !isAboutOrder
}

// cause is the dissents that one trait explains.
type cause struct {
	trait trait
	// dissents starts with the clearest.
	dissents []dissent
}

func (c *cause) sort() {
	weight := map[bool]int{true: 1}
	slices.SortStableFunc(c.dissents, func(a, b dissent) int {
		// A turn that more interpreters played has the truer vote.
		return cmp.Or(weight[a.isWhitespace()]-weight[b.isWhitespace()], len(b.standings)-len(a.standings),
			weight[a.isAstray]-weight[b.isAstray], simplerFirst(a.turn, b.turn))
	})
	// If the source once speaks for the minority, the same vote elsewhere is no ground for blame.
	first := c.dissents[0]
	i := slices.IndexFunc(c.dissents, func(d dissent) bool {
		return d.isContested && d.isWhitespace() == first.isWhitespace() && d.splitsAs(first.verdict)
	})
	if i > 0 {
		c.dissents[0], c.dissents[i] = c.dissents[i], c.dissents[0]
	}
}

// causes groups the dissents. Those of several interpreters are one if one turn shows them all.
func (x *exploration) causes(j judgement) []*cause {
	var causes []*cause
	for _, p := range x.players {
		for _, c := range append(x.causesOf(p, j, false), x.causesOf(p, j, true)...) {
			c.sort()
			i := slices.IndexFunc(causes, c.isSameAs)
			if i < 0 {
				causes = append(causes, c)
				continue
			}
			causes[i].dissents = append(causes[i].dissents, c.dissents...)
			causes[i].sort()
		}
	}
	return causes
}

// isSameAs reports whether another interpreter's cause is this one, seen from the same side or from the other.
func (c *cause) isSameAs(known *cause) bool {
	a, b := known.dissents[0], c.dissents[0]
	if a.isWhitespace() != b.isWhitespace() {
		return false
	}
	sharesTurn := slices.ContainsFunc(c.dissents, func(d dissent) bool { return d.turn == a.turn })
	isSameMessage := a.turn.parent == b.turn.parent && a.turn.message == b.turn.message
	isSameOrder := c.trait.construct == repeatOrder || isOrder(c.trait) && a.splitsAs(b.verdict)
	return a.turn == b.turn || known.trait == c.trait && (sharesTurn || isSameMessage || isSameOrder)
}

// splitsAs reports whether two verdicts pit the same interpreters against each other.
func (v *verdict) splitsAs(other *verdict) bool {
	return slices.EqualFunc(v.split(), other.split(), slices.Equal)
}

// split returns the names on each side, in an order that does not depend on who won.
func (v *verdict) split() [][]string {
	split := make([][]string, len(v.sides))
	for i, s := range v.sides {
		for _, p := range s.players {
			split[i] = append(split[i], p.Name)
		}
	}
	slices.SortFunc(split, slices.Compare)
	return split
}

// withholdBlame makes a cause that is reported as a tie count as one in the rows too.
func (c *cause) withholdBlame() {
	for _, d := range c.dissents {
		if c.dissents[0].isTie && d.standings[d.player] == differs {
			d.standings[d.player] = tied
		}
	}
}

// causesOf takes, again and again, the trait that best tells the plain messages on which an interpreter dissents from
// those on which it agrees. An unusual message that none of those traits explains is its own explanation.
// It looks at either the differences in whitespace alone, or the others.
func (x *exploration) causesOf(p *player, j judgement, whitespace bool) []*cause {
	var left []dissent
	agreeing := map[trait]int{}
	for _, v := range j.verdicts {
		d := dissent{verdict: v, player: p}
		if d.side() > 0 && d.isWhitespace() == whitespace {
			d.traits = append(x.orderTraits(d), x.traitsOf(v.turn)...)
			left = append(left, d)
		} else if d.side() == 0 || d.isWhitespace() {
			for _, t := range x.traitsOf(v.turn) {
				agreeing[t]++
			}
		}
	}
	var causes []*cause
	for len(left) > 0 {
		c := &cause{trait: trait{construct: "a message with " + left[0].turn.manner}}
		explains := func(d dissent) bool { return d.turn.manner == left[0].turn.manner }
		plain := slices.DeleteFunc(slices.Clone(left), dissent.mayBeMisread)
		if len(plain) > 0 {
			c.trait = bestTrait(plain, agreeing)
			explains = func(d dissent) bool { return slices.Contains(d.traits, c.trait) }
		}
		var rest []dissent
		for _, d := range left {
			if explains(d) {
				c.dissents = append(c.dissents, d)
			} else {
				rest = append(rest, d)
			}
		}
		left = rest
		causes = append(causes, c)
	}
	return causes
}

func isOrder(t trait) bool {
	return slices.Contains([]string{triggerOrder, topicOrder, repeatOrder}, t.construct)
}

// orderTraits returns a trait if the interpreter answers from another trigger that matches.
func (x *exploration) orderTraits(d dissent) []trait {
	own, lead := d.player.answers[d.turn], d.sides[0].answer
	switch rival := x.rivalBehind(d.turn, own); {
	case x.comeFromTwins(d.turn, own, lead), x.comeFromTwins(d.turn, lead, own):
		return []trait{{construct: repeatOrder}}
	case rival.Loser == nil:
		return nil
	case rival.Loser.Topic != rival.Winner.Topic:
		return []trait{{construct: topicOrder}}
	case rival.Loser.Pattern == "*":
		return nil // Whatever it fails to match ends there.
	}
	return []trait{{construct: triggerOrder}}
}

func (x *exploration) traitsOf(turn *step) []trait {
	if x.traits[turn] == nil {
		x.traits[turn] = traitsOf(turn)
	}
	return x.traits[turn]
}

func bestTrait(dissents []dissent, agreeing map[trait]int) trait {
	counts := map[trait]int{}
	for _, d := range dissents {
		for _, t := range d.traits {
			counts[t]++
		}
	}
	// A trait counts for the dissents that it explains, but for far less if the interpreter also agrees where it has it.
	score := func(t trait) float64 {
		const strictness = 4
		return float64(counts[t]) * math.Pow(float64(counts[t])/float64(counts[t]+agreeing[t]+1), strictness)
	}
	best := dissents[0].traits[0]
	for _, d := range dissents {
		for _, t := range d.traits {
			if score(t) > score(best) {
				best = t
			}
		}
	}
	return best
}

// lineOf returns the line of a dissent that has a trait, or else the one that best stands for its turn. It may be nil.
func (x *exploration) lineOf(d dissent, t trait) *rivesource.Command {
	e := d.turn.expected
	if isOrder(t) {
		if winner := x.rivalBehind(d.turn, d.player.answers[d.turn]).Winner; winner != nil {
			return winner.Command
		}
	}
	for _, line := range slices.Backward(e.Lines) {
		if line.Trigger == t.trigger || slices.Contains(constructsOf([]*rivesource.Command{line}), t.construct) {
			return line
		}
	}
	switch {
	case d.turn.aimedAt != nil && (d.turn.manner != "" || e.Matched == nil):
		return d.turn.aimedAt.Command
	case len(e.Lines) > 0:
		return e.Lines[len(e.Lines)-1]
	}
	return nil
}
