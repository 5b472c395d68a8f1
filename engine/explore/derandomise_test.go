package explore

import (
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestDerandomise(t *testing.T) {
	for story, want := range map[string]string{
		`{~a|b {x:c|d}|\|} and \{~e|f}`:             `{&b {x:c|d}|\||a} and \{~e|f}`,
		`{!~a|{~b|c}} {~$a|b|last}`:                 `{!{&c|b}|a} {$b|a|last}`,
		"{shuffle:\n- a\n  -> x\n- b\n}":            "{cycle:\n- b\n- a\n  -> x\n}",
		"{ shuffle stopping:\n- a\n- b\n- last\n }": "{stopping:\n- b\n- a\n- last\n }",
		"{~unclosed|": "{&unclosed|",
		"A sign says RANDOM(1, 6).\n{RANDOM(1, 2)}":  "A sign says RANDOM(1, 6).\n{proofboard_RANDOM(1, 2)}",
		"~ x = LIST_RANDOM(a)\n-> k(RANDOM (1, 2))":  "~ x = proofboard_LIST_RANDOM(a)\n-> k(proofboard_RANDOM (1, 2))",
		"{\n- RANDOM(0, 1): a\n}\n~ MY_RANDOM(1, 2)": "{\n- proofboard_RANDOM(0, 1): a\n}\n~ MY_RANDOM(1, 2)",
	} {
		files, _ := derandomise([]result.File{{Text: result.Text(story)}}, 1)
		if got, _, _ := strings.Cut(string(files[0].Text), "\nVAR proofboard_state"); got != want {
			t.Errorf("%q became %q, want %q", story, got, want)
		}
	}
}
