package report

import (
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// sayUndecided says which drivers would decide the failures that the run cannot blame on a compiler or a runtime.
func (t *Terminal) sayUndecided(run *result.Run) {
	undecided := undecidedCases(run)
	if undecided == 0 {
		return
	}
	advice := "The reference fails there too, so check the expected answer, or add another compiler and runtime."
	if missing := missingReference(run); len(missing) > 0 {
		advice = "To decide, add " + strings.Join(missing, " and ") + ", or another compiler and runtime."
	}
	t.Sayf("In %s, the fault may be the compiler's or the runtime's. %s", Count(undecided, "case"), advice)
}

// undecidedCases counts the scored cases in which a driver's verdict is undecided for want of other drivers.
func undecidedCases(run *result.Run) int {
	judge := result.NewJudge(run.Drivers)
	count := 0
	for _, c := range run.Cases {
		if c.Unscored != "" {
			continue
		}
		for _, standing := range judge.Standings(c) {
			ran := c.OutcomeOf(c.Results[standing.Result]).Status != result.InfraError
			if standing.Verdict == result.VerdictUndecided && ran {
				count++
				break
			}
		}
	}
	return count
}

// missingReference names the reference's drivers for the roles in which the run has none.
func missingReference(run *result.Run) []string {
	has := func(role result.Role) bool {
		return slices.ContainsFunc(run.Drivers, func(d result.Driver) bool {
			return d.Reference && d.Role == role && d.Unavailable == ""
		})
	}
	var missing []string
	if !has(result.Compiler) {
		missing = append(missing, result.ReferenceCompiler)
	}
	if !has(result.Runtime) {
		missing = append(missing, result.ReferenceRuntime)
	}
	return missing
}
