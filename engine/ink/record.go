package ink

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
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

// Scaffold implements engine.Suite. The new case has no transcript, so that it is invalid, and not a pass,
// until one is recorded.
func (Suite) Scaffold(target string) (name string, edits []engine.Edit, err error) {
	if !strings.Contains(target, "/") {
		target = "ink/" + target
	}
	starter := result.Case{
		Description: "What this case tests",
		Files:       []result.File{{Name: StoryFile, Text: starterStory}},
		Input:       "1\n",
	}
	for _, f := range CaseFiles(starter) {
		if f.Name != TranscriptFile {
			edits = append(edits, engine.Edit{Path: path.Join(target, f.Name), Text: string(f.Text), New: true})
		}
	}
	return target, edits, nil
}

// Transcribe implements engine.Suite. If the reference compiler is among the drivers, it records the JSON too.
func (Suite) Transcribe(
	ctx context.Context, e engine.Entry, _ string, setup engine.Setup,
) (engine.Recording, error) {
	drivers := setup.Drivers
	reference := referenceCompiler(drivers)
	c, blank, err := loadToRecord(e, reference != nil)
	if err != nil {
		return engine.Recording{}, err
	}
	recordsJSON := reference != nil && c.bytecode == nil
	if c.record.OnlyCompiles() || c.script != nil && !recordsJSON {
		return engine.Recording{}, engine.ErrWrittenByHand
	}
	var recording engine.Recording
	if recordsJSON {
		recording.Compiled, err = c.recordJSON(ctx, e, reference)
		if err != nil {
			return engine.Recording{}, err
		}
		if c.script != nil || !blank && len(drivers) == 1 {
			recording.From = []string{reference.Name}
			recording.Unplayed = true
			return recording, nil
		}
	}
	played, from, err := c.transcriptOn(ctx, drivers)
	if err != nil {
		return engine.Recording{}, err
	}
	recording.From = from
	if blank || c.compare(played).Outcome.Status != result.Success {
		recording.Edit = &engine.Edit{Path: e.Child(TranscriptFile).Shown, Text: string(played.Outcome.Output)}
		recording.Before = string(c.record.Expected)
		recording.Replaces = !blank
	}
	return recording, nil
}

// loadToRecord loads a case, which is blank if it has no transcript yet.
// Recorded JSON that is about to be replaced may be stale.
func loadToRecord(e engine.Entry, replacesJSON bool) (c *Case, blank bool, err error) {
	l := loader{folder: e, c: &Case{record: result.Case{Name: path.Base(e.Name)}}}
	_, err = l.metadata()
	if err == nil {
		err = l.program()
	}
	if err == nil {
		err = l.expectation()
	}
	if errors.Is(err, errNoTranscript) {
		blank = true
		err = nil
	}
	if err == nil && !replacesJSON {
		err = l.recorded()
	}
	if err != nil {
		return nil, false, textfile.InFile(l.at.Shown, err)
	}
	return l.c, blank, nil
}

// recordJSON returns the edit that brings the recorded JSON up to date, or nil if it is so already.
func (c *Case) recordJSON(ctx context.Context, folder engine.Entry, reference *driver.Runner) (*engine.Edit, error) {
	made := c.compile(ctx, reference)
	if made.Bytecode == nil {
		return nil, engine.NotRecorded(reference.Name, made.Failure)
	}
	if made.Bytecode.Version == 0 {
		return nil, fmt.Errorf("the output of %s is not Ink JSON, so it cannot be recorded", reference.Name)
	}
	file := folder.Child(RecordedFile)
	text := formatRecorded(reference, c.record.Files, made.Bytecode)
	if present, err := file.Read(); err == nil && present == text {
		return nil, nil
	}
	return &engine.Edit{Path: file.Shown, Text: text}, nil
}

// transcriptOn plays the case on the first drivers that can, and returns their names too.
func (c *Case) transcriptOn(ctx context.Context, drivers []*driver.Runner) (Playthrough, []string, error) {
	if lack := c.Lacks(drivers); lack != "" {
		return Playthrough{}, nil, fmt.Errorf("name %s to record from", lack)
	}
	p, from, err := c.firstPlayer(ctx, drivers)
	if err != nil {
		return Playthrough{}, nil, err
	}
	played := p.play(ctx, string(c.record.Input), driver.MaxOutput)
	if played.Outcome.Status != result.Success {
		return Playthrough{}, nil, engine.NotRecorded(p.Name, played.Outcome)
	}
	if !utf8.ValidString(string(played.Outcome.Output)) {
		return Playthrough{}, nil, fmt.Errorf("%s printed invalid UTF-8, which cannot be an answer", p.Name)
	}
	return played, append(from, p.Name), c.checkSteady(ctx, p, played)
}

// usesChance matches a story that may draw random numbers, in source or in JSON.
var usesChance = regexp.MustCompile(`RANDOM|shuffle|\{\s*[&!$]*\s*~|"(?:rnd|lrnd|seq)"`)

// A story is played this many times more. One that uses chance needs many plays, since a few often agree by luck.
const (
	morePlays          = 2
	chancePlays        = 200
	chancePlaysOneShot = 10
)

// checkSteady fails if a story does not always give this playthrough.
func (c *Case) checkSteady(ctx context.Context, p player, played Playthrough) error {
	plays := morePlays
	if slices.ContainsFunc(c.record.Files, func(f result.File) bool { return usesChance.MatchString(string(f.Text)) }) {
		plays = chancePlays
		if p.OneShot {
			plays = chancePlaysOneShot
		}
	}
	for range plays {
		again := p.play(ctx, string(c.record.Input), driver.MaxOutput).Outcome
		if again.Status != result.Success {
			return engine.NotRecorded(p.Name, again)
		}
		if again.Output != played.Outcome.Output {
			return errors.New("the answer varies from one play to the next, so nothing is recorded; " +
				"call SEED_RANDOM, or test a property that always holds")
		}
	}
	return nil
}

// firstPlayer returns the first interpreter, or the first runtime with the first compiler's output.
// compilers then names that compiler. With neither, a runtime gets the case's own JSON.
func (c *Case) firstPlayer(ctx context.Context, drivers []*driver.Runner) (p player, compilers []string, err error) {
	reader := first(drivers, func(d *driver.Runner) bool { return d.Role != result.Runtime })
	switch {
	case c.bytecode != nil:
		return c.player(runtimeFor(drivers, ""), c.bytecode), nil, nil
	case reader == nil:
		return c.player(first(drivers, c.playsRecorded), c.recorded), nil, nil
	case reader.Role == result.Interpreter:
		return c.player(reader, nil), nil, nil
	}
	runtime := runtimeFor(drivers, reader.Format)
	if runtime == nil {
		return player{}, nil, errors.New("name a runtime that reads the first compiler's format")
	}
	made := Compile(ctx, reader, c.record.Name, c.sources)
	if made.Bytecode == nil {
		return player{}, nil, engine.NotRecorded(reader.Name, made.Failure)
	}
	return c.player(runtime, made.Bytecode), []string{reader.Name}, nil
}
