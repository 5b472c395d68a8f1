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
	// Exploration is set, in place of any cases, by proofboard explore.
	Exploration *Exploration `json:"exploration,omitempty"`
	Cases       []*Case      `json:"cases"` // sorted by name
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
	// Format names a private bytecode format. It is empty for Ink JSON.
	Format string `json:"format,omitempty"`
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
