package ink

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// The probes here are for drivers that cannot read Ink JSON, and so start from source.

const (
	choiceStory      = "Pick.\n* [Left]\n  Went left.\n  -> END\n* [Right]\n  Went right.\n  -> END\n"
	choiceTranscript = "Pick.\n\n1: Left\n2: Right\n?> Went right.\n"
	includingStory   = "INCLUDE other.ink\n-> END\n"
)

// PairProbes implements engine.PairProber.
func (Suite) PairProbes(ctx context.Context, compiler, runtime *driver.Runner) []engine.Probe {
	garbage := garbageProbe(ctx, runtime, "fails on a program that is not in its format")
	return append(sourceProbes(ctx, compiler, runtime), garbage)
}

func interpreterProbes(ctx context.Context, interpreter *driver.Runner) []engine.Probe {
	// An engine may find the fault only as it plays. Whether that is soon enough is for the cases to say.
	failsOnError := func() error {
		p := player{Runner: interpreter, caseName: probeName, sources: alone("-> nowhere\n")}
		played := p.play(ctx, "", driver.MaxOutput)
		if endedWell(played) {
			return errors.New("a divert to an unknown knot ended as if all were well; pass on the library's errors")
		}
		if !interpreter.OneShot && !played.rejected && played.Outcome.Status != result.Success {
			return notRejected(played.Outcome)
		}
		return nil
	}
	return append(sourceProbes(ctx, interpreter, interpreter),
		engine.Probe{Name: "reports an error in the story", Try: failsOnError})
}

// sourceProbes test d, which plays what reader made of the source. An interpreter is both.
func sourceProbes(ctx context.Context, reader, d *driver.Runner) []engine.Probe {
	prepare := func(story []result.File) (player, error) {
		if d.Role == result.Interpreter {
			return player{Runner: d, caseName: probeName, sources: story}, nil
		}
		build := Compile(ctx, reader, probeName, story)
		if build.Bytecode == nil {
			return player{}, fmt.Errorf("its compiler, %s, made nothing to play: %w",
				reader.Name, engine.Faulted(build.Failure))
		}
		return player{Runner: d, caseName: probeName, bytecode: build.Bytecode}, nil
	}
	printing := func(line string, times int) (player, error) {
		return prepare(alone(strings.Repeat(line+"\n", times) + "-> END\n"))
	}
	playsSource := func(story []result.File, input, expected string) error {
		p, err := prepare(story)
		if err != nil {
			return err
		}
		return plays(ctx, p, input, expected)
	}
	keepsNoState := func() error {
		if playsSource(alone(includingStory), "", "Included.\n") == nil {
			return errLeakedFile
		}
		p, err := prepare(alone("The {first|second} time.\n-> END\n"))
		if err != nil {
			return err
		}
		return playsAlikeTwice(ctx, p)
	}
	probes := append(printingProbes(ctx, printing), engine.Probe{Name: "offers choices and takes one", Try: func() error {
		return playsSource(alone(choiceStory), "2\n", choiceTranscript)
	}})
	// A one-shot driver finds the files on disk, so it has none to pass on.
	if !reader.OneShot && !reader.Can(noIncludes) {
		probes = append(probes, engine.Probe{Name: probeInclude, Try: func() error {
			return playsSource(probeStory(includingStory), "", "Included.\n")
		}})
	}
	probes = append(probes, engine.Probe{Name: engine.ProbeLeak, Try: keepsNoState})
	return slices.Concat(probes, workerProbes(ctx, d, printing))
}

// noIncludes is the capability of a library that has no INCLUDE, so that its shim has no files to pass on.
// It spares the shim a probe. The cases that include files still count against the library.
const noIncludes = "no-includes"
