// Package explore walks an Ink story's choices on several implementations, and finds where they
// disagree and where a player can break the story.
package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

// roundSize is how many paths are played between two steering decisions. It does not depend on
// --jobs, so that a seed gives the same walk on any machine.
const roundSize = 8

// draws is how many outcomes of a story's randomness share the limits.
const draws = 8

const caseName = "story"

// Limits bound an exploration. A Paths or Time of 0 is no limit.
type Limits struct {
	Paths int
	Time  time.Duration
	// Depth is the most choices in one path.
	Depth int
	Seed  uint64
}

// Exploration is what a walk found.
type Exploration struct {
	Findings []*Finding
	// LeftOut names the runtimes that read no compiler's output.
	LeftOut []string
	Coverage
}

// Coverage says how much of the story a walk saw.
type Coverage struct {
	Paths, Pairs int
	// Draws counts the outcomes of the story's randomness that were played. It is 0 for a story with none.
	Draws int
	// CutShort counts the paths that reached the depth limit.
	CutShort int
	// Stopped says why the walk ended.
	Stopped                      string
	ChoicesTaken, ChoicesOffered int
	// TextSeen of TextTotal pieces of the story's text were printed.
	TextSeen, TextTotal int
}

// pair is a compiler's output on a runtime.
type pair struct {
	compiler, runtime *driver.Runner
	bytecode          *ink.Bytecode
}

func (p pair) String() string { return p.compiler.Name + " + " + p.runtime.Name }

func (p pair) isReference() bool { return p.compiler.Reference && p.runtime.Reference }

func (p pair) play(ctx context.Context, choices path) result.Outcome {
	return ink.Play(ctx, p.runtime, caseName, p.bytecode, choices.input()).Outcome
}

type explorer struct {
	Exploration
	limits Limits
	// story is the current draw of the story.
	story []result.File
	// pairs start with the reference, if it is there. guide is the pair that paths are found on.
	pairs    []pair
	guide    pair
	frontier frontier
	lines    map[string]bool
}

// Explore walks a story, whose first file is the main one.
func Explore(ctx context.Context, drivers []*driver.Runner, story []result.File, limits Limits) (*Exploration, error) {
	x := &explorer{limits: limits, lines: map[string]bool{}, frontier: frontier{byWords: map[[2]string]*choice{}, maxDepth: limits.Depth}}
	_, random := derandomise(story, 0)
	count, started := 1, time.Now()
	if random {
		count = draws
	}
	limited, cancel := within(ctx, limits.Time)
	defer cancel()
	for n := 1; n <= count && limited.Err() == nil; n++ {
		// What one draw leaves of its share, the next may use.
		share := Limits{Paths: (limits.Paths*n + count - 1) / count, Time: limits.Time * time.Duration(n) / time.Duration(count), Seed: limits.Seed*draws + uint64(n)}
		if share.Paths > 0 && x.Paths == share.Paths {
			continue
		}
		if x.story, _ = derandomise(story, share.Seed); random {
			x.Draws++
		}
		x.frontier.restart()
		if err := cmp.Or(x.compile(ctx, drivers), context.Cause(ctx)); err != nil {
			return nil, err
		}
		if err := cmp.Or(x.walk(limited, share, started), context.Cause(ctx)); err != nil {
			return nil, err
		}
	}
	if x.Paths == 0 {
		return nil, fmt.Errorf("no path ended within --time %v; the story may loop for ever, which a shorter --timeout would report", limits.Time)
	}
	x.Pairs = len(x.pairs)
	x.ChoicesTaken, x.ChoicesOffered = x.frontier.coverage()
	x.measureText()
	slices.SortStableFunc(x.Findings, func(a, b *Finding) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), len(a.path)-len(b.path)) })
	return &x.Exploration, nil
}

func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, limit)
}

func (x *explorer) compile(ctx context.Context, drivers []*driver.Runner) error {
	compilers, runtimes := engine.WithRole(drivers, result.Compiler), engine.WithRole(drivers, result.Runtime)
	if len(compilers) == 0 || len(runtimes) == 0 {
		return errors.New("exploring needs an Ink compiler and an Ink runtime; name both")
	}
	var refusals []error
	x.pairs, x.LeftOut = nil, nil
	for i, build := range parallel.Each(compilers, func(d *driver.Runner) ink.Build { return ink.Compile(ctx, d, caseName, x.story) }) {
		if build.Bytecode == nil {
			refusals = append(refusals, fmt.Errorf("%s cannot compile the story: %s", compilers[i].Name, build.Failure.Message))
			x.note(&Finding{Kind: Crash, Summary: refusals[len(refusals)-1].Error(), cause: compilers[i].Name})
			continue
		}
		for _, runtime := range runtimes {
			if runtime.Format == compilers[i].Format && ink.Claims(runtime, build.Bytecode) {
				x.pairs = append(x.pairs, pair{compilers[i], runtime, build.Bytecode})
			}
		}
	}
	if len(x.pairs) == 0 {
		return cmp.Or(context.Cause(ctx), errors.Join(refusals...), errors.New("none of these runtimes reads the bytecode of these compilers"))
	}
	for _, runtime := range runtimes {
		if !slices.ContainsFunc(x.pairs, func(p pair) bool { return p.runtime == runtime }) {
			x.LeftOut = append(x.LeftOut, runtime.Name)
		}
	}
	if i := slices.IndexFunc(x.pairs, pair.isReference); i > 0 {
		x.pairs[0], x.pairs[i] = x.pairs[i], x.pairs[0]
	}
	// Any path is a fair test, so the guide is chosen for speed.
	x.guide = x.pairs[max(slices.IndexFunc(x.pairs, func(p pair) bool { return !p.runtime.OneShot }), 0)]
	return nil
}

// playthrough is one path with what each pair made of it.
type playthrough struct {
	path     path
	menus    []menu
	outcomes []result.Outcome
	// complete is false if the time ran out meanwhile.
	complete bool
}

// walk plays paths until there are none left, or all paths and time since started come to share.
func (x *explorer) walk(ctx context.Context, share Limits, started time.Time) error {
	random := rand.New(rand.NewPCG(share.Seed, 0))
	for starts := []path{nil}; len(starts) > 0; {
		type job struct {
			start path
			seed  uint64
		}
		jobs := make([]job, len(starts))
		for i, start := range starts {
			jobs[i] = job{start, random.Uint64()}
		}
		for _, played := range parallel.Each(jobs, func(j job) playthrough { return x.playFrom(ctx, j.start, rand.New(rand.NewPCG(j.seed, 0))) }) {
			if played.complete {
				if err := x.learn(played); err != nil {
					return err
				}
			}
		}
		count := roundSize
		if share.Paths > 0 {
			count = min(count, share.Paths-x.Paths)
		}
		starts = x.frontier.next(max(count, 1), random)
		if ctx.Err() != nil || share.Time > 0 && time.Since(started) > share.Time {
			x.Stopped = "the time ran out"
			return nil
		} else if count == 0 && len(starts) > 0 {
			x.Stopped = "the limit on paths was reached"
			return nil
		}
	}
	x.Stopped = cmp.Or(x.Stopped, "every path was played")
	return nil
}

// playFrom goes on from start with random choices to the story's end, and replays that path on every pair.
// A request cannot react to menus, so it types random numbers, and the runtime refuses those that are too high.
func (x *explorer) playFrom(ctx context.Context, start path, random *rand.Rand) playthrough {
	played := playthrough{path: start}
	for batch := 256; ; batch *= 2 {
		typed := slices.Clone(played.path)
		for range batch {
			// Every other number is low, so that one wide menu does not waste most of them.
			typed = append(typed, 1+random.IntN([]int{3, max(x.frontier.widest, 3)}[random.IntN(2)]))
		}
		outcome := x.guide.play(ctx, typed)
		before := len(played.path)
		played.menus = menus(string(outcome.Output))
		if played.path = accepted(typed, played.menus); outcome.Status != result.Success {
			x.traceFault(ctx, typed, &played)
			break
		}
		if len(played.path) == len(played.menus) || len(played.path) >= x.limits.Depth || len(played.path) <= before {
			break
		}
	}
	played.path = played.path[:min(len(played.path), x.limits.Depth)]
	played.menus = played.menus[:min(len(played.menus), x.limits.Depth+1)]
	played.outcomes = parallel.Each(x.pairs, func(p pair) result.Outcome { return p.play(ctx, played.path) })
	played.complete = ctx.Err() == nil
	return played
}

// traceFault finds the choice at which the guide failed, one choice at a time, because a driver that hangs or dies may not have flushed its output.
func (x *explorer) traceFault(ctx context.Context, typed path, played *playthrough) {
	for known := -1; known < len(played.path); {
		known = len(played.path)
		outcome := x.guide.play(ctx, played.path)
		if outcome.Status != result.Success {
			return
		}
		played.menus = menus(string(outcome.Output))
		played.path = accepted(typed, played.menus)
	}
}

func (x *explorer) learn(played playthrough) error {
	if i := slices.IndexFunc(played.outcomes, func(o result.Outcome) bool { return o.Status == result.InfraError }); i >= 0 {
		return fmt.Errorf("%s could not be run: %s", x.pairs[i], played.outcomes[i].Message)
	}
	x.Paths++
	if len(played.menus) > len(played.path) && len(played.path) == x.limits.Depth {
		x.CutShort++
	}
	x.frontier.learn(played.path, played.menus)
	if transcript := x.examine(played); transcript != "" {
		for line := range strings.Lines(transcript) {
			x.lines[line] = true
		}
	}
	return nil
}

func (x *explorer) measureText() {
	var printed strings.Builder
	for line := range x.lines {
		printed.WriteString(strings.Join(strings.Fields(line), " ") + "\n")
	}
	for _, fragment := range ink.Fragments(x.guide.bytecode) {
		if fragment = strings.Join(strings.Fields(fragment), " "); fragment != "" {
			x.TextTotal++
			if strings.Contains(printed.String(), fragment) {
				x.TextSeen++
			}
		}
	}
}
