package story

import (
	"strings"
	"testing"
)

func TestOnePortsErrorIsNotSurelyTheStorys(t *testing.T) {
	t.Parallel()
	runners := inkjs(t, 0)
	for _, isReference := range []bool{false, true} {
		for _, r := range runners {
			r.Reference = isReference
		}
		f := explored(t, Explorer{}, optionsFor(t, runners, "game.ink", "VAR t = 3\n-> t\n")).Findings[0]
		if f.Doubtful == isReference || strings.Contains(f.Summary, askAnother) == isReference {
			t.Errorf("reference: %v; got %+v", isReference, f)
		}
	}
}
