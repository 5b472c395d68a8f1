package story

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/proofboard/proofboard/drivers"
	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/rivescript"
	"github.com/proofboard/proofboard/engine/session"
	inkcases "github.com/proofboard/proofboard/ink"
)

// inkjs starts a real compiler and runtime.
func inkjs(t *testing.T, timeout time.Duration) []*driver.Runner {
	t.Helper()
	if _, err := exec.LookPath("npm"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("needs Node.js and npm")
	}
	program := session.Program{
		Finder:  engine.Finder{Suites: []engine.Suite{ink.Suite{}, rivescript.Suite{}}},
		Drivers: drivers.Files, Terminal: report.NewTerminal(io.Discard),
	}
	options := session.DriverOptions{Names: []string{"inkjs_v2.4.0", "inkjs_v2.4.0_runtime"}}
	options.Jobs = 2
	options.Timeout = timeout
	set, err := program.StartDrivers(t.Context(), options, ink.Suite{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(set.Close)
	return set.Runners()
}

func optionsFor(t *testing.T, runners []*driver.Runner, name, text string) explore.Options {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return explore.Options{
		Subject: file, Drivers: runners, Jobs: 2, Limits: explore.Limits{Paths: 100, Depth: 20}, Progress: func(string) {},
	}
}

func explored(t *testing.T, e Explorer, o explore.Options) *result.Exploration {
	t.Helper()
	outcome, err := e.Explore(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Exploration
}

func findingsText(x *result.Exploration) string {
	var found []string
	for _, f := range x.Findings {
		found = append(found, fmt.Sprint(f.Kind, " ", f.Place.Line, " ", f.Route))
	}
	return strings.Join(found, "; ")
}

// tokenOf returns the value of --replay in a finding's command.
func tokenOf(f result.Finding) string {
	return strings.Trim(f.Command[strings.LastIndex(f.Command, " ")+1:], "'")
}

var plantedFaults = map[string]struct{ story, want string }{
	"behind an external": {
		"EXTERNAL key()\n-> a\n== a\n* Open\n  {key(): -> b}\n  -> END\n== b\nDark.\n",
		"dead end 8 [{Open [key() returns true]}]",
	},
	"behind three at once": {
		"EXTERNAL n(x)\n{n(1) == 4 && n(2) > 9 && not n(3): -> b}\n-> END\n== b\nDark.\n",
		"dead end 5 [{ [n() returns 4, then 10, then false]}]",
	},
	"an external that ends a loop": {"EXTERNAL more()\n- (top)\n{more(): -> top}\nDone.\n", ""},
	"two after the same words": {
		"EXTERNAL k()\nSame.\n{k(): -> a|-> b}\n== a\n~ k()\n== b\n~ k()\n",
		"dead end 5 [{ [k() returns true]}]; dead end 7 [{ [k() returns false]}]",
	},
	"choices that run out, by two ways": {
		"-> a\n== a\n- (top)\n* One -> top\n* Two -> top\n", "dead end 4 [{One []} {Two []}]",
	},
	"after a tunnel":   {"-> a\n== a\n-> t ->\n== t\nIn.\n->->\n", "dead end 3 []"},
	"after a function": {"-> a\n== a\nIt is {f()}.\n== function f\n~ return 1\n", "dead end 3 []"},
	"in silent logic":  {"VAR t = 3\nOne.\nTwo.\n-> t\n", "runtime error 4 []"},
	"a long turn is no loop": {
		"VAR n = 0\n-> a\n== a\n~ n++\n{n < 10100:-> a}\n* Go -> b\n== b\nCounted.\n", "dead end 8 [{Go []}]",
	},
	"a function's text in a string": {
		"{\"{f()}\" == \"Hi\": -> END}\n-> a\n== a\nChanged.\n== function f\nHi\n", "",
	},
}

func TestPlantedFaultsAreFoundOnTheirLines(t *testing.T) {
	t.Parallel()
	runners := inkjs(t, 0)
	for name, test := range plantedFaults {
		o := optionsFor(t, runners, "game.ink", test.story)
		x := explored(t, Explorer{}, o)
		// Either order of the two choices is as short.
		got := strings.Replace(findingsText(x), "{Two []} {One []}", "{One []} {Two []}", 1)
		if got != test.want || x.Untrusted != "" {
			t.Errorf("%s: got %q, want %q. %s", name, got, test.want, x.Untrusted)
		}
		for _, f := range x.Findings {
			o.Replay = tokenOf(f)
			if again := explored(t, Explorer{}, o).Findings; len(again) != 1 || again[0].Place != f.Place {
				t.Errorf("%s: %s gives %+v", name, f.Command, again)
			}
		}
	}
}

func TestChanceIsTriedAgainInAStoryWithNoEndOfChoices(t *testing.T) {
	t.Parallel()
	const story = `EXTERNAL key()
VAR n = 0
{RANDOM(1, 8) == 1: -> a}
* Open
  {key() == 3 && key() == 4: -> b}
- (top)
~ n = n * 3 % 9973
Room {n}.
+ Left {step(1)}
+ Right {step(2)}
- -> top
== a
Unlucky.
== b
Dark.
== function step(by)
~ n += by
`
	o := optionsFor(t, inkjs(t, 0), "game.ink", story)
	o.Paths = 200
	if x := explored(t, Explorer{}, o); len(x.Findings) != 2 {
		t.Errorf("the findings are %s", findingsText(x))
	}
}

func TestALoopIsFoundOnItsFirstLine(t *testing.T) {
	t.Parallel()
	o := optionsFor(t, inkjs(t, 5*time.Second), "game.ink", "* Go -> END\n* Spin -> b\n== a\n-> b\n== b\n-> a\n")
	if got := findingsText(explored(t, Explorer{}, o)); got != "endless loop 4 [{Spin []}]" {
		t.Errorf("got %q", got)
	}
}

func TestARuntimeWithNoHostAPICanGuide(t *testing.T) {
	t.Parallel()
	runners := inkjs(t, 0)
	for _, r := range runners {
		r.Capabilities = nil
	}
	for _, name := range []string{"behind an external", "behind three at once"} {
		test := plantedFaults[name]
		if got := findingsText(explored(t, Explorer{}, optionsFor(t, runners, "game.ink", test.story))); got != test.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestTheGameDecidesWhatIsPlayed(t *testing.T) {
	t.Parallel()
	runners := inkjs(t, 0)
	const story = `EXTERNAL luck()
LIST pets = cat, dog
VAR hard = false
== hall
{hard && pets ? dog && luck() == 3: -> fight(2)}
Calm.
-> END
== fight(foes)
{foes > 1: Many.}
`
	o := optionsFor(t, runners, "game.ink", story)
	if x := explored(t, Explorer{}, o); !strings.Contains(x.Untrusted, "pass --start") {
		t.Errorf("playing nothing is trusted: %q", x.Untrusted)
	}
	sets := []string{"hard=true", "pets=dog"}
	for want, e := range map[string]Explorer{
		"[5 6 7]":   {Starts: []string{"*"}},
		"[5 6 7 9]": {Starts: []string{"hall"}, Sets: sets},
		"[5 9]":     {Starts: []string{"hall"}, Sets: sets, Externals: []string{"luck=3"}},
		"[9]":       {Starts: []string{"fight(1)"}},
	} {
		if got := fmt.Sprint(explored(t, e, o).Sources[0].Reached); got != want {
			t.Errorf("%+v reaches %s, want %s", e, got, want)
		}
	}

	compiled := ink.Compile(t.Context(), runners[0], caseName, []result.File{{Text: story}}).Bytecode
	x := explored(t, Explorer{Starts: []string{"hall"}, Sets: sets}, optionsFor(t, runners, "game.json", compiled.Text))
	if len(x.Findings) != 1 || x.Findings[0].Place.Section != "fight" || x.Findings[0].Place.FileLine() != 0 {
		t.Errorf("the compiled story has the findings %+v", x.Findings)
	}
}

// The bundled cases have every feature of the language, so they show that marks and probes change no story.
func TestProbesChangeNoStory(t *testing.T) {
	t.Parallel()
	runners := inkjs(t, 0)
	files, _ := fs.Glob(inkcases.Files, "*/story.ink")
	if testing.Short() {
		var sample []string
		for chunk := range slices.Chunk(files, 20) {
			sample = append(sample, chunk[0])
		}
		files = sample
	}
	checked := make([]bool, len(files))
	// More than the jobs, so that the compiler and the runtime are both kept busy.
	_ = parallel.For(len(files), 4, func(i int) error {
		checked[i] = checkProbes(t, runners, files[i])
		return nil
	})
	if n := len(slices.DeleteFunc(checked, func(ok bool) bool { return !ok })); n <= len(files)/2 {
		t.Errorf("only %d of %d stories were checked", n, len(files))
	}
}

// checkProbes plays a bundled story with and without probes, and reports whether it could.
func checkProbes(t *testing.T, runners []*driver.Runner, file string) bool {
	text, _ := fs.ReadFile(inkcases.Files, file)
	input, _ := fs.ReadFile(inkcases.Files, path.Join(path.Dir(file), ink.InputFile))
	x := &exploration{Options: optionsFor(t, runners, "game.ink", string(text))}
	// inkjs takes /**/ for text, and the marked story has no comments.
	if strings.Contains(string(text), "/**/") || x.prepare(t.Context()) != nil {
		return false
	}
	r := route{steps: []step{{}}}
	for word := range strings.FieldsSeq(string(input)) {
		r.steps = append(r.steps, step{number: max(digits(word), 1)})
	}
	want := x.guide.playRoute(t.Context(), r)
	if want.failed() || x.guide.story.Varies() {
		return false
	}
	x.guide.jumps = mostJumps
	for _, probes := range []bytecode.Probes{{}, {Tracing: true}} {
		got := x.guide.play(t.Context(), x.guide.render(r.conditions(), probes), r.choices())
		if a, b := essence(x, got), essence(x, want); !slices.Equal(a, b) || len(x.record.Notes) > 0 {
			t.Errorf("%s, tracing %v: got\n%q, want\n%q %s", file, probes.Tracing, a, b, x.record.Notes)
		}
	}
	return true
}

// essence returns each turn's letters, its choices, and whether it has a problem.
// Probes may move a line break, and a tag with it, so the letters are sorted.
func essence(x *exploration, p play) []string {
	var turns []string
	for _, turn := range p.turns {
		text := strings.NewReplacer("# tags:", "", ",", "").Replace(x.guide.story.Read(printed(turn.Outputs)).Text)
		sorted := slices.Sorted(slices.Values([]rune(diff.Squash(text))))
		turns = append(turns, fmt.Sprint(string(sorted), turn.Choices, len(problemsOf(turn)) > 0))
	}
	return turns
}
