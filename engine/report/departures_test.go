package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestNoNumberOfNewFailuresHidesWhatWasNotChecked(t *testing.T) {
	var departures []result.Difference
	for i := range 100 {
		departures = append(departures,
			result.Difference{Kind: result.Added, Case: fmt.Sprint("new", i), After: result.Fail},
			result.Difference{Kind: result.Removed, Case: fmt.Sprint("lost", i), Cause: "the case is gone"})
	}
	var said strings.Builder
	NewTerminal(&said).Departures(departures)
	first, _, _ := strings.Cut(said.String(), "\n")
	if first != "not checked: lost0, lost1, lost2, lost3, lost4, and 95 more (the case is gone)" {
		t.Errorf("the first line is %q", first)
	}
	if lines := strings.Count(said.String(), "\n"); lines != terminalListed+1 {
		t.Errorf("there are %d lines", lines)
	}
}

func TestEachDepartureHasItsLabel(t *testing.T) {
	for want, d := range map[string]result.Difference{
		"new failure":         {Kind: result.Regressed, After: result.RuntimeCrashed},
		"now passes":          {Kind: result.Fixed, After: result.Success},
		"fails differently":   {Kind: result.Changed, After: result.Fail},
		"no longer supported": {Kind: result.Changed, After: result.Unsupported},
	} {
		if got := departureLabel(d); got != want {
			t.Errorf("%+v is labelled %q, want %q", d, got, want)
		}
	}
}
