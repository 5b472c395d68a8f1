package site

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markdown"
)

const maxDescription = 4000

// testCase is a case with all that more than one page derives from it.
type testCase struct {
	*result.Case
	// Title and Summary are the name and the description as plain text that is ready to show.
	Title, Summary string
	Description    template.HTML
	Page           string
	Suite          *suite
	Features       []*feature
	Previous, Next *testCase
	// AllFail is true if several implementations tried the case, and none passed.
	// Suspect is true if those that played it also gave one and the same answer.
	AllFail, Suspect bool

	part part
	// standings has one for each of the suite's Columns, and blames one for each of the Results.
	standings []result.Standing
	blames    []result.Blame
	// failedChecks index the Results of a scored case: the first failure of each check on each runtime.
	failedChecks []int
}

func (b *board) study(c *testCase) error {
	for _, r := range c.Results {
		for _, driverName := range r.Drivers() {
			if d := b.driverByName[driverName]; d == nil || d.Suite != c.Suite {
				return fmt.Errorf("case %q has a result of %q, which is not among the drivers of its language",
					c.Name, driverName)
			}
		}
	}
	c.Title = name(c.Name)
	if c.Case.Description != "" {
		c.Description, c.Summary = markdown.Description(shorten(c.Case.Description, maxDescription))
		c.Summary = shorten(c.Summary, maxLine)
	}
	c.part = partOf(c.Case)
	c.blames = b.judge.Blames(c.Case)
	c.standings = make([]result.Standing, len(c.Suite.Columns))
	for driverName, standing := range b.judge.Standings(c.Case) {
		if column := b.driverByName[driverName].column; column >= 0 {
			c.standings[column] = standing
		}
	}
	c.findFailedChecks()
	b.findConsensus(c)
	return nil
}

func (c *testCase) findFailedChecks() {
	for i, r := range c.Results {
		if r.Check == "" || c.Unscored != "" || !c.OutcomeOf(r).Status.Failed() {
			continue
		}
		at := slices.IndexFunc(c.failedChecks, func(j int) bool {
			return c.Results[j].Check == r.Check && c.Results[j].Runtime == r.Runtime
		})
		if at < 0 {
			c.failedChecks = append(c.failedChecks, i)
		} else if r.Saver == r.Runtime {
			c.failedChecks[at] = i // Failing to load its own save is certainly its fault.
		}
	}
}

// findConsensus sets AllFail and Suspect. The versions of one implementation are no consensus.
func (b *board) findConsensus(c *testCase) {
	var answer *result.Outcome
	oneAnswer := true
	implementations := map[string]bool{}
	for _, r := range c.Results {
		o := c.OutcomeOf(r)
		if r.Check == "" && o.Status == result.Success {
			return
		}
		if r.Check != "" || !o.Status.Failed() || o.Status == result.InfraError {
			continue
		}
		answer = cmp.Or(answer, o)
		oneAnswer = oneAnswer && o.Status == result.Fail && c.same(o, answer)
		last := cmp.Or(r.Runtime, r.Compiler)
		if o.InCompiler {
			last = r.Compiler
		}
		if d := b.driverByName[last]; d != nil {
			implementations[cmp.Or(d.Implementation, d.Name)] = true
		}
	}
	c.AllFail = len(implementations) > 1
	c.Suspect = c.AllFail && oneAnswer
}

// culprit returns the driver that a result is blamed on, or nil. A pair's runtime stands for both.
func (b *board) culprit(c *testCase, index int) *driver {
	switch c.blames[index] {
	case result.BlameCompiler:
		return b.driverByName[c.Results[index].Compiler]
	case result.BlameRuntime, result.BlamePair:
		return b.driverByName[c.Results[index].Runtime]
	}
	return nil
}

// has reports whether any of the drivers has one of the verdicts.
func (c *testCase) has(drivers []*driver, verdicts ...result.Verdict) bool {
	return slices.ContainsFunc(drivers, func(d *driver) bool {
		return slices.Contains(verdicts, c.standings[d.column].Verdict)
	})
}

// disagree reports whether one of the drivers passes the case and another, given a fair try, does not.
func (c *testCase) disagree(drivers []*driver) bool {
	return c.has(drivers, result.VerdictPass) && c.has(drivers, result.VerdictFail, result.VerdictUndecided)
}
