package story

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/result"
)

// The kinds of finding that are the story's own.
const (
	deadEnd      = "dead end"
	runtimeError = "runtime error"
	endlessLoop  = "endless loop"
)

type troubleSort int

const (
	// problemTrouble is an error or a warning that a runtime reports.
	problemTrouble troubleSort = iota
	// faultTrouble is a crash or a hang.
	faultTrouble
	loopTrouble
	differenceTrouble
)

// trouble is something wrong in the last turn of a route.
type trouble struct {
	sort  troubleSort
	route route
	// message is a runtime's, for a problem or a fault.
	message string
	// sides are empty while it is only suspected. For a difference, the second is compared with the first.
	// For a fault that not all have, the last has it.
	sides []side
	// involved are the players that it is about. There are none for the story's own fault.
	involved   []*player
	difference difference
	// survivors go on after a fault that is the story's own, since it stops the reference.
	survivors []*player

	// paths has the id of each path that met it.
	paths []int
	place *result.Location
	// traced is the guide's trace, if one has been kept.
	traced *trace
	// noChoice is true for a dead end at which choices were weighed, and none could be offered.
	noChoice bool
	// vague is true if the place is only where the turn begins.
	vague bool
}

// side is players that did the same in a turn.
type side struct {
	players []*player
	play    play
	blamed  bool
}

func playersOf(sides []side) []*player {
	var players []*player
	for _, s := range sides {
		players = append(players, s.players...)
	}
	return players
}

// witnesses returns enough players to show a trouble again: those involved, and one or two that did otherwise.
func (t *trouble) witnesses() []*player {
	others := slices.Clone(t.sides[0].players)
	slices.SortStableFunc(others, func(a, b *player) int {
		return cmp.Or(prefer(a.isReference(), b.isReference()), len(b.Capabilities)-len(a.Capabilities))
	})
	witnesses := others[:1]
	// One runtime against one would be a tie.
	needsSecond := !others[0].isReference() && (len(t.involved) > 0 || t.sort == faultTrouble)
	isOther := func(p *player) bool { return p.Implementation != others[0].Implementation }
	if i := slices.IndexFunc(others, isOther); i >= 0 && needsSecond {
		witnesses = []*player{others[0], others[i]}
	}
	return slices.Concat(witnesses, playersOf(t.sides[1:]))
}

func (t *trouble) kind() string {
	switch {
	case t.sort == differenceTrouble:
		return explore.Divergence
	case t.sort == loopTrouble:
		return endlessLoop
	case len(t.involved) > 0:
		return explore.Crash
	case isDeadEnd(t.message):
		return deadEnd
	}
	return runtimeError
}

func isDeadEnd(message string) bool {
	message = strings.ToLower(message)
	return strings.Contains(message, "ran out of content") || strings.Contains(message, "reached end of content")
}

// troubleSet keeps, of the troubles that look alike, the one with the shortest route.
type troubleSet struct {
	list  []*trouble
	byKey map[string]int
}

// add notes that a path met a trouble after so many choices. It calls describe only if that is the shortest yet.
func (s *troubleSet) add(key string, path, depth int, describe func() *trouble) {
	i, known := s.byKey[key]
	if !known {
		if s.byKey == nil {
			s.byKey = map[string]int{}
		}
		i = len(s.list)
		s.byKey[key] = i
		s.list = append(s.list, describe())
	} else if old := s.list[i]; depth < old.route.lastTurn() {
		s.list[i] = describe()
		s.list[i].paths = old.paths
	}
	s.list[i].paths = append(s.list[i].paths, path)
}

// merge returns one trouble for each cause: the one with the shortest route, with the paths of all.
// It also returns the troubles that each stands for.
func merge(troubles []*trouble, sameCause func(a, b *trouble) bool) ([]*trouble, map[*trouble][]*trouble) {
	troubles = slices.Clone(troubles)
	slices.SortStableFunc(troubles, func(a, b *trouble) int { return len(a.route.steps) - len(b.route.steps) })
	var merged []*trouble
	others := map[*trouble][]*trouble{}
	for _, t := range troubles {
		i := slices.IndexFunc(merged, func(first *trouble) bool { return sameCause(first, t) })
		if i < 0 {
			merged = append(merged, t)
			continue
		}
		first := merged[i]
		first.paths = append(first.paths, t.paths...)
		for _, p := range t.involved {
			if !slices.Contains(first.involved, p) {
				first.involved = append(slices.Clip(first.involved), p)
			}
		}
		others[first] = append(others[first], t)
	}
	return merged, others
}

var (
	numbers = regexp.MustCompile(`\d+`)
	// whereabouts is the place in the compiled story with which a runtime starts its message.
	whereabouts = regexp.MustCompile(`^(?:\([^()]*\)|'[^']*' line \d+): `)
)

func withoutNumbers(text string) string { return numbers.ReplaceAllString(text, "0") }

// plainMessage returns a runtime's message without the place in the compiled story, which means nothing to a writer.
func plainMessage(message string) string { return whereabouts.ReplaceAllString(message, "") }
