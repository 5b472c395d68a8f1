package bot

import (
	"slices"

	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
)

// mostRivalPairs bounds the search for an answer that took two unexpected triggers.
const mostRivalPairs = 200

// reply is an answer to a turn.
type reply struct {
	turn *step
	answer
}

// rivalBehind returns the trigger that an answer came from, if that is one which was expected to lose.
func (x *exploration) rivalBehind(turn *step, a answer) rivemodel.Rival {
	if x.fits(a, turn.expected) {
		return rivemodel.Rival{}
	}
	rival, known := x.rivals[reply{turn, a}]
	if !known {
		rival = x.findRival(turn, a)
		x.rivals[reply{turn, a}] = rival
	}
	return rival
}

func (x *exploration) findRival(turn *step, a answer) rivemodel.Rival {
	rivals := turn.ask(x.model).Rivals
	// A repeated * behind a redirect can give the same words as a failure to match the message at all.
	others := slices.DeleteFunc(slices.Clone(rivals), isTwin)
	twins := slices.DeleteFunc(slices.Clone(rivals), func(r rivemodel.Rival) bool { return !isTwin(r) })
	for _, rival := range slices.Concat(twins, others) {
		if x.comesFrom(turn, a, rival) {
			return rival
		}
	}
	// An interpreter with an order of its own also follows it after a redirect.
	pairs := 0
	for _, rival := range rivals {
		for _, second := range turn.ask(x.model, rival).Rivals {
			if second.Message == rival.Message {
				continue
			}
			if x.comesFrom(turn, a, rival, second) {
				return rival
			}
			pairs++
			if pairs == mostRivalPairs {
				return rivemodel.Rival{}
			}
		}
	}
	return rivemodel.Rival{}
}

func isTwin(r rivemodel.Rival) bool { return nameOf(r.Loser) == nameOf(r.Winner) }

// comesFrom reports whether an answer is the one that a turn gives if some rivals win.
func (x *exploration) comesFrom(turn *step, a answer, rivals ...rivemodel.Rival) bool {
	forced := x.model.Predict(turn.question(x.model, rivals...))
	if forced.Calls != nil {
		return missingMacro.MatchString(a.text)
	}
	return !x.isFailure(a) && x.fits(a, forced)
}

// comeFromTwins reports whether two answers to a turn come from two copies of one trigger.
func (x *exploration) comeFromTwins(turn *step, a, b answer) bool {
	first, second := x.rivalBehind(turn, a), x.rivalBehind(turn, b)
	if first.Loser == nil {
		return false
	}
	twin := second.Loser
	if twin == nil {
		twin = first.Winner
	}
	return twin != first.Loser && nameOf(twin) == nameOf(first.Loser)
}
