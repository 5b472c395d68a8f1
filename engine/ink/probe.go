package ink

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

const probeName = "check"

// Probes implements engine.Suite.
func (Suite) Probes(ctx context.Context, d *driver.Runner) []engine.Probe {
	if d.Role == result.Compiler {
		return compilerProbes(ctx, d)
	}
	if d.Format != "" {
		return nil // Only its own compiler can make a story for it.
	}
	return runtimeProbes(ctx, d)
}

func compilerProbes(ctx context.Context, compiler *driver.Runner) []engine.Probe {
	compile := func(story string, included ...result.File) Build {
		return Compile(ctx, compiler, probeName, append([]result.File{{Name: StoryFile, Text: result.Text(story)}}, included...))
	}
	// keeps checks that the compiled story holds a text.
	keeps := func(text, story string, included ...result.File) error {
		build := compile(story, included...)
		switch {
		case build.Bytecode == nil:
			return engine.Faulted(build.Failure)
		case compiler.Format != "":
			return nil
		case build.Bytecode.Version == 0:
			return fmt.Errorf("the output is not Ink JSON: %q", driver.Headline(build.Bytecode.Text))
		case !slices.ContainsFunc(Fragments(build.Bytecode), func(fragment string) bool { return strings.Contains(fragment, text) }):
			return fmt.Errorf("the compiled story does not hold the text %q", text)
		}
		return nil
	}
	return []engine.Probe{
		{Name: engine.ProbeSimple, Try: func() error { return keeps("Hello.", "Hello.\n") }},
		{Name: engine.ProbeUnicode, Try: func() error { return keeps(engine.UnicodeSample, engine.UnicodeSample+"\n") }},
		{Name: engine.ProbeLarge, Try: func() error { return keeps("The end.", strings.Repeat(engine.LongLine+"\n", 200)+"The end.\n") }},
		{Name: "passes on included files", Try: func() error {
			return keeps("Included.", "INCLUDE other.ink\n", result.File{Name: "other.ink", Text: "Included.\n"})
		}},
		{Name: "reports a compile error as an error", Try: func() error {
			if build := compile("-> nowhere\n"); build.Bytecode != nil {
				return errors.New("a divert to an unknown knot was compiled; pass on the library's errors, and no bytecode with them")
			} else if !build.Rejected {
				return fmt.Errorf("a divert to an unknown knot must give an error event, or ERROR: and exit code 1 from a one-shot; it gave %w", engine.Faulted(build.Failure))
			}
			return nil
		}},
		{Name: engine.ProbeLeak, Try: func() error {
			if build := compile("INCLUDE other.ink\n"); build.Bytecode != nil && slices.Contains(Fragments(build.Bytecode), "Included.") {
				return errors.New("a file from an earlier request was included")
			}
			return keeps("Again.", "Again.\n")
		}},
	}
}

func runtimeProbes(ctx context.Context, runtime *driver.Runner) []engine.Probe {
	version := 21
	if len(runtime.Bytecode) > 0 {
		version = min(version, runtime.Bytecode[1])
	}
	story := func(globals string, content ...any) *Bytecode {
		encoded, _ := json.Marshal(append(content, "done", nil)) // These types always encode.
		return NewBytecode(fmt.Sprintf(`{"inkVersion":%d,"root":[%s,"done",{"global decl":["ev",%s"/ev","end",null]}],"listDefs":{}}`, version, encoded, globals))
	}
	play := func(bytecode *Bytecode) (string, error) {
		outcome := Play(ctx, runtime, probeName, bytecode, "").Outcome
		return string(outcome.Output), engine.Faulted(outcome)
	}
	prints := func(line string, times int) error {
		got, err := play(story("", slices.Repeat([]any{"^" + line, "\n"}, times)...))
		return cmp.Or(err, engine.Differs(strings.Repeat(line+"\n", times), got))
	}
	probes := []engine.Probe{
		{Name: engine.ProbeSimple, Try: func() error { return prints("Hello.", 1) }},
		{Name: engine.ProbeUnicode, Try: func() error { return prints(engine.UnicodeSample, 1) }},
		{Name: engine.ProbeLarge, Try: func() error { return prints(engine.LongLine, 200) }},
		{Name: "fails on a program that is not JSON", Try: func() error {
			if got, err := play(NewBytecode("not JSON")); err == nil && !transcript.HasErrors(got) {
				return errors.New("it ended as if all were well; send crash, or exit with an error")
			}
			return nil
		}},
		{Name: engine.ProbeLeak, Try: func() error {
			counter := story(`0,{"VAR=":"n"},`, "ev", map[string]any{"VAR?": "n"}, 1, "+", "/ev", map[string]any{"VAR=": "n", "re": true},
				"^Count: ", "ev", map[string]any{"VAR?": "n"}, "out", "/ev", "\n")
			first, err := play(counter)
			second, again := play(counter)
			return cmp.Or(err, again, engine.Differs(first, second))
		}},
	}
	if runtime.OneShot {
		return probes
	}
	return append(probes, engine.Probe{Name: "rejects a choice that is not there", Try: func() error {
		reply := ask(ctx, runtime, story("", "^Hello.", "\n"), []protocol.Step{{Do: "play"}, {Do: "choose", Index: new(0)}}, 0)
		if reply.Fault == driver.NoFault && len(reply.Steps[1].Of("rejected")) == 0 {
			return errors.New("choose with no choices on offer must give the event rejected")
		}
		return engine.Faulted(engine.OutcomeOf(reply.Trace))
	}}, engine.CapabilitiesProbe(runtime, isCapability))
}

// isCapability reports whether an action needs this capability, or it is one that widens what an action can do.
func isCapability(name string) bool {
	return slices.Contains([]string{"choice-tags", "lists", "diverts", "list-results", "path-args", "portable-save"}, name) ||
		slices.ContainsFunc(slices.Collect(maps.Values(actions)), func(a action) bool { return a.capability == name })
}

// Fragments returns the pieces of text in a compiled story.
func Fragments(bytecode *Bytecode) []string {
	var fragments []string
	for decoder := json.NewDecoder(strings.NewReader(strings.TrimPrefix(bytecode.Text, bom))); ; {
		token, err := decoder.Token()
		if err != nil {
			return fragments
		}
		if text, ok := token.(string); ok && strings.HasPrefix(text, "^") && text != "^->" && text != "^var" {
			fragments = append(fragments, text[1:])
		}
	}
}
