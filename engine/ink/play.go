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

// Playthrough is what a runtime made of a story and its input.
type Playthrough struct {
	// Outcome has the whole transcript as its Output. Its status is Success unless the runtime was at fault; nothing has been compared.
	Outcome result.Outcome
	Elapsed time.Duration
	// legs are set for a worker.
	legs []leg
}

// Play plays bytecode with this input, one choice number on each line. One-shot drivers get name in their paths.
func Play(ctx context.Context, runtime *driver.Runner, name string, bytecode *Bytecode, input string) Playthrough {
	return playExpecting(ctx, runtime, name, bytecode, input, driver.MaxOutput)
}

func playExpecting(ctx context.Context, runtime *driver.Runner, name string, bytecode *Bytecode, input string, expected int) Playthrough {
	if refusal, refused := unclaimed(runtime, bytecode); refused {
		return Playthrough{Outcome: refusal}
	}
	if !runtime.OneShot {
		lines := transcript.ParseInput(input)
		legs := legsFor(lines)
		trace := playLegs(ctx, runtime, bytecode, legs, expected)
		return playthrough(runtime, bytecode, trace, transcribe(legs, lines), legs)
	}
	e := runtime.Execute(ctx, driver.Job{Input: input, Expected: expected, Prepare: func(dir string) ([]string, error) {
		folder, err := stage(dir, name, append(slices.Clone(bytecode.beside), result.File{Name: outputFile, Text: result.Text(bytecode.Text)}))
		return []string{filepath.Join(folder, outputFile)}, err
	}})
	return playthrough(runtime, bytecode, e.Trace, e.Stdout, nil)
}

func playthrough(runtime *driver.Runner, bytecode *Bytecode, trace driver.Trace, transcript string, legs []leg) Playthrough {
	outcome := runtimeOutcome(runtime, bytecode, trace)
	outcome.Output = result.Text(Lines(transcript))
	return Playthrough{Outcome: outcome, Elapsed: trace.Elapsed, legs: legs}
}

// playLegs runs the legs' steps in one request, and fills in their events.
func playLegs(ctx context.Context, runtime *driver.Runner, bytecode *Bytecode, legs []leg, expected int) driver.Trace {
	var steps []protocol.Step
	for _, l := range legs {
		steps = append(steps, l.steps...)
	}
	reply := ask(ctx, runtime, bytecode, steps, expected)
	answered := slices.Concat(reply.Steps, []protocol.Events{reply.Unfinished})
	for i := range legs {
		n := min(len(legs[i].steps), len(answered))
		legs[i].events, answered = slices.Concat(answered[:n]...), answered[n:]
	}
	return reply.Trace
}

// requiredEvents gives, for each step that has an answer, the event that carries it.
var requiredEvents = map[string]string{
	"play": "choices", "choices": "choices", "continue": "text", "save": "saved",
	"get": "value", "call": "value", "visits": "value", "tags": "value",
}

// ask sends steps to a worker. A step that ends with neither its answer nor an error is a crash, never an empty answer.
func ask(ctx context.Context, runtime *driver.Runner, bytecode *Bytecode, steps []protocol.Step, expected int) driver.Reply {
	reply := runtime.Ask(ctx, protocol.Request{Program: strings.TrimPrefix(bytecode.Text, bom), Steps: steps}, expected)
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
	return reply
}

// Claims reports whether a runtime claims to read bytecode of this version, or makes no claim.
func Claims(runtime *driver.Runner, bytecode *Bytecode) bool {
	claim := runtime.Bytecode
	return len(claim) == 0 || bytecode.Version == 0 || claim[0] <= bytecode.Version && bytecode.Version <= claim[1]
}

// versionNotice is how runtimes remark on bytecode that is older than they are. The reference
// writes it to its debug log, so it is no part of a transcript, though some ports send it as a warning.
const versionNotice = "Version of ink used to build story"

func isVersionNotice(e *protocol.Event) bool {
	return e.Event == "warning" && strings.Contains(e.Message, versionNotice)
}

// unclaimed returns the outcome for bytecode whose version the runtime does not claim to read.
func unclaimed(runtime *driver.Runner, bytecode *Bytecode) (result.Outcome, bool) {
	if Claims(runtime, bytecode) {
		return result.Outcome{}, false
	}
	message := fmt.Sprintf("the bytecode is version %d, and the runtime reads %d to %d", bytecode.Version, runtime.Bytecode[0], runtime.Bytecode[1])
	return result.Outcome{Status: result.Incompatible, Message: message}, true
}

// versionRefusal matches the reference's words as an error message. It does not match them where a stack trace quotes source code.
var versionRefusal = regexp.MustCompile(`(?m)^\x{feff}?(?:(?:Exception in thread "\w+")?[\w .:\[\]]{1,80}[: ])?Version of ink used to build story (?:was newer|is too old)`)

func runtimeOutcome(runtime *driver.Runner, bytecode *Bytecode, trace driver.Trace) result.Outcome {
	outcome := engine.OutcomeOf(trace)
	if trace.Fault == driver.Crashed && len(runtime.Bytecode) == 0 && bytecode.Version != 0 && versionRefusal.MatchString(trace.Log) {
		outcome.Status, outcome.Message = result.Incompatible, fmt.Sprintf("the runtime says that it cannot read bytecode version %d", bytecode.Version)
	}
	return outcome
}
