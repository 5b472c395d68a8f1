package rivescript

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

const defaultUser = "localuser"

// Case is one test of an RSTS file.
type Case struct {
	record  result.Case
	options protocol.Options
	// steps has one item for each of record.Steps.
	steps []step
	// loads are the paths that its load steps name, as the test gives them.
	loads []string
}

// step is the part of a step that is not published.
type step struct {
	sent       protocol.Step
	wantsError bool
	// slot is where the step's answer goes, or nil if it has none.
	slot *slot
}

// Record implements engine.Case.
func (c *Case) Record() *result.Case { return &c.record }

// Loads returns the files and folders that the case loads, relative to the folder of its own file.
func (c *Case) Loads() []string { return c.loads }

// Load implements engine.Suite.
func (s Suite) Load(e engine.Entry, filter engine.Filter) (cases []engine.Case, problems []result.Problem) {
	if !filter.MayMatch(e.Name + "#") {
		return nil, nil
	}
	text, err := e.Read()
	if err != nil {
		return nil, []result.Problem{e.Problem(err)}
	}
	tests, err := readTests(text)
	if err != nil {
		return nil, []result.Problem{e.Problem(err)}
	}
	file := newTestFile(e)
	lines := strings.SplitAfter(text, "\n")
	for i, test := range tests {
		if !filter.Matches(e.Name+"#"+test.Key) || isDefinition(test) {
			continue
		}
		c, err := file.parse(test)
		if err != nil {
			problems = append(problems, e.Problem(err))
			continue
		}
		c.record.Script = result.Text(scriptOf(test, tests[i+1:], lines))
		cases = append(cases, c)
	}
	return cases, problems
}

func readTests(text string) (textfile.Fields, error) {
	documents, err := textfile.Documents(text)
	if err != nil {
		return nil, err
	}
	if len(documents) == 0 {
		return nil, textfile.Errorf(1, "the file holds no tests; add one, or remove the file")
	}
	var tests textfile.Fields
	for _, document := range documents {
		entries, err := textfile.Entries(document, "an RSTS file")
		if err != nil {
			return nil, err
		}
		tests = append(tests, entries...)
	}
	return tests, nil
}

// isDefinition reports whether a top-level entry is there only for aliases to refer to.
func isDefinition(test textfile.Field) bool {
	if !textfile.Aliased(test.Value) {
		return false
	}
	fields, _ := textfile.Entries(test.Value, "")
	return !fields.Has("tests")
}

// testFile parses the tests of one file.
type testFile struct {
	entry engine.Entry
	// recording is true if answers may be missing.
	recording bool
	// bots holds what each load step's path gave, because the tests of a file tend to load the same bot.
	bots map[string][]result.File
}

func newTestFile(e engine.Entry) *testFile {
	return &testFile{entry: e, bots: map[string][]result.File{}}
}

func (file *testFile) parse(test textfile.Field) (*Case, error) {
	fields, err := textfile.Mapping(test.Value, fmt.Sprintf("the test %q", test.Key),
		"tests", "username", "utf8", "debug", "description", "tags", "context", "unscored", "macros")
	if err != nil {
		return nil, err
	}
	c := &Case{record: result.Case{
		Name:  file.entry.Name + "#" + test.Key,
		Suite: Suite{}.Name(),
		Path:  file.entry.Shown,
		Line:  test.Line,
	}}
	user := defaultUser
	var steps textfile.Fields
	for _, f := range fields {
		switch f.Key {
		case "tests":
			steps, err = f.Items()
		case "username":
			user, err = f.Text()
		case "utf8":
			c.options.UTF8, err = f.Bool()
		case "description":
			c.record.Description, err = f.Text()
		case "tags":
			c.record.Tags, err = f.Texts()
		case "context":
			c.record.Links, err = f.Texts()
		case "unscored":
			c.record.Unscored, err = unscoredReason(f)
		case "macros":
			c.record.Macros, err = f.Text()
		}
		if err != nil {
			return nil, err
		}
	}
	c.options.Macros = c.record.Macros
	for _, item := range steps {
		parser := stepParser{file: file, c: c, user: user}
		if err := parser.parse(item); err != nil {
			return nil, err
		}
	}
	if !file.recording && !slices.ContainsFunc(c.record.Steps, hasAnswer) {
		return nil, textfile.Errorf(test.Line, "the test %q checks nothing; under tests, add a step with reply or assert, "+
			"or have proofboard record fill in the replies", test.Key)
	}
	c.record.Hash = c.hash()
	c.hideOnlyUser(user)
	return c, nil
}

func hasAnswer(s result.Step) bool { return len(s.Expected) > 0 }

// unscoredReason reads a reason, or a boolean.
func unscoredReason(f textfile.Field) (string, error) {
	if unscored, err := f.Bool(); err == nil && !unscored {
		return "", nil
	}
	return f.Text()
}

// hash covers all that can affect a verdict. Stored results and histories hold it, so its form must not change.
func (c *Case) hash() string {
	wantsError := make([]bool, len(c.steps))
	for i, s := range c.steps {
		wantsError[i] = s.wantsError
	}
	parts := []string{fmt.Sprintf("{%v %s} %v", c.options.UTF8, c.options.Macros, wantsError)}
	for _, s := range c.record.Steps {
		parts = append(parts, s.Do, s.Text, s.User)
		parts = append(parts, s.Expected...)
	}
	for _, f := range c.record.Files {
		parts = append(parts, f.Name, string(f.Text))
	}
	return result.Hash(parts...)
}

// hideOnlyUser names the users of the steps only if there are several.
func (c *Case) hideOnlyUser(user string) {
	if slices.ContainsFunc(c.record.Steps, func(s result.Step) bool { return s.User != "" && s.User != user }) {
		return
	}
	for i := range c.record.Steps {
		c.record.Steps[i].User = ""
	}
}
