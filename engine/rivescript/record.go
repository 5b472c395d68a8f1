package rivescript

import (
	"cmp"
	"context"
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
	ctx context.Context, e engine.Entry, test string, drivers []*driver.Runner,
) (engine.Recording, error) {
	text, err := e.Read()
	if err != nil {
		return engine.Recording{}, textfile.InFile(e.Shown, err)
	}
	cases, err := drafts(e, text, test)
	if err != nil {
		return engine.Recording{}, textfile.InFile(e.Shown, err)
	}
	type played struct {
		changes []change
		err     error
	}
	recording := engine.Recording{From: []string{drivers[0].Name}, Before: text}
	var changes []change
	for _, p := range parallel.Each(cases, func(c *Case) (p played) {
		p.changes, p.err = c.changes(ctx, drivers[0], false)
		return p
	}) {
		if p.err != nil {
			return recording, textfile.InFile(e.Shown, p.err)
		}
		changes = append(changes, p.changes...)
	}
	if len(changes) == 0 {
		return recording, nil
	}
	recording.Replaces = slices.ContainsFunc(changes, func(c change) bool { return hasAnswer(*c.step) })
	edited, err := fillIn(text, changes)
	if err != nil {
		return recording, textfile.InFile(e.Shown, err)
	}
	written, err := drafts(e, edited, test)
	if err != nil || !slices.EqualFunc(cases, written, haveSameSteps) {
		return recording, textfile.InFile(e.Shown, textfile.Errorf(changes[0].field.Line,
			"the answers cannot be written into this layout; put each key of a step on a line of its own"))
	}
	recording.Edit = &engine.Edit{Path: e.Shown, Text: edited}
	return recording, nil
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
