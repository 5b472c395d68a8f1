package ink

import (
	"cmp"
	"context"
	"fmt"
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
		return p.played.Outcome.Status != result.Success || !p.player.Can("save") || len(p.played.stops()) == 0
	})
	var jobs []func() engine.Play
	taken := map[result.Key]bool{}
	add := func(key result.Key, b *build, play func() Playthrough) {
		if slices.Contains(checks, key.Check) && !taken[key] {
			taken[key] = true
			jobs = append(jobs, func() engine.Play { return b.origins[0].play(key, play()) })
		}
	}
	for _, saver := range pairings {
		add(result.Key{Check: result.SaveLoad, Runtime: saver.player.Name}, saver.build, func() Playthrough {
			return c.compare(c.playSaving(ctx, saver, restoreSteps...))
		})
		saved := sync.OnceValue(func() Playthrough { return c.playSaving(ctx, saver, saveStep) })
		for _, loader := range pairings {
			if loader.build == saver.build && saver.player.Can("portable-save") && loader.player.Can("portable-save") {
				key := result.Key{Check: result.CrossSave, Saver: saver.player.Name, Runtime: loader.player.Name}
				add(key, saver.build, func() Playthrough { return c.handOver(ctx, saved(), loader.player) })
			}
		}
	}
	return parallel.Each(jobs, func(job func() engine.Play) engine.Play { return job() })
}

// stops returns the turns at whose end the story newly waits for a choice.
func (p Playthrough) stops() []int {
	var stops []int
	for i, t := range p.turns {
		if len(lastChoices(t.events)) > 0 && len(t.events.Of("rejected")) == 0 {
			stops = append(stops, i)
		}
	}
	return stops
}

// playSaving plays a pairing again, with extra steps at each stop.
func (c *Case) playSaving(ctx context.Context, p pairing, extra ...protocol.Step) Playthrough {
	inputs := transcript.ParseInput(string(c.record.Input))
	turns := turnsFor(inputs)
	for _, i := range p.played.stops() {
		turns[i].steps = append(turns[i].steps, extra...)
	}
	return p.player.playTurns(ctx, turns, driver.MaxOutput).transcribed(turns, inputs)
}

// handOver finishes a saved playthrough on another runtime from each of its stops.
// It returns the first that goes wrong.
func (c *Case) handOver(ctx context.Context, saved Playthrough, loader player) Playthrough {
	played := c.compare(saved)
	if played.Outcome.Status != result.Success {
		played.Outcome.Message = "while saving: " + cmp.Or(played.Outcome.Message, "the transcript changed")
		return played
	}
	stops := saved.stops()
	count := min(len(stops), maxHandovers)
	for n := 0; n < count && played.Outcome.Status == result.Success; n++ {
		evenlySpread := n * (len(stops) - 1) / max(count-1, 1)
		played = c.compare(c.resume(ctx, saved, stops[evenlySpread], loader))
		// A crash keeps its own message, which is part of its signature.
		if o := &played.Outcome; o.Status == result.Fail && o.Message == "" {
			o.Message = fmt.Sprintf("saved at choice %d", evenlySpread+1)
		}
	}
	return played
}

// resume loads the state that was saved at a stop, and plays on from there.
func (c *Case) resume(ctx context.Context, saved Playthrough, stop int, loader player) Playthrough {
	inputs := transcript.ParseInput(string(c.record.Input))
	turns := turnsFor(inputs)
	played := loader.ending(driver.Trace{}, "")
	if states := saved.turns[stop].events.Of("saved"); len(states) == 1 {
		turns[stop].steps = []protocol.Step{{Do: "load", Text: new(string(states[0].Text))}, listingStep}
		played = loader.playTurns(ctx, turns[stop:], len(c.record.Expected))
	}
	// The text up to the stop is the saver's, and the choices there are the loader's.
	listsChoices := func(e *protocol.Event) bool { return e.Event == "choices" }
	before := slices.DeleteFunc(slices.Clone(saved.turns[stop].events), listsChoices)
	turns[stop].events = append(before, turns[stop].events...)
	copy(turns, saved.turns[:stop])
	return played.transcribed(turns, inputs)
}
