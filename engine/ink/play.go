package ink

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// Playthrough is what a runtime or an interpreter made of a story and its input.
type Playthrough struct {
	// Outcome has the whole transcript as its Output. Nothing has been compared, so its status is Success
	// unless the driver was at fault.
	Outcome result.Outcome
	Elapsed time.Duration
	// rejected is true if an interpreter reported an error in the source, in good order.
	rejected bool
	// turns are set for a worker.
	turns []turn
}

// player is a runtime with its bytecode, or an interpreter with its sources.
type player struct {
	*driver.Runner
	// caseName goes into a one-shot driver's paths.
	caseName string
	bytecode *Bytecode
	sources  []result.File
}

// Play plays bytecode with this input, one choice number on each line. One-shot drivers get name in their paths.
func Play(ctx context.Context, runtime *driver.Runner, name string, bytecode *Bytecode, input string) Playthrough {
	return player{Runner: runtime, caseName: name, bytecode: bytecode}.play(ctx, input, driver.MaxOutput)
}

func (p player) interprets() bool { return p.Role == result.Interpreter }

// play plays the story with this input. expected is about the size of the right transcript.
func (p player) play(ctx context.Context, input string, expected int) Playthrough {
	if refusal, refused := p.unclaimed(); refused {
		return refusal
	}
	if p.OneShot {
		return p.playOnce(ctx, input, expected)
	}
	inputs := transcript.ParseInput(input)
	turns := turnsFor(inputs)
	return p.playTurns(ctx, turns, expected).transcribed(turns, inputs)
}

func (p player) playOnce(ctx context.Context, input string, expected int) Playthrough {
	prepare := func(dir string) ([]string, error) {
		if p.interprets() {
			source, err := stageSources(dir, p.caseName, p.sources)
			return []string{source}, err
		}
		story := result.File{Name: outputFile, Text: result.Text(p.bytecode.Text)}
		folder, err := stage(dir, p.caseName, append(slices.Clone(p.bytecode.beside), story))
		return []string{filepath.Join(folder, outputFile)}, err
	}
	e := p.Execute(ctx, driver.Job{Input: input, Expected: expected, Prepare: prepare})
	rejection := ""
	if p.interprets() {
		rejection = oneShotRejection(e, e.Stdout+"\n"+e.Log)
	}
	played := p.ending(e.Trace, rejection)
	played.Outcome.Output = result.Text(Lines(e.Stdout))
	return played
}

// playTurns runs the turns' steps in one request, and fills in their events.
func (p player) playTurns(ctx context.Context, turns []turn, expected int) Playthrough {
	var steps []protocol.Step
	for _, t := range turns {
		steps = append(steps, t.steps...)
	}
	reply, rejection := p.ask(ctx, steps, expected)
	answered := slices.Concat(reply.Steps, []protocol.Events{reply.Unfinished})
	for i := range turns {
		n := min(len(turns[i].steps), len(answered))
		turns[i].events = slices.Concat(answered[:n]...)
		answered = answered[n:]
	}
	return p.ending(reply.Trace, rejection)
}

// requiredEvents gives, for each step that has an answer, the event that carries it.
var requiredEvents = map[string]string{
	"play": "choices", "choices": "choices", "continue": "text", "save": "saved",
	"get": "value", "call": "value", "visits": "value", "tags": "value",
	"current": "value", "can_continue": "value", "list": "value",
	"start_async": "value", "finish_async": "text", "finish_save": "saved",
}

// ask sends steps to a worker. A step that ends with neither its answer nor an error is a crash, never an empty answer.
// If an interpreter rejects the story, rejection is its error, and no step is answered.
func (p player) ask(ctx context.Context, steps []protocol.Step, expected int) (reply driver.Reply, rejection string) {
	if p.interprets() {
		reply, rejection = p.askInterpreter(ctx, steps, expected)
	} else {
		reply = p.Ask(ctx, protocol.Request{Program: p.bytecode.program, Steps: steps}, expected)
	}
	for i, events := range reply.Steps {
		if notice := slices.IndexFunc(events, isVersionNotice); notice >= 0 {
			if !strings.Contains(reply.Log, versionNotice) {
				reply.Print(events[notice].Message)
			}
			reply.Steps[i] = slices.DeleteFunc(slices.Clone(events), isVersionNotice)
		}
		if kind, ok := requiredEvents[steps[i].Do]; ok {
			reply.Require(events, steps[i].Do, kind)
		}
	}
	return reply, rejection
}

// askInterpreter puts a compile step before the others, and takes its answer off the reply.
func (p player) askInterpreter(ctx context.Context, steps []protocol.Step, expected int) (driver.Reply, string) {
	request := compileRequest(p.sources)
	request.Steps = append(request.Steps, steps...)
	reply := p.Ask(ctx, request, expected)
	if len(reply.Steps) == 0 {
		reply.Remark(reply.Unfinished)
		reply.Unfinished = nil
		return reply, ""
	}
	compiling := reply.Steps[0]
	reply.Steps = reply.Steps[1:]
	reply.Remark(compiling)
	rejection := workerRejection(compiling)
	if rejection == "" || reply.Fault != driver.NoFault {
		return reply, ""
	}
	reply.Steps = nil
	return reply, rejection
}

// versionNotice is how runtimes remark on bytecode that is older than they are. The reference
// writes it to its debug log, so it is no part of a transcript, though some ports send it as a warning.
const versionNotice = "Version of ink used to build story"

func isVersionNotice(e *protocol.Event) bool {
	return e.Event == "warning" && strings.Contains(e.Message, versionNotice)
}

// unclaimed returns the playthrough for bytecode whose version the runtime does not claim to read.
func (p player) unclaimed() (Playthrough, bool) {
	if p.interprets() || Claims(p.Runner, p.bytecode) {
		return Playthrough{}, false
	}
	message := fmt.Sprintf("the bytecode is version %d, and the runtime reads %d to %d",
		unclaimedVersion(p.Runner, p.bytecode), p.Bytecode[0], p.Bytecode[1])
	return Playthrough{Outcome: result.Outcome{Status: result.Incompatible, Message: message}}, true
}

// versionRefusal matches the reference's words as an error message, and not where a stack trace quotes source code.
var versionRefusal = regexp.MustCompile(`(?m)^\x{feff}?(?:(?:Exception in thread "\w+")?[\w .:\[\]]{1,80}[: ])?` +
	versionNotice + ` (?:was newer|is too old)`)

// ending returns a playthrough that says how the driver ended, and has no transcript yet.
func (p player) ending(trace driver.Trace, rejection string) Playthrough {
	outcome := engine.OutcomeOf(trace)
	switch {
	case rejection != "":
		outcome = rejected(outcome, rejection)
	case p.interprets(), trace.Fault != driver.Crashed:
	case len(p.Bytecode) == 0 && p.bytecode.Version != 0 && versionRefusal.MatchString(trace.Log):
		outcome.Status = result.Incompatible
		outcome.Message = fmt.Sprintf("the runtime says that it cannot read bytecode version %d", p.bytecode.Version)
	}
	return Playthrough{Outcome: outcome, Elapsed: trace.Elapsed, rejected: rejection != ""}
}

// readSource has an interpreter read the story. A one-shot one goes on to play it, up to its first choice.
func (p player) readSource(ctx context.Context) Playthrough {
	if p.OneShot {
		return p.playOnce(ctx, "", 0)
	}
	return p.playTurns(ctx, nil, 0)
}
