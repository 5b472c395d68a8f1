package report

import (
	"maps"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// sayUnreadable says what to name instead, if a runtime reads the bytecode version of no compiler in the run.
func (t *Terminal) sayUnreadable(run *result.Run) {
	refused := map[string]bool{}
	passed := map[string]bool{}
	for _, c := range run.Cases {
		for _, r := range c.Results {
			status := c.OutcomeOf(r).Status
			if r.Compiler != "" && status == result.Incompatible {
				refused[r.Runtime] = true
			}
			if r.Compiler != "" && status == result.Success {
				passed[r.Runtime] = true
			}
		}
	}
	maps.DeleteFunc(refused, func(runtime string, _ bool) bool { return passed[runtime] })
	if len(refused) == 0 {
		return
	}
	t.Sayf("No compiler in this run writes a bytecode version for %s. "+
		"Name a compiler of the same age (--list-drivers shows them), or name no compiler, to run the bytecode cases.",
		listSome(slices.Sorted(maps.Keys(refused)), 5))
}
