// Package ink is the suite for the Ink language: it loads cases, compiles and plays them, and judges the output.
package ink

import (
	_ "embed"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
)

//go:embed features.yml
var features []byte

var describe = engine.Description(Suite{}.Name(), "Ink", features)

// The files of a case.
const (
	StoryFile      = "story.ink"
	InputFile      = "input.txt"
	TranscriptFile = "transcript.txt"
	MetadataFile   = "metadata.json"
)

var (
	// programFiles are in order of preference: a story.json beside a story.ink is left over from compiling it.
	programFiles = []string{StoryFile, "bytecode.json", "story.json"}
	stepsFiles   = []string{"steps.yml", "steps.yaml"}
)

// Suite implements engine.Suite.
type Suite struct{}

// Name implements engine.Suite.
func (Suite) Name() string { return "ink" }

// Describe implements engine.Suite.
func (Suite) Describe() (result.Suite, error) { return describe() }

// Roles implements engine.Suite.
func (Suite) Roles() []result.Role {
	return []result.Role{result.Compiler, result.Runtime, result.Interpreter}
}

// Claims implements engine.Suite. A folder with only part of a case, or with its names in other letter case, is claimed
// too, so that it is reported and not skipped.
func (Suite) Claims(e engine.Entry) bool {
	has := func(name string) bool { return e.Spelled(name) != "" }
	if slices.ContainsFunc(programFiles, has) || has(TranscriptFile) {
		return true
	}
	hasInput := has(InputFile) || slices.ContainsFunc(stepsFiles, has)
	return hasInput && (has(MetadataFile) || slices.ContainsFunc(e.Children, isInkFile))
}
