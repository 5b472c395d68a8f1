package bytecode

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/explore/internal/inksource"
	inkcases "github.com/proofboard/proofboard/ink"
)

// story returns JSON whose opening runs some instructions. It has a knot k, a function f(p), and globals n and s.
func story(code string) string {
	return `{"inkVersion":21,"root":[[` + code + `,"done",null],"done",{"k":["^K","end",null],` +
		`"f":[{"temp=":"p"},"ev",{"VAR?":"p"},7,"==","/ev","~ret",null],` +
		`"global decl":["ev",0,{"VAR=":"n"},"str","^a","/str",{"VAR=":"s"},"/ev","end",null]}],` +
		`"listDefs":{"pets":{"cat":1,"dog":2}}}`
}

func TestValuesOfAnExternalComeFromItsUse(t *testing.T) {
	const x = `{"x()":"x"}`
	for use, want := range map[string]string{
		x + `,"pop"`:                          "nothing",
		x + `,"/ev",{"->":"k","c":true},"ev"`: "false true",
		x + `,"!"`:                            "false true",
		x + `,10,">"`:                         "10 11",
		`10,` + x + `,">"`:                    "10 9",
		x + `,{"VAR?":"n"},">"`:               "0 1",
		`20,{"temp=":"t"},` + x + `,{"VAR?":"t"},">="`: "20 19",
		x + `,50,"-",0,">"`:                            "50 51",
		`2,` + x + `,"+",9,"=="`:                       "1 10 7",
		x + `,3,"=="`:                                  "1 3",
		x + `,"str","^on","/str","!="`:                 `"other" "on"`,
		x + `,{"VAR?":"dog"},"?"`:                      "() (pets.dog)",
		x + `,{"f()":"f"}`:                             "1 7",
		x + `,{"VAR=":"s","re":true}`:                  `"other" "a"`,
		x + `,{"temp=":"t"},{"VAR?":"t"},5,"<="`:       "5 6",
		x + `,"du",0,">","pop",9,` + `{"VAR?":"n"}`:    "0 1",
		`9,` + x + `,"du",0,"==","pop","/"`:            "1 10",
	} {
		s, err := Prepare(story(`"ev",`+use+`,"/ev"`), Game{})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(s.Externals()[0].Values, " "); got != want {
			t.Errorf("%s gives %s, want %s", use, got, want)
		}
	}
}

func TestAddedCodeHasNoBareReturn(t *testing.T) {
	s, err := Prepare(story(`"ev",{"x()":"x"},"out",1,"srnd","out","/ev"`), Game{})
	if err != nil {
		t.Fatal(err)
	}
	if text := s.Plain(Conditions{}); !s.Rewritten() || strings.Contains(text, `"void"`) {
		t.Errorf("the story is played as %s", text)
	}
}

func TestAStoryThatNeedsNothingIsLeftAlone(t *testing.T) {
	text := story(`"ev",1,{"x()":"f","exArgs":1},"out","/ev"`) // The external has a fallback.
	s, err := Prepare(text, Game{})
	if err != nil || s.Plain(Conditions{}) != text {
		t.Errorf("it was rewritten, or failed with %v", err)
	}
}

func TestMistakesInTheGameAreNamed(t *testing.T) {
	for want, game := range map[string]Game{
		"--start z: the story has no such knot; it could start at k": {Starts: []string{"z"}},
		"--start z*: the story has no such knot":                     {Starts: []string{"z*"}},
		"as in 'f(p)'":                                               {Starts: []string{"f"}},
		"the story has no VAR m":                                     {Sets: []string{"m=1"}},
		"write it as NAME=VALUE":                                     {Sets: []string{"n"}},
		"n holds values such as 0":                                   {Sets: []string{"n=True"}},
		"0 lists have an item eel":                                   {Sets: []string{"n=(eel)"}},
		"calls no EXTERNAL y":                                        {Externals: []string{"y=1"}},
		"quotes":                                                     {Externals: []string{`x="a`}},
	} {
		if _, err := Prepare(story(`{"x()":"x"}`), game); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", game, err, want)
		}
	}
	for _, text := range []string{"", "[]", "{}", `{"root":[]}`, `{"root":[[],null]}`, `{"root":[{"a":1}]}`} {
		if _, err := Prepare(text, Game{}); !errors.Is(err, ErrNotInk) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

// targets lists what each of a story's own paths leads to, by the instruction that it is or follows.
func targets(t *testing.T, text string) []string {
	t.Helper()
	s, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for _, c := range s.root.all() {
		for _, o := range c.ops {
			if o.path == nil || strings.Contains(o.raw, prefix) || isAdded(c) {
				continue
			}
			if o.target != nil {
				found = append(found, o.target.name)
			} else if end := o.path[len(o.path)-1].op; end != nil {
				found = append(found, end.word)
			}
		}
	}
	return found
}

// isAdded reports whether a container is one of the added functions or jump counters.
func isAdded(c *container) bool {
	if c == nil {
		return false
	}
	countsJumps := len(c.ops) > 1 && c.ops[1].name("VAR?") == prefix+"jumps"
	return strings.HasPrefix(c.name, prefix) || countsJumps || isAdded(c.parent)
}

func TestPathsSurviveInsertions(t *testing.T) {
	files, _ := fs.Glob(inkcases.Files, "*/recorded.json")
	if len(files) < 100 {
		t.Fatalf("there are only %d recorded stories", len(files))
	}
	for _, file := range files {
		data, _ := fs.ReadFile(inkcases.Files, file)
		var recorded struct{ Story json.RawMessage }
		if err := json.Unmarshal(data, &recorded); err != nil || !strings.HasPrefix(string(recorded.Story), "{") {
			continue
		}
		p, err := Probe(string(recorded.Story), Game{}, inksource.Marked{})
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		reached := make([]bool, len(p.Marks))
		for i := range reached {
			reached[i] = true
		}
		rendered := p.Render(Conditions{}, Probes{Reached: reached})
		if got, want := fmt.Sprint(targets(t, rendered)), fmt.Sprint(targets(t, string(recorded.Story))); got != want {
			t.Errorf("%s: the paths lead to\n%s, want\n%s", file, got, want)
		}
		// blade-ink cannot read the escapes that encoding/json gives to <, > and &.
		if strings.Count(rendered, `\u003e`) != strings.Count(string(recorded.Story), `\u003e`) {
			t.Errorf("%s has a needless escape", file)
		}
	}
}
