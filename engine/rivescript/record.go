package rivescript

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

const starterTest = `%s:
  description: What this case tests
  tags: []
  tests:
    - source: |
        + hello
        - Hello there.
    - input: Hello
`

// Scaffold implements engine.Suite. The new test has no reply, so that it is invalid and not a pass until one is recorded.
func (Suite) Scaffold(target string) (name string, edits []engine.Edit, err error) {
	file, test, _ := strings.Cut(target, "#")
	if !strings.Contains(file, "/") {
		file = "tests/" + file
	}
	if extension := path.Ext(file); extension != ".yml" && extension != ".yaml" {
		file += ".yml"
	}
	test = cmp.Or(test, strings.TrimSuffix(path.Base(file), path.Ext(file)))
	text, err := textfile.ReadPath(engine.LongPath(file))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", nil, textfile.InFile(file, err)
	}
	if tests, _ := readTests(text); tests.Has(test) {
		return "", nil, fmt.Errorf("%s already has a test %q; choose another name", file, test)
	}
	if text != "" {
		text = strings.TrimSuffix(text, "\n") + "\n\n"
	}
	key, err := yaml.Marshal(test)
	return file + "#" + test, []engine.Edit{{Path: file, Text: text + fmt.Sprintf(starterTest, strings.TrimSpace(string(key)))}}, err
}

// slot is where a step's answer stands in the file.
type slot struct {
	in    *yaml.Node
	field textfile.Field
	// absent is true for an input with no reply key. field is then the input.
	absent bool
}

// place notes the slot of the last step if the case is being recorded, and reports whether its answer is left blank.
func (c *Case) place(s slot) (blank bool) {
	if c.slots == nil {
		return false
	}
	c.slots[len(c.record.Steps)-1] = s
	return textfile.IsNull(s.field.Value)
}

// drafts parses the tests of a file that are being recorded: one, or all if test is empty.
func drafts(text, test string) ([]*Case, error) {
	tests, err := readTests(text)
	if err != nil {
		return nil, err
	}
	var cases []*Case
	for _, t := range tests {
		if c := (&Case{slots: map[int]slot{}}); !isDefinition(t) && (test == "" || t.Key == test) {
			if err := c.parse(t); err != nil {
				return nil, err
			}
			cases = append(cases, c)
		}
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("there is no test %q", test)
	}
	return cases, nil
}

// answered is a step whose answer in the file is missing, or is not what the interpreter gave.
type answered struct {
	slot
	test, step int
	text       string
}

// Transcribe implements engine.Suite.
func (Suite) Transcribe(ctx context.Context, e engine.Entry, test string, drivers []*driver.Runner) (engine.Recording, error) {
	text, err := e.Read()
	var cases []*Case
	if err == nil {
		cases, err = drafts(text, test)
	}
	if err != nil {
		return engine.Recording{}, textfile.InFile(e.Shown, err)
	}
	recording := engine.Recording{From: []string{drivers[0].Name}, Before: text}
	var answers []answered
	for t, c := range cases {
		if c.record.Macros != "" {
			return recording, errors.New("a test with macros is not recorded; write its answers yourself")
		}
		reply := drivers[0].Ask(ctx, c.request, driver.MaxOutput)
		for i, events := range reply.Steps {
			expected := c.record.Steps[i].Expected
			got, isError := answerTo(c.record.Steps[i].Do, events, &reply.Trace)
			if s, ok := c.slots[i]; ok && !c.wantsError[i] && !slices.Contains(expected, got) {
				if isError || !utf8.ValidString(got) {
					reply.Crash("an error or invalid UTF-8 at line %d: %s", s.field.Line, got)
				}
				answers, recording.Replaces = append(answers, answered{s, t, i, got}), recording.Replaces || len(expected) > 0
			}
		}
		if reply.Fault != driver.NoFault {
			return recording, engine.NotRecorded(drivers[0].Name, engine.OutcomeOf(reply.Trace))
		}
	}
	if len(answers) > 0 {
		if text, err = fillIn(text, test, cases, answers); err != nil {
			return recording, textfile.InFile(e.Shown, err)
		}
		recording.Edit = &engine.Edit{Path: e.Shown, Text: text}
	}
	return recording, nil
}

// fillIn writes the answers into the file's text, and reads it back to be sure that they are all that changed.
func fillIn(text, test string, cases []*Case, answers []answered) (string, error) {
	slices.SortFunc(answers, func(a, b answered) int { return cmp.Or(b.field.Line-a.field.Line, b.field.Column-a.field.Column) })
	splicer := textfile.NewSplicer(text)
	for i, a := range answers {
		if textfile.Aliased(a.in) || textfile.Aliased(a.field.Value) && !a.absent || i > 0 && a.field == answers[i-1].field {
			return "", textfile.Errorf(a.field.Line, "an alias shares this step, so recording it would change others; write its answer yourself")
		}
		step := &cases[a.test].record.Steps[a.step]
		value := strconv.Quote(a.text)
		if step.Expected = []string{a.text}; step.Do == "input" && strings.TrimSpace(a.text) != a.text {
			value = "[" + value + "]" // A reply that is not in a list is trimmed.
		}
		if a.absent {
			splicer.InsertAfter(a.in, a.field, "reply", value)
		} else {
			splicer.Replace(a.field, value)
		}
	}
	written, err := drafts(splicer.String(), test)
	if err != nil || !slices.EqualFunc(cases, written, func(a, b *Case) bool {
		return slices.EqualFunc(a.record.Steps, b.record.Steps, func(x, y result.Step) bool { return x.Text == y.Text && slices.Equal(x.Expected, y.Expected) })
	}) {
		return "", textfile.Errorf(answers[0].field.Line, "the answers cannot be written into this layout; put each key of a step on a line of its own")
	}
	return splicer.String(), nil
}
