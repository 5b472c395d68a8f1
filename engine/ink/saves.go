package ink

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// maxHandovers bounds the choices at which a save is moved, since each replays the rest of the story.
const maxHandovers = 8

var (
	saveStep     = protocol.Step{Do: "save", Name: new("state")}
	listingStep  = protocol.Step{Do: "choices"}
	restoreSteps = []protocol.Step{saveStep, {Do: "restart"}, {Do: "load", Name: saveStep.Name}, listingStep}
)

// checkSaves runs the checks on the pairings that pass without saving. Each runtime, or pair of
// runtimes, is checked on the first build that it passes.
func (c *Case) checkSaves(ctx context.Context, checks []result.Check, pairings []pairing) []engine.Play {
	if len(checks) == 0 {
		return nil
	}
	pairings = slices.DeleteFunc(pairings, func(p pairing) bool {
		return p.Outcome.Status != result.Success || !p.runtime.Can("save") || len(p.stops()) == 0
	})
	var jobs []func() engine.Play
	taken := map[result.Key]bool{}
	add := func(key result.Key, p pairing, play func() Playthrough) {
		if slices.Contains(checks, key.Check) && !taken[key] {
			taken[key] = true
			key.Compiler = p.compilers[0].name
			jobs = append(jobs, func() engine.Play { return p.play(key, play()) })
		}
	}
	for _, saver := range pairings {
		add(result.Key{Check: result.SaveLoad, Runtime: saver.runtime.Name}, saver, func() Playthrough {
			return c.compare(c.playSaving(ctx, saver, restoreSteps...))
		})
		saved := sync.OnceValue(func() Playthrough { return c.playSaving(ctx, saver, saveStep) })
		for _, loader := range pairings {
			if loader.build == saver.build && saver.runtime.Can("portable-save") && loader.runtime.Can("portable-save") {
				add(result.Key{Check: result.CrossSave, Saver: saver.runtime.Name, Runtime: loader.runtime.Name}, saver, func() Playthrough {
					return c.handOver(ctx, saved(), loader)
				})
			}
		}
	}
	return parallel.Each(jobs, func(job func() engine.Play) engine.Play { return job() })
}

// stops returns the legs at whose end the story newly waits for a choice.
func (p Playthrough) stops() []int {
	var stops []int
	for i, l := range p.legs {
		if len(l.choices()) > 0 && len(l.events.Of("rejected")) == 0 {
			stops = append(stops, i)
		}
	}
	return stops
}

// playSaving plays a pairing again, with extra steps at each stop.
func (c *Case) playSaving(ctx context.Context, p pairing, extra ...protocol.Step) Playthrough {
	input := transcript.ParseInput(string(c.record.Input))
	legs := legsFor(input)
	for _, i := range p.stops() {
		legs[i].steps = append(legs[i].steps, extra...)
	}
	trace := playLegs(ctx, p.runtime, p.Bytecode, legs, driver.MaxOutput)
	return playthrough(p.runtime, p.Bytecode, trace, transcribe(legs, input), legs)
}

// handOver finishes a saved playthrough on another runtime from each of its stops, and returns the first that goes wrong.
func (c *Case) handOver(ctx context.Context, saved Playthrough, loader pairing) Playthrough {
	played := c.compare(saved)
	if played.Outcome.Status != result.Success {
		played.Outcome.Message = "while saving: " + cmp.Or(played.Outcome.Message, "the transcript changed")
		return played
	}
	input, stops := transcript.ParseInput(string(c.record.Input)), saved.stops()
	count := min(len(stops), maxHandovers)
	for n := 0; n < count && played.Outcome.Status == result.Success; n++ {
		stop := stops[n*(len(stops)-1)/max(count-1, 1)]
		legs := legsFor(input)
		var trace driver.Trace
		if states := saved.legs[stop].events.Of("saved"); len(states) == 1 {
			legs[stop].steps = []protocol.Step{{Do: "load", Text: new(string(states[0].Text))}, listingStep}
			trace = playLegs(ctx, loader.runtime, loader.Bytecode, legs[stop:], len(c.record.Expected))
		}
		// The text up to the stop is the saver's, and the choices there are the loader's.
		before := slices.DeleteFunc(slices.Clone(saved.legs[stop].events), func(e *protocol.Event) bool { return e.Event == "choices" })
		legs[stop].events = append(before, legs[stop].events...)
		copy(legs, saved.legs[:stop])
		played = c.compare(playthrough(loader.runtime, loader.Bytecode, trace, transcribe(legs, input), nil))
	}
	return played
}
