package report

import (
	"slices"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestFailuresOfOneCulpritAreToldApartByItsPartners(t *testing.T) {
	run := &result.Run{Drivers: []result.Driver{
		{Name: "bad", Role: result.Compiler}, {Name: "good", Role: result.Compiler},
		{Name: "one", Role: result.Runtime}, {Name: "three", Role: result.Runtime}, {Name: "two", Role: result.Runtime},
	}}
	c := &result.Case{Name: "story", Expected: "right"}
	play := func(compiler, runtime string, o result.Outcome) {
		key := result.Key{Compiler: compiler, Runtime: runtime}
		c.Results = append(c.Results, result.Result{Key: key, Outcome: c.AddOutcome(o)})
	}
	play("bad", "one", result.Outcome{Status: result.Fail, Output: "wrong"})
	play("bad", "three", result.Outcome{Status: result.RuntimeCrashed})
	play("bad", "two", result.Outcome{Status: result.Fail, Output: "worse"})
	for _, runtime := range []string{"one", "three", "two"} {
		play("good", runtime, result.Outcome{Status: result.Success})
	}
	run.Cases = []*result.Case{c}
	var got []string
	for _, f := range failures(run) {
		got = append(got, f.culprits())
	}
	if want := []string{"bad (paired with one)", "bad", "bad (paired with two)"}; !slices.Equal(got, want) {
		t.Errorf("the culprits are %q, want %q", got, want)
	}
}
