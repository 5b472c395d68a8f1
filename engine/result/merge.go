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
	merged := &Run{Format: Format, Tool: parts[0].Tool, Started: parts[0].Started}
	drivers, suites, cases := map[string]Driver{}, map[string]Suite{}, map[string]*Case{}
	var selections, filters []string
	for _, part := range parts {
		if part.Started.Before(merged.Started) {
			merged.Started = part.Started
		}
		merged.Millis = max(merged.Millis, part.Millis)
		merged.Machines = union(merged.Machines, part.Machines...)
		merged.Invalid = union(merged.Invalid, part.Invalid...)
		scope := &merged.Scope
		scope.Sources, scope.DriverDirs = union(scope.Sources, part.Scope.Sources...), union(scope.DriverDirs, part.Scope.DriverDirs...)
		scope.Checks = union(scope.Checks, part.Scope.Checks...)
		selections = union(selections, part.Scope.Selection)
		if part.Scope.Filter != "" {
			filters = union(filters, part.Scope.Filter)
		}
		for _, suite := range part.Suites {
			suites[suite.Name] = suite
		}
		if err := cmp.Or(mergeDrivers(drivers, part.Drivers), mergeCases(cases, part.Cases)); err != nil {
			return nil, fmt.Errorf("%s: %w", part.File, err)
		}
	}
	if merged.Scope.Selection = selections[0]; len(selections) > 1 {
		merged.Scope.Selection = Hash(slices.Sorted(slices.Values(selections))...)
	}
	merged.Scope.Filter = strings.Join(filters, "; ")
	merged.Suites, merged.Drivers, merged.Cases = byName(suites), byName(drivers), byName(cases)
	return merged, nil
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

// checkShards requires that the shards of each set of drivers cover the same cases exactly once.
func checkShards(parts []Part) error {
	sets := map[string][]Part{}
	for _, part := range parts {
		var ran []string
		for _, d := range part.Drivers {
			if d.Unavailable == "" {
				ran = append(ran, d.Name)
			}
		}
		if part.Scope.Shard != nil {
			key := strings.Join(ran, ", ")
			sets[key] = append(sets[key], part)
		}
	}
	for _, drivers := range slices.Sorted(maps.Keys(sets)) {
		first, files := sets[drivers][0], map[int]string{}
		count := first.Scope.Shard.Count
		for _, part := range sets[drivers] {
			switch shard := part.Scope.Shard; {
			case shard.Count != count:
				return fmt.Errorf("%s is one of %d shards and %s is one of %d, so they overlap; run all with the same count", first.File, count, part.File, shard.Count)
			case files[shard.Index] != "":
				return fmt.Errorf("%s and %s overlap: both are shard %d/%d; leave one out", files[shard.Index], part.File, shard.Index, count)
			case part.Scope.Selection != first.Scope.Selection || !slices.Equal(part.Scope.Checks, first.Scope.Checks):
				return fmt.Errorf("the cases of %s and %s differ; run all shards from the same commit with the same flags", first.File, part.File)
			}
			files[part.Scope.Shard.Index] = part.File
		}
		for index := 1; index <= count; index++ {
			if files[index] == "" {
				return fmt.Errorf("shard %d/%d is missing, or did not run the same drivers as %s (%s)", index, count, first.File, drivers)
			}
		}
	}
	return nil
}

func mergeDrivers(into map[string]Driver, drivers []Driver) error {
	for _, d := range drivers {
		switch known, ok := into[d.Name]; {
		case !ok, known.Unavailable != "":
			into[d.Name] = d
		case d.Unavailable == "" && (d.Hash != known.Hash || d.Version != known.Version):
			return fmt.Errorf("its driver %s differs from the one of that name in an earlier file; run the same one, or rename one", d.Name)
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
			return fmt.Errorf("its case %s differs from the one of that name in an earlier file; run all parts from the same commit", c.Name)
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
	if found && c.Signature(c.OutcomeOf(c.Results[i])) != from.Signature(from.OutcomeOf(r)) {
		return fmt.Errorf("its result for %s on %s contradicts an earlier file's; leave that driver out of one run", c.Name, r.Key)
	} else if found {
		return nil
	}
	r.Outcome = c.AddOutcome(*from.OutcomeOf(r))
	r.Variants, r.Known = slices.Clone(r.Variants), nil
	for v, outcome := range r.Variants {
		r.Variants[v] = c.AddOutcome(from.Outcomes[outcome])
	}
	if r.Bytecode > 0 {
		r.Bytecode = c.AddBytecode(from.Bytecode[r.Bytecode-1])
	}
	c.Results = slices.Insert(c.Results, i, r)
	return nil
}
