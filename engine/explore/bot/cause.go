package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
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
			simplerFirst(a.turn, b.turn))
	})
}

// causes groups the dissents. Those of several interpreters are one if one turn shows them all.
func (x *exploration) causes(j judgement) []*cause {
	var causes []*cause
	for _, p := range x.players {
		for _, c := range append(x.causesOf(p, j, false), x.causesOf(p, j, true)...) {
			c.sort()
			i := slices.IndexFunc(causes, func(known *cause) bool {
				a, b := known.dissents[0], c.dissents[0]
				sharesTurn := slices.ContainsFunc(c.dissents, func(d dissent) bool { return d.turn == a.turn })
				isSame := a.turn.parent == b.turn.parent && a.turn.message == b.turn.message
				return known.trait == c.trait && (sharesTurn || isSame) ||
					a.turn == b.turn && a.isWhitespace() == b.isWhitespace()
			})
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
		plain := slices.DeleteFunc(slices.Clone(left), func(d dissent) bool {
			// With a message that needs tidying, another trigger may win because the message was read otherwise.
			isTidy := x.model.Format(d.turn.message) == d.turn.message
			return d.turn.manner != "" && (!isTidy || !isOrder(d.traits[0]))
		})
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
	switch rival := x.rivalBehind(d.turn, d.player.answers[d.turn]); {
	case rival.Loser == nil:
		return nil
	case rival.Loser.Topic != rival.Winner.Topic:
		return []trait{{construct: topicOrder}}
	case nameOf(rival.Loser) == nameOf(rival.Winner):
		return []trait{{construct: repeatOrder}}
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

// rivalBehind returns the trigger that an answer came from, if that is one which was expected to lose.
func (x *exploration) rivalBehind(turn *step, a answer) rivemodel.Rival {
	if x.fits(a, turn.expected) {
		return rivemodel.Rival{}
	}
	for _, rival := range turn.ask(x.model, nil).Rivals {
		forced := turn.ask(x.model, rival.Loser)
		calls := forced.Calls != nil
		if calls && missingMacro.MatchString(a.text) || !calls && !x.isFailure(a) && x.fits(a, forced) {
			return rival
		}
	}
	return rivemodel.Rival{}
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
