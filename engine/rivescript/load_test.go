package rivescript

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// load reads the text as tests/a.yml, among other files.
func load(text string, others map[string]string) ([]engine.Case, []result.Problem) {
	files := fstest.MapFS{"tests/a.yml": {Data: []byte(text)}}
	for name, text := range others {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Suite{}.Load(engine.Entry{FS: files, Path: "tests/a.yml", Name: "a.yml"}, engine.Filter{})
}

func loadOne(t *testing.T, text string, others map[string]string) *Case {
	t.Helper()
	cases, problems := load(text, others)
	if len(cases) != 1 || len(problems) > 0 {
		t.Fatalf("got %d cases and %v", len(cases), problems)
	}
	return cases[0].(*Case)
}

// FuzzLoad checks that a file gives located problems, or cases that each check something.
func FuzzLoad(f *testing.F) {
	f.Add("a: &a\n  utf8: true\n  tests:\n    - source: |\n        + a\n" +
		"    - {input: 0, reply: [x, 1.50], assert: {k: v}}\n---\nb: {<<: *a, username: u}\n")
	f.Add("d: &d {k: v}\nt: {macros: js, tests: [{source: s, set: *d, error: true}, " +
		"{input: i, error: yes, username: o}]}")
	f.Add("t: {tests: [load: ../a.rive, export: x, import: x, thaw: keep, subroutine: {name: n}, last_match: m]}")
	f.Add("t: &t [*t]")
	f.Fuzz(func(t *testing.T, text string) {
		cases, problems := load(text, map[string]string{"a.rive": "+ a\n- b\n"})
		for _, problem := range problems {
			if problem.Line < 1 || problem.Message == "" {
				t.Fatalf("%+v is not located", problem)
			}
		}
		for _, loaded := range cases {
			c := loaded.(*Case)
			if len(c.steps) != len(c.record.Steps) || !slices.ContainsFunc(c.record.Steps, hasAnswer) {
				t.Fatalf("%s checks nothing, or its steps are out of step", c.record.Name)
			}
		}
	})
}

func TestTheSpecificationReadsTheSameInYAMLAndJSON(t *testing.T) {
	var read []*Case
	for _, name := range []string{"test-spec.yml", "test-spec.json"} {
		entry, err := engine.OnDisk("../../../shared/suites/rsts/tests/" + name)
		if os.IsNotExist(err) {
			t.Skip("needs the public suites in ../shared")
		}
		cases, problems := Suite{}.Load(entry, engine.Filter{})
		if len(cases) != 1 || len(problems) > 0 {
			t.Fatalf("%s has %d cases and %v", name, len(cases), problems)
		}
		read = append(read, cases[0].(*Case))
	}
	worker := &driver.Runner{}
	sameRequest := reflect.DeepEqual(read[0].request(worker), read[1].request(worker))
	if !sameRequest || read[0].record.Hash != read[1].record.Hash {
		t.Errorf("they differ:\n%+v\n%+v", read[0].record.Steps, read[1].record.Steps)
	}
}

func TestAHashIsAsStoredResultsHaveIt(t *testing.T) {
	c := loadOne(t, `t: {utf8: true, macros: perl, tests: [{source: s, set: {k: v}, error: true},
		{input: i, reply: [a, b], assert: {k: v}, username: u}]}`, nil)
	if want := "e7bd9fdeaa0c7777"; c.record.Hash != want {
		t.Errorf("got %s, want %s", c.record.Hash, want)
	}
}

const loadsBrain = "t: {tests: [load: ../brain, {input: a, reply: b}]}"

func TestAFolderIsLoadedInOrderAndByteForByte(t *testing.T) {
	const saved = "\ufeff+ a\r\n- b\r\n"
	c := loadOne(t, loadsBrain, map[string]string{
		"brain/b.RIVE": "+ b", "brain/a.rive": saved, "brain/more/c.rs": "+ c", "brain/._a.rive": "x", "brain/a.txt": "x",
	})
	want := []result.File{
		{Name: "../brain/a.rive", Text: saved},
		{Name: "../brain/b.RIVE", Text: "+ b"},
		{Name: "../brain/more/c.rs", Text: "+ c"},
	}
	if !slices.Equal(c.record.Files, want) || *c.steps[0].sent.Text != saved {
		t.Errorf("got %q, want %q", c.record.Files, want)
	}
	for capability, want := range map[string]string{
		"stream": "stream stream source input",
		"":       "source source source input",
	} {
		worker := &driver.Runner{Driver: result.Driver{Capabilities: []string{capability}}}
		var sent []string
		for _, s := range c.request(worker).Steps {
			sent = append(sent, s.Do)
		}
		if got := strings.Join(sent, " "); got != want || c.unsupported(worker, false) != "" {
			t.Errorf("a worker with %q gets %s, want %s", capability, got, want)
		}
	}
}

func TestALoadedFileIsPartOfTheHash(t *testing.T) {
	before := loadOne(t, loadsBrain, map[string]string{"brain/a.rive": "+ a\n- b"})
	after := loadOne(t, loadsBrain, map[string]string{"brain/a.rive": "+ a\n- c"})
	if before.record.Hash == after.record.Hash {
		t.Error("an edit of the bot left the hash as it was")
	}
}

func TestAWorkerIsNeverSentAStepThatItDoesNotList(t *testing.T) {
	c := loadOne(t, "t: {tests: [freeze: true, thaw: keep, assert: {a: b}]}", nil)
	worker := &driver.Runner{Driver: result.Driver{Name: "old", Capabilities: []string{"freeze"}}}
	outcome := c.Run(t.Context(), engine.Setup{Drivers: []*driver.Runner{worker}})[0].Outcome
	if outcome.Status != result.Unsupported || !strings.Contains(outcome.Message, "thaw") {
		t.Errorf("got %+v", outcome)
	}
}

func TestAMistakenStepIsExplained(t *testing.T) {
	files := map[string]string{
		"tests/notes/a.txt": "x", "tests/latin.rive": "+ a\n- caf\xe9", "tests/wide.rive": "\xff\xfe+\x00",
	}
	for step, want := range map[string]string{
		"load: gone.rive":             "cannot load gone.rive: cannot be read",
		"load: notes":                 "neither a .rive file nor a folder that holds one",
		"load: notes/a.txt":           "neither a .rive file nor a folder that holds one",
		"load: latin.rive":            "latin.rive:2: RiveScript libraries read only UTF-8",
		"load: wide.rive":             "read only UTF-8",
		"load: /a.rive":               "relative to this file",
		"load: []":                    "names nothing",
		"import: x":                   "nothing was exported",
		"thaw: true":                  "thaw, keep or discard",
		"clear: true":                 "user or all",
		"freeze: false":               "takes only true",
		"subroutine: {returns: x}":    "has no name",
		"{input: a, freeze: true}":    "a step of its own",
		"{input: a, error: false}":    "only with source",
		"{set_bot: {a: b}, error: 1}": "either source or input",
	} {
		_, problems := load("t:\n  tests:\n    - assert: {a: b}\n    - "+step, files)
		if len(problems) != 1 || problems[0].Line != 4 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%s gives %+v, want %q at line 4", step, problems, want)
		}
	}
}
