package ink

import (
	"context"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/transcript"
)

// Ask runs any steps on a worker's runtime.
func Ask(ctx context.Context, runtime *driver.Runner, bytecode *Bytecode, steps []protocol.Step) driver.Reply {
	reply, _ := player{Runner: runtime, bytecode: bytecode}.ask(ctx, steps, driver.MaxOutput)
	return reply
}

// PlaySaving is Play on a worker that saves before each choice, and loads that state into a new story.
func PlaySaving(ctx context.Context, runtime *driver.Runner, bytecode *Bytecode, input string) Playthrough {
	inputs := transcript.ParseInput(input)
	turns := turnsFor(inputs)
	for i := range len(turns) - 1 {
		turns[i].steps = append(turns[i].steps, restoreSteps...)
	}
	return player{Runner: runtime, bytecode: bytecode}.playTurns(ctx, turns, driver.MaxOutput).transcribed(turns, inputs)
}
