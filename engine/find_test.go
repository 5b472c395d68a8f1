package engine_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/rivescript"
)

const greeting = `t: {tests: [{source: "+ a\n- A."}, {input: a, reply: A.}]}`

func newFinder() engine.Finder {
	bundled := fstest.MapFS{"b/story.ink": {Data: []byte("Hi.")}, "b/transcript.txt": {Data: []byte("Hi.")}}
	return engine.Finder{
		Suites:  []engine.Suite{ink.Suite{}, rivescript.Suite{}},
		Folders: []engine.Folder{{Name: "ink", Bundled: bundled}, {Name: "tests", Bundled: fstest.MapFS{}, Generic: true}},
	}
}

// create makes a whole Ink case for "name/", a link for "name -> target", and a file for "name" or "name: text".
func create(t *testing.T, items ...string) {
	t.Helper()
	for _, item := range items {
		if strings.HasSuffix(item, "/") {
			create(t, item+"story.ink: Hi.", item+"transcript.txt: Hi.")
			continue
		}
		name, text, _ := strings.Cut(item, ": ")
		name, target, isLink := strings.Cut(name, " -> ")
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if !isLink {
			if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if err := os.Symlink(target, name); err != nil {
			t.Skipf("cannot make a link: %v", err)
		}
	}
}

func find(t *testing.T, finder engine.Finder, withBundled bool) engine.Found {
	t.Helper()
	own, bundled, err := finder.Roots(nil, withBundled)
	if err != nil {
		t.Fatal(err)
	}
	drivers := []*driver.Driver{{Driver: result.Driver{Suite: "ink"}}, {Driver: result.Driver{Suite: "rivescript"}}}
	return finder.Find(slices.Concat(own, bundled), drivers, engine.Filter{})
}

// describe lists the cases by name, and then the invalid ones by file, each after a "!".
func describe(found engine.Found) string {
	var words []string
	for _, c := range found.Cases {
		words = append(words, c.Record().Name)
	}
	for _, problem := range found.Invalid {
		words = append(words, "!"+problem.File)
	}
	return strings.Join(words, " ")
}

func TestEveryCaseIsFoundOrReported(t *testing.T) {
	for name, test := range map[string]struct {
		want  string
		items []string
	}{
		"inside another":     {"a c", []string{"ink/a/", "ink/a/more/c/"}},
		"half of one inside": {"a !ink/a/c/transcript.txt", []string{"ink/a/", "ink/a/c/story.ink"}},
		"beside a stray story": {
			"a !ink/transcript.txt !ink/c/transcript.txt", []string{"ink/story.ink", "ink/a/", "ink/c/story.ink"},
		},
		"tests beside a stray story": {
			"a x.yml#t !tests/transcript.txt !tests/y.yml",
			[]string{"ink/a/", "tests/story.ink", "tests/x.yml: " + greeting, "tests/y.yml: ["},
		},
		"a dead link":             {"a !ink/c", []string{"ink/a/", "ink/c -> gone"}},
		"only a dead link":        {"!ink/c", []string{"ink/c -> gone"}},
		"a dead link for ink":     {"!ink", []string{"ink -> gone"}},
		"a dead link in a case":   {"!ink/a/input.txt", []string{"ink/a/", "ink/a/input.txt -> gone"}},
		"a link to itself":        {"a !ink/c", []string{"ink/a/", "ink/c -> c"}},
		"a link up":               {"a", []string{"ink/a/", "ink/a/up -> .."}},
		"capitals":                {"!ink/a/Story.ink", []string{"ink/a/Story.ink", "ink/a/Steps.yml"}},
		"a story of another name": {"!ink/a/story.ink", []string{"ink/a/main.ink", "ink/a/input.txt"}},
		"a case's own files": {"a", []string{
			"ink/a/story.ink: INCLUDE part/story.ink", "ink/a/part/story.ink",
			"ink/a/steps.yml: - continue: a", "ink/a/notes.yml: [1]",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			create(t, test.items...)
			if got := describe(find(t, newFinder(), false)); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestOwnCasesAreNotTakenForBundledOnes(t *testing.T) {
	t.Chdir(t.TempDir())
	finder := newFinder()
	finder.Cache = engine.Cache{}
	create(t, "ink/a/", "ink/b/")
	if got := describe(find(t, finder, true)); got != "a b" {
		t.Errorf("with a copy of the bundled case, got %q", got)
	}
	create(t, "ink/b/transcript.txt: Other.")
	finder.Cache.Forget("ink/b/transcript.txt")
	found := find(t, finder, true)
	if len(found.Invalid) != 1 || !strings.Contains(found.Invalid[0].Message, "a bundled case") {
		t.Errorf("with another case of its name, the problems are %v", found.Invalid)
	}
}

func TestTheCacheForgetsOnlyWhatChanged(t *testing.T) {
	t.Chdir(t.TempDir())
	finder := newFinder()
	finder.Cache = engine.Cache{}
	create(t, "ink/a/", "ink/ab/")
	for changed, want := range map[string][]bool{
		"ink/a/story.ink": {true, false}, "ink/ab": {false, true}, ".": {true, true}, "other": {false, false},
	} {
		before := find(t, finder, false).Cases
		finder.Cache.Forget(changed)
		after := find(t, finder, false).Cases
		if got := []bool{before[0] != after[0], before[1] != after[1]}; !slices.Equal(got, want) {
			t.Errorf("after a change to %s, the cases read again are %v", changed, got)
		}
	}
}
