package result

import (
	"maps"
	"path"
	"slices"
)

// Snapshot is what a run came to, without its outputs. A results file, a baseline and a history
// can each give one, so that Compare is the only definition of change.
type Snapshot struct {
	// Name is how causes speak of it, such as "this run".
	Name string
	// Drivers has, for each driver that ran, a text that changes when the driver does. It is empty if that is unknown.
	Drivers map[string]string
	Cases   map[string]*CaseState
	Scope   Scope
	Invalid []Problem
	// toolchains has what each driver ran on, where that is known.
	toolchains map[string]string
}

// CaseState is a case in a Snapshot.
type CaseState struct {
	Hash     string
	Unscored bool
	Results  map[Key]State
	// path is the case's file, or for a case that has a folder, that folder.
	path string
	// saved is a hash of what Hash leaves out of the files: their encoding and line ends. It is empty if that is unknown.
	saved string
}

// NewSnapshot returns an empty Snapshot.
func NewSnapshot() Snapshot {
	return Snapshot{Drivers: map[string]string{}, Cases: map[string]*CaseState{}}
}

// Case returns the case of this name, adding it if it is new.
func (s Snapshot) Case(name string) *CaseState {
	if s.Cases[name] == nil {
		s.Cases[name] = &CaseState{Results: map[Key]State{}}
	}
	return s.Cases[name]
}

// DriverNames returns the names of the drivers that ran, sorted.
func (s Snapshot) DriverNames() []string { return slices.Sorted(maps.Keys(s.Drivers)) }

// Snapshot returns what the run came to.
func (r *Run) Snapshot() Snapshot {
	s := NewSnapshot()
	s.Scope, s.Invalid = r.Scope, r.Invalid
	s.toolchains = map[string]string{}
	for _, d := range r.Drivers {
		if d.Unavailable == "" {
			s.Drivers[d.Name] = Hash(d.Version, d.Hash)
			s.toolchains[d.Name] = d.Toolchain
		}
	}
	for _, c := range r.Cases {
		state := s.Case(c.Name)
		state.Hash, state.Unscored, state.path = c.Hash, c.Unscored != "", c.Path
		state.saved = savedHash(c.Files)
		if len(c.Files) > 0 {
			state.path = path.Dir(c.Path)
		}
		for _, res := range c.Results {
			state.Results[res.Key] = c.StateOf(res)
		}
	}
	return s
}

func savedHash(files []File) string {
	var saved []string
	for _, f := range files {
		saved = append(saved, string(f.Saved))
	}
	return Hash(saved...)
}
