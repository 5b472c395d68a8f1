package result

import (
	"cmp"
	"fmt"
	"maps"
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

// KindOf classes a result that both runs have, and that is not the same. An unscored answer has no right or wrong.
func KindOf(before, after Status, unscored bool) Kind {
	switch {
	case unscored:
		return Changed
	case before == Success:
		return Regressed
	case after == Success:
		return Fixed
	}
	return Changed
}

// Gap is why one of two runs lacks a result that the other has.
type Gap int

// The gaps.
const (
	NoGap Gap = iota
	// FilteredAway means that the user filtered or sharded the case away.
	FilteredAway
	DriverAbsent
	CheckAbsent
	CaseInvalid
	CaseAbsent
	// PlayAbsent means that the run has the case and the drivers, but did not play it that way.
	PlayAbsent
)

// Difference is a result that is not the same in two runs.
type Difference struct {
	Kind Kind
	Case string
	// Key has the drivers' names in the newer run.
	Key Key
	// Before or After is empty if that run has no such result. Gap then says why.
	Before, After Status
	Gap           Gap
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

// Shared is the number of results that both runs have.
func (c Comparison) Shared() int {
	return c.Same + len(c.Of(Regressed)) + len(c.Of(Fixed)) + len(c.Of(Changed))
}

// Original returns a key of the newer run with the drivers' names in the older.
func (c Comparison) Original(key Key) Key {
	original := map[string]string{}
	for from, to := range c.Renamed {
		original[to] = from
	}
	return key.Renamed(original)
}

// Renamed returns the key with its drivers' names replaced by those that they map to.
func (k Key) Renamed(names map[string]string) Key {
	for _, name := range []*string{&k.Compiler, &k.Runtime, &k.Saver} {
		*name = cmp.Or(names[*name], *name)
	}
	return k
}

// Compare lists the differences between two runs. A driver that was upgraded is compared with its new version.
func Compare(before, after Snapshot) Comparison {
	return compare(before, after, Upgrades(before.DriverNames(), after.DriverNames()))
}

// CompareDrivers compares only the drivers of the older run that versions maps to drivers of the newer.
func CompareDrivers(before, after *Run, versions map[string]string) (Comparison, error) {
	renamed := map[string]string{}
	for from, to := range versions {
		count := len(renamed)
		for _, suffix := range []string{"", "_runtime"} {
			if role := before.roleOf(from + suffix); role != "" && role == after.roleOf(to+suffix) {
				renamed[from+suffix] = to + suffix
			}
		}
		if len(renamed) == count && renamed[from] != to {
			return Comparison{}, fmt.Errorf("cannot compare %s with %s: "+
				"the first must have run in the older file and the second in the newer, in the same role", from, to)
		}
	}
	older := slices.Collect(maps.Keys(renamed))
	newer := slices.Collect(maps.Values(renamed))
	return compare(before.resultsOf(older, newer), after.resultsOf(newer, older), renamed), nil
}

func (r *Run) roleOf(name string) Role {
	for _, d := range r.Drivers {
		if d.Name == name && d.Unavailable == "" {
			return d.Role
		}
	}
	return ""
}

// resultsOf returns the results that have one of the wanted drivers, and none of those that they are compared with.
func (r *Run) resultsOf(wanted, counterparts []string) Snapshot {
	isWanted := func(name string) bool { return slices.Contains(wanted, name) }
	isCounterpart := func(name string) bool { return slices.Contains(counterparts, name) && !isWanted(name) }
	s := r.Snapshot()
	for _, c := range s.Cases {
		maps.DeleteFunc(c.Results, func(key Key, _ State) bool {
			return !slices.ContainsFunc(key.Drivers(), isWanted) || slices.ContainsFunc(key.Drivers(), isCounterpart)
		})
	}
	return s
}

// side is one of the runs being compared.
type side struct {
	Snapshot
	leftOut func(name string) bool
	// narrower is true if its --cases are a part of the other's.
	narrower bool
}

type comparer struct {
	Comparison
	before, after side
}

func compare(before, after Snapshot, renamed map[string]string) Comparison {
	before.Name = cmp.Or(before.Name, "the older run")
	after.Name = cmp.Or(after.Name, "the newer run")
	c := comparer{
		Comparison: Comparison{Renamed: renamed},
		before:     side{before, before.Scope.leftOut(), before.Scope.Narrows(after.Scope.Sources)},
		after:      side{after, after.Scope.leftOut(), after.Scope.Narrows(before.Scope.Sources)},
	}
	for name, old := range before.Cases {
		c.compareCase(name, old, cmp.Or(after.Cases[name], &CaseState{}))
	}
	for name, added := range after.Cases {
		if before.Cases[name] == nil {
			c.compareCase(name, &CaseState{}, added)
		}
	}
	slices.SortFunc(c.Differences, func(a, b Difference) int {
		return cmp.Or(cmp.Compare(a.Case, b.Case), a.Key.Compare(b.Key))
	})
	return c.Comparison
}

func (c *comparer) compareCase(name string, old, now *CaseState) {
	matched := map[Key]bool{}
	for key, was := range old.Results {
		d := Difference{Case: name, Key: key.Renamed(c.Renamed), Before: was.Status}
		is, found := now.Results[d.Key]
		matched[d.Key] = true
		switch {
		case !found:
			d.Gap, d.Cause = c.after.gap(name, old, d.Key)
			d.Kind = NotRun
			if d.Cause == "" {
				d.Kind, d.Cause = Removed, "the case is gone, or is no longer played this way"
			}
		case was.Same(is):
			c.Same++
			continue
		default:
			d.Kind = KindOf(was.Status, is.Status, now.Unscored)
			d.After, d.Cause = is.Status, c.cause(old, now, key)
		}
		c.Differences = append(c.Differences, d)
	}
	for key, is := range now.Results {
		if !matched[key] {
			d := Difference{Kind: Added, Case: name, Key: key, After: is.Status}
			d.Gap, d.Cause = c.before.gap(name, now, c.Original(key))
			d.Cause = cmp.Or(d.Cause, "the case is new")
			c.Differences = append(c.Differences, d)
		}
	}
}

// cause says what may have changed a result, which has this key in the older run.
func (c *comparer) cause(old, now *CaseState, key Key) string {
	var causes []string
	switch {
	case old.Hash != now.Hash:
		causes = append(causes, "the case changed")
	case old.saved != now.saved && old.saved != "" && now.saved != "":
		causes = append(causes, "the case's encoding or line ends changed")
	}
	differs := func(name string) bool {
		return c.before.Drivers[name] != c.after.Drivers[cmp.Or(c.Renamed[name], name)]
	}
	if slices.ContainsFunc(key.Drivers(), differs) {
		causes = append(causes, "the implementation or its driver changed")
	}
	for _, name := range key.Drivers() {
		was := c.before.toolchains[name]
		is := c.after.toolchains[cmp.Or(c.Renamed[name], name)]
		if was != is && was != "" && is != "" {
			causes = append(causes, fmt.Sprintf("the toolchain went from %s to %s", was, is))
		}
	}
	// A driver's hash may not reach the code behind it.
	return cmp.Or(strings.Join(slices.Compact(causes), " and "),
		"the case and the driver are the same: the implementation or its toolchain changed, or its answer varies")
}

// gap says why this run lacks a result of the other's. The cause is empty if nothing kept it from having it.
func (s side) gap(name string, other *CaseState, key Key) (_ Gap, cause string) {
	absent := s.Cases[name] == nil
	if absent && s.leftOut(name) {
		return FilteredAway, fmt.Sprintf("%s was filtered or sharded", s.Name)
	}
	for _, driver := range key.Drivers() {
		if _, ran := s.Drivers[driver]; !ran {
			return DriverAbsent, fmt.Sprintf("%s did not have %s", s.Name, driver)
		}
	}
	holdsCase := func(p Problem) bool { return p.File == other.path || path.Dir(p.File) == other.path }
	switch {
	case key.Check != "" && !slices.Contains(s.Scope.Checks, key.Check):
		return CheckAbsent, fmt.Sprintf("%s did not have --%s", s.Name, key.Check)
	case !absent:
		return PlayAbsent, ""
	case slices.ContainsFunc(s.Invalid, holdsCase):
		return CaseInvalid, fmt.Sprintf("the case was invalid in %s", s.Name)
	case s.narrower:
		return CaseAbsent, fmt.Sprintf("%s had only a part of the --cases", s.Name)
	}
	return CaseAbsent, ""
}
