// Package cause groups each driver's failures by their likely cause, from a run's results alone.
// It knows no bug, driver or case. docs/causes.md gives the method and says how well it does.
package cause

import (
	"cmp"
	"maps"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// Group is failures that one bug is likely to explain. Its texts are visible text, but may quote a driver or a case.
type Group struct {
	// Driver is who is to blame. It is empty where that is undecided.
	Driver string
	// Check is set for failures of a save check, which are outside the score.
	Check result.Check
	// ID is unique within a run, and stays the same while the driver and the smallest case do.
	ID    string
	Title string
	// Evidence says, in sentences, what the failures share.
	Evidence []string
	Harm     Harm
	// Failures has one entry for each case, the smallest first.
	Failures []Failure
	// PassedBy names the drivers of the same role that pass the smallest case.
	PassedBy []string
}

// Failure is a failing case with the result that best shows it.
type Failure struct {
	Case *result.Case
	// Result is an index into the case's Results.
	Result int
}

func (f Failure) outcome() *result.Outcome { return f.Case.OutcomeOf(f.Case.Results[f.Result]) }

// Causes are the groups of one run. They are safe for concurrent use.
type Causes struct {
	judge  result.Judge
	groups map[subject][]*Group
	byCase map[subjectCase]*Group
}

type subjectCase struct {
	subject
	c *result.Case
}

// Find groups the failures of a run's scored cases, those that a baseline knows too.
func Find(run *result.Run) *Causes {
	causes := &Causes{
		judge:  result.NewJudge(run.Drivers),
		groups: map[subject][]*Group{},
		byCase: map[subjectCase]*Group{},
	}
	records := gather(run, causes.judge)
	if len(records) == 0 {
		return causes
	}
	index := newIndex(run)
	for s, record := range records {
		var groups []*Group
		m, members := newModel(index, s, record)
		for _, found := range m.cluster(members) {
			group := m.describe(s, found.members)
			group.PassedBy = passedBy(run, causes.judge, s, group.Failures[0].Case)
			groups = append(groups, group)
			for _, f := range group.Failures {
				causes.byCase[subjectCase{s, f.Case}] = group
			}
		}
		slices.SortFunc(groups, Compare)
		causes.groups[s] = groups
	}
	return causes
}

// Compare orders groups so that what hurts most comes first.
func Compare(a, b *Group) int {
	return cmp.Or(
		cmp.Compare(a.Harm, b.Harm),
		cmp.Compare(len(b.Failures), len(a.Failures)),
		cmp.Compare(a.Failures[0].Case.Name, b.Failures[0].Case.Name),
		cmp.Compare(a.Driver, b.Driver),
		cmp.Compare(a.Check, b.Check),
	)
}

// OfDriver returns the groups of the cases that count against a driver's score, the worst first.
func (c *Causes) OfDriver(name string) []*Group { return c.groups[subject{driver: name}] }

// OfChecks returns the groups of a driver's failed save checks, the worst first.
func (c *Causes) OfChecks(name string) []*Group {
	return slices.Concat(c.groups[subject{name, result.SaveLoad}], c.groups[subject{name, result.CrossSave}])
}

// OfResult returns the group of one of a case's results, or nil if it did not fail or the case is unscored.
func (c *Causes) OfResult(in *result.Case, i int) *Group { return c.OfResults(in)[i] }

// OfResults is OfResult for each of a case's results, in order.
func (c *Causes) OfResults(in *result.Case) []*Group {
	groups := make([]*Group, len(in.Results))
	for i, blame := range c.judge.Blames(in) {
		if blame != result.BlameNobody {
			groups[i] = c.byCase[subjectCase{blamed(in.Results[i], blame), in}]
		}
	}
	return groups
}

func passedBy(run *result.Run, judge result.Judge, s subject, c *result.Case) []string {
	at := slices.IndexFunc(run.Drivers, func(d result.Driver) bool { return d.Name == s.driver })
	if at < 0 {
		return nil
	}
	passes := map[string]bool{}
	standings := judge.Standings(c)
	for _, d := range run.Drivers {
		if plays(d) == plays(run.Drivers[at]) && standings[d.Name].Verdict == result.VerdictPass {
			passes[d.Name] = s.check == "" || passesCheck(c, subject{d.Name, s.check})
		}
	}
	maps.DeleteFunc(passes, func(_ string, passed bool) bool { return !passed })
	return slices.Sorted(maps.Keys(passes))
}

func plays(d result.Driver) bool { return d.Role != result.Compiler }

func passesCheck(c *result.Case, s subject) bool {
	passed := false
	for _, r := range c.Results {
		if r.Check != s.check || r.Runtime != s.driver {
			continue
		}
		if c.OutcomeOf(r).Status != result.Success {
			return false
		}
		passed = true
	}
	return passed
}
