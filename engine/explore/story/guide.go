package story

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

const (
	// requestTime is about how long one request of the search should take. The time limit loses no more than that.
	requestTime = 400 * time.Millisecond
	// Each request loads the story anew. So for a large one, it takes as long as loadsPerRequest loads instead.
	loadsPerRequest = 5
)

// guide is the runtime that plays the probed story.
type guide struct {
	*player
	story *bytecode.Probed
	// unprobed is what the same compiler made of the story as it was written.
	unprobed *ink.Bytecode
	// reached says of each mark whether a path has passed it.
	reached []bool
	jumps   int
	jobs    int
	// stretchTime is how long a stretch took in the last round, with its share of loading the story.
	stretchTime time.Duration
	// loadTime is how long a request takes that plays nothing. It is 0 until it is measured.
	loadTime time.Duration
}

// stretch is some turns to play from a node. A request cannot react to menus, so after the first choice it
// asks for random numbers, and the runtime refuses those that are too high.
type stretch struct {
	from *node
	// numbers are the choices to ask for. From an opening, the first is 0.
	numbers []int
	luck    int

	// turns has one for each number, until the story ends or the guide fails. It is nil if there was no time to play.
	turns []transcript.Turn
	// fault is how the guide failed in the last turn, if it did.
	fault *result.Outcome
	// states has the story's state after some of the turns, by their index, if the guide can save.
	states  map[int]string
	elapsed time.Duration
}

func restores(d *driver.Runner) bool { return d.Can("portable-save") && d.Can("variables") }

// chooseGuide takes the runtime that is best at searching, of those that get through the story's opening.
func (x *exploration) chooseGuide(ctx context.Context) error {
	story, err := x.probed(ctx)
	if err != nil {
		return err
	}
	candidates := slices.DeleteFunc(slices.Clone(x.players), func(p *player) bool {
		return p.saving || p.build.story == nil
	})
	slices.SortStableFunc(candidates, func(a, b *player) int {
		return cmp.Or(prefer(restores(a.Runner), restores(b.Runner)), prefer(!a.OneShot, !b.OneShot),
			prefer(a.Reference, b.Reference), len(b.Capabilities)-len(a.Capabilities),
			result.CompareVersions(b.Version, a.Version))
	})
	x.guide = &guide{
		player: candidates[0], story: story, unprobed: x.builds[0].compiled,
		reached: make([]bool, len(story.Marks)), jumps: firstJumps, jobs: x.Jobs,
	}
	if len(candidates) == 1 {
		return nil
	}
	opening := x.guide.render(bytecode.Conditions{}, bytecode.Probes{})
	for _, p := range candidates {
		if !p.playOnce(p.patient(ctx, 1), opening, nil).failed() {
			x.guide.player = p
			break
		}
	}
	return nil
}

func (g *guide) render(conditions bytecode.Conditions, probes bytecode.Probes) *ink.Bytecode {
	probes.Reached = g.reached
	probes.Jumps = cmp.Or(probes.Jumps, g.jumps)
	return g.unprobed.Edited(g.story.Render(conditions, probes))
}

// run plays stretches, and fills in what came of them. How they are shared among requests has no effect on that.
func (g *guide) run(ctx context.Context, stretches []*stretch) {
	size := 1
	var code *ink.Bytecode
	if restores(g.Runner) {
		code = g.render(bytecode.Conditions{}, bytecode.Probes{})
		if g.loadTime == 0 {
			g.loadTime = ink.Ask(ctx, g.Runner, code, firstSteps()).Elapsed
		}
		size = g.batchSize()
	}
	batches := slices.Collect(slices.Chunk(stretches, size))
	_ = parallel.For(len(batches), g.jobs, func(i int) error {
		for rest := batches[i]; len(rest) > 0 && ctx.Err() == nil; {
			if code != nil {
				rest = rest[g.playFromSaves(ctx, code, rest):]
			}
			if len(rest) > 0 && ctx.Err() == nil {
				g.playFromStart(ctx, rest[0])
				rest = rest[1:]
			}
		}
		return nil
	})
	g.stretchTime = 0
	for _, s := range stretches {
		g.stretchTime += s.elapsed / time.Duration(len(stretches))
	}
}

// batchSize returns how many stretches go into one request.
func (g *guide) batchSize() int {
	wanted := max(requestTime, loadsPerRequest*g.loadTime)
	return max(int(wanted/max(g.stretchTime, 1)), 1)
}

// playFromStart plays a stretch with nothing but choices, which any runtime can.
func (g *guide) playFromStart(ctx context.Context, s *stretch) {
	r := s.from.route()
	choices := slices.Concat(r.choices(), s.numbers)
	if s.from.isOpening() {
		choices = s.numbers[1:]
	}
	got := g.play(ctx, g.render(r.conditions(), bytecode.Probes{Luck: s.luck}), choices)
	if got.failed() && !got.outcome.Endless() && g.story.Varies() {
		// A crash loses the line that was under way, and with it what the externals returned.
		traced := g.render(r.conditions(), bytecode.Probes{Luck: s.luck, Tracing: true, TraceFrom: len(choices) + 1})
		if again := g.play(ctx, traced, choices); again.failed() {
			got = again
		}
	}
	if ctx.Err() != nil {
		return
	}
	s.elapsed = got.elapsed
	s.turns = []transcript.Turn{{}}
	if len(got.turns) > len(r.steps) {
		s.turns = got.turns[len(r.steps):]
	}
	if got.failed() {
		s.fault = &got.outcome
	}
}

// playFromSaves plays stretches in one request, each from the nearest saved state. It returns how many went well.
func (g *guide) playFromSaves(ctx context.Context, code *ink.Bytecode, stretches []*stretch) int {
	steps := firstSteps()
	// A stretch's own steps lie between its two indexes.
	bounds := make([][2]int, len(stretches))
	for i, s := range stretches {
		steps = g.stepsTo(steps, s.from)
		steps = g.withLuck(steps, s.luck)
		bounds[i][0] = len(steps)
		for n, number := range s.numbers {
			steps = withTurn(steps, number)
			if (n+1)%shortStretch == 0 || n == len(s.numbers)-1 {
				steps = append(steps, protocol.Step{Do: "save", Name: new("latest")})
			}
		}
		bounds[i][1] = len(steps)
	}
	reply := ink.Ask(g.patient(ctx, len(steps)/2), g.Runner, code, steps)
	if reply.Overlong {
		return 0
	}
	done := 0
	for i, s := range stretches {
		start, end := bounds[i][0], bounds[i][1]
		if end > len(reply.Steps) || !arrived(steps[done:start], reply.Steps[done:start]) {
			return i
		}
		s.read(steps[start:end], reply.Steps[start:end])
		s.elapsed = reply.Elapsed / time.Duration(len(stretches))
		done = end
	}
	g.turnTime.Store(int64(reply.Elapsed) / int64(len(steps)/2))
	return len(stretches)
}

const freshState = "fresh"

func firstSteps() []protocol.Step { return []protocol.Step{{Do: "save", Name: new(freshState)}} }

// stepsTo adds the steps that bring the story to a node.
func (g *guide) stepsTo(steps []protocol.Step, n *node) []protocol.Step {
	switch {
	case n.state != "":
		return append(steps, protocol.Step{Do: "load", Text: &n.state})
	case n.isOpening():
		return append(steps, protocol.Step{Do: "load", Name: new(freshState)},
			setStep(bytecode.StartVariable, n.start),
			setStep(bytecode.StateVariable, n.seed),
			setStep(bytecode.ShuffleVariable, n.seed))
	}
	return withTurn(g.withLuck(g.stepsTo(steps, n.parent), n.luck), n.number)
}

func (g *guide) withLuck(steps []protocol.Step, luck int) []protocol.Step {
	if !g.story.Varies() {
		return steps
	}
	return append(steps, setStep(bytecode.LuckVariable, luck))
}

func setStep(name string, value int) protocol.Step {
	return protocol.Step{Do: "set", Name: &name, Value: json.RawMessage(strconv.Itoa(value))}
}

func withTurn(steps []protocol.Step, number int) []protocol.Step {
	if number > 0 {
		steps = append(steps, protocol.Step{Do: "choose", Index: new(number - 1)})
	}
	return append(steps, protocol.Step{Do: "play"})
}

// arrived reports whether the steps to a node did as they should. The story's own errors on the way do not matter.
func arrived(steps []protocol.Step, answers []protocol.Events) bool {
	for i, events := range answers {
		if len(events.Of("rejected")) > 0 || steps[i].Do != "play" && len(events.Of("error")) > 0 {
			return false
		}
	}
	return true
}

func (s *stretch) read(steps []protocol.Step, answers []protocol.Events) {
	s.states = map[int]string{}
	var choosing protocol.Events
	for i, answer := range answers {
		switch steps[i].Do {
		case "choose":
			choosing = answer
		case "play":
			s.turns = append(s.turns, ink.TurnOf(append(choosing, answer...)))
		case "save":
			if saved := answer.Of("saved"); len(saved) == 1 {
				s.states[len(s.turns)-1] = string(saved[0].Text)
			}
		}
	}
}
