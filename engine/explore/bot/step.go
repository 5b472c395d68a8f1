package bot

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

// visitor is the user's name, unless a condition asks for another.
const visitor = "visitor"

// move is what the user and the host do in one turn.
type move struct {
	message string
	// sets are the user variables that the host sets first.
	sets  []setting
	picks rivesource.Picks
	// manner says what is unusual about the message, such as "extra spaces".
	manner string
	// aimedAt is the trigger from which the message was made, if any.
	aimedAt *rivesource.Trigger
	// hoped, if not nil, is a shadowed trigger that is expected to answer all the same, as it may on some interpreter.
	hoped *rivesource.Trigger
}

type setting struct{ name, value string }

// step is a turn, and stands for the conversation that ends with it. An opening has no move and no parent.
type step struct {
	move
	parent *step
	length int
	// before is the state in which the message arrives.
	before   *rivemodel.State
	expected *rivemodel.Prediction
	// isShadowed is true if other triggers seem to take every message of the one that this is aimed at.
	isShadowed bool
}

func opening(user string) *step {
	return &step{expected: &rivemodel.Prediction{After: rivemodel.NewState(user)}}
}

// then returns the step that follows from a move. Its picks are those of the whole conversation, since a trigger
// gives one variant throughout.
func (s *step) then(model *rivemodel.Model, m move) *step {
	next := &step{move: m, parent: s, length: s.length + 1, before: s.expected.After}
	for _, set := range m.sets {
		next.before = next.before.With(set.name, set.value)
	}
	picks := rivesource.Picks{}
	maps.Copy(picks, m.picks)
	maps.Copy(picks, s.picks)
	next.picks = picks
	next.expected = model.Predict(next.question(model))
	next.picks = maps.Clone(next.expected.Picks)
	maps.Copy(next.picks, s.picks)
	return next
}

// question asks what the step gives if some rivals win.
func (s *step) question(model *rivemodel.Model, force ...rivemodel.Rival) rivemodel.Question {
	q := rivemodel.Question{State: s.before, Message: s.message, Picks: s.picks}
	if s.hoped != nil {
		q.Force = []rivemodel.Rival{{Loser: s.hoped, Message: model.Format(s.message)}}
	}
	q.Force = append(q.Force, force...)
	return q
}

// ask predicts the step again, with all that it matches.
func (s *step) ask(model *rivemodel.Model, force ...rivemodel.Rival) *rivemodel.Prediction {
	q := s.question(model, force...)
	q.Thorough = true
	return model.Predict(q)
}

// turns returns the conversation's steps, in order.
func (s *step) turns() []*step {
	turns := make([]*step, s.length)
	for ; s.parent != nil; s = s.parent {
		turns[s.length-1] = s
	}
	return turns
}

func (s *step) user() string { return s.before.User }

// needsOwnBot reports whether the conversation could spoil others that share its load of the bot.
func (s *step) needsOwnBot() bool {
	isShared := func(name string) bool { return strings.HasPrefix(name, "bot ") || strings.HasPrefix(name, "env ") }
	// A loop that branches may never return, and a small request is cut off sooner.
	branches := func(line *rivesource.Command) bool {
		return strings.Count(line.Text, "{@")+strings.Count(line.Text, "<@>") > 1
	}
	return s.user() != visitor || slices.ContainsFunc(slices.Collect(maps.Keys(s.expected.After.Vars)), isShared) ||
		slices.ContainsFunc(s.expected.Loop, branches)
}

// simplerFirst puts first the conversation that is easiest to follow.
func simplerFirst(a, b *step) int {
	return cmp.Or(a.length-b.length, len(a.sets)-len(b.sets), len(a.manner)-len(b.manner),
		len(a.expected.Lines)-len(b.expected.Lines))
}

// markShadowed aims a given message at a trigger that it matches and that is always shadowed, if there is one.
func (s *step) markShadowed(model *rivemodel.Model) {
	for _, rival := range s.ask(model).Rivals {
		if !s.isShadowed && model.Shadow(rival.Loser).Has(s.expected.Matched) {
			s.aimedAt = rival.Loser
			s.isShadowed = true
		}
	}
}
