package report

import (
	"strings"
	"testing"
)

func TestTheProgressBarStartsEmptyAndNeedsACase(t *testing.T) {
	for total, want := range map[int]string{0: "", 7: "\r" + strings.Repeat("░", 30) + " 0/7"} {
		var out strings.Builder
		(&Terminal{out: &out, interactive: true}).Progress(0, total)
		if out.String() != want {
			t.Errorf("for %d cases it is %q, want %q", total, out.String(), want)
		}
	}
}
