package rivescript

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// slot is where a step's answer stands in the file.
type slot struct {
	in    *yaml.Node
	field textfile.Field
	// absent is true for an input with no reply key. field is then the input.
	absent bool
}

// change is a step whose answers in the file are missing, or are not those that the interpreter gave.
type change struct {
	slot
	step    *result.Step
	answers []string
}

// drafts parses the tests that are being recorded: one, or all if test is empty. text is that of the entry.
func drafts(e engine.Entry, text, test string) ([]*Case, error) {
	tests, err := readTests(text)
	if err != nil {
		return nil, err
	}
	file := newTestFile(e)
	file.recording = true
	var cases []*Case
	for _, t := range tests {
		if isDefinition(t) || test != "" && t.Key != test {
			continue
		}
		c, err := file.parse(t)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("there is no test %q", test)
	}
	return cases, nil
}

// Transcribe implements engine.Suite.
func (Suite) Transcribe(
	ctx context.Context, e engine.Entry, test string, setup engine.Setup,
) (engine.Recording, error) {
	text, err := e.Read()
	if err != nil {
		return engine.Recording{}, textfile.InFile(e.Shown, err)
	}
	cases, err := drafts(e, text, test)
	if err != nil {
		return engine.Recording{}, textfile.InFile(e.Shown, err)
	}
	interpreter := setup.Drivers[0]
	type played struct {
		changes []change
		err     error
	}
	plays := parallel.Each(cases, func(c *Case) (p played) {
		// Such a test needs nothing, and must not keep the rest of its file from being recorded.
		if len(cases) > 1 && c.isComplete() && c.unsupported(interpreter, setup.AllowMacros) != "" {
			p.err = engine.ErrWrittenByHand
			return p
		}
		p.changes, p.err = c.changes(ctx, interpreter, setup.AllowMacros)
		return p
	})
	recording := engine.Recording{From: []string{interpreter.Name}, Before: text}
	var all, additions []change
	for _, p := range plays {
		switch {
		case errors.Is(p.err, engine.ErrWrittenByHand):
			recording.Refused = append(recording.Refused, p.err)
		case p.err != nil:
			recording.Refused = append(recording.Refused, textfile.InFile(e.Shown, p.err))
		case slices.ContainsFunc(p.changes, func(c change) bool { return hasAnswer(*c.step) }):
			recording.Replaces = true
		default:
			additions = append(additions, p.changes...)
		}
		all = append(all, p.changes...)
	}
	file := draftFile{e, text, test, cases}
	if recording.Replaces {
		recording.Additions, err = file.edit(additions)
		if err != nil {
			return engine.Recording{}, err
		}
	}
	recording.Edit, err = file.edit(all)
	return recording, err
}

// draftFile is a file's text, and those of its tests that are being recorded.
type draftFile struct {
	entry engine.Entry
	text  string
	test  string
	cases []*Case
}

// edit makes the changes, and reads the text back to be sure that they are all that changed. With none, it is nil.
func (f draftFile) edit(changes []change) (*engine.Edit, error) {
	if len(changes) == 0 {
		return nil, nil
	}
	edited, err := fillIn(f.text, changes)
	if err != nil {
		return nil, textfile.InFile(f.entry.Shown, err)
	}
	written, err := drafts(f.entry, edited, f.test)
	if err != nil || !slices.EqualFunc(f.cases, written, haveSameSteps) {
		return nil, textfile.InFile(f.entry.Shown, textfile.Errorf(changes[0].field.Line,
			"the answers cannot be written into this layout; put each key of a step on a line of its own"))
	}
	return &engine.Edit{Path: f.entry.Shown, Text: edited}, nil
}

// isComplete reports whether the case checks something, and leaves no answer blank.
func (c *Case) isComplete() bool {
	for i, s := range c.steps {
		if s.slot != nil && !s.slot.absent && !hasAnswer(c.record.Steps[i]) {
			return false
		}
	}
	return slices.ContainsFunc(c.record.Steps, hasAnswer)
}

// changes plays the case, and returns the steps that would not pass as they stand.
func (c *Case) changes(ctx context.Context, interpreter *driver.Runner, allowMacros bool) ([]change, error) {
	if reason := c.unsupported(interpreter, allowMacros); reason != "" {
		return nil, textfile.Errorf(c.record.Line, "%s cannot play this test: %s", interpreter.Name, reason)
	}
	seen, err := c.sample(ctx, interpreter)
	if err != nil {
		return nil, err
	}
	var changes []change
	for i, s := range c.steps {
		shown := &c.record.Steps[i]
		isMissing := func(answer string) bool { return !slices.Contains(shown.Expected, answer) }
		if s.slot != nil && slices.ContainsFunc(seen[i], isMissing) {
			changes = append(changes, change{*s.slot, shown, seen[i]})
		}
	}
	return changes, nil
}

// fillIn writes the answers into the file's text, and into their steps.
func fillIn(text string, changes []change) (string, error) {
	slices.SortFunc(changes, func(a, b change) int {
		return cmp.Or(b.field.Line-a.field.Line, b.field.Column-a.field.Column)
	})
	splicer := textfile.NewSplicer(text)
	for i, c := range changes {
		isRepeat := i > 0 && c.field == changes[i-1].field
		if isRepeat || textfile.Aliased(c.in) || textfile.Aliased(c.field.Value) && !c.absent {
			return "", textfile.Errorf(c.field.Line,
				"an alias shares this step, so recording it would change others; write its answer yourself")
		}
		c.step.Expected = c.answers
		if c.absent {
			splicer.InsertAfter(c.in, c.field, "reply", c.yaml())
		} else {
			splicer.Replace(c.field, c.yaml())
		}
	}
	return splicer.String(), nil
}

// yaml returns the answers on one line.
func (c change) yaml() string {
	quoted := make([]string, len(c.answers))
	for i, answer := range c.answers {
		quoted[i] = strconv.Quote(answer)
	}
	// A reply that is not in a list is trimmed when it is read.
	isPadded := c.step.Do == "input" && strings.TrimSpace(c.answers[0]) != c.answers[0]
	if len(quoted) == 1 && !isPadded {
		return quoted[0]
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func haveSameSteps(a, b *Case) bool {
	return slices.EqualFunc(a.record.Steps, b.record.Steps, func(x, y result.Step) bool {
		return x.Text == y.Text && slices.Equal(x.Expected, y.Expected)
	})
}
