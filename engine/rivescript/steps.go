package rivescript

import (
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

const (
	anError = "(an error)"
	noError = "(no error)"
	// undefine is the value that deletes a definition, as it does in RiveScript source.
	undefine = "<undef>"
)

var (
	// orderedKeys may share a step. Whatever their order in the file, they act in this one.
	orderedKeys = []string{
		"username", "load", "source", "set_bot", "set_global", "set_sub", "set_person", "set", "input", "reply",
		"error", "assert", "assert_bot", "assert_global", "last_match",
	}
	// loneKeys need a step of their own, because no order among them is the natural one.
	loneKeys = []string{"subroutine", "export", "import", "freeze", "thaw", "clear", "restart", "rewrite"}
	stepKeys = slices.Concat(orderedKeys, loneKeys)

	// getters are the protocol's steps for the keys that check variables.
	getters = map[string]string{"assert": "get", "assert_bot": "get_bot", "assert_global": "get_global"}

	// requiredSteps are those that every worker knows.
	requiredSteps = []string{"source", "input", "set", "get"}
	// optionalSteps are the rest. A worker lists each one that it knows as a capability.
	optionalSteps = []string{
		"stream", "set_bot", "get_bot", "set_global", "get_global", "set_sub", "set_person", "last_match", "subroutine",
		"export", "import", "freeze", "thaw", "clear", "clear_all", "restart", "rewrite",
	}
)

// stepParser adds one item of a test's list to a case. An item can make several steps.
type stepParser struct {
	file *testFile
	c    *Case
	user string
	item *yaml.Node
	// first is the index of the first step that the item made.
	first int
}

func (p *stepParser) parse(item textfile.Field) error {
	fields, err := textfile.Mapping(item.Value, "a step", stepKeys...)
	if err != nil {
		return err
	}
	if err := checkKeys(item, fields); err != nil {
		return err
	}
	p.item = item.Value
	p.first = len(p.c.steps)
	for _, key := range stepKeys {
		if f, ok := fields.Get(key); ok {
			if err := p.parseKey(f); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkKeys(item textfile.Field, fields textfile.Fields) error {
	actions := slices.DeleteFunc(slices.Clone(fields), func(f textfile.Field) bool { return f.Key == "username" })
	reply, hasReply := fields.Get("reply")
	failure, hasError := fields.Get("error")
	loads := fields.Has("source") || fields.Has("load")
	switch {
	case hasReply && !fields.Has("input"):
		return textfile.Errorf(reply.Line, "reply has no input; put input in the same step, with no - before reply")
	case hasError && (hasReply || loads == fields.Has("input")):
		return textfile.Errorf(failure.Line,
			"error goes with either source or input, and in place of reply; split the step")
	case len(actions) == 0:
		return textfile.Errorf(item.Line, "this step does nothing; give it source, input, set or assert")
	}
	for _, f := range actions {
		if len(actions) > 1 && slices.Contains(loneKeys, f.Key) {
			return textfile.Errorf(f.Line, "%s needs a step of its own; start a new list item with -", f.Key)
		}
	}
	return nil
}

func (p *stepParser) parseKey(f textfile.Field) error {
	switch f.Key {
	case "load":
		return p.load(f)
	case "set", "set_bot", "set_global", "set_sub", "set_person":
		return eachVariable(f, p.set)
	case "assert", "assert_bot", "assert_global":
		return eachVariable(f, p.assert)
	case "reply":
		return p.expect(slot{in: p.item, field: f}, replies)
	case "error":
		return p.expectError(f)
	case "last_match":
		p.add(f, "", protocol.Step{Do: f.Key, User: new(p.user)})
		return p.expect(slot{in: p.item, field: f}, oneValue)
	case "subroutine":
		return p.subroutine(f)
	case "freeze", "restart", "rewrite":
		return p.plainAction(f)
	}
	text, err := f.Text()
	if err != nil {
		return err
	}
	return p.parseTextKey(f, text)
}

func (p *stepParser) parseTextKey(f textfile.Field, text string) error {
	sent := protocol.Step{Do: f.Key, User: new(p.user)}
	switch f.Key {
	case "username":
		p.user = text
		return nil
	case "source":
		sent = protocol.Step{Do: f.Key, Text: &text}
	case "input":
		sent.Text = &text
	case "export":
		sent.Name = &text
	case "import":
		exports := func(s step) bool { return s.sent.Do == "export" && *s.sent.Name == text }
		if !slices.ContainsFunc(p.c.steps, exports) {
			return textfile.Errorf(f.Line, "nothing was exported as %q; add export: %s before this step", text, text)
		}
		sent.Name = &text
	case "thaw":
		if !slices.Contains([]string{"thaw", "keep", "discard"}, text) {
			return textfile.Errorf(f.Line, "thaw must be thaw, keep or discard")
		}
		sent.Text = &text
	case "clear":
		if text == "all" {
			sent = protocol.Step{Do: "clear_all"}
		} else if text != "user" {
			return textfile.Errorf(f.Line, "clear must be user or all")
		}
	}
	added := p.add(f, text, sent)
	if f.Key == "input" {
		added.slot = &slot{in: p.item, field: f, absent: true}
	}
	return nil
}

// add appends a step, which reports show as the field's key and this text.
func (p *stepParser) add(f textfile.Field, text string, sent protocol.Step) *step {
	shown := result.Step{Do: f.Key, Text: text, Line: f.Line}
	if sent.User != nil {
		shown.User = *sent.User
	}
	p.c.record.Steps = append(p.c.record.Steps, shown)
	p.c.steps = append(p.c.steps, step{sent: sent})
	return &p.c.steps[len(p.c.steps)-1]
}

// expect reads the answers of the last step. They may be blank while the case is being recorded.
func (p *stepParser) expect(s slot, read func(textfile.Field) ([]string, error)) (err error) {
	last := len(p.c.steps) - 1
	p.c.steps[last].slot = &s
	if !p.file.recording || !textfile.IsNull(s.field.Value) {
		p.c.record.Steps[last].Expected, err = read(s.field)
	}
	return err
}

func oneValue(f textfile.Field) ([]string, error) {
	text, err := f.Text()
	return []string{text}, err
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

// expectError applies to the item's input, or to each of its sources.
func (p *stepParser) expectError(f textfile.Field) error {
	wantsError, err := f.Bool()
	if err != nil {
		return err
	}
	for i := p.first; i < len(p.c.steps); i++ {
		s := &p.c.steps[i]
		isInput := s.sent.Do == "input"
		switch {
		case !isInput && !loadsSource(s.sent):
		case wantsError:
			s.wantsError = true
			s.slot = nil
			p.c.record.Steps[i].Expected = []string{anError}
		case isInput:
			return textfile.Errorf(f.Line, "error: false goes only with source; for an input, give its reply")
		default:
			p.c.record.Steps[i].Expected = []string{noError}
		}
	}
	return nil
}

func loadsSource(s protocol.Step) bool { return s.Do == "source" || s.Do == "stream" }

func eachVariable(f textfile.Field, visit func(f, variable textfile.Field) error) error {
	variables, err := textfile.Mapping(f.Value, f.Key)
	if err != nil {
		return err
	}
	if len(variables) == 0 {
		return textfile.Errorf(f.Line, "%s names no variable; add name: value below it", f.Key)
	}
	for _, variable := range variables {
		f.Line = variable.Line
		if err := visit(f, variable); err != nil {
			return err
		}
	}
	return nil
}

func (p *stepParser) set(f, variable textfile.Field) error {
	value, err := variable.Text()
	if err != nil {
		return err
	}
	sent := protocol.Step{Do: f.Key, Name: &variable.Key, Value: jsonString(value)}
	if f.Key == "set" {
		sent.User = new(p.user)
	} else if value == undefine {
		sent.Value = json.RawMessage("null")
	}
	p.add(f, variable.Key+" = "+value, sent)
	return nil
}

func (p *stepParser) assert(f, variable textfile.Field) error {
	sent := protocol.Step{Do: getters[f.Key], Name: &variable.Key}
	if f.Key == "assert" {
		sent.User = new(p.user)
	}
	p.add(f, variable.Key, sent)
	return p.expect(slot{in: f.Value, field: variable}, oneValue)
}

func jsonString(text string) json.RawMessage {
	encoded, _ := json.Marshal(text) // A string always encodes.
	return encoded
}

func (p *stepParser) plainAction(f textfile.Field) error {
	if on, _ := f.Bool(); !on {
		return textfile.Errorf(f.Line, "%s takes only true; remove the step to do without it", f.Key)
	}
	sent := protocol.Step{Do: f.Key}
	if f.Key == "freeze" {
		sent.User = new(p.user)
	}
	p.add(f, "", sent)
	return nil
}

func (p *stepParser) subroutine(f textfile.Field) error {
	fields, err := textfile.Mapping(f.Value, f.Key, "name", "returns", "stores")
	if err != nil {
		return err
	}
	given := map[string]string{}
	for _, field := range fields {
		given[field.Key], err = field.Text()
		if err != nil {
			return err
		}
	}
	if given["name"] == "" {
		return textfile.Errorf(f.Line, "the subroutine has no name; write {name: NAME, returns: TEXT}")
	}
	shown := given["name"] + " returns " + strconv.Quote(given["returns"])
	if given["stores"] != "" {
		shown += " and stores its arguments in " + given["stores"]
	}
	p.add(f, shown, protocol.Step{
		Do: f.Key, Name: new(given["name"]), Text: new(given["returns"]), Value: jsonString(given["stores"]),
	})
	return nil
}

// load adds a step for each file at the paths that a field gives.
func (p *stepParser) load(f textfile.Field) error {
	names, err := f.Texts()
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return textfile.Errorf(f.Line, "load names nothing; give a .rive file or a folder")
	}
	var files []result.File
	for _, name := range names {
		name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
		if path.IsAbs(name) || filepath.IsAbs(name) {
			return textfile.Errorf(f.Line, "load takes a path relative to this file, so that the test runs elsewhere too")
		}
		bot, err := p.file.readBot(name)
		if err != nil {
			return textfile.Errorf(f.Line, "cannot load %v", err)
		}
		files = append(files, bot...)
		p.c.loads = append(p.c.loads, name)
	}
	for i, sent := range streamSteps(files) {
		p.add(f, files[i].Name, sent)
		if !slices.Contains(p.c.record.Files, files[i]) {
			p.c.record.Files = append(p.c.record.Files, files[i])
		}
	}
	return nil
}

func (file *testFile) readBot(name string) ([]result.File, error) {
	if bot, ok := file.bots[name]; ok {
		return bot, nil
	}
	bot, err := ReadBot(file.entry.FS, path.Join(path.Dir(file.entry.Path), name), name)
	if err == nil {
		file.bots[name] = bot
	}
	return bot, err
}
