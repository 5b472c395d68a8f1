package story

import (
	"context"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/inksource"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/result"
)

// shrinker tests whether a smaller story still makes two players differ in the same way.
type shrinker struct {
	*exploration
	anchor, dissenter *player
	// wanted is the route through the whole story, and best the smallest example yet.
	wanted route
	best   example
	// core is what sets the first differing lines apart.
	core [2]string
}

// shrink reduces a divergence until no line can go, or ctx ends.
func (x *exploration) shrink(ctx context.Context, t *trouble, whole example) example {
	s := &shrinker{
		exploration: x, anchor: t.sides[0].players[0], dissenter: t.sides[1].players[0],
		wanted: t.route, best: whole, core: t.difference.core(),
	}
	suspect := ""
	if i := slices.Index(x.subject.paths, t.place.File); t.place.FileLine() > 0 {
		suspect = strings.Split(x.sourceText(i), "\n")[t.place.Line-1]
	}
	inksource.Shrink(ctx, whole.files, suspect, func(files []result.File) bool { return s.try(ctx, files) })
	return s.best
}

// core returns the two lines without the start and the end that they share.
func (d difference) core() [2]string {
	a, b := []rune(strings.Trim(d.lines[0], "…")), []rune(strings.Trim(d.lines[1], "…"))
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return [2]string{string(a), string(b)}
}

// try keeps a story as the best if it still shows the divergence.
func (s *shrinker) try(ctx context.Context, files []result.File) bool {
	candidate := example{files: files, build: s.compileFor(ctx, s.anchor, files)}
	if candidate.build == nil {
		return false
	}
	candidate.route, candidate.play = followWords(s.wanted, func(r route) play {
		return s.anchor.playOnce(ctx, candidate.build.under(r), r.choices())
	})
	other := candidate.build
	if s.dissenter.build != s.anchor.build {
		other = s.compileFor(ctx, s.dissenter, files)
	}
	if other == nil || candidate.play.failed() {
		return false
	}
	dissent := s.dissenter.playOnce(ctx, other.under(candidate.route), candidate.route.choices())
	for turn := range candidate.route.steps {
		a, b := masked(candidate.play, turn), masked(dissent, turn)
		if a == b || dissent.failed() || differenceOf(a, b).core() != s.core {
			continue
		}
		candidate.route = candidate.route.upTo(turn)
		candidate.play = s.anchor.playOnce(ctx, candidate.build.under(candidate.route), candidate.route.choices())
		if !candidate.play.failed() {
			s.best = candidate
		}
		return !candidate.play.failed()
	}
	return false
}

// compileFor returns a player's build of a candidate, or nil. What the candidate has no more, the game need not do.
func (s *shrinker) compileFor(ctx context.Context, p *player, files []result.File) *build {
	compiled := ink.Compile(ctx, p.build.compiler, caseName, files).Bytecode
	if compiled == nil {
		return nil
	}
	game := s.game()
	game.Lenient = true
	b, err := newBuild(p.build.compiler, compiled, game)
	if err != nil {
		return nil
	}
	return b
}

// followWords plays the wanted choices by their words, skipping those that are no longer on offer.
func followWords(wanted route, play func(route) play) (route, play) {
	r := wanted
	for {
		got := play(r)
		next := wanted
		next.steps = []step{wanted.steps[0]}
		rest := wanted.steps[1:]
		for turn := 0; turn < len(got.turns); turn++ {
			menu := got.turns[turn].Choices
			i := slices.IndexFunc(rest, func(s step) bool { return slices.Contains(menu, s.text) })
			if i < 0 {
				break
			}
			taken := rest[i]
			taken.number = slices.Index(menu, taken.text) + 1
			next.steps = append(next.steps, taken)
			rest = rest[i+1:]
			if turn+1 >= len(r.steps) || r.steps[turn+1].number != taken.number {
				// The menus after this one came from a wrong choice. The old numbers are the best guess for them.
				next.steps = append(next.steps, rest...)
				break
			}
		}
		if got.failed() || slices.Equal(next.choices(), r.choices()) {
			return r, got
		}
		r = next
	}
}
