package ink

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// RecordedFile holds what the reference compiler made of a case's story.
const RecordedFile = "recorded.json"

// recordedJSON is the content of a RecordedFile.
type recordedJSON struct {
	Compiler string          `json:"compiler"`
	Hash     string          `json:"hash"`
	Story    json.RawMessage `json:"story"`
	Patched  json.RawMessage `json:"patched"`
}

// recordedHash ties compiled JSON to its sources. It covers the JSON too, since a formatter that
// rewrites 3.0 as 3 changes the story.
func recordedHash(sources []result.File, story string) string {
	return result.Hash(append(namesAndLines(sources), story)...)
}

// formatRecorded returns a RecordedFile. It holds the compiler's output byte for byte, which json.Marshal would not.
func formatRecorded(compiler *driver.Runner, sources []result.File, bytecode *Bytecode) string {
	name := strings.TrimSpace(compiler.Implementation + " " + compiler.Version)
	quoted, _ := json.Marshal(name) // A string always encodes.
	story := strings.TrimSpace(textfile.UnifyLineEnds(bytecode.program))
	patched := strings.TrimSpace(textfile.UnifyLineEnds(bytecode.patchedText()))
	hash := recordedHash(sources, story+patched)
	if patched != "" {
		patched = ",\n\"patched\": " + patched
	}
	return fmt.Sprintf("{\n\"compiler\": %s,\n\"hash\": %q,\n\"story\": %s%s\n}\n", quoted, hash, story, patched)
}

// recorded reads the case's recorded JSON, if it has any.
func (l *loader) recorded() error {
	r := &l.c.record
	if l.c.bytecode != nil || r.OnlyCompiles() {
		return nil
	}
	name, text, err := l.read(RecordedFile)
	if name == "" || err != nil {
		return err
	}
	var file recordedJSON
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return l.unusableRecording("is not as proofboard record wrote it")
	}
	if file.Hash != recordedHash(r.Files, string(file.Story)+string(file.Patched)) {
		return l.unusableRecording("is stale: the story, or this file, was edited after it was recorded")
	}
	l.c.recorded = NewBytecode(string(file.Story))
	r.RecordedBy = file.Compiler
	if file.Patched != nil {
		l.c.recorded.patched = NewBytecode(string(file.Patched))
		r.RecordedPatch = result.Text(file.Patched)
	}
	return nil
}

func (l *loader) unusableRecording(reason string) error {
	return textfile.Errorf(1, "the recorded JSON %s; delete the file, or run: proofboard record %s %s",
		reason, l.folder.Shown, result.ReferenceCompiler)
}
