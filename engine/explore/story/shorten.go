package story

import (
	"context"
	"fmt"
	"slices"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/parallel"
)

const (
	// A route of up to shortEnough choices is left as it was found.
	shortEnough = 4
	// shorteningTurns is how many turns may be played to shorten all the routes. It does not depend on the machine.
	shorteningTurns = 60_000
)

// shortenAll cuts the detours out of the troubles' routes. A search wanders, most of all in a story with a hub.
func (x *exploration) shortenAll(ctx context.Context, troubles []*trouble) {
	long := slices.DeleteFunc(slices.Clone(troubles), func(t *trouble) bool {
		hangs := slices.ContainsFunc(t.sides, func(s side) bool { return s.play.outcome.Endless() })
		return hangs || t.route.lastTurn() <= shortEnough
	})
	limited, cancel := explore.Within(ctx, x.Time/searchShare)
	defer cancel()
	_ = parallel.For(len(long), x.Jobs, func(i int) error {
		x.Progress("Shortening the routes")
		s := shortener{guide: x.guide, turnsLeft: shorteningTurns / len(long)}
		if r := s.shorten(limited, long[i].route); r.lastTurn() < long[i].route.lastTurn() {
			x.reroute(ctx, long[i], r)
		}
		return nil
	})
}

// reroute gives a trouble another route, if plain play of that shows the same cause on the same line and players.
func (x *exploration) reroute(ctx context.Context, t *trouble, r route) {
	plays, err := playAll(ctx, playersOf(t.sides), r)
	if err != nil {
		return
	}
	for _, again := range judge(r, x.players, plays).troubles {
		if again.route.lastTurn() < r.lastTurn() || !slices.EqualFunc(again.sides, t.sides, isSameSide) {
			continue
		}
		again.place = t.place
		if hit, ok := x.locate(ctx, again); ok && x.placeOf(hit.Mark) == *t.place && sameCause(t, again) {
			again.paths = t.paths
			again.involved = t.involved
			*t = *again
			return
		}
	}
}

func isSameSide(a, b side) bool { return a.blamed == b.blamed && slices.Equal(a.players, b.players) }

// shortener looks for a shorter route on which the guide's last turn looks the same.
type shortener struct {
	guide     *guide
	turnsLeft int
}

// walk is a route that the guide has played.
type walk struct {
	route
	// menus has the choices on offer after each turn.
	menus [][]string
	// ending is the last turn's problems, or else its words.
	ending string
}

func (s *shortener) shorten(ctx context.Context, r route) route {
	best, ok := s.walk(ctx, r)
	if !ok {
		return r
	}
	// One cut can make another possible, such as of an errand that only a detour needed.
	for before := r.lastTurn() + 1; best.lastTurn() < before; {
		before = best.lastTurn()
		for from := best.lastTurn() - 1; from > 0; from-- {
			best = s.cutAt(ctx, best, from)
		}
	}
	return best.route
}

// cutAt leaves out the choices from this turn up to a later one that was already on offer, if the ending stays.
func (s *shortener) cutAt(ctx context.Context, w walk, from int) walk {
	var later []int
	for to := from + 1; to <= w.lastTurn(); to++ {
		if slices.Contains(w.menus[from-1], w.steps[to].text) {
			later = append(later, to)
		}
	}
	for n := len(later); n > 0; n /= 2 {
		cut := w.route
		cut.steps = slices.Concat(w.steps[:from], w.steps[later[n-1]:])
		if shorter, ok := s.walk(ctx, cut); ok && shorter.ending == w.ending {
			return shorter
		}
	}
	return w
}

// walk plays a route by its choices' words. It fails if one is not on offer, or if a turn calls other externals.
func (s *shortener) walk(ctx context.Context, r route) (walk, bool) {
	r.steps = slices.Clone(r.steps)
	code := s.guide.render(r.conditions(), bytecode.Probes{})
	w := walk{route: r}
	var got play
	isStale := true
	for turn := range r.steps {
		if turn > 0 {
			taken := &r.steps[turn]
			menu := w.menus[turn-1]
			if taken.number > len(menu) || menu[taken.number-1] != taken.text {
				taken.number = slices.Index(menu, taken.text) + 1
				isStale = true
			}
			taken.offered = len(menu)
			if taken.number == 0 {
				return walk{}, false
			}
		}
		if isStale {
			s.turnsLeft -= len(r.steps)
			if s.turnsLeft < 0 || ctx.Err() != nil {
				return walk{}, false
			}
			got = s.guide.playOnce(s.guide.patient(ctx, len(r.steps)), code, r.choices())
			isStale = false
		}
		signals := s.guide.story.Read(printed(got.turn(turn).Outputs))
		if signals.Stuck || !slices.EqualFunc(signals.Answers, r.steps[turn].answers, isSameExternal) {
			return walk{}, false
		}
		w.menus = append(w.menus, got.turn(turn).Choices)
		w.ending = diff.Squash(signals.Text)
	}
	if problems := problemsOf(got.turn(r.lastTurn())); len(problems) > 0 {
		w.ending = fmt.Sprint(problems)
	}
	return w, true
}

func isSameExternal(a, b bytecode.Answer) bool { return a.Name == b.Name }
