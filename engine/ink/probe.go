package ink

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

const (
	probeName    = "check"
	probeInclude = "passes on included files"
	// longLines of engine.LongLine are more than a pipe holds.
	longLines = 200
)

// probeStory returns a story with this main source, beside which there is an other.ink.
func probeStory(source string) []result.File {
	return []result.File{{Name: StoryFile, Text: result.Text(source)}, {Name: "other.ink", Text: "Included.\n"}}
}

// alone returns a story without the files beside it.
func alone(source string) []result.File { return probeStory(source)[:1] }

// Probes implements engine.Suite.
func (Suite) Probes(ctx context.Context, d *driver.Runner) []engine.Probe {
	switch d.Role {
	case result.Compiler:
		return compilerProbes(ctx, d)
	case result.Interpreter:
		return interpreterProbes(ctx, d)
	}
	if d.Format != "" {
		return nil // Only its own compiler can make a story for it, so it has PairProbes.
	}
	return runtimeProbes(ctx, d)
}

func compilerProbes(ctx context.Context, compiler *driver.Runner) []engine.Probe {
	// keeps checks that the compiled story holds a text.
	keeps := func(text string, story []result.File) error {
		build := Compile(ctx, compiler, probeName, story)
		holdsText := func(fragment string) bool { return strings.Contains(fragment, text) }
		switch {
		case build.Bytecode == nil:
			return engine.Faulted(build.Failure)
		case compiler.Format != "":
			return nil // The probes of its runtime play the output.
		case build.Bytecode.Version == 0:
			return fmt.Errorf("the output is not Ink JSON: %q", driver.Headline(build.Bytecode.Text))
		case !slices.ContainsFunc(Fragments(build.Bytecode), holdsText):
			return fmt.Errorf("the compiled story does not hold the text %q", text)
		}
		return nil
	}
	large := strings.Repeat(engine.LongLine+"\n", longLines) + "The end.\n"
	return []engine.Probe{
		{Name: engine.ProbeSimple, Try: func() error { return keeps("Hello.", alone("Hello.\n")) }},
		{Name: engine.ProbeUnicode, Try: func() error {
			return keeps(engine.UnicodeSample, alone(engine.UnicodeSample+"\n"))
		}},
		{Name: engine.ProbeLarge, Try: func() error { return keeps("The end.", alone(large)) }},
		{Name: probeInclude, Try: func() error { return keeps("Included.", probeStory("INCLUDE other.ink\n")) }},
		{Name: "reports a compile error as an error", Try: func() error {
			build := Compile(ctx, compiler, probeName, alone("-> nowhere\n"))
			if build.Bytecode != nil {
				return errors.New(
					"a divert to an unknown knot was compiled; pass on the library's errors, and no bytecode with them")
			}
			if !build.Rejected {
				return notRejected(build.Failure)
			}
			return nil
		}},
		{Name: engine.ProbeLeak, Try: func() error {
			build := Compile(ctx, compiler, probeName, alone("INCLUDE other.ink\n"))
			if build.Bytecode != nil && slices.Contains(Fragments(build.Bytecode), "Included.") {
				return errLeakedFile
			}
			return keeps("Again.", alone("Again.\n"))
		}},
	}
}

var errLeakedFile = errors.New("a file from an earlier request was included")

func notRejected(failure result.Outcome) error {
	return fmt.Errorf("a divert to an unknown knot must give an error event, "+
		"or ERROR: and exit code 1 from a one-shot; it gave %w", engine.Faulted(failure))
}

// runtimeProbes play Ink JSON that is written here, so that they need no compiler.
func runtimeProbes(ctx context.Context, runtime *driver.Runner) []engine.Probe {
	version := 21
	if len(runtime.Bytecode) > 0 {
		version = min(version, runtime.Bytecode[1])
	}
	story := func(globals string, content ...any) player {
		encoded, _ := json.Marshal(append(content, "done", nil)) // These types always encode.
		const form = `{"inkVersion":%d,"root":[%s,"done",{"global decl":["ev",%s"/ev","end",null]}],"listDefs":{}}`
		bytecode := NewBytecode(fmt.Sprintf(form, version, encoded, globals))
		return player{Runner: runtime, caseName: probeName, bytecode: bytecode}
	}
	printing := func(line string, times int) (player, error) {
		return story("", slices.Repeat([]any{"^" + line, "\n"}, times)...), nil
	}
	counter := story(`0,{"VAR=":"n"},`,
		"ev", map[string]any{"VAR?": "n"}, 1, "+", "/ev", map[string]any{"VAR=": "n", "re": true},
		"^Count: ", "ev", map[string]any{"VAR?": "n"}, "out", "/ev", "\n")
	return slices.Concat(
		printingProbes(ctx, printing),
		[]engine.Probe{
			garbageProbe(ctx, runtime, "fails on a program that is not JSON"),
			{Name: engine.ProbeLeak, Try: func() error { return playsAlikeTwice(ctx, counter) }},
		},
		workerProbes(ctx, runtime, printing))
}

// printer makes a story that prints a line so many times.
type printer func(line string, times int) (player, error)

func printingProbes(ctx context.Context, printing printer) []engine.Probe {
	prints := func(line string, times int) error {
		p, err := printing(line, times)
		if err != nil {
			return err
		}
		return plays(ctx, p, "", strings.Repeat(line+"\n", times))
	}
	return []engine.Probe{
		{Name: engine.ProbeSimple, Try: func() error { return prints("Hello.", 1) }},
		{Name: engine.ProbeUnicode, Try: func() error { return prints(engine.UnicodeSample, 1) }},
		{Name: engine.ProbeLarge, Try: func() error { return prints(engine.LongLine, longLines) }},
	}
}

// plays checks that a story with this input gives this transcript.
func plays(ctx context.Context, p player, input, expected string) error {
	outcome := p.play(ctx, input, driver.MaxOutput).Outcome
	return cmp.Or(engine.Faulted(outcome), engine.Differs(expected, string(outcome.Output)))
}

func playsAlikeTwice(ctx context.Context, p player) error {
	once := p.play(ctx, "", driver.MaxOutput).Outcome
	return cmp.Or(engine.Faulted(once), plays(ctx, p, "", string(once.Output)))
}

// endedWell reports whether a playthrough shows no sign of trouble.
func endedWell(played Playthrough) bool {
	return played.Outcome.Status == result.Success && !transcript.HasErrors(string(played.Outcome.Output))
}

func garbageProbe(ctx context.Context, runtime *driver.Runner, name string) engine.Probe {
	return engine.Probe{Name: name, Try: func() error {
		if endedWell(Play(ctx, runtime, probeName, NewBytecode("not JSON"), "")) {
			return errors.New("it ended as if all were well; send crash, or exit with an error")
		}
		return nil
	}}
}

// workerProbes test what only a worker can be asked.
func workerProbes(ctx context.Context, d *driver.Runner, printing printer) []engine.Probe {
	if d.OneShot {
		return nil
	}
	rejectsChoice := func() error {
		p, err := printing("Hello.", 1)
		if err != nil {
			return err
		}
		reply, rejection := p.ask(ctx, []protocol.Step{{Do: "play"}, {Do: "choose", Index: new(0)}}, 0)
		if err := engine.Faulted(p.ending(reply.Trace, rejection).Outcome); err != nil {
			return err
		}
		if len(reply.Steps[1].Of("rejected")) == 0 {
			return errors.New("choose with no choices on offer must give the event rejected")
		}
		return nil
	}
	return []engine.Probe{
		{Name: "rejects a choice that is not there", Try: rejectsChoice},
		engine.CapabilitiesProbe(d, isCapability),
	}
}

// isCapability reports whether an action needs this capability, or it is one that changes what an action can do.
func isCapability(name string) bool {
	for _, a := range actions {
		if a.capability == name {
			return true
		}
	}
	others := []string{
		"choice-tags", "lists", "diverts", "list-results", "path-args",
		"list-items", "callbacks", "warnings", "locations",
	}
	return slices.Contains(others, name) || name == wholeTurns || name == noIncludes
}
