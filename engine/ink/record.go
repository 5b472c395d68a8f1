package ink

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

const starterStory = `A line of text.
* [First choice] It was the first.
* [Second choice] It was the second.
- -> END
`

// Scaffold implements engine.Suite. The new case has no transcript, so that it is invalid and not a pass until one is recorded.
func (Suite) Scaffold(target string) (name string, edits []engine.Edit, err error) {
	if !strings.Contains(target, "/") {
		target = "ink/" + target
	}
	for _, f := range CaseFiles(result.Case{Description: "What this case tests", Files: []result.File{{Name: StoryFile, Text: starterStory}}, Input: "1\n"}) {
		if f.Name != TranscriptFile {
			edits = append(edits, engine.Edit{Path: path.Join(target, f.Name), Text: string(f.Text), New: true})
		}
	}
	return target, edits, nil
}

// Transcribe implements engine.Suite.
func (Suite) Transcribe(ctx context.Context, e engine.Entry, _ string, drivers []*driver.Runner) (engine.Recording, error) {
	l := loader{folder: e, c: &Case{}}
	_, err := l.metadata()
	if err == nil {
		err = l.program()
	}
	if err == nil {
		err = l.expectation()
	}
	c, blank := l.c, errors.Is(err, errNoTranscript)
	if err != nil && !blank {
		return engine.Recording{}, textfile.InFile(l.at.Shown, err)
	}
	if c.script != nil || c.record.Expect == result.ExpectCompileError {
		return engine.Recording{}, errors.New("only a case with a transcript can be recorded; write this one's answers yourself")
	}
	recording := engine.Recording{}
	transcript, err := c.transcriptOn(ctx, path.Base(e.Name), drivers, &recording.From)
	if err != nil {
		return recording, err
	}
	if !blank && c.comparable(transcript) == string(c.record.Expected) {
		return recording, nil
	}
	recording.Edit = &engine.Edit{Path: e.Child(TranscriptFile).Shown, Text: transcript}
	recording.Before, recording.Replaces = string(c.record.Expected), !blank
	return recording, nil
}

// transcriptOn plays the case on the first compiler and the first runtime, and adds their names to used.
func (c *Case) transcriptOn(ctx context.Context, name string, drivers []*driver.Runner, used *[]string) (string, error) {
	if lack := c.Lacks(drivers); lack != "" {
		return "", fmt.Errorf("name %s to record from", lack)
	}
	bytecode, format := c.bytecode, ""
	if bytecode == nil {
		compiler := engine.WithRole(drivers, result.Compiler)[0]
		build := Compile(ctx, compiler, name, c.record.Files)
		if build.Bytecode == nil {
			return "", engine.NotRecorded(compiler.Name, build.Failure)
		}
		bytecode, format, *used = build.Bytecode, compiler.Format, append(*used, compiler.Name)
	}
	i := slices.IndexFunc(drivers, func(d *driver.Runner) bool { return d.Role == result.Runtime && d.Format == format })
	if i < 0 {
		return "", errors.New("name a runtime that reads the first compiler's format")
	}
	*used = append(*used, drivers[i].Name)
	outcome := Play(ctx, drivers[i], name, bytecode, string(c.record.Input)).Outcome
	if outcome.Status != result.Success {
		return "", engine.NotRecorded(drivers[i].Name, outcome)
	}
	if !utf8.ValidString(string(outcome.Output)) {
		return "", fmt.Errorf("%s printed invalid UTF-8, which cannot be an answer", drivers[i].Name)
	}
	return string(outcome.Output), nil
}
