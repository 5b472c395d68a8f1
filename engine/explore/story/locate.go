package story

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

const (
	// loopSample is how many of a loop's last jumps are looked at.
	loopSample = 200
	// tracesPerRequest keeps a request's answer well within a driver's limit on output.
	tracesPerRequest = 100
)

// trace is the lines that a player ran in the last turn of a route.
type trace struct {
	turn transcript.Turn
	// hits are in order. Each Offset counts the letters that the turn had printed by then.
	hits []bytecode.Hit
	// before says, for each of the turn's outputs, how many hits came in those before it.
	before []int
	failed bool
}

func (x *exploration) locateAll(ctx context.Context, troubles []*trouble) {
	x.traceTogether(ctx, troubles)
	var done atomic.Int64
	_ = parallel.For(len(troubles), x.Jobs, func(i int) error {
		x.Progress(fmt.Sprintf("Finding the lines: %d of %d", done.Add(1), len(troubles)))
		place := result.Location{File: x.record.Subject}
		if hit, ok := x.locate(ctx, troubles[i]); ok {
			place = x.placeOf(hit.Mark)
		}
		troubles[i].place = &place
		return nil
	})
}

// markReached counts the lines in the traces of located suspects. A guide that crashes loses the line that was under
// way, and with it the search's word of what ran.
func (x *exploration) markReached(suspects []*trouble) {
	for _, t := range suspects {
		for _, hit := range t.traced.hits {
			if !hit.Offered {
				x.guide.reached[hit.Mark] = true
			}
		}
	}
}

func (x *exploration) placeOf(mark int) result.Location {
	m := x.guide.story.Marks[mark]
	return result.Location{File: x.subject.paths[m.File], Line: m.Line, Section: m.Section, Listing: x.isListed()}
}

func (x *exploration) isListed() bool { return x.guide.story.Listing != "" }

// sourceLine returns the text of a mark's line.
func (x *exploration) sourceLine(mark int) string {
	m := x.guide.story.Marks[mark]
	return strings.Split(x.sourceText(m.File), "\n")[m.Line-1]
}

func (x *exploration) sourceText(file int) string {
	if x.isListed() {
		return x.guide.story.Listing
	}
	return string(x.subject.Text[file].Text)
}

// traceTogether traces the troubles that it can from the search's saved states, many to a request.
// Loading a large story takes far longer than playing a turn of it.
func (x *exploration) traceTogether(ctx context.Context, troubles []*trouble) {
	if x.searched == nil || !restores(x.guide.Runner) {
		return
	}
	var stretches []*stretch
	origins := map[*stretch]*trouble{}
	for _, t := range troubles {
		end := x.searched.find(t.route)
		if end != nil && (t.sort == problemTrouble || t.sort == differenceTrouble) {
			s := &stretch{from: end.parent, numbers: []int{end.number}, luck: end.luck}
			stretches = append(stretches, s)
			origins[s] = t
		}
	}
	if len(stretches) == 0 {
		return
	}
	code := x.guide.render(bytecode.Conditions{}, bytecode.Probes{Tracing: true, Jumps: mostJumps})
	for batch := range slices.Chunk(stretches, tracesPerRequest) {
		x.Progress("Finding the lines")
		played := x.guide.playFromSaves(ctx, code, batch)
		for _, s := range batch[:played] {
			if t := origins[s]; x.standsForPlainPlay(s.turns[0], t) {
				t.traced = new(x.readTrace(s.turns[0]))
			}
		}
	}
}

// standsForPlainPlay reports whether a turn from a saved state went as the guide's plain play of a trouble did.
// A fault in saving would otherwise move the finding.
func (x *exploration) standsForPlainPlay(turn transcript.Turn, t *trouble) bool {
	i := slices.IndexFunc(t.sides, func(s side) bool { return slices.Contains(s.players, x.guide.player) })
	if i < 0 {
		return len(t.sides) == 0
	}
	plain := t.sides[i].play.turn(t.route.lastTurn())
	text := x.guide.story.Read(storyText(turn.Outputs)).Text
	return diff.Squash(text) == diff.Squash(storyText(plain.Outputs)) && len(problemsOf(turn)) == len(problemsOf(plain))
}

// trace plays a trouble's route with every line reported in its last turn, on one of a side's players.
func (x *exploration) trace(ctx context.Context, of *trouble, on side) trace {
	r := of.route
	p := x.guide.player
	readsJSON := func(p *player) bool { return p.build.story != nil }
	if i := slices.IndexFunc(on.players, readsJSON); i >= 0 && !slices.Contains(on.players, p) {
		p = on.players[i]
	}
	if of.traced != nil && p == x.guide.player {
		return *of.traced
	}
	probes := tracing(r)
	if of.sort == loopTrouble {
		probes.Jumps = x.guide.jumps
		probes.TraceAfterJumps = x.guide.jumps - loopSample
	}
	code := x.guide.render(r.conditions(), probes)
	got := p.playOnce(p.patient(ctx, len(r.steps)), code, r.choices())
	t := x.readTrace(got.turn(r.lastTurn()))
	t.failed = got.failed()
	return t
}

// tracing returns the probes that follow a route's last turn as plain play takes it.
func tracing(r route) bytecode.Probes {
	return bytecode.Probes{Tracing: true, TraceFrom: r.lastTurn(), Jumps: mostJumps, NoLuck: true}
}

func (x *exploration) readTrace(turn transcript.Turn) trace {
	t := trace{turn: turn}
	written := 0
	for _, output := range t.turn.Outputs {
		t.before = append(t.before, len(t.hits))
		signals := x.guide.story.Read(output.Text)
		for _, hit := range signals.Hits {
			hit.Offset = written + letters(signals.Text[:hit.Offset])
			t.hits = append(t.hits, hit)
		}
		written += letters(signals.Text)
	}
	return t
}

func (x *exploration) locate(ctx context.Context, t *trouble) (bytecode.Hit, bool) {
	if t.sort == differenceTrouble {
		return x.locateDifference(ctx, t)
	}
	var on side
	if len(t.sides) > 0 {
		on = t.sides[len(t.sides)-1]
	}
	traced := x.trace(ctx, t, on)
	if len(t.sides) == 0 {
		t.traced = &traced
	}
	switch {
	case t.sort == loopTrouble:
		return traced.firstOfLoop()
	case t.sort == faultTrouble && (!traced.failed || len(traced.hits) == 0) && len(t.sides) > 1:
		// What the runtime printed was lost, so the best that can be said is where the turn begins.
		t.vague = true
		return first(x.trace(ctx, t, t.sides[0]).hits)
	case t.sort == faultTrouble:
		return last(traced.hits)
	}
	hit, ok := traced.problemLine(t.message)
	t.noChoice = hit.Offered
	return hit, ok
}

// problemLine returns the line that caused a problem. For a dead end at a list of choices, that is the first of them.
func (t trace) problemLine(message string) (bytecode.Hit, bool) {
	hits := t.upToProblem(message)
	for isDeadEnd(message) && len(hits) > 1 && hits[len(hits)-1].Offered && hits[len(hits)-2].Offered {
		hits = hits[:len(hits)-1]
	}
	return last(hits)
}

func first(hits []bytecode.Hit) (bytecode.Hit, bool) { return last(hits[:min(len(hits), 1)]) }

func last(hits []bytecode.Hit) (bytecode.Hit, bool) {
	if len(hits) == 0 {
		return bytecode.Hit{}, false
	}
	return hits[len(hits)-1], true
}

// firstOfLoop returns the same line of a loop wherever it was entered or stopped.
func (t trace) firstOfLoop() (bytecode.Hit, bool) {
	sample := slices.Clone(t.hits)
	slices.SortFunc(sample, func(a, b bytecode.Hit) int { return a.Mark - b.Mark })
	return first(sample)
}

// upToProblem returns the hits before the problem with this message, or else before the first problem.
func (t trace) upToProblem(message string) []bytecode.Hit {
	end := len(t.hits)
	for i, output := range slices.Backward(t.turn.Outputs) {
		for _, problem := range problemsOf(transcript.Turn{Outputs: []transcript.Output{output}}) {
			end = t.before[i]
			if plainMessage(problem) == plainMessage(message) {
				return t.hits[:end]
			}
		}
	}
	return t.hits[:end]
}

// printing returns the line that printed a turn's letter n.
func (t trace) printing(n int) (bytecode.Hit, bool) {
	return last(slices.DeleteFunc(slices.Clone(t.hits), func(hit bytecode.Hit) bool {
		return hit.Offered || hit.Offset > n
	}))
}

func storyText(outputs []transcript.Output) string {
	var text strings.Builder
	for _, output := range outputs {
		text.WriteString(output.Text)
	}
	return text.String()
}

func (x *exploration) locateDifference(ctx context.Context, t *trouble) (bytecode.Hit, bool) {
	turn := t.route.lastTurn()
	a, b := t.sides[0].play.turn(turn), t.sides[1].play.turn(turn)
	traceOn := func(side int) trace { return x.trace(ctx, t, t.sides[side]) }
	textA, textB := storyText(a.Outputs), storyText(b.Outputs)
	odd := oddLetter(textA, textB)
	tagged, tagsDiffer := oddTags(a.Outputs, b.Outputs)
	switch {
	case len(problemsOf(b)) > len(problemsOf(a)):
		return traceOn(1).problemLine(problemsOf(b)[len(problemsOf(a))])
	case len(problemsOf(a)) > len(problemsOf(b)):
		return traceOn(0).problemLine(problemsOf(a)[len(problemsOf(b))])
	case textA != textB && t.difference.whitespace:
		return traceOn(0).printing(max(letters(textA[:commonPrefix(textA, textB)])-1, 0))
	case tagsDiffer && (tagged < odd || diff.Squash(textA) == diff.Squash(textB)):
		return traceOn(0).printing(tagged)
	case diff.Squash(textA) != diff.Squash(textB) && odd < letters(textA):
		return traceOn(0).printing(odd)
	case diff.Squash(textA) != diff.Squash(textB):
		return traceOn(1).printing(odd)
	}
	return x.locateChoice(traceOn(0), oddChoice(a.Choices, b.Choices))
}

// oddTags returns how many letters come before the first line whose tags differ.
func oddTags(a, b []transcript.Output) (before int, differ bool) {
	for i := range min(len(a), len(b)) {
		moved := len(a[i].Tags) > 0 && (diff.Squash(a[i].Text) == "") != (diff.Squash(b[i].Text) == "")
		if moved || !slices.Equal(a[i].Tags, b[i].Tags) {
			return letters(storyText(a[:i])), true
		}
	}
	return 0, false
}

// oddChoice returns the first choice that one of two menus has more often.
func oddChoice(a, b []string) string {
	surplus := map[string]int{}
	for _, text := range a {
		surplus[text]++
	}
	for _, text := range b {
		surplus[text]--
	}
	for _, text := range slices.Concat(a, b) {
		if surplus[text] != 0 {
			return text
		}
	}
	return ""
}

// locateChoice returns the choice, of those that were weighed, whose line has the most of these words.
func (x *exploration) locateChoice(t trace, text string) (bytecode.Hit, bool) {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	best, found := last(t.hits)
	most := -1
	for _, hit := range t.hits {
		if !hit.Offered {
			continue
		}
		line := x.sourceLine(hit.Mark)
		// Logic decides between lines with as many words, since plain text seldom differs.
		score := min(strings.Count(line, "{"), 1)
		for _, word := range words {
			if strings.Contains(line, word) {
				score += 2
			}
		}
		if score > most {
			best, most = hit, score
		}
	}
	return best, found
}
