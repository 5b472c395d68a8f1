package ink

import (
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/protocol"
)

func TestMistakesInStepsAreNamed(t *testing.T) {
	for steps, want := range map[string]string{
		"- patch: true\n- play: A": "patched.ink: the patch step needs this file",
		"- finish_async: A":        "add a start_async step",
		"- start_save: true\n- finish_save: a\n- finish_save: b": "add a start_save step",
		"- {list: a, op: sort, value: 1}":                        "use one of: add, all,",
		"- {list: a, op: union, args: [b], value: 1}":            "union takes one list",
		"- {list: a, op: add, value: 1}":                         "add takes the name of one item",
		"- {list: a, op: min, args: [1], value: 1}":              "min takes no args",
		"- {list: a, op: min}":                                   "needs value",
		"- {bind: f, evaluates: g, returns: [1]}":                "remove returns or evaluates",
		"- load_state: {inkSaveVersion: 8}":                      "takes a save as text",
		"- compile: true":                                        "use error, warning or clean",
		"- {compile: error, at: 3}":                              "at: story.ink:3",
		"- {compile: clean, at: 'story.ink:3'}":                  "at places an error or a warning",
		"- compile: warning\n- play: A":                          "compile must be the only step",
		"- play: A\n- compile: warning":                          "compile must be the only step",
	} {
		_, problems := load(t, map[string]string{StoryFile: "A\n", "steps.yml": steps})
		if len(problems) != 1 || !strings.Contains(problems[0].File+": "+problems[0].Message, want) {
			t.Errorf("%q gives %+v, want %q", steps, problems, want)
		}
	}
}

func TestCompileStepJudgesTheFirstReportOfItsKind(t *testing.T) {
	report := func(kind, file string, line float64) *protocol.Event {
		return &protocol.Event{Event: kind, File: file, Line: line}
	}
	const warningAt = "- {compile: warning, at: 'b.ink:2'}"
	const errorAt = "- {compile: error, at: 'b.ink:2'}"
	for _, test := range []struct {
		steps  string
		events protocol.Events
		passes bool
	}{
		{warningAt, protocol.Events{report("warning", "b.ink", 2), report("warning", "b.ink", 9)}, true},
		{warningAt, protocol.Events{report("warning", "b.ink", 1), report("warning", "b.ink", 2)}, false},
		{warningAt, protocol.Events{report("warning", "story.ink", 2)}, false},
		{warningAt, protocol.Events{report("warning", "b.ink", 2), report("error", "b.ink", 2)}, false},
		{warningAt, protocol.Events{{Event: "warning"}}, false},
		{warningAt, nil, false},
		{errorAt, protocol.Events{report("warning", "", 1), report("error", "b.ink", 2)}, true},
		{"- compile: error", protocol.Events{{Event: "warning"}}, false},
		{"- compile: clean", nil, true},
		{"- compile: clean", protocol.Events{{Event: "warning"}}, false},
		{"- compile: clean", protocol.Events{{Event: "error"}}, false},
	} {
		s, _, err := parseScript(test.steps)
		if err != nil {
			t.Fatal(err)
		}
		if got := answer(s.checks[0], test.events); got.Failed == test.passes {
			t.Errorf("%s gives %+v", test.steps, got)
		}
	}
}

func TestPatchedStoryAndItsIncludesArePartOfTheCase(t *testing.T) {
	hashes := map[string]bool{}
	for _, edit := range []struct{ patched, included string }{{"B", "C"}, {"B", "D"}, {"E", "C"}} {
		cases, problems := load(t, map[string]string{
			StoryFile: "A\n", patchedSource: "INCLUDE new.ink\n" + edit.patched, "new.ink": edit.included,
			"steps.yml": "- patch: true\n- play: B",
		})
		if len(cases) != 1 {
			t.Fatalf("%+v", problems)
		}
		hashes[cases[0].Record().Hash] = true
		request := compileRequest(patchedSources(cases[0].(*Case).sources))
		if !strings.HasSuffix(request.Program, edit.patched) || request.Files["new.ink"] != edit.included {
			t.Errorf("the patched story is compiled as %+v", request)
		}
	}
	if len(hashes) != 3 {
		t.Error("an edit to the patched story left the hash as it was")
	}
}
