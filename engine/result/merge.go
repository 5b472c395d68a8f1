package result

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Part is a run with the name of its file.
type Part struct {
	File string
	*Run
}

// Merge joins shards, and runs of different drivers, into one run. It reuses the parts' cases.
func Merge(parts []Part) (*Run, error) {
	if err := checkShards(parts); err != nil {
		return nil, err
	}
	merged := &Run{Format: Format, Tool: parts[0].Tool, Started: parts[0].Started, Scope: mergeScopes(parts)}
	drivers := map[string]Driver{}
	suites := map[string]Suite{}
	cases := map[string]*Case{}
	for _, part := range parts {
		if part.Exploration != nil {
			return nil, fmt.Errorf("%s is an exploration, which cannot be merged; use proofboard render", part.File)
		}
		if part.Started.Before(merged.Started) {
			merged.Started = part.Started
		}
		merged.Millis = max(merged.Millis, part.Millis)
		merged.Machines = union(merged.Machines, part.Machines...)
		merged.Invalid = union(merged.Invalid, part.Invalid...)
		for _, suite := range part.Suites {
			suites[suite.Name] = suite
		}
		if err := cmp.Or(mergeDrivers(drivers, part.Drivers), mergeCases(cases, part.Cases)); err != nil {
			return nil, fmt.Errorf("%s: %w", part.File, err)
		}
	}
	merged.Suites, merged.Drivers, merged.Cases = byName(suites), byName(drivers), byName(cases)
	return merged, nil
}

func mergeScopes(parts []Part) Scope {
	var merged Scope
	var selections, filters []string
	for _, part := range parts {
		scope := part.Scope
		merged.Sources = union(merged.Sources, scope.Sources...)
		merged.DriverDirs = union(merged.DriverDirs, scope.DriverDirs...)
		merged.Checks = union(merged.Checks, scope.Checks...)
		merged.Flags = union(merged.Flags, scope.Flags...)
		merged.Unchosen = union(merged.Unchosen, scope.Unchosen...)
		merged.Bundled = merged.Bundled || scope.Bundled
		merged.DefaultDrivers = merged.DefaultDrivers || scope.DefaultDrivers
		selections = union(selections, scope.Selection)
		filters = union(filters, scope.Filter)
	}
	// A part without --cases ran the default ones, and a gate must go on missing those.
	hasDefaults := slices.ContainsFunc(parts, func(part Part) bool { return len(part.Scope.Sources) == 0 })
	if hasDefaults && len(merged.Sources) > 0 {
		merged.Bundled = true
	}
	merged.Selection = Hash(slices.Sorted(slices.Values(selections))...)
	if len(selections) == 1 {
		merged.Selection = selections[0]
	}
	filters = slices.DeleteFunc(filters, func(filter string) bool { return filter == "" })
	merged.Filter = strings.Join(filters, "; ")
	merged.Filtered = mergeFiltered(parts)
	return merged
}

// mergeFiltered leaves out the cases that any part left out, so that a gate still misses a deleted one.
// It returns nil if the parts have different --examples, or one does not say what it left out.
func mergeFiltered(parts []Part) *Filtered {
	var patterns, untagged []string
	for _, part := range parts {
		if part.Scope.Filter == "" {
			continue
		}
		if part.Scope.Filtered == nil {
			return nil
		}
		patterns = union(patterns, part.Scope.Filtered.Examples)
		untagged = append(untagged, part.Scope.Filtered.Untagged...)
	}
	if len(patterns) != 1 {
		return nil
	}
	slices.Sort(untagged)
	return &Filtered{Examples: patterns[0], Untagged: slices.Compact(untagged)}
}

func union[T comparable](list []T, more ...T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func byName[T any](named map[string]T) []T {
	list := make([]T, 0, len(named))
	for _, name := range slices.Sorted(maps.Keys(named)) {
		list = append(list, named[name])
	}
	return list
}

// checkShards requires that the shards of each set of drivers make up one whole run.
func checkShards(parts []Part) error {
	sets := map[string][]Part{}
	for _, part := range parts {
		if part.Scope.Shard == nil {
			continue
		}
		var ran []string
		for _, d := range part.Drivers {
			if d.Unavailable == "" {
				ran = append(ran, d.Name)
			}
		}
		key := strings.Join(ran, ", ")
		sets[key] = append(sets[key], part)
	}
	for _, drivers := range slices.Sorted(maps.Keys(sets)) {
		if err := checkWhole(sets[drivers], drivers); err != nil {
			return err
		}
	}
	return nil
}

func checkWhole(shards []Part, drivers string) error {
	first := shards[0]
	count := first.Scope.Shard.Count
	files := map[int]string{}
	for _, part := range shards {
		shard := part.Scope.Shard
		switch {
		case shard.Count != count:
			return fmt.Errorf("%s is one of %d shards and %s is one of %d, so they overlap; run all with the same count",
				first.File, count, part.File, shard.Count)
		case files[shard.Index] != "":
			return fmt.Errorf("%s and %s overlap: both are shard %d/%d; leave one out",
				files[shard.Index], part.File, shard.Index, count)
		case part.Scope.Selection != first.Scope.Selection:
			return fmt.Errorf("the cases of %s and %s differ; run all shards from the same commit with the same flags",
				first.File, part.File)
		case part.flags() != first.flags():
			return fmt.Errorf("the flags of %s (%s) and %s (%s) differ; run all shards with the same flags",
				first.File, first.flags(), part.File, part.flags())
		}
		files[shard.Index] = part.File
	}
	for index := 1; index <= count; index++ {
		if files[index] == "" {
			return fmt.Errorf("shard %d/%d is missing, or did not run the same drivers as %s (%s)",
				index, count, first.File, drivers)
		}
	}
	return nil
}

// flags words all the flags that can change a verdict.
func (p Part) flags() string {
	flags := slices.Clone(p.Scope.Flags)
	for _, check := range p.Scope.Checks {
		flags = append(flags, "--"+string(check))
	}
	return cmp.Or(strings.Join(flags, " "), "none")
}

func mergeDrivers(into map[string]Driver, drivers []Driver) error {
	for _, d := range drivers {
		known, ok := into[d.Name]
		switch {
		case !ok, known.Unavailable != "":
			into[d.Name] = d
		case d.Unavailable != "":
		case d.Hash != known.Hash || d.Version != known.Version:
			return fmt.Errorf("its driver %s differs from the one of that name in an earlier file; "+
				"run the same one, or rename one", d.Name)
		case !strings.Contains(known.Toolchain, d.Toolchain):
			known.Toolchain = strings.TrimPrefix(known.Toolchain+" and "+d.Toolchain, " and ")
			into[d.Name] = known
		}
	}
	return nil
}

func mergeCases(into map[string]*Case, cases []*Case) error {
	for _, c := range cases {
		for i := range c.Results {
			c.Results[i].Known = nil // The merged run has a baseline of its own, or none.
		}
		known := into[c.Name]
		if known == nil {
			into[c.Name] = c
			continue
		}
		if known.Hash != c.Hash || known.Unscored != c.Unscored {
			return fmt.Errorf("its case %s differs from the one of that name in an earlier file; "+
				"run all parts from the same commit", c.Name)
		}
		for _, r := range c.Results {
			if err := known.Adopt(c, r); err != nil {
				return err
			}
		}
	}
	return nil
}

// Adopt adds a result of another copy of the case.
func (c *Case) Adopt(from *Case, r Result) error {
	i, found := c.Search(r.Key)
	if found && !c.StateOf(c.Results[i]).Same(from.StateOf(r)) {
		return fmt.Errorf("its result for %s on %s contradicts an earlier file's; leave that driver out of one run",
			c.Name, r.Key)
	}
	if found {
		return nil
	}
	r.Outcome = c.AddOutcome(*from.OutcomeOf(r))
	r.Known = nil
	r.Variants = slices.Clone(r.Variants)
	for v, outcome := range r.Variants {
		r.Variants[v] = c.AddOutcome(from.Outcomes[outcome])
	}
	if r.Bytecode > 0 {
		r.Bytecode = c.AddBytecode(from.Bytecode[r.Bytecode-1])
	}
	c.Results = slices.Insert(c.Results, i, r)
	return nil
}
