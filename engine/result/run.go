// Package result defines the results file, from which every report and page is derived.
// docs/formats.md describes the stored form.
package result

import "time"

// Format is the version of the results file that this program writes.
const Format = 1

// Run is everything that one run found. Totals, blame and diffs are derived from it, never stored.
type Run struct {
	Format   int       `json:"format"`
	Tool     string    `json:"tool"` // Proofboard's version
	Started  time.Time `json:"started"`
	Millis   int64     `json:"millis"`
	Machines []string  `json:"machines"` // such as "linux/amd64, 2 cores"; several after a merge
	Scope    Scope     `json:"scope"`
	Suites   []Suite   `json:"suites"`
	Drivers  []Driver  `json:"drivers"` // sorted by name
	Invalid  []Problem `json:"invalid,omitempty"`
	History  *History  `json:"history,omitempty"`
	Cases    []*Case   `json:"cases"` // sorted by name
}

// Scope says which cases a run covered, so that a part never passes for the whole.
type Scope struct {
	// Sources are the --cases arguments, relative or shortened. Empty means the default cases.
	Sources []string `json:"sources,omitempty"`
	// DriverDirs are the --drivers arguments, likewise.
	DriverDirs []string `json:"driverDirs,omitempty"`
	// Filter describes the --examples and --tags in force.
	Filter string `json:"filter,omitempty"`
	Shard  *Shard `json:"shard,omitempty"`
	// Selection is a hash of the names and hashes of all selected cases, before sharding.
	Selection string  `json:"selection"`
	Checks    []Check `json:"checks,omitempty"`
	// Exploration says how much of a story was covered, in a run whose cases are the findings of proofboard explore.
	Exploration string `json:"exploration,omitempty"`
}

// Partial reports whether the run left out some of its cases on purpose.
func (s Scope) Partial() bool { return s.Filter != "" || s.Shard != nil }

// Shard is part Index of Count, counted from 1.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Suite is one language under test.
type Suite struct {
	Name     string    `json:"name"`  // "ink"
	Title    string    `json:"title"` // "Ink"
	Features []Feature `json:"features,omitempty"`
}

// Feature gives a tag its place in the feature table. Users' cases may have tags that are not listed.
type Feature struct {
	Tag   string `json:"tag"`
	Title string `json:"title"`
	Group string `json:"group"`
}

// Role is what a driver does.
type Role string

// The roles.
const (
	Compiler    Role = "compiler"
	Runtime     Role = "runtime"
	Interpreter Role = "interpreter"
)

// Driver is one version of one implementation in one role.
type Driver struct {
	Name           string   `json:"name"`
	Implementation string   `json:"implementation"` // shared by its versions and roles
	Suite          string   `json:"suite"`
	Role           Role     `json:"role"`
	Version        string   `json:"version,omitempty"` // the version that really ran
	Language       string   `json:"language,omitempty"`
	Homepage       string   `json:"homepage,omitempty"`
	Issues         string   `json:"issues,omitempty"`
	Reference      bool     `json:"reference,omitempty"`
	Capabilities   []string `json:"capabilities,omitempty"`
	Hash           string   `json:"hash,omitempty"`
	// Toolchain is what the driver ran on, such as "Node.js 20.20.2". A verdict can depend on it.
	Toolchain string `json:"toolchain,omitempty"`
	// Unavailable says why the driver did not run and what to do about it.
	Unavailable string `json:"unavailable,omitempty"`
}

// Problem is an invalid case.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"` // the cause and the fix
}

// History is what the site shows of earlier runs. It is copied from the history folder, so that
// the results file alone is enough to render the site.
type History struct {
	// Runs are the times of the recorded full runs, oldest first and ending with this one, thinned to at most 60.
	Runs []time.Time `json:"runs"`
	// Trends has, for each driver, one point for each of Runs. A point with no total is a run without that driver.
	Trends map[string][]Point `json:"trends"`
	// Previous is the time of the run that Changes compares with. It is zero for the first run.
	Previous time.Time `json:"previous,omitzero"`
	Changes  []Change  `json:"changes,omitempty"`
	// LastChanged has, by case and then by driver, the run in which that verdict last changed, if it ever did.
	LastChanged map[string]map[string]time.Time `json:"lastChanged,omitempty"`
}

// Point is a driver's score in one run.
type Point struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// Change is a driver's verdict on a case that differs from the previous run's.
type Change struct {
	Case   string  `json:"case"`
	Driver string  `json:"driver"`
	From   Verdict `json:"from"`
	To     Verdict `json:"to"`
	// CaseChanged is true if the case itself was edited between the two runs.
	CaseChanged bool `json:"caseChanged,omitempty"`
}
