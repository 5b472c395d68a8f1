package site

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

var started = time.Date(2026, 8, 14, 9, 30, 0, 0, time.UTC)

// render returns the site's files by name, and fails if any two would be one file where case is ignored.
func render(t testing.TB, run *result.Run) map[string]string {
	t.Helper()
	var mu sync.Mutex
	files, folded := map[string]string{}, map[string]bool{}
	err := Render(run, cause.Find(run), func(name string, data []byte) error {
		mu.Lock()
		defer mu.Unlock()
		if folded[strings.ToLower(name)] {
			return fmt.Errorf("%s was written twice", name)
		}
		files[name], folded[strings.ToLower(name)] = string(data), true
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func newDriver(suite, implementation, version string, role result.Role) result.Driver {
	d := result.Driver{
		Name: implementation + "_v" + version, Implementation: implementation, Suite: suite, Role: role, Version: version,
		Language: "Go", Homepage: "https://example.org/" + implementation,
		Issues: "https://example.org/" + implementation + "/issues",
	}
	if role == result.Runtime {
		d.Name += "_runtime"
		d.Capabilities = []string{"save", "portable-save"}
	}
	return d
}

func newRun() *result.Run {
	return &result.Run{
		Format: result.Format, Tool: "1.0.0", Started: started, Millis: 4200, Machines: []string{"linux/amd64, 2 cores"},
		Suites: []result.Suite{
			{Name: "ink", Title: "Ink", Features: []result.Feature{
				{Tag: "choices", Title: "Choices", Group: "Flow"},
				{Tag: "floats", Title: "Numbers with fractions", Group: "Logic"}, {Tag: "glue", Title: "Glue", Group: "Flow"},
			}},
			{Name: "rivescript", Title: "RiveScript"},
		},
	}
}

// play adds a result to a case.
func play(c *result.Case, k result.Key, o result.Outcome) *result.Result {
	c.Results = append(c.Results, result.Result{Key: k, Outcome: c.AddOutcome(o), Micros: 1500})
	r := &c.Results[len(c.Results)-1]
	if k.Compiler != "" && !o.InCompiler {
		r.Bytecode = c.AddBytecode(`{"inkVersion":21,"root":[["^Hello.","\n","done",null],"done",null],"listDefs":{}}`)
	}
	return r
}

var pass = result.Outcome{Status: result.Success}

func wrong(output string) result.Outcome {
	return result.Outcome{Status: result.Fail, Output: result.Text(output)}
}

const (
	gateSource = `VAR coins = 2.5
// The toll is paid once.
-> gate
=== gate ===
A guard blocks the way. # mood: wary
* [Pay] You hand over {coins} coins <>
  and pass. -> road
* (bold) [Run] -> END
= road
~ coins = 0
The road is {coins > 0: bright|dark}.
-> END
`
	gateTranscript = "A guard blocks the way.\n# tags: mood: wary\n\n1: Pay\n2: Run\n" +
		"?> You hand over 2.5 coins and pass.\nThe road is dark.\n"
)

func gateCase(name string, tags ...string) *result.Case {
	return &result.Case{
		Name: name, Suite: "ink", Path: "ink/" + name + "/story.ink", Tags: tags,
		Description: "Glue joins a choice's text to the line after it, with `<>`",
		Links:       []string{"https://example.org/ink/blob/main/Documentation/manual.md#glue"},
		Files:       []result.File{{Name: "story.ink", Text: gateSource}}, Input: "1\n", Expected: gateTranscript,
	}
}

func chatCase(name string) *result.Case {
	return &result.Case{
		Name: name, Suite: "rivescript", Path: "tests/chat.yml", Line: 12, Tags: []string{"variables"},
		Description: "A name stored by <set> is read by <get name>",
		Steps: []result.Step{
			{Do: "source", Text: "+ call me *\n- <set name=<formal>>Hello, <get name>. // greet\n\n" +
				"+ bye\n- Bye.\n- So long.\n"},
			{Do: "input", Text: "Call me Ada", Expected: []string{"Hello, Ada."}},
			{Do: "assert", Text: "name", Expected: []string{"Ada"}},
			{Do: "input", Text: "bye", Expected: []string{"Bye.", "So long."}},
		},
	}
}

// The drivers of sampleRun.
const (
	refCompiler   = "ref_v1.2"
	refRuntime    = "ref_v1.2_runtime"
	quillCompiler = "quill_v1.10"
	quillRuntime  = "quill_v1.10_runtime"
	oldRuntime    = "quill_v1.9_runtime"
	parrot        = "parrot_v2.0"
	mynah         = "mynah_v0.4"
)

// sampleRun is a small run with one of everything that the site can show.
func sampleRun() *result.Run {
	run := newRun()
	run.Drivers = []result.Driver{
		newDriver("ink", "ref", "1.2", result.Compiler), newDriver("ink", "ref", "1.2", result.Runtime),
		newDriver("ink", "quill", "1.10", result.Compiler), newDriver("ink", "quill", "1.10", result.Runtime),
		newDriver("ink", "quill", "1.9", result.Runtime), newDriver("ink", "absent", "3", result.Runtime),
		newDriver("rivescript", "parrot", "2.0", result.Interpreter),
		newDriver("rivescript", "mynah", "0.4", result.Interpreter),
	}
	run.Drivers[0].Reference, run.Drivers[1].Reference = true, true
	run.Drivers[4].Capabilities = nil
	run.Drivers[5].Unavailable = "java is not on PATH; install Java 17 or later"
	run.Scope.Checks = []result.Check{result.SaveLoad, result.CrossSave}
	run.Invalid = []result.Problem{
		{File: "tests/typo.yml", Line: 4, Message: `unknown key "asert"; did you mean "assert"?`},
	}
	run.Cases = append(sampleStories(), sampleChats()...)

	run.History = &result.History{
		Runs:     []time.Time{started.AddDate(0, 0, -21), started.AddDate(0, 0, -14), started.AddDate(0, 0, -7), started},
		Previous: started.AddDate(0, 0, -7),
		Trends: map[string][]result.Point{
			quillRuntime: {{Passed: 1, Total: 5}, {}, {Passed: 4, Total: 5}, {Passed: 3, Total: 5}},
		},
		Changes: []result.Change{
			{Kind: result.Fixed, Case: "all-pass", Driver: quillRuntime, From: "fail", To: "pass"},
			{Kind: result.Regressed, Case: "float-format", Driver: quillRuntime, From: "pass", To: "fail"},
			{Kind: result.Changed, Case: "gone", Driver: "retired", From: "pass", To: "fail", CaseChanged: true},
		},
		LastChanged: map[string]map[string]time.Time{"float-format": {quillRuntime: started}},
	}
	return run
}

func sampleStories() []*result.Case {
	var cases []*result.Case
	story := func(c *result.Case, outcome func(compiler, runtime string) result.Outcome) *result.Case {
		for _, compiler := range []string{quillCompiler, refCompiler} {
			for _, runtime := range []string{quillRuntime, oldRuntime, refRuntime} {
				play(c, result.Key{Compiler: compiler, Runtime: runtime}, outcome(compiler, runtime))
			}
		}
		cases = append(cases, c)
		return c
	}
	passing := story(gateCase("all-pass", "glue", "choices"), func(_, _ string) result.Outcome { return pass })
	play(passing, result.Key{Compiler: refCompiler, Runtime: refRuntime, Check: result.SaveLoad}, pass)
	play(passing, result.Key{Compiler: refCompiler, Runtime: quillRuntime, Check: result.SaveLoad},
		wrong(strings.Replace(gateTranscript, "dark", "bright", 1)))
	play(passing, result.Key{Compiler: refCompiler, Saver: quillRuntime, Runtime: refRuntime, Check: result.CrossSave},
		wrong("A guard blocks the way.\n"))
	play(passing, result.Key{Compiler: refCompiler, Saver: refRuntime, Runtime: quillRuntime, Check: result.CrossSave},
		pass)

	story(gateCase("compiler-bug", "choices"), func(compiler, _ string) result.Outcome {
		if compiler == quillCompiler {
			return result.Outcome{
				Status: result.CompilerCrashed, InCompiler: true, Message: "ERROR: 'story.ink' line 8: expected a divert",
				Log: "at parse (quill.js:12)\n",
			}
		}
		return pass
	})
	floats := story(gateCase("float-format", "floats"), func(_, runtime string) result.Outcome {
		switch runtime {
		case quillRuntime:
			return wrong(strings.NewReplacer("2.5 coins", "2,5  coins", "dark.", "dark.\u200b\t ").Replace(gateTranscript))
		case oldRuntime:
			return result.Outcome{
				Status: result.RuntimeCrashed, Message: "TypeError: x is null", Output: "A guard blocks the way.\n",
				Log: "at step (quill.js:40)\n", Exit: "exit status 1",
			}
		}
		return pass
	})
	floats.Files = append(floats.Files, result.File{Name: "extra.ink", Text: "A zeppelin drifts by.\n"})
	floats.Results[0].Known = &result.Known{Reason: "Uses the host's locale", Issue: "https://example.org/quill/issues/7"}

	suspect := story(gateCase("suspect", "glue"), func(_, _ string) result.Outcome { return wrong("Nobody is here.\n") })
	suspect.Unscored = "The manual does not say."

	host := gateCase("host-variables", "variables")
	host.Input, host.Expected, host.Steps = "", "", []result.Step{
		{Do: "continue", Expected: []string{"A guard blocks the way.\ntags: [mood: wary]"}}, {Do: "choose", Text: "1"},
		{Do: "get", Text: "coins", Expected: []string{"2.5"}}, {Do: "play"},
	}
	story(host, func(_, runtime string) result.Outcome {
		switch runtime {
		case quillRuntime:
			return result.Outcome{
				Status: result.Fail,
				Steps: []result.Answer{
					{Text: "A guard blocks the way.\ntags: [mood: wary]"}, {}, {Text: "2", Failed: true}, {},
				},
			}
		case oldRuntime:
			return result.Outcome{Status: result.Unsupported, Message: "it lacks the variables capability"}
		}
		return pass
	})

	bytecode := gateCase("I026")
	bytecode.Files = []result.File{
		{Name: "bytecode.json", Text: `{"inkVersion": 21, "root": ["^Hi \"you\"", "\n", "end"]}`},
	}
	flaky := play(bytecode, result.Key{Runtime: oldRuntime}, result.Outcome{Status: result.Flaky})
	flaky.Variants = []int{bytecode.AddOutcome(pass), bytecode.AddOutcome(wrong("Hi\n"))}
	play(bytecode, result.Key{Runtime: quillRuntime}, pass)

	rejected := gateCase("rejected")
	rejected.Input, rejected.Expected, rejected.Expect = "", "", result.ExpectCompileError
	play(rejected, result.Key{Compiler: quillCompiler}, result.Outcome{
		Status: result.Fail, InCompiler: true, Message: "the compiler accepted the story",
	})
	play(rejected, result.Key{Compiler: refCompiler}, pass)
	return append(cases, bytecode, rejected)
}

func sampleChats() []*result.Case {
	name, timeout := chatCase("chat.yml#name"), chatCase("chat.yml#timeout")
	play(name, result.Key{Runtime: mynah}, result.Outcome{Status: result.Fail, Steps: []result.Answer{
		{}, {Text: "Hello, ada.", Failed: true}, {Text: "Ada"}, {Text: "ERR: No Reply Matched", Failed: true},
	}})
	play(name, result.Key{Runtime: parrot}, pass)
	timeout.Macros = "javascript"
	play(timeout, result.Key{Runtime: mynah}, result.Outcome{
		Status: result.Timeout, Message: "no answer in 20s", Steps: []result.Answer{{}},
	})
	play(timeout, result.Key{Runtime: parrot}, pass)
	return []*result.Case{name, timeout}
}

// largeRun has Ink cases on every pair, of which each runtime fails about one in failEvery.
// With interpreters, it has a third as many RiveScript cases again.
func largeRun(cases, compilers, runtimes, interpreters, failEvery int) *result.Run {
	run := newRun()
	add := func(n int, suite string, role result.Role) (names []string) {
		for i := range n {
			d := newDriver(suite, fmt.Sprint(suite, "-implementation-", i/3), fmt.Sprint("2.", i, ".0"), role)
			run.Drivers, names = append(run.Drivers, d), append(names, d.Name)
		}
		return names
	}
	compilerNames, runtimeNames := add(compilers, "ink", result.Compiler), add(runtimes, "ink", result.Runtime)
	interpreterNames := add(interpreters, "rivescript", result.Interpreter)
	random := rand.New(rand.NewPCG(1, 2))
	failure := wrong(strings.Replace(gateTranscript, "2.5", "2", 1))
	for i := range cases {
		c := gateCase(fmt.Sprintf("a-story-with-a-descriptive-name-%05d", i), "glue", fmt.Sprint("feature-", i%90))
		for _, runtime := range runtimeNames {
			outcome := pass
			if random.IntN(failEvery) == 0 {
				outcome = failure
			}
			for _, compiler := range compilerNames {
				play(c, result.Key{Compiler: compiler, Runtime: runtime}, outcome)
			}
		}
		run.Cases = append(run.Cases, c)
		if i%3 > 0 || interpreters == 0 {
			continue
		}
		c = chatCase(fmt.Sprintf("chat.yml#test_%05d", i))
		for _, interpreter := range interpreterNames {
			play(c, result.Key{Runtime: interpreter}, pass)
		}
		run.Cases = append(run.Cases, c)
	}
	slices.SortFunc(run.Cases, func(a, b *result.Case) int { return strings.Compare(a.Name, b.Name) })
	return run
}
