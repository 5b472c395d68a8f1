package rivemodel

import (
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

// Filling says how a message is made from a trigger.
type Filling struct {
	// Choose picks one of n alternatives or items. Way 0 of an optional leaves it out.
	Choose func(n int) int
	// Wildcard gives the text for a *, # or _.
	Wildcard func(kind byte) string
}

// Message returns a message that the trigger's pattern should match.
func (m *Model) Message(t *rivesource.Trigger, s *State, f Filling) string {
	return singleSpaced(m.matcher(t.Pattern).pattern.text(f.Choose, func(part piece) string {
		if wildcards[part.kind] != "" {
			return f.Wildcard(part.kind)
		}
		items := m.items(part, s)
		if len(items) == 0 {
			items = m.DeletedArrays[part.text] // An interpreter may have kept it.
		}
		if len(items) == 0 {
			return ""
		}
		return items[f.Choose(len(items))]
	}))
}

// mostProofs bounds the messages with which a trigger is shown to be shadowed.
const mostProofs = 5000

// strangers are words that no trigger names, so only a wildcard that takes any such text can match them all.
var strangers = map[byte][]string{
	'*': {"zqib", "zqib zqab", "zqib zqab zqob zqub zqeb zqyb zqix", "90417"}, '#': {"90417"}, '_': {"zqib"},
}

// Shadow is the defeats that keep a trigger from ever answering.
type Shadow []Rival

// Has reports whether a trigger is one of the winners.
func (s Shadow) Has(t *rivesource.Trigger) bool {
	return slices.ContainsFunc(s, func(r Rival) bool { return r.Winner == t })
}

// Shadow returns the triggers that take every message that a trigger matches in its own topic, each with one such
// message. It returns nothing if one gets through, or if that depends on the conversation.
func (m *Model) Shadow(t *rivesource.Trigger) Shadow {
	if IsDynamic(t) {
		return nil
	}
	s := NewState("")
	l := m.list(t.Topic, t.Previous != "")
	messages := m.matcher(t.Pattern).pattern.texts(func(part piece) []string {
		if wildcards[part.kind] != "" {
			return strangers[part.kind]
		}
		return m.items(part, s)
	}, mostProofs)
	var shadow Shadow
	for _, message := range messages {
		message = singleSpaced(message)
		candidates := l.triggers
		if t.Previous == "" {
			candidates = l.candidates(message)
		}
		candidates = candidates[:max(slices.Index(candidates, t), 0)]
		i := slices.IndexFunc(candidates, func(other *rivesource.Trigger) bool {
			if other.Previous != t.Previous || IsDynamic(other) {
				return false
			}
			_, ok := m.match(other.Pattern, message, s)
			return ok
		})
		if i < 0 {
			return nil
		}
		if !shadow.Has(candidates[i]) {
			shadow = append(shadow, Rival{Loser: t, Winner: candidates[i], Message: message})
		}
	}
	return shadow
}

// IsDynamic reports whether what a trigger matches depends on the user's variables or history.
func IsDynamic(t *rivesource.Trigger) bool {
	return strings.Count(t.Pattern, "<") > strings.Count(t.Pattern, "<bot ")
}
