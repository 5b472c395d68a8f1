package ink

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// Bytecode is a compiled story.
type Bytecode struct {
	// Text is as the compiler or the case gave it, with any byte order mark.
	Text string
	// Version is the story's inkVersion, or 0 if Text is not Ink JSON.
	Version int
	// program is Text as a worker gets it.
	program string
	// beside holds the other files that a one-shot compiler left for its runtime.
	beside []result.File
	// patched is the story's later edition, for a case with a patch step.
	patched *Bytecode
}

// NewBytecode returns the Bytecode for a compiler's output.
func NewBytecode(text string) *Bytecode {
	bytecode := &Bytecode{Text: text, program: text}
	if !strings.HasPrefix(text, "{") {
		bytecode.program = withoutBOM(text)
	}
	var story struct {
		InkVersion int
		Root       json.RawMessage
	}
	if json.Unmarshal([]byte(bytecode.program), &story) == nil && story.Root != nil {
		bytecode.Version = story.InkVersion
	}
	return bytecode
}

// Edited returns other Ink JSON of the same version. Unlike NewBytecode, it does not read the text.
func (b *Bytecode) Edited(text string) *Bytecode {
	return &Bytecode{Text: text, program: text, Version: b.Version}
}

// equal reports whether a runtime would be given the same. What failed to compile equals nothing.
func (b *Bytecode) equal(other *Bytecode) bool {
	if b == nil || other == nil {
		return false
	}
	return b.Text == other.Text && b.patchedText() == other.patchedText() && slices.Equal(b.beside, other.beside)
}

// Claims reports whether a runtime claims to read bytecode of this version, or makes no claim.
func Claims(runtime *driver.Runner, bytecode *Bytecode) bool {
	return unclaimedVersion(runtime, bytecode) == 0
}

// unclaimedVersion returns the version, of the story or of its patched edition, that lies outside a runtime's claim.
// It returns 0 if there is none.
func unclaimedVersion(runtime *driver.Runner, bytecode *Bytecode) int {
	claim := runtime.Bytecode
	if len(claim) == 0 || bytecode == nil {
		return 0
	}
	if bytecode.Version < claim[0] || bytecode.Version > claim[1] {
		return bytecode.Version
	}
	return unclaimedVersion(runtime, bytecode.patched)
}

// Fragments returns the pieces of text in a compiled story.
func Fragments(bytecode *Bytecode) []string {
	var fragments []string
	decoder := json.NewDecoder(strings.NewReader(bytecode.program))
	for {
		token, err := decoder.Token()
		if err != nil {
			return fragments
		}
		if text, ok := token.(string); ok && strings.HasPrefix(text, "^") && text != "^->" && text != "^var" {
			fragments = append(fragments, text[1:])
		}
	}
}
