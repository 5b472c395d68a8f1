package story

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/report"
)

// sectionToken comes between a route's token and the section that its finding is in.
const sectionToken = ",in:"

// replay plays one route on the story as it is now.
func (x *exploration) replay(ctx context.Context) ([]*explore.Found, error) {
	if len(x.guide.story.Starts) > 1 {
		return nil, errors.New("--replay plays one route, so give --start only one knot")
	}
	token, section, _ := strings.Cut(x.Replay, sectionToken)
	wanted, err := parseToken(token, x.guide.build.story)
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
	x.markLoneRow()
	x.record.Played = 1
	x.record.Replayed = true
	x.record.Sources = x.sources()
	x.record.Stopped = "the route ends after " + report.Count(r.lastTurn(), "choice")
	if len(troubles.list) > 0 {
		return x.findings(ctx, troubles), nil
	}
	if reason := x.whyGone(ctx, wanted, r, section); reason != "" {
		x.record.Untrusted = reason + "; explore it again"
	}
	return nil, nil
}

// whyGone says how the route that was followed misses the place of the wanted one's finding, or returns "".
// Such a route plays without trouble whether or not the fault was mended.
func (x *exploration) whyGone(ctx context.Context, wanted, followed route, section string) string {
	if len(followed.steps) < len(wanted.steps) {
		return fmt.Sprintf("the story no longer offers choice %d of the route's %d",
			len(followed.steps), wanted.lastTurn())
	}
	code := x.guide.render(followed.conditions(), tracing(followed))
	got := x.guide.playOnce(x.guide.patient(ctx, len(followed.steps)), code, followed.choices())
	var signals bytecode.Signals
	var answers, calls []bytecode.Answer
	// Answers are given in the order of the calls, so a call more or less hands them to other lines.
	for turn, s := range followed.steps {
		signals = x.guide.story.Read(printed(got.turn(turn).Outputs))
		answers = append(answers, s.answers...)
		calls = append(calls, signals.Answers...)
		for _, answer := range s.answers {
			given := countCalls(answers, answer.Name)
			made := countCalls(calls, answer.Name)
			madeBefore := made - countCalls(signals.Answers, answer.Name)
			if made < given || madeBefore != given-countCalls(s.answers, answer.Name) {
				return fmt.Sprintf("the story no longer calls %s() where the route does", answer.Name)
			}
		}
	}
	isInSection := func(hit bytecode.Hit) bool { return x.placeOf(hit.Mark).Section == section }
	if section != "" && !slices.ContainsFunc(signals.Hits, isInSection) {
		return fmt.Sprintf("the route no longer leads to %s, so the fault may still be there", section)
	}
	return ""
}

func countCalls(answers []bytecode.Answer, external string) int {
	n := 0
	for _, answer := range answers {
		if answer.Name == external {
			n++
		}
	}
	return n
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
