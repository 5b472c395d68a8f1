package story

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// largestBatch is how many paths are played before the next are begun.
	largestBatch = 8
	// mostSuspects bounds the suspects that are located, each of which costs a path.
	mostSuspects = 1000
)

// playAll plays a route on each player. Those that have no time left are left out.
func playAll(ctx context.Context, players []*player, r route) (map[*player]play, error) {
	plays := map[*player]play{}
	all := parallel.Each(players, func(p *player) *play {
		got := p.playRoute(ctx, r)
		if got.failed() && ctx.Err() != nil {
			return nil
		}
		return &got
	})
	for i, got := range all {
		if got == nil {
			continue
		}
		if err := couldNotRun(ctx, players[i], got.outcome); err != nil {
			return nil, err
		}
		plays[players[i]] = *got
	}
	return plays, nil
}

// judgePlays judges a route. A player that says it cannot read the story is marked as skipped.
func (x *exploration) judgePlays(r route, plays map[*player]play) verdict {
	for p, got := range plays {
		if got.outcome.Status == result.Incompatible {
			p.row.Skipped = "says that it cannot read this version of bytecode"
			delete(plays, p)
		}
	}
	return judge(r, x.players, plays)
}

// confirm plays each of the search's suspects plainly, and returns the troubles that this shows.
// falseLoop is true if the guide gave up on a turn that does end.
func (x *exploration) confirm(ctx context.Context, suspects *troubleSet) (_ *troubleSet, falseLoop bool, _ error) {
	list := suspects.list
	if len(list) > mostSuspects {
		x.notef("The story has trouble in so many places that only some are listed.")
		list = list[:mostSuspects]
	}
	x.locateAll(ctx, list)
	x.markReached(list)
	list, _ = merge(list, func(a, b *trouble) bool {
		return a.sort == b.sort && *a.place == *b.place && withoutNumbers(a.message) == withoutNumbers(b.message)
	})
	confirmed := &troubleSet{}
	for i, suspect := range list {
		x.Progress(fmt.Sprintf("Confirming %d of %s", i+1, report.Count(len(list), "finding")))
		r := suspect.route
		plays, err := x.playSuspect(ctx, suspect)
		if err != nil {
			return nil, false, err
		}
		for _, t := range x.judgePlays(r, plays).troubles {
			if t.route.lastTurn() == r.lastTurn() {
				t.paths = suspect.paths
				confirmed.list = append(confirmed.list, t)
			}
		}
		falseLoop = falseLoop || suspect.sort == loopTrouble && !plays[x.guide.player].failed()
	}
	return confirmed, falseLoop, nil
}

// playSuspect plays a suspect's route on every player. A loop costs each a timeout, so two that hang are enough.
func (x *exploration) playSuspect(ctx context.Context, suspect *trouble) (map[*player]play, error) {
	isOther := func(p *player) bool { return p.Implementation != x.guide.Implementation }
	if i := slices.IndexFunc(x.players, isOther); i >= 0 && suspect.sort == loopTrouble {
		plays, err := playAll(ctx, []*player{x.guide.player, x.players[i]}, suspect.route)
		if err != nil || plays[x.guide.player].failed() && plays[x.players[i]].failed() {
			return plays, err
		}
	}
	return playAll(ctx, x.players, suspect.route)
}

// compare plays the search's paths on every player, for as long as there is time, and fills in the rows.
func (x *exploration) compare(ctx context.Context, s *search, troubles *troubleSet) error {
	if len(x.players) == 1 {
		x.fillLoneRow(s, troubles)
		return nil
	}
	limit := x.Time - x.Time/searchShare
	limited, cancel := explore.Within(ctx, limit)
	defer cancel()
	paths := slices.Clone(s.paths)
	slices.SortStableFunc(paths, func(a, b *walker) int { return prefer(a.foundLines, b.foundLines) })
	players := slices.Clone(x.players)
	spent := map[*player]time.Duration{}
	for done := 0; done < len(paths) && len(players) > 1 && limited.Err() == nil; {
		x.Progress(fmt.Sprintf("Comparing: %d of %s", done, report.Count(len(paths), "path")))
		batch := paths[done:min(done+min(done+1, largestBatch), len(paths))]
		if err := x.compareBatch(ctx, limited, batch, players, troubles, spent); err != nil {
			return err
		}
		done += len(batch)
		// A slow runtime stops at its share of the time, so that it does not hold up the others.
		share := limit / time.Duration(len(players))
		if limit > 0 && len(players) > 2 {
			players = slices.DeleteFunc(players, func(p *player) bool { return spent[p] > share && isSlow(p, spent) })
		}
	}
	if slices.ContainsFunc(x.players, func(p *player) bool { return p.row.Played < len(paths) }) && limit > 0 {
		x.notef("A runtime with fewer than %s ran out of time. The paths that reach new lines are played first.",
			report.Count(len(paths), "path"))
	}
	return nil
}

// isSlow reports whether a player takes more than twice as long as two others that could go on without it.
func isSlow(p *player, spent map[*player]time.Duration) bool {
	faster := 0
	for other, took := range spent {
		if !other.saving && 2*took < spent[p] {
			faster++
		}
	}
	return faster >= 2 && !p.isReference()
}

func (x *exploration) compareBatch(
	ctx, limited context.Context,
	batch []*walker, players []*player, troubles *troubleSet, spent map[*player]time.Duration,
) error {
	routes := make([]route, len(batch))
	plays := make([]map[*player]play, len(batch))
	err := parallel.For(len(batch), len(batch), func(i int) (err error) {
		routes[i] = batch[i].tip.route()
		if batch[i].hung && batch[i].tip.depth == 0 {
			return nil
		}
		if batch[i].hung {
			// Each runtime would take its timeout over the last turn, which has been confirmed already.
			routes[i] = routes[i].upTo(routes[i].lastTurn() - 1)
		}
		plays[i], err = playAll(limited, players, routes[i])
		return err
	})
	if err != nil {
		return err
	}
	for i, w := range batch {
		for p, got := range plays[i] {
			spent[p] += got.elapsed
		}
		if plays[i] == nil {
			for _, p := range players {
				p.row.Played++
			}
		}
		if len(plays[i]) < 2 {
			continue
		}
		v, err := x.settle(ctx, routes[i], plays[i], limited.Err() != nil, troubles)
		if err != nil {
			return err
		}
		x.tally(v, w.id, troubles)
	}
	return nil
}

// settle judges a path that some players may have had no time for. Whom a disagreement blames must not depend on who
// was quick, so those play it too. Once the time is up, only the first disagreement is worth that.
func (x *exploration) settle(
	ctx context.Context, r route, plays map[*player]play, timeIsUp bool, known *troubleSet,
) (verdict, error) {
	v := x.judgePlays(r, plays)
	absent := slices.DeleteFunc(slices.Clone(x.players), func(p *player) bool {
		_, played := plays[p]
		return played || p.saving || p.row.Skipped != ""
	})
	isDispute := func(t *trouble) bool { return len(t.involved) > 0 }
	isTie := func(t *trouble) bool { return isDispute(t) && !t.sides[len(t.sides)-1].blamed }
	switch {
	case len(absent) == 0, !slices.ContainsFunc(v.troubles, isDispute):
		return v, nil
	case !timeIsUp && !slices.ContainsFunc(v.troubles, isTie):
		return v, nil
	case timeIsUp && slices.ContainsFunc(known.list, isDispute):
		return verdict{}, nil
	}
	late, err := playAll(ctx, absent, r)
	maps.Copy(plays, late)
	return x.judgePlays(r, plays), err
}

// tally counts a path in the rows, and notes its troubles.
func (x *exploration) tally(v verdict, path int, troubles *troubleSet) {
	for p, worst := range v.standings {
		p.row.Played++
		switch worst {
		case same:
		case whitespaceOnly:
			p.row.Whitespace++
		case tied:
			p.row.Tied++
		case differs:
			p.row.Differs++
		case crashes:
			p.row.Crashes++
		}
	}
	for _, t := range v.troubles {
		turn := t.route.lastTurn()
		key := fmt.Sprint(t.sort, x.keys(t.involved), withoutNumbers(fmt.Sprint(t.message, t.difference)))
		if t.sort != differenceTrouble {
			key += t.route.steps[turn].text + lastWords(printed(t.sides[0].play.turn(turn).Outputs))
		}
		troubles.add(key, path, turn, func() *trouble { return t })
	}
}

// fillLoneRow describes the only player, which has nothing to be compared with.
func (x *exploration) fillLoneRow(s *search, troubles *troubleSet) {
	row := x.players[0].row
	row.Played = len(s.paths)
	var crashed []int
	for _, t := range troubles.list {
		if t.kind() == explore.Crash {
			crashed = append(crashed, t.paths...)
		}
	}
	row.Crashes = distinct(crashed)
}

// markLoneRow marks the only runtime that played, if so. Agreeing with its own saves does not make it "the same".
func (x *exploration) markLoneRow() {
	plain := slices.DeleteFunc(slices.Clone(x.players), func(p *player) bool { return p.saving || p.row.Skipped != "" })
	if len(plain) == 1 {
		plain[0].row.Alone = true
	}
}

func distinct(paths []int) int { return len(slices.Compact(slices.Sorted(slices.Values(paths)))) }

func (x *exploration) keys(players []*player) []result.Key {
	var keys []result.Key
	for _, p := range players {
		keys = append(keys, x.key(p))
	}
	slices.SortFunc(keys, result.Key.Compare)
	return keys
}
