package session

import (
	"fmt"
	"testing"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

func TestAChangedDriverRerunsWithItsPartners(t *testing.T) {
	var drivers []*driver.Runner
	for _, d := range []result.Driver{
		{Name: "a", Suite: "ink", Role: result.Compiler},
		{Name: "b", Suite: "ink", Role: result.Compiler},
		{Name: "a_runtime", Suite: "ink", Role: result.Runtime},
		{Name: "b_runtime", Suite: "ink", Role: result.Runtime},
		{Name: "bot", Suite: "rivescript", Role: result.Interpreter},
	} {
		drivers = append(drivers, &driver.Runner{Driver: d})
	}
	for changed, want := range map[string]string{
		"a": "[a a_runtime b_runtime]", "b_runtime": "[a b b_runtime]", "bot": "[bot]",
	} {
		var names []string
		for _, d := range partners(drivers, []string{changed}) {
			names = append(names, d.Name)
		}
		if fmt.Sprint(names) != want {
			t.Errorf("a change to %s reruns %v, want %s", changed, names, want)
		}
	}
}

func TestOnlyResultsThatStillHoldAreCarriedOver(t *testing.T) {
	old := &result.Case{
		Hash:     "same",
		Outcomes: []result.Outcome{{Status: result.Success}},
		Results:  []result.Result{{Key: result.Key{Runtime: "changed"}}, {Key: result.Key{Runtime: "kept"}}},
	}
	changed := []string{"changed"}
	kept := carryOver(&result.Case{Hash: "same"}, old, changed).Results
	if len(kept) != 1 || kept[0].Runtime != "kept" {
		t.Errorf("the same case keeps %+v", kept)
	}
	for _, edited := range []*result.Case{{Hash: "other"}, {Hash: "same", BytesHash: "other"}} {
		if kept := carryOver(edited, old, changed).Results; len(kept) > 0 {
			t.Errorf("an edited case keeps %+v", kept)
		}
	}
}
