package story

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/report"
)

// replay plays one route on the story as it is now.
func (x *exploration) replay(ctx context.Context) ([]*explore.Found, error) {
	if len(x.guide.story.Starts) > 1 {
		return nil, errors.New("--replay plays one route, so give --start only one knot")
	}
	wanted, err := parseToken(x.Replay, x.guide.build.story)
	if err != nil {
		return nil, fmt.Errorf("--replay: %w", err)
	}
	r := x.follow(ctx, wanted)
	plays, err := playAll(ctx, x.players, r)
	if err != nil {
		return nil, err
	}
	troubles := &troubleSet{}
	x.tally(x.judgePlays(r, plays), 0, troubles)
	x.players[0].row.Alone = len(x.players) == 1
	x.record.Played = 1
	x.record.Replayed = true
	x.record.Sources = x.sources()
	x.record.Stopped = "the route ends after " + report.Count(r.lastTurn(), "choice")
	if len(r.steps) < len(wanted.steps) && len(troubles.list) == 0 {
		x.record.Untrusted = fmt.Sprintf("the story no longer offers choice %d of the route's %d; explore it again",
			len(r.steps), wanted.lastTurn())
	}
	return x.findings(ctx, troubles), nil
}

// follow returns as much of a token's route as the story still has. A choice is known by its words, so it may have
// moved. If no choice has those words, and the menu is as long as it was, it is taken to have been reworded.
func (x *exploration) follow(ctx context.Context, wanted route) route {
	r := wanted
	r.steps = slices.Clone(wanted.steps)
	got := x.guide.playRoute(ctx, r)
	for turn := 1; turn < len(r.steps); turn++ {
		s := &r.steps[turn]
		menu := got.turn(turn - 1).Choices
		number := findChoice(menu, wanted.steps[turn])
		if number == 0 {
			return r.upTo(turn - 1)
		}
		if fingerprint(menu[number-1]) != s.text {
			x.notef("Choice %d of the route is taken to have been reworded as “%s”.", turn, menu[number-1])
		}
		moved := number != s.number
		s.number, s.offered, s.text = number, len(menu), menu[number-1]
		if moved {
			got = x.guide.playRoute(ctx, r)
		}
	}
	return r
}

// findChoice returns the number that a token's choice now has in a menu, or 0.
func findChoice(menu []string, wanted step) int {
	matches := func(text string) bool { return fingerprint(text) == wanted.text }
	switch inPlace := wanted.number <= len(menu); {
	case inPlace && matches(menu[wanted.number-1]):
		return wanted.number
	case slices.ContainsFunc(menu, matches):
		return slices.IndexFunc(menu, matches) + 1
	case inPlace && len(menu) == wanted.offered:
		return wanted.number
	}
	return 0
}
