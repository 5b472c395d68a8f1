package story

import (
	"slices"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// standing is how a player did on a path. A greater one is worse.
type standing int

const (
	same standing = iota
	whitespaceOnly
	tied
	differs
	crashes
)

// verdict is what the plays of one route come to.
type verdict struct {
	troubles  []*trouble
	standings map[*player]standing
}

// vote compares plays turn by turn. A player drops out once it has gone another way.
type vote struct {
	verdict
	route route
	plays map[*player]play
	live  []*player
	// authority, if set, is right by definition. Only the other players' troubles are then of interest.
	authority *player
}

// judge compares the plays of a route. Those that save and load are compared only with their twins.
func judge(r route, players []*player, plays map[*player]play) verdict {
	all := vote{route: r, plays: plays, verdict: verdict{standings: map[*player]standing{}}}
	var saving []*player
	for _, p := range players {
		_, played := plays[p]
		_, twinPlayed := plays[p.twin]
		if played && !p.saving {
			all.live = append(all.live, p)
		} else if played && twinPlayed {
			saving = append(saving, p)
		}
	}
	all.run()
	for _, p := range saving {
		pair := vote{route: r, plays: plays, live: []*player{p.twin, p}, authority: p.twin}
		pair.standings = map[*player]standing{}
		pair.run()
		all.standings[p] = pair.standings[p]
		all.troubles = append(all.troubles, pair.troubles...)
	}
	return all.verdict
}

func (v *vote) run() {
	for _, p := range v.live {
		v.standings[p] = same
	}
	for turn := 0; turn < len(v.route.steps) && len(v.live) > 0; turn++ {
		v.judgeFaults(turn)
		if len(v.live) > 0 {
			v.judgeTexts(turn)
		}
	}
}

func (v *vote) group(players []*player, key func(play) string) []side {
	var sides []side
	var keys []string
	for _, p := range players {
		k := key(v.plays[p])
		if !slices.Contains(keys, k) {
			keys = append(keys, k)
			sides = append(sides, side{play: v.plays[p]})
		}
		s := &sides[slices.Index(keys, k)]
		s.players = append(s.players, p)
	}
	return sides
}

// winner returns the index of the side that is taken to be right, or -1.
func (v *vote) winner(sides []side) int {
	groups := make([][]result.Driver, len(sides))
	for i, s := range sides {
		for _, p := range s.players {
			d := p.Driver
			d.Reference = p == v.authority || v.authority == nil && p.isReference()
			groups[i] = append(groups[i], d)
		}
	}
	return explore.Majority(groups)
}

// isReference is false for the reference runtime when it plays one of several ports' builds.
func (p *player) isReference() bool { return p.Reference && p.build.leads }

func (v *vote) note(t *trouble, turn int, worst standing) {
	t.route = v.route.upTo(turn)
	for _, p := range t.involved {
		v.standings[p] = max(v.standings[p], worst)
	}
	if v.authority == nil || len(t.involved) > 0 {
		v.troubles = append(v.troubles, t)
	}
}

func (v *vote) judgeFaults(turn int) {
	failed := func(p *player) bool { return v.plays[p].failedAt(turn) }
	if !slices.ContainsFunc(v.live, failed) {
		return
	}
	if v.authority != nil && failed(v.authority) {
		v.live = nil
		return
	}
	casualties := slices.DeleteFunc(slices.Clone(v.live), func(p *player) bool { return !failed(p) })
	v.live = slices.DeleteFunc(v.live, failed)
	sides := v.group(casualties, func(p play) string { return withoutNumbers(p.outcome.Message) })
	// A story can stop a runtime by right, as by dividing by zero, so going on must win a vote like any other answer.
	blamed := len(v.live) > 0 && v.winner([]side{{players: v.live}, {players: casualties}}) == 0
	if !blamed {
		for _, p := range v.live {
			v.standings[p] = max(v.standings[p], tied)
		}
	}
	// A reference that hangs where others go on may only be slow.
	stopsReference := slices.ContainsFunc(casualties, func(p *player) bool {
		outcome := v.plays[p].outcome
		return v.authority == nil && p.isReference() && !outcome.Endless()
	})
	if (len(v.live) == 0 || stopsReference && !blamed) && v.blameStory(turn, sides) {
		return
	}
	for _, s := range sides {
		t := &trouble{sort: faultTrouble, message: s.play.outcome.Message, involved: s.players}
		if len(v.live) > 0 {
			t.sides = v.group(v.live, func(p play) string { return masked(p, turn) })[:1]
		}
		s.blamed = blamed
		t.sides = append(t.sides, s)
		v.note(t, turn, crashes)
	}
}

// blameStory notes a fault that every player or the reference has as the story's own, unless it could be one port's.
func (v *vote) blameStory(turn int, sides []side) bool {
	t := &trouble{sort: faultTrouble, sides: sides, message: sides[max(v.winner(sides), 0)].play.outcome.Message}
	t.survivors = slices.Clone(v.live)
	if !slices.ContainsFunc(sides, func(s side) bool { return !s.play.outcome.Endless() }) {
		t.sort = loopTrouble
	} else if isOnePort(playersOf(sides)) {
		return false
	}
	v.note(t, turn, same)
	return true
}

// isOnePort reports whether players are all of one implementation, which is not the reference.
func isOnePort(players []*player) bool {
	return !slices.ContainsFunc(players, func(p *player) bool {
		return p.isReference() || p.Implementation != players[0].Implementation
	})
}

// masked returns a turn's text, in which the wording of errors makes no difference.
func masked(p play, turn int) string {
	if len(problemsOf(p.turn(turn))) == 0 {
		return p.text(turn)
	}
	return transcript.MaskErrors(p.text(turn))
}

func (v *vote) judgeTexts(turn int) {
	exact := func(p play) string { return masked(p, turn) }
	sides := v.group(v.live, exact)
	agreed := true
	if len(sides) > 1 {
		sides = v.group(v.live, func(p play) string { return diff.Squash(exact(p)) })
		agreed = v.judgeSides(turn, sides)
		v.judgeSides(turn, v.group(sides[0].players, exact))
	}
	lacksProblem := func(s side) bool { return len(problemsOf(s.play.turn(turn))) == 0 }
	if !agreed && slices.ContainsFunc(sides, lacksProblem) {
		return
	}
	// The reference words a problem best.
	if i := slices.IndexFunc(sides[0].players, (*player).isReference); i >= 0 {
		sides[0].play = v.plays[sides[0].players[i]]
	}
	for _, message := range problemsOf(sides[0].play.turn(turn)) {
		v.note(&trouble{sort: problemTrouble, message: message, sides: sides[:1]}, turn, same)
	}
}

// missesDeadEnd reports whether a play differs from the right one only in having no error for a dead end.
func missesDeadEnd(wrong, right play, turn int) bool {
	problems := problemsOf(right.turn(turn))
	return len(problems) == 1 && isDeadEnd(problems[0]) &&
		diff.Squash(transcript.WithoutErrors(right.text(turn))) == diff.Squash(wrong.text(turn))
}

// judgeSides moves the winning side to the front, notes how each other differs from it, and reports whether one won.
func (v *vote) judgeSides(turn int, sides []side) bool {
	winner := v.winner(sides)
	if winner > 0 {
		sides[0], sides[winner] = sides[winner], sides[0]
	}
	for _, other := range sides[1:] {
		other.blamed = winner >= 0
		t := &trouble{sort: differenceTrouble, sides: []side{sides[0], other}, involved: other.players}
		t.difference = differenceOf(masked(sides[0].play, turn), masked(other.play, turn))
		// The dead end is then a finding of its own, so each one need not be a divergence too.
		if winner >= 0 && missesDeadEnd(other.play, sides[0].play, turn) {
			t.difference.style = silentEnd
		}
		worst := differs
		if winner < 0 {
			t.involved = playersOf(t.sides)
			worst = tied
		}
		if t.difference.whitespace {
			worst = whitespaceOnly
		}
		v.note(t, turn, worst)
		if t.difference.style == "" {
			v.live = slices.DeleteFunc(v.live, func(p *player) bool { return slices.Contains(other.players, p) })
		}
	}
	return winner >= 0
}
