package result

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// Kind is how a result differs between two runs.
type Kind string

// The kinds of difference.
const (
	Regressed Kind = "regressed"
	Fixed     Kind = "fixed"
	Changed   Kind = "changed"
	Added     Kind = "added"
	Removed   Kind = "removed"
	NotRun    Kind = "not run"
)

// Kinds lists the kinds, the most important first.
var Kinds = []Kind{Regressed, Fixed, Changed, Added, Removed, NotRun}

// Difference is a result that is not the same in two runs.
type Difference struct {
	Kind Kind
	Case string
	// Key has the drivers' names in the newer run.
	Key Key
	// Before or After is empty if that run has no such result.
	Before, After Status
	Cause         string
}

// Comparison is how a newer run differs from an older one.
type Comparison struct {
	// Renamed has the newer name of each driver that is compared with another version of itself.
	Renamed     map[string]string
	Differences []Difference
	Same        int
}

// Of returns the differences of one kind.
func (c Comparison) Of(kind Kind) []Difference {
	return slices.DeleteFunc(slices.Clone(c.Differences), func(d Difference) bool { return d.Kind != kind })
}

// side is one of the runs being compared.
type side struct {
	*Run
	label   string
	drivers map[string]Driver
	cases   map[string]*Case
}

func newSide(run *Run, label string) side {
	s := side{run, label, map[string]Driver{}, map[string]*Case{}}
	for _, d := range run.Drivers {
		if d.Unavailable == "" {
			s.drivers[d.Name] = d
		}
	}
	for _, c := range run.Cases {
		s.cases[c.Name] = c
	}
	return s
}

type comparer struct {
	Comparison
	before, after side
	// original is the reverse of Renamed.
	original map[string]string
	// only is true if the comparison is of the renamed drivers alone.
	only bool
}

// Compare lists the differences between two runs. versions maps drivers of the older run to
// drivers of the newer, and limits the comparison to them. Without it, a driver that is gone is
// compared with the new version of its implementation, if there is exactly one.
func Compare(before, after *Run, versions map[string]string) (Comparison, error) {
	c := comparer{before: newSide(before, "older"), after: newSide(after, "newer"), only: len(versions) > 0}
	if err := c.pair(versions); err != nil {
		return Comparison{}, err
	}
	c.original = map[string]string{}
	for from, to := range c.Renamed {
		c.original[to] = from
	}
	for _, old := range before.Cases {
		c.compareCase(old, c.after.cases[old.Name])
	}
	for _, added := range after.Cases {
		if c.before.cases[added.Name] == nil {
			c.compareCase(nil, added)
		}
	}
	slices.SortStableFunc(c.Differences, func(a, b Difference) int { return cmp.Compare(a.Case, b.Case) })
	return c.Comparison, nil
}

func (c *comparer) pair(versions map[string]string) error {
	c.Renamed = map[string]string{}
	for from, to := range versions {
		paired := false
		for _, suffix := range []string{"", "_runtime"} {
			if role := c.before.drivers[from+suffix].Role; role != "" && role == c.after.drivers[to+suffix].Role {
				c.Renamed[from+suffix], paired = to+suffix, true
			}
		}
		if !paired {
			return fmt.Errorf("cannot compare %s with %s: the first must have run in the older file and the second in the newer, in the same role", from, to)
		}
	}
	onlyIn := func(s, other side, like Driver) []Driver {
		return slices.DeleteFunc(slices.Clone(s.Drivers), func(d Driver) bool {
			return d.Unavailable != "" || other.drivers[d.Name].Name != "" || d.Implementation != like.Implementation || d.Role != like.Role
		})
	}
	for _, d := range c.before.Drivers {
		if gone, came := onlyIn(c.before, c.after, d), onlyIn(c.after, c.before, d); !c.only && len(gone) == 1 && len(came) == 1 {
			c.Renamed[gone[0].Name] = came[0].Name
		}
	}
	return nil
}

// covers reports whether a result is part of the comparison. With only, it must have a driver of its own side and none of the other's.
func (c *comparer) covers(key Key, older bool) bool {
	own, others, names := false, false, key.Drivers()
	for from, to := range c.Renamed {
		if !older {
			from, to = to, from
		}
		own, others = own || slices.Contains(names, from), others || from != to && slices.Contains(names, to)
	}
	return !c.only || own && !others
}

func (k Key) renamed(names map[string]string) Key {
	for _, name := range []*string{&k.Compiler, &k.Runtime, &k.Saver} {
		*name = cmp.Or(names[*name], *name)
	}
	return k
}

// compareCase compares two copies of a case. Either may be nil.
func (c *comparer) compareCase(old, now *Case) {
	matched := map[Key]bool{}
	for _, r := range cmp.Or(old, &Case{}).Results {
		if !c.covers(r.Key, true) {
			continue
		}
		d := Difference{Case: old.Name, Key: r.renamed(c.Renamed), Before: old.OutcomeOf(r).Status}
		if i, found := cmp.Or(now, &Case{}).Search(d.Key); found {
			matched[d.Key] = true
			c.compareResult(d, old, now, r, now.Results[i])
			continue
		}
		if d.Kind, d.Cause = NotRun, c.after.whyNotRun(old, d.Key); d.Cause == "" {
			d.Kind, d.Cause = Removed, "the case is gone, or is no longer played this way"
		}
		c.Differences = append(c.Differences, d)
	}
	for _, r := range cmp.Or(now, &Case{}).Results {
		if !matched[r.Key] && c.covers(r.Key, false) {
			cause := cmp.Or(c.before.whyNotRun(now, r.renamed(c.original)), "the case is new")
			c.Differences = append(c.Differences, Difference{Kind: Added, Case: now.Name, Key: r.Key, After: now.OutcomeOf(r).Status, Cause: cause})
		}
	}
}

func (c *comparer) compareResult(d Difference, old, now *Case, was, is Result) {
	d.After = now.OutcomeOf(is).Status
	switch {
	case d.Before == d.After && (d.After == Success || old.Signature(old.OutcomeOf(was)) == now.Signature(now.OutcomeOf(is))):
		c.Same++
		return
	case now.Unscored != "":
		d.Kind = Changed
	case d.Before == Success:
		d.Kind = Regressed
	case d.After == Success:
		d.Kind = Fixed
	default:
		d.Kind = Changed
	}
	var causes []string
	if old.Hash != now.Hash {
		causes = append(causes, "the case changed")
	}
	if slices.ContainsFunc(was.Drivers(), func(name string) bool {
		a, b := c.before.drivers[name], c.after.drivers[cmp.Or(c.Renamed[name], name)]
		return a.Hash != b.Hash || a.Version != b.Version
	}) {
		causes = append(causes, "the implementation changed")
	}
	// A driver's hash may not reach the code behind it.
	d.Cause = cmp.Or(strings.Join(causes, " and "), "the case and the driver are the same: the implementation changed behind the driver, or its answer varies")
	c.Differences = append(c.Differences, d)
}

// whyNotRun says why this run may have skipped a result that it could have had. It is empty if there is no such reason.
func (s side) whyNotRun(c *Case, key Key) string {
	for _, name := range key.Drivers() {
		if s.drivers[name].Name == "" {
			return fmt.Sprintf("the %s run did not have %s", s.label, name)
		}
	}
	switch {
	case key.Check != "" && !slices.Contains(s.Scope.Checks, key.Check):
		return fmt.Sprintf("the %s run did not have --%s", s.label, key.Check)
	case s.cases[c.Name] != nil:
		return ""
	case s.Scope.Partial():
		return fmt.Sprintf("the %s run was filtered or sharded", s.label)
	case slices.ContainsFunc(s.Invalid, func(p Problem) bool {
		return p.File == c.Path || len(c.Files) > 0 && path.Dir(p.File) == path.Dir(c.Path)
	}):
		return fmt.Sprintf("the case was invalid in the %s run", s.label)
	}
	return ""
}
