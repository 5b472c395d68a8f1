package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestASaveFailureIsNeverAPass(t *testing.T) {
	files := render(t, sampleRun())
	wantText(t, files, "index.html", "Save checks failed These are in no score",
		"quill 1.10 runtime: 1 case in Save and load", "ref 1.2 runtime: 1 case in Saves across runtimes")
	wantText(t, files, "matrix/ink.html", "all-pass", "<> pass pass fails save-load pass fails cross-save")
	wantText(t, files, CasePath("all-pass"), "quill 1.10 fails save-load", "Save and load: wrong output",
		"The last save before it went wrong was at choice 1", "Bug report", "loaded into a new story", "--save-load")
	if strings.Contains(render(t, largeRun(3, 1, 1, 0, 2))["index.html"], "Save checks") {
		t.Error("a run with no checks speaks of them")
	}
}

func TestASaveCheckNeedsNoReferenceCompiler(t *testing.T) {
	run := sampleRun()
	id := "save-load/ref_v1.2/" + quillRuntime
	if got := copied(render(t, run)[CasePath("all-pass")], id)[0]; strings.Contains(got, refCompiler) {
		t.Errorf("another compiler gives the same JSON, but the command is %s", got)
	}
	c := run.Cases[0]
	for i, r := range c.Results {
		if r.Compiler == quillCompiler {
			c.Results[i].Bytecode = c.AddBytecode("{}")
		}
	}
	if got := copied(render(t, run)[CasePath("all-pass")], id)[0]; !strings.Contains(got, refCompiler) {
		t.Errorf("no other compiler gives the same JSON, but the command is %s", got)
	}
}

func TestTheLatestBadgeSurvivesAnUpgrade(t *testing.T) {
	run := sampleRun()
	const path = "badge/ink-runtime-quill.svg"
	wantText(t, render(t, run), path, "quill 1.10 runtime: 3/5")
	run.Drivers[4].Version = "2.0"
	files := render(t, run)
	wantText(t, files, path, "quill 2.0 runtime: 2/4")
	wantText(t, files, "driver/"+quillRuntime+".html", "/"+path, "/index.html#ink-runtime-quill")
	if !strings.Contains(files["index.html"], `id="ink-runtime-quill"`) {
		t.Error("the badge's link leads nowhere")
	}
}

func TestChangesShowTheirDirection(t *testing.T) {
	run := sampleRun()
	change := func(c string, from, to result.Verdict) result.Change {
		return result.Change{Kind: result.Changed, Case: c, Driver: quillRuntime, From: from, To: to}
	}
	run.History.Changes = []result.Change{
		change("all-pass", result.VerdictUndecided, result.VerdictPass),
		change("suspect", result.VerdictPass, result.VerdictFail),
		change("float-format", result.VerdictBlocked, result.VerdictFail),
		{Kind: result.Added, Case: "rejected"},
		{Kind: result.Changed, Driver: quillRuntime, Note: "it replaces quill_v1.8_runtime"},
		{Kind: result.Regressed, Case: "all-pass", Driver: quillRuntime, Check: result.SaveLoad, From: "pass", To: "fail"},
	}
	files := render(t, run)
	checkLinks(t, files)
	wantText(t, files, "changes.html", "regressed all-pass quill 1.10 runtime Save and load: pass → fail",
		"worse float-format", "better all-pass", "added rejected changed suspect", "runtime it replaces quill_v1.8_runtime")
}

func TestGlimpsesPairOnlyRelatedLines(t *testing.T) {
	const first = "A guard blocks the way.\n"
	for output, want := range map[string]glimpse{
		strings.Replace(gateTranscript, "guard", "troll", 1): {"A guard blocks the way.", "A troll blocks the way."},
		strings.TrimPrefix(gateTranscript, first):            {Expected: "A guard blocks the way."},
		"Debugging is on\n" + gateTranscript:                 {Actual: "Debugging is on"},
		"Something else\n":                                   {},
	} {
		var got glimpse
		if g := (&testCase{Case: gateCase("c")}).glimpse(new(wrong(output))); g != nil {
			got = *g
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReports(t *testing.T) {
	run := sampleRun()
	run.Drivers[3].Toolchain = "Go 1.26.1"
	run.Cases[3].Unscored = ""
	run.Cases[3].Results = run.Cases[3].Results[3:5] // The reference compiler with two runtimes.
	run.Drivers[4].Implementation = "another"
	rejected := run.Cases[6]
	rejected.Outcomes[0] = result.Outcome{Status: result.CompilerCrashed, InCompiler: true, Message: "panic"}
	run.Cases[7].Outcomes[0].Steps[1].Failed = false
	files := render(t, run)
	wantText(t, files, "driver/"+quillRuntime+".html", "run on Go 1.26.1")
	wantText(t, files, CasePath("float-format"), "Bug report", "runtime` on `Go 1.26.1`",
		"It passes on `ref 1.2 runtime`",
		"### Crash", "File `transcript.txt`, the expected output", "The road is dark.")
	wantText(t, files, CasePath("suspect"), "Every implementation that was tried disagrees with this case",
		"The source in `story.ink`", "what `ref 1.2 compiler` compiles", "File `bytecode.json`",
		"--cases example "+quillRuntime)
	wantText(t, files, "index.html", "Every Ink implementation that tried them fails 1 case")
	wantText(t, files, CasePath("rejected"), "Crashed instead of rejecting the story", "File `metadata.json`")
	wantText(t, files, CasePath("chat.yml#name"), "Step 4, `input: bye`",
		"Expected: ```text Bye. ``` Or: ```text So long.")
}

func TestWriteCommandKeepsEveryByte(t *testing.T) {
	need(t, "sh")
	const text = "\ufeff-a\u00a01 'b' \\n \\c %s $x\r\n\t\x00\xff7\n\nend"
	dir := t.TempDir()
	command := writeCommand("my parts/it's.ink", text)
	out, err := shell(t, dir, command)
	got, _ := os.ReadFile(filepath.Join(dir, "my parts", "it's.ink"))
	if err != nil || string(got) != text || !isVisible(strings.ReplaceAll(command, "\n", "")) {
		t.Errorf("%s\nwrites %q: %v %s", command, got, err, out)
	}
}

func TestRecordedJSONPairsAndInterpreters(t *testing.T) {
	run := newRun()
	run.Drivers = []result.Driver{
		newDriver("ink", "quill", "1.10", result.Runtime), newDriver("ink", "ref", "1.2", result.Runtime),
		newDriver("ink", "own", "1", result.Compiler), newDriver("ink", "own", "1", result.Runtime),
		newDriver("ink", "direct", "1", result.Interpreter),
	}
	run.Drivers[2].Format = "own"
	run.Drivers[3].Format = "own"
	c := gateCase("story", "glue")
	c.RecordedBy = "inklecate 1.2.1"
	for runtime, o := range map[string]result.Outcome{quillRuntime: wrong("No.\n"), refRuntime: pass} {
		r := play(c, result.Key{Runtime: runtime}, o)
		r.Recorded = true
		r.Bytecode = c.AddBytecode(`{"inkVersion":21}`)
	}
	play(c, result.Key{Compiler: "own_v1", Runtime: "own_v1_runtime"}, wrong("Hm.\n"))
	play(c, result.Key{Runtime: "direct_v1"}, result.Outcome{Status: result.CompilerCrashed})
	run.Cases = append(run.Cases, c)
	files := render(t, run)
	checkLinks(t, files)
	wantText(t, files, "index.html", "Ink runtimes 1 ref", "Ink interpreters and pairs",
		"1 direct", "1 own 1 Go compiler and runtime")
	wantText(t, files, "features/ink.html", "Recorded JSON of the reference 1 fail of 1 1 pass")
	wantText(t, files, CasePath("story"), "Recorded JSON → quill 1.10 runtime", "what `inklecate 1.2.1` compiles",
		"the pair’s fault", "Found by Proofboard in `own 1 runtime`", "Found by Proofboard in `direct 1`",
		"File `story.ink`",
		"Recorded from inklecate 1.2.1")
}

func TestAReportOnRecordedJSONHasThePatchedStoryToo(t *testing.T) {
	run := newRun()
	run.Drivers = []result.Driver{newDriver("ink", "quill", "1.10", result.Runtime)}
	c := gateCase("story", "glue")
	c.Steps = []result.Step{{Do: "patch"}, {Do: "play", Expected: []string{"Yes."}}}
	c.Script = "- patch: true\n- play: Yes.\n"
	c.RecordedBy = "inklecate 1.2.1"
	c.RecordedPatch = `{"inkVersion":21,"root":["^Yes."]}`
	answers := []result.Answer{{}, {Text: "No.", Failed: true}}
	r := play(c, result.Key{Runtime: quillRuntime}, result.Outcome{Status: result.Fail, Steps: answers})
	r.Recorded = true
	r.Bytecode = c.AddBytecode(`{"inkVersion":21}`)
	run.Cases = append(run.Cases, c)
	wantText(t, render(t, run), CasePath("story"),
		"File `bytecode.json`", "File `patched.json`", string(c.RecordedPatch), "File `steps.yml`")
}

func TestADriversPageListsEveryFailureUnderOneReport(t *testing.T) {
	run := largeRun(2*maxListed+1, 0, 0, 0, 1)
	run.Drivers = append(run.Drivers, newDriver("ink", "quill", "1.10", result.Runtime))
	for _, c := range run.Cases {
		play(c, result.Key{Runtime: quillRuntime}, wrong(strings.Replace(gateTranscript, "2.5", "2,5", 1)))
	}
	files := render(t, run)
	checkLinks(t, files)
	page := "driver/" + quillRuntime + ".html"
	wantText(t, files, "index.html", "201 fail 1 likely cause")
	wantText(t, files, page, "201 failures, 1 likely cause", "the smallest of 201 cases", "99 more cases", "continued")
	cases := strings.Count(files[page], `<a class="case"`)
	if reports := strings.Count(files[page], "Bug report"); cases != len(run.Cases) || reports != 1 {
		t.Errorf("the page has %d cases and %d reports", cases, reports)
	}
}

func TestTheLastSaveBeforeADivergence(t *testing.T) {
	const expected = "Hi.\n\n1: a\n?> A.\n\n1: b\n?> B.\n"
	for _, test := range []struct {
		from, to string
		want     int
	}{
		{"Hi.", "Ho.", 0},
		{"1: a", "1: x", 1},
		{"A.\n", "X.\n", 1},
		{"A.\n", "A.\nMore.\n", 1},
		{"\n1: b\n?> B.\n", "", 2},
		{"B.", "X.", 2},
	} {
		c := &testCase{Case: &result.Case{Input: "1\n1\n", Expected: expected}}
		r := play(c.Case, result.Key{Check: result.SaveLoad}, wrong(strings.Replace(expected, test.from, test.to, 1)))
		if got := c.savedAt(*r, c.divergence(c.OutcomeOf(*r))); got != test.want {
			t.Errorf("with %q as %q, got choice %d, want %d", test.from, test.to, got, test.want)
		}
	}
}

func TestAReportWritesNothingOutsideItsFolder(t *testing.T) {
	files, whole := exampleFiles([]result.File{{Name: "../up.ink", Text: "a\u00a0b\n"}}, new(exampleBudget))
	if whole || files[0].Command != "" {
		t.Errorf("got %+v", files)
	}
}
