package rivescript

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

const (
	defaultUser = "localuser"
	anError     = "(an error)"
	noError     = "(no error)"
)

// Case is one test of an RSTS file.
type Case struct {
	record  result.Case
	request protocol.Request
	// wantsError marks the steps that expect an error.
	wantsError []bool
	// slots is not nil in a case that is being recorded, whose answers may be missing. It has the place of each step's answer.
	slots map[int]slot
}

// Record implements engine.Case.
func (c *Case) Record() *result.Case { return &c.record }

// Load implements engine.Suite.
func (s Suite) Load(e engine.Entry, filter engine.Filter) (cases []engine.Case, problems []result.Problem) {
	if !filter.MayMatch(e.Name + "#") {
		return nil, nil
	}
	text, err := e.Read()
	var tests textfile.Fields
	if err == nil {
		tests, err = readTests(text)
	}
	if err != nil {
		return nil, []result.Problem{e.Problem(err)}
	}
	for _, test := range tests {
		c := &Case{record: result.Case{Name: e.Name + "#" + test.Key, Suite: s.Name(), Path: e.Shown, Line: test.Line}}
		if !filter.Matches(c.record.Name) || isDefinition(test) {
			continue
		}
		if err := c.parse(test); err != nil {
			problems = append(problems, e.Problem(err))
		} else {
			cases = append(cases, c)
		}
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

func (c *Case) parse(test textfile.Field) error {
	fields, err := textfile.Mapping(test.Value, fmt.Sprintf("the test %q", test.Key),
		"tests", "username", "utf8", "debug", "description", "tags", "context", "unscored", "macros")
	if err != nil {
		return err
	}
	r, user := &c.record, defaultUser
	var steps textfile.Fields
	for _, f := range fields {
		switch f.Key {
		case "tests":
			steps, err = f.Items()
		case "username":
			user, err = f.Text()
		case "utf8":
			c.request.Options.UTF8, err = f.Bool()
		case "description":
			r.Description, err = f.Text()
		case "tags":
			r.Tags, err = f.Texts()
		case "context":
			r.Links, err = f.Texts()
		case "unscored":
			if on, notBool := f.Bool(); on || notBool != nil {
				r.Unscored, err = f.Text()
			}
		case "macros":
			r.Macros, err = f.Text()
		}
		if err != nil {
			return err
		}
	}
	c.request.Options.Macros = r.Macros
	for _, step := range steps {
		if err := c.parseStep(step, user); err != nil {
			return err
		}
	}
	if c.slots == nil && !slices.ContainsFunc(r.Steps, func(s result.Step) bool { return len(s.Expected) > 0 }) {
		return textfile.Errorf(test.Line, "the test %q checks nothing; under tests, add a step with reply or assert, or have proofboard record fill in the replies", test.Key)
	}
	c.finish(user)
	return nil
}

// finish hashes the case, and names the users of its steps only if there are several.
func (c *Case) finish(user string) {
	r := &c.record
	parts := []string{fmt.Sprint(c.request.Options, c.wantsError)}
	several := slices.ContainsFunc(r.Steps, func(s result.Step) bool { return s.User != "" && s.User != user })
	for i, step := range r.Steps {
		parts = append(append(parts, step.Do, step.Text, step.User), step.Expected...)
		if !several {
			r.Steps[i].User = ""
		}
	}
	r.Hash = result.Hash(parts...)
}

func (c *Case) add(sent protocol.Step, shown result.Step) {
	c.request.Steps, c.record.Steps, c.wantsError = append(c.request.Steps, sent), append(c.record.Steps, shown), append(c.wantsError, false)
}

func (c *Case) parseStep(step textfile.Field, user string) error {
	fields, err := textfile.Mapping(step.Value, "a step", "source", "set", "input", "reply", "assert", "username", "error")
	if err != nil {
		return err
	}
	if err := checkKeys(step, fields); err != nil {
		return err
	}
	// Whatever their order in the file, the keys act in this one.
	for _, key := range []string{"username", "source", "set", "input", "reply", "error", "assert"} {
		f, ok := fields.Get(key)
		if !ok {
			continue
		}
		var text string
		switch last := len(c.record.Steps) - 1; key {
		case "username":
			user, err = f.Text()
		case "source":
			text, err = f.Text()
			c.add(protocol.Step{Do: key, Text: &text}, result.Step{Do: key, Text: text, Line: f.Line})
		case "input":
			text, err = f.Text()
			c.add(protocol.Step{Do: key, User: &user, Text: &text}, result.Step{Do: key, Text: text, User: user, Line: f.Line})
			c.place(slot{in: step.Value, field: f, absent: true})
		case "reply":
			if !c.place(slot{in: step.Value, field: f}) {
				c.record.Steps[last].Expected, err = replies(f)
			}
		case "error":
			for c.record.Steps[last].Do == "set" {
				last--
			}
			if c.wantsError[last], err = f.Bool(); c.wantsError[last] {
				c.record.Steps[last].Expected = []string{anError}
			} else if fields.Has("source") {
				c.record.Steps[last].Expected = []string{noError}
			} else if err == nil {
				err = textfile.Errorf(f.Line, "error: false goes only with source; for an input, give its reply")
			}
		default:
			err = c.variables(f, user)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkKeys(step textfile.Field, fields textfile.Fields) error {
	reply, hasReply := fields.Get("reply")
	failure, hasError := fields.Get("error")
	switch {
	case hasReply && !fields.Has("input"):
		return textfile.Errorf(reply.Line, "reply has no input; put input in the same step, with no - before reply")
	case hasError && (hasReply || fields.Has("source") == fields.Has("input")):
		return textfile.Errorf(failure.Line, "error goes with either source or input, and in place of reply; split the step")
	case !slices.ContainsFunc([]string{"source", "set", "input", "assert"}, fields.Has):
		return textfile.Errorf(step.Line, "this step does nothing; give it source, input, set or assert")
	}
	return nil
}

func replies(f textfile.Field) ([]string, error) {
	texts, err := f.Texts()
	switch {
	case err != nil:
		return nil, err
	case len(texts) == 0:
		return nil, textfile.Errorf(f.Line, "reply is an empty list, which nothing can match; list the allowed replies")
	case f.Value.ShortTag() != "!!seq":
		texts[0] = strings.TrimSpace(texts[0])
	}
	return texts, nil
}

// variables adds a step for each variable of a set or an assert.
func (c *Case) variables(f textfile.Field, user string) error {
	variables, err := textfile.Mapping(f.Value, f.Key)
	if err != nil || len(variables) == 0 {
		return cmp.Or(err, textfile.Errorf(f.Line, "%s names no variable; add name: value below it", f.Key))
	}
	for _, variable := range variables {
		value, err := variable.Text()
		sent := protocol.Step{Do: "get", User: &user, Name: &variable.Key}
		shown := result.Step{Do: f.Key, Text: variable.Key, User: user, Line: variable.Line}
		if f.Key == "set" {
			sent.Do, shown.Text = "set", variable.Key+" = "+value
			sent.Value, _ = json.Marshal(value) // A string always encodes.
		} else {
			shown.Expected = []string{value}
		}
		if c.add(sent, shown); f.Key == "assert" && c.place(slot{in: f.Value, field: variable}) {
			c.record.Steps[len(c.record.Steps)-1].Expected = nil
		} else if err != nil {
			return err
		}
	}
	return nil
}
