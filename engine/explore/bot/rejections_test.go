package bot

import (
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestLineOfError(t *testing.T) {
	file := result.File{Text: "+ a\n- A.\n\n\n+ ab\n- B.\n\n  + abC // Why.\n- C.\n"}
	for message, want := range map[string]int{
		"Syntax error: no capitals at stream() line 8 near + abC":                           8,
		"Syntax error in stream() line 5: no capitals (near: + abC) at Module.pm line 505.": 8,
		"Unknown command on line 2": 2,
		"Something is wrong":        0,
	} {
		if got := lineOfError(file, message); got != want {
			t.Errorf("%q: the line is %d, want %d", message, got, want)
		}
	}
}
