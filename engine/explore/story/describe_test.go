package story

import (
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/explore"
)

func TestASearchThatIsStoppedBeforeItGetsAnywhereIsNotTrusted(t *testing.T) {
	t.Parallel()
	story := "VAR ready = false\n-> hall\n== hall\n+ {ready} Go -> game\n+ Left\n+ Right\n- -> hall\n== game\n" +
		strings.Repeat("Words.\n", 60) + "-> END\n"
	x := &exploration{Options: optionsFor(t, inkjs(t, 0), "game.ink", story)}
	if err := x.prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := x.run(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		stopped string
		paths   int
		starts  []string
		want    string
	}{
		{explore.OutOfTime, 10, nil, "before the time ran out; raise --time"},
		{explore.OutOfTime, 10, []string{"hall"}, "raise --time"},
		{explore.OutOfPaths, 10, nil, "raise --paths"},
		{explore.OutOfPaths, manyPaths, nil, "pass --set"},
		{explore.OutOfTime, manyPaths, []string{"hall"}, ""},
		{explore.OutOfPaths, 10, []string{"hall"}, ""},
	} {
		x.Starts = test.starts
		got := x.whyUntrusted(&search{stopped: test.stopped, paths: make([]*walker, test.paths)})
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%+v: %q", test, got)
		}
	}
}

func TestAStoryThatEndsAtOnceIsNotTrusted(t *testing.T) {
	t.Parallel()
	runners := inkjs(t, 0)
	long := strings.Repeat("Words.\n", 30)
	gated := "VAR ready = false\n{not ready: -> END}\n-> game\n== game\n" + long + "-> END\n"
	for _, test := range []struct {
		name, story string
		sets        []string
		trusted     bool
	}{
		{"a stray END", "-> END\n-> game\n== game\n" + long + "-> END\n", nil, false},
		{"a variable that the game sets", gated, nil, false},
		{"that variable, set", gated, []string{"ready=true"}, true},
		{"an unused library", "Hello.\n== function unused\n" + long, nil, true},
	} {
		x := explored(t, Explorer{Sets: test.sets}, optionsFor(t, runners, "game.ink", test.story))
		if test.trusted && x.Untrusted != "" || !test.trusted && !strings.Contains(x.Untrusted, "--set") {
			t.Errorf("%s: %q", test.name, x.Untrusted)
		}
	}
}
