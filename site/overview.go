package site

import (
	"cmp"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// overview is what overview.html shows.
type overview struct {
	facts
	Rankings         []ranking
	Changes, Invalid sheet
	ChangeCounts     []changeCount
	// FailedChecks counts the failures of the save checks, which are in no score, by the page that shows them.
	FailedChecks map[string]int
}

// ranking is the drivers of one language and role, best first.
type ranking struct {
	Suite *suite
	Role  string
	// Newest has the newest version of each implementation, and Older the others.
	Newest, Older []rankedDriver
}

type rankedDriver struct {
	*driver
	// Rank is shared by equal scores. It is 0 for an older version, and for a score out of nothing.
	Rank  int
	Trend *trend
}

func (s *site) writeOverview() error {
	if s.Run.Scope.Exploration != "" {
		return s.writeExploration()
	}
	o := overview{facts: s.facts()}
	changes := s.changes()
	o.ChangeCounts = countChanges(changes)
	var err error
	if o.Changes, err = preview("change", changes); err != nil {
		return err
	}
	if o.Invalid, err = preview("problem", s.Run.Invalid); err != nil {
		return err
	}
	o.FailedChecks = map[string]int{}
	for _, c := range s.cases {
		for _, r := range c.Results {
			if r.Check != "" && c.Unscored == "" && c.OutcomeOf(r).Status.Failed() {
				o.FailedChecks[c.Suite.FeaturesPath]++
			}
		}
	}
	for _, su := range s.Suites {
		for _, role := range []result.Role{result.Runtime, result.Compiler, result.Interpreter} {
			if drivers := su.withRole(role); len(drivers) > 0 {
				o.Rankings = append(o.Rankings, s.rank(drivers))
			}
		}
	}
	return s.write(page{path: "index.html", section: "index.html", template: "overview", data: o})
}

func (b *board) rank(drivers []*driver) ranking {
	r := ranking{Suite: drivers[0].Suite, Role: string(drivers[0].Role)}
	slices.SortStableFunc(drivers, func(a, b *driver) int {
		return cmp.Or(a.Score.compare(b.Score), cmp.Compare(b.Score.Passed, a.Score.Passed))
	})
	for _, d := range drivers {
		row := rankedDriver{driver: d, Trend: b.trend(d)}
		if d.Version != "" && slices.ContainsFunc(d.Versions(), func(v *driver) bool { return compareVersions(v.Version, d.Version) > 0 }) {
			r.Older = append(r.Older, row)
			continue
		}
		if n := len(r.Newest); n > 0 && r.Newest[n-1].Score.compare(d.Score) == 0 {
			row.Rank = r.Newest[n-1].Rank
		} else if d.Score.Total() > 0 {
			row.Rank = n + 1
		}
		r.Newest = append(r.Newest, row)
	}
	return r
}

// Versions returns the drivers of the same implementation and role that ran, newest first.
func (d *driver) Versions() []*driver {
	return slices.DeleteFunc(d.Suite.withRole(d.Role), func(v *driver) bool {
		return v != d && (v.Implementation != d.Implementation || d.Implementation == "")
	})
}

// IsNewestOfSeveral reports whether older versions of the driver ran beside it, and no newer one.
func (d *driver) IsNewestOfSeveral() bool {
	versions := d.Versions()
	return len(versions) > 1 && versions[0] == d
}
