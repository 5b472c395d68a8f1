package story

import (
	"strings"
	"testing"
)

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
