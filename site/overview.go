package site

import (
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// overview is what overview.html shows.
type overview struct {
	facts
	Rankings         []ranking
	FailedChecks     []failedCheck
	AllFail          []caseCount
	Changes, Invalid sheet
	ChangeCounts     []changeCount
}

// ranking is the drivers that are given the same cases, best first.
type ranking struct {
	Suite *suite
	Role  result.Role
	// Newest has the newest version of each implementation, and Older the others.
	Newest, Older []rankedDriver
	HasPair       bool
	// Disagreements are among the Newest.
	Disagreements caseCount
}

type rankedDriver struct {
	*driver
	Rank, Causes int
	Trend        *trend
	// Compiler is the other half of a runtime with a private format.
	Compiler *driver
}

// caseCount is some of a suite's cases, with the link to their rows.
type caseCount struct {
	Suite *suite
	Count int
	Link  string
}

func (s *suite) count(keep func(*testCase) bool, filter ...string) caseCount {
	counted := caseCount{Suite: s, Link: s.Filter(filter...)}
	for _, c := range s.Cases {
		if keep(c) {
			counted.Count++
		}
	}
	return counted
}

// failedCheck is the cases on which a runtime fails a save check. They are in no score.
type failedCheck struct {
	Driver *driver
	Check  result.Check
	Cases  caseCount
}

func (s *site) writeOverview() error {
	if s.Run.Scope.Exploration != "" {
		return s.writeExplorationCases()
	}
	changes := s.changes()
	o := overview{facts: s.facts(), ChangeCounts: countChanges(changes)}
	var err error
	if o.Changes, err = preview("change", changes); err != nil {
		return err
	}
	if o.Invalid, err = preview("problem", s.Run.Invalid); err != nil {
		return err
	}
	for _, r := range s.Run.Rankings() {
		o.Rankings = append(o.Rankings, s.ranking(r))
	}
	for _, su := range s.Suites {
		if allFail := su.count((*testCase).allFailScored, "status", flagAllFail); allFail.Count > 0 {
			o.AllFail = append(o.AllFail, allFail)
		}
		for _, d := range su.Columns {
			o.FailedChecks = append(o.FailedChecks, s.failedChecks(d)...)
		}
	}
	return s.write(page{path: "index.html", section: "index.html", template: "overview", data: o})
}

func (b *board) ranking(from result.Ranking) ranking {
	r := ranking{Suite: b.driverByName[from.Places[0].Name].Suite, Role: from.Role}
	var newest []*driver
	for _, place := range from.Places {
		d := b.driverByName[place.Name]
		row := rankedDriver{
			driver: d, Rank: place.Rank, Causes: len(b.causes().OfDriver(d.Name)),
			Trend: b.trend(d), Compiler: b.driverByName[place.Compiler],
		}
		r.HasPair = r.HasPair || row.Compiler != nil
		if place.Older {
			r.Older = append(r.Older, row)
		} else {
			r.Newest = append(r.Newest, row)
			newest = append(newest, d)
		}
	}
	disagree := func(c *testCase) bool { return c.disagree(newest) }
	r.Disagreements = r.Suite.count(disagree, "impl", slugs(newest), "disagree", "1")
	return r
}

func (b *board) failedChecks(d *driver) []failedCheck {
	var failed []failedCheck
	for _, check := range b.Run.Scope.Checks {
		fails := func(c *testCase) bool {
			return slices.ContainsFunc(c.failedChecks, func(i int) bool {
				return c.Results[i].Check == check && c.Results[i].Runtime == d.Name
			})
		}
		if cases := d.Suite.count(fails, "impl", d.Slug, "status", string(check)); cases.Count > 0 {
			failed = append(failed, failedCheck{d, check, cases})
		}
	}
	return failed
}
