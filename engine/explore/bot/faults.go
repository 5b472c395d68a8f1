package bot

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

// The kinds of a bot's own faults.
const (
	rejectedSource   = "rejected source"
	shadowedTrigger  = "shadowed trigger"
	danglingRedirect = "redirect to nothing"
	endlessRecursion = "endless recursion"
	noWayIn          = "no way in"
	noWayOut         = "no way out"
	missingTopic     = "missing topic"
)

// faults returns the faults that the model expects and the interpreters bear out, each with its simplest conversation.
func (x *exploration) faults(j judgement) []*explore.Found {
	verdicts := slices.Clone(j.verdicts)
	slices.SortStableFunc(verdicts, func(a, b *verdict) int { return simplerFirst(a.turn, b.turn) })
	used := map[*rivesource.Trigger]bool{}
	for _, v := range verdicts {
		for _, line := range v.turn.expected.Lines {
			used[line.Trigger] = used[line.Trigger] || v.turn.hoped == nil
		}
	}
	unproven := map[*rivesource.Trigger]bool{}
	for _, v := range verdicts {
		if v.turn.isShadowed && !x.showsShadow(v) {
			unproven[v.turn.aimedAt] = true
		}
	}
	var found []*explore.Found
	known := map[string]*explore.Found{}
	for _, v := range verdicts {
		for _, f := range []*explore.Found{x.recursion(v), x.dangling(v), x.shadow(v, used, unproven)} {
			if f == nil {
				continue
			}
			key := f.Kind + f.Place.String()
			if known[key] != nil {
				known[key].Count++
				continue
			}
			known[key] = f
			found = append(found, f)
		}
	}
	return found
}

// isEndless reports whether a turn is expected to go round without end, and no majority gets out of it.
func (x *exploration) isEndless(v *verdict) bool {
	if v.turn.expected.Loop == nil || len(v.standings) == 0 {
		return false
	}
	return len(v.sides) == 0 || x.gist(v.turn, v.sides[0].answer) == anError
}

func (x *exploration) recursion(v *verdict) *explore.Found {
	if !x.isEndless(v) {
		return nil
	}
	loop := v.turn.expected.Loop
	first := slices.MinFunc(loop, func(a, b *rivesource.Command) int { return cmp.Or(a.File-b.File, a.Line-b.Line) })
	f := x.findingAt(endlessRecursion, first, v.turn)
	f.Cause = endlessRecursion + " at " + nameOf(first.Trigger)
	f.Summary = fmt.Sprintf("To “%s”, this redirect leads back to itself until the limit on depth.", v.turn.message)
	for _, line := range loop {
		x.alsoAt(f, line)
	}
	f.Sides = x.sidesOf(v)
	victims := slices.DeleteFunc(slices.Clone(x.players), func(p *player) bool { return v.standings[p] != crashes })
	if len(victims) > 0 {
		f.Summary += " " + names(victims, "crashes or hangs", "crash or hang") + " on it."
	}
	return f
}

func (x *exploration) dangling(v *verdict) *explore.Found {
	d := v.turn.expected.Dangling
	if d == nil || len(v.sides) == 0 || !x.fits(v.sides[0].answer, v.turn.expected) {
		return nil
	}
	f := x.findingAt(danglingRedirect, d.Line, v.turn)
	f.Cause = fmt.Sprintf("%s: %s, from %s", danglingRedirect, d.Target, nameOf(d.Line.Trigger))
	f.Summary = fmt.Sprintf("No trigger in the topic %s matches “%s”", d.Topic, d.Target)
	if d.CatchAll != nil {
		f.Summary += fmt.Sprintf(", but for the catch-all at %s", x.place(d.CatchAll.Command))
	}
	f.Summary += "."
	f.Sides = x.sidesOf(v)
	return f
}

// showsShadow reports whether a message was played, and no interpreter let it through to the trigger it was made from.
func (x *exploration) showsShadow(v *verdict) bool {
	getsThrough := func(s side) bool { return x.rivalBehind(v.turn, s.answer).Loser == v.turn.aimedAt }
	return len(v.sides) > 0 && x.fits(v.sides[0].answer, v.turn.expected) && !slices.ContainsFunc(v.sides, getsThrough)
}

func (x *exploration) shadow(v *verdict, used, unproven map[*rivesource.Trigger]bool) *explore.Found {
	turn := v.turn
	hidden, taker := turn.aimedAt, turn.expected.Matched
	if !turn.isShadowed || used[hidden] || taker == nil || len(v.sides) == 0 {
		return nil
	}
	summary := fmt.Sprintf("This trigger repeats the one at %s, so only one of them answers.", x.place(taker.Command))
	if hidden.Pattern != taker.Pattern {
		if unproven[hidden] {
			return nil
		}
		summary = fmt.Sprintf("This trigger never answers: “+ %s” at %s is tried first, and takes its messages.",
			taker.Text, x.place(taker.Command))
	}
	f := x.findingAt(shadowedTrigger, hidden.Command, turn)
	f.Cause = shadowedTrigger + ": " + nameOf(hidden)
	f.Summary = summary
	f.Sides = x.sidesOf(v)
	return f
}
