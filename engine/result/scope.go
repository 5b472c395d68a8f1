package result

import (
	"crypto/sha256"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
)

// Scope says which cases a run covered, so that a part never passes for the whole.
type Scope struct {
	// Sources are the --cases arguments, relative or shortened. Empty means the default cases.
	Sources []string `json:"sources,omitempty"`
	// Bundled is true if --bundled added the bundled cases to those, or merge added a run of the default cases.
	Bundled bool `json:"bundled,omitempty"`
	// DriverDirs are the --drivers arguments, relative or shortened.
	DriverDirs []string `json:"driverDirs,omitempty"`
	// DefaultDrivers is true if the user named no drivers.
	DefaultDrivers bool `json:"defaultDrivers,omitempty"`
	// Unchosen names the drivers that were there to be chosen, and were not.
	Unchosen []string `json:"unchosen,omitempty"`
	// Filter describes the --examples and --tags in force.
	Filter string `json:"filter,omitempty"`
	// Filtered says what Filter left out. Without it, that may be any case.
	Filtered *Filtered `json:"filtered,omitempty"`
	Shard    *Shard    `json:"shard,omitempty"`
	// Selection is a hash of the names and hashes of all selected cases, before sharding.
	Selection string  `json:"selection"`
	Checks    []Check `json:"checks,omitempty"`
	// Flags are the other flags that can change a verdict, such as "--allow-macros".
	Flags []string `json:"flags,omitempty"`
	// Exploration says how much of a story was covered, in the first release's explorations, whose findings were cases.
	Exploration string `json:"exploration,omitempty"`
}

// Filtered tells a case that a filter left out from one that is gone.
type Filtered struct {
	Examples string `json:"examples,omitempty"`
	// Untagged names the cases that match Examples but have none of the tags, sorted.
	Untagged []string `json:"untagged,omitempty"`
}

// Shard is part Index of Count, counted from 1.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Has reports whether a case belongs to the shard, which depends on its name alone. A nil Shard has every case.
func (s *Shard) Has(name string) bool {
	if s == nil {
		return true
	}
	sum := sha256.Sum256([]byte(name))
	return binary.BigEndian.Uint64(sum[:])%uint64(s.Count) == uint64(s.Index-1)
}

// Partial reports whether the run left out some of its cases on purpose.
func (s Scope) Partial() bool { return s.Filter != "" || s.Shard != nil }

// leftOut returns a test of whether the user filtered or sharded a case away.
func (s Scope) leftOut() func(name string) bool {
	if s.Filter == "" {
		return func(name string) bool { return !s.Shard.Has(name) }
	}
	if s.Filtered == nil {
		return func(string) bool { return true }
	}
	examples, err := regexp.Compile(s.Filtered.Examples)
	return func(name string) bool {
		_, untagged := slices.BinarySearch(s.Filtered.Untagged, name)
		if untagged || err != nil || !s.Shard.Has(name) {
			return true
		}
		match := examples.FindStringIndex(name)
		return match == nil || match[0] > 0
	}
}

// Narrows reports whether the run's --cases pick out a part of other sources. No sources are the default cases.
func (s Scope) Narrows(sources []string) bool {
	if len(s.Sources) == 0 || s.Spans(sources) {
		return false
	}
	return len(sources) == 0 || within(s.Sources, sources)
}

// Spans reports whether the run looked for cases in all of these sources.
func (s Scope) Spans(sources []string) bool {
	if len(sources) == 0 {
		return len(s.Sources) == 0 || s.Bundled
	}
	return within(sources, s.Sources)
}

// within reports whether each path is one of the folders, or is below one.
func within(paths, folders []string) bool {
	for _, path := range paths {
		holds := func(folder string) bool {
			return strings.HasPrefix(path+"/", folder+"/") || folder == "." && !strings.HasPrefix(path, "..")
		}
		if !slices.ContainsFunc(folders, holds) {
			return false
		}
	}
	return true
}
