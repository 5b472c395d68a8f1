package ink

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// action describes one kind of step in steps.yml.
type action struct {
	// do is the protocol's step, if its name is not the same.
	do         string
	capability string
	// optional and required are the keys that go with it, besides those of any step.
	optional, required []string
}

var actions = map[string]action{
	"continue":     {optional: []string{"tags"}},
	"play":         {optional: []string{"tags"}},
	"choices":      {},
	"choose":       {},
	"get":          {capability: "variables", required: []string{"value"}},
	"set":          {capability: "variables", required: []string{"value"}},
	"observe":      {capability: "observers"},
	"unobserve":    {capability: "unobserve"},
	"bind":         {capability: "externals", optional: []string{"returns", "safe"}},
	"unbind":       {capability: "unbind"},
	"call":         {capability: "functions", optional: []string{"args", "value", "text"}},
	"jump":         {capability: "paths", optional: []string{"args"}},
	"visits":       {capability: "visits", required: []string{"value"}},
	"knot_tags":    {do: "tags", capability: "tags", required: []string{"tags"}},
	"global_tags":  {do: "tags", capability: "tags"},
	"save":         {capability: "save"},
	"load":         {capability: "save"},
	"restart":      {capability: "save"},
	"reset":        {capability: "reset"},
	"switch_flow":  {capability: "flows"},
	"remove_flow":  {capability: "flows"},
	"current_flow": {capability: "flow-names"},
	"alive_flows":  {capability: "flow-names"},
}

func isAction(f textfile.Field) bool {
	_, ok := actions[f.Key]
	return ok
}

// stepParser builds one step of a script.
type stepParser struct {
	*script
	step     protocol.Step
	shown    result.Step
	expected []check
}

func parseScript(text string) (*script, []result.Step, error) {
	documents, err := textfile.Documents(text)
	if err != nil {
		return nil, nil, err
	}
	s := &script{}
	var shown []result.Step
	for _, document := range documents {
		items, err := textfile.Field{Key: "steps.yml", Line: document.Line, Value: document}.Items()
		if err != nil {
			return nil, nil, err
		}
		for _, item := range items {
			p := stepParser{script: s}
			if err := p.parse(item); err != nil {
				return nil, nil, err
			}
			var expected []string
			for _, c := range p.expected {
				expected = append(expected, c.expected)
			}
			if len(expected) > 0 {
				p.shown.Expected = []string{strings.Join(expected, "\n")}
			}
			s.steps = append(s.steps, p.step)
			s.checks = append(s.checks, p.expected)
			shown = append(shown, p.shown)
		}
	}
	if len(slices.Concat(s.checks...)) == 0 {
		return nil, nil, textfile.Errorf(1, "the steps check nothing; expect some text, choices or value")
	}
	return s, shown, nil
}

func (p *stepParser) parse(item textfile.Field) error {
	fields, err := textfile.Mapping(item.Value, "a step")
	if err != nil {
		return err
	}
	i := slices.IndexFunc(fields, isAction)
	if i < 0 {
		names := slices.Sorted(maps.Keys(actions))
		return textfile.Errorf(item.Line, "this step has no action; use one of: %s", strings.Join(names, ", "))
	}
	main := fields[i]
	a := actions[main.Key]
	others := slices.Concat(a.required, a.optional, []string{"calls", "observed", "error"})
	allowed := append([]string{main.Key}, others...)
	if _, err := textfile.Mapping(item.Value, "a "+main.Key+" step", allowed...); err != nil {
		return err
	}
	p.need(a.capability)
	p.step.Do = cmp.Or(a.do, main.Key)
	p.shown = result.Step{Do: main.Key, Line: item.Line}
	if err := p.action(main, fields); err != nil {
		return err
	}
	for _, key := range others {
		f, ok := fields.Get(key)
		if ok {
			err = p.expectation(f)
		} else if slices.Contains(a.required, key) && (!fields.Has("error") || main.Key == "set") {
			err = textfile.Errorf(item.Line, "a %s step needs %s; add it", main.Key, key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *stepParser) expect(expected string, actual func(protocol.Events) string) {
	p.expected = append(p.expected, check{expected: expected, actual: actual})
}

// action reads the step's own key, and the keys that say what to send.
func (p *stepParser) action(main textfile.Field, fields textfile.Fields) error {
	switch main.Key {
	case "continue", "play":
		if textfile.IsNull(main.Value) && main.Value.Value == "" {
			return nil
		}
		text, err := main.Text()
		p.expect(showText(text), actualText)
		return err
	case "choices":
		return p.choices(main)
	case "choose":
		number, err := strconv.ParseInt(main.Value.Value, 10, 32)
		if err != nil || number < 1 {
			return textfile.Errorf(main.Line, "choose takes the number of a choice; count from 1")
		}
		p.step.Index = new(int(number) - 1)
		p.shown.Text = main.Value.Value
		return nil
	case "global_tags":
		p.step.Name = new("")
		return p.tags(main)
	case "current_flow":
		name, err := main.Text()
		p.expect(strconv.Quote(name), actualValue)
		return err
	case "alive_flows":
		names, err := main.Texts()
		p.expect(showFlows(names), actualFlows)
		return err
	case "restart", "reset":
		if on, err := main.Bool(); !on || err != nil {
			return textfile.Errorf(main.Line, "write this step as %s: true, or remove it", main.Key)
		}
		return nil
	}
	name, err := main.Text()
	if err != nil {
		return err
	}
	p.step.Name = &name
	p.shown.Text = name
	return p.arguments(main, fields)
}

func (p *stepParser) arguments(main textfile.Field, fields textfile.Fields) (err error) {
	switch name := *p.step.Name; main.Key {
	case "load":
		if !slices.ContainsFunc(p.steps, func(s protocol.Step) bool { return s.Do == "save" && *s.Name == name }) {
			return textfile.Errorf(main.Line, "nothing has been saved as %q; add a save step before this one", name)
		}
	case "set":
		if value, ok := fields.Get("value"); ok {
			p.step.Value, err = p.value(value)
			p.shown.Text += " = " + showValue(p.step.Value)
		}
	case "call", "jump":
		args, _ := fields.Get("args")
		p.step.Args, err = p.values(args)
		if main.Key == "call" || len(p.step.Args) > 0 {
			p.shown.Text = showCall(name, p.step.Args)
		}
		if main.Key == "jump" && len(p.step.Args) > 0 {
			p.need("path-args")
		}
	case "bind":
		return p.binding(fields)
	}
	return err
}

func (p *stepParser) binding(fields textfile.Fields) error {
	field, _ := fields.Get("returns")
	returns, err := p.values(field)
	if err != nil {
		return err
	}
	p.step.Returns = returns
	if len(returns) > 0 {
		p.shown.Text += ", returning " + showValues(returns)
	}
	if slices.ContainsFunc(returns, isList) {
		p.need("list-results")
	}
	safe := false
	if field, ok := fields.Get("safe"); ok {
		safe, err = field.Bool()
	}
	p.step.Safe = &safe
	if safe {
		p.shown.Text += ", safe for look-ahead"
	}
	return err
}

// expectation reads a key that says what should come back.
func (p *stepParser) expectation(f textfile.Field) error {
	switch f.Key {
	case "tags":
		return p.tags(f)
	case "text":
		text, err := f.Text()
		p.expect(showText(text), actualPrinted)
		return err
	case "value":
		value, err := p.value(f)
		if p.step.Do != "set" {
			p.expect(showValue(value), actualValue)
		}
		return err
	case "calls":
		return p.callbacks(f, actualCalls, func(call textfile.Field) (string, error) {
			args, err := p.values(call)
			return showCall(call.Key, args), err
		})
	case "observed":
		return p.callbacks(f, actualObserved, func(change textfile.Field) (string, error) {
			value, err := p.value(change)
			return change.Key + " = " + showValue(value), err
		})
	case "error":
		on, err := f.Bool()
		if on {
			p.expected = append(p.expected, check{expected: anError, actual: actualError, isError: true})
		} else {
			p.expect(actualError(nil), actualError)
		}
		return err
	}
	return nil
}

func (p *stepParser) tags(f textfile.Field) error {
	tags, err := f.Texts()
	p.expect("tags: "+showTags(tags), actualTags)
	return err
}

// callbacks expects a list of calls from the story to the host. show words each expected one.
func (p *stepParser) callbacks(
	f textfile.Field, actual func(protocol.Events) string, show func(textfile.Field) (string, error),
) error {
	items, err := f.Items()
	if err != nil {
		return err
	}
	shown := make([]string, len(items))
	for i, item := range items {
		entry, err := textfile.Entries(item.Value, "")
		if err != nil || len(entry) != 1 {
			return textfile.Errorf(item.Line, "each item of %s has one name; write it as {name: ...}", f.Key)
		}
		shown[i], err = show(entry[0])
		if err != nil {
			return err
		}
	}
	p.expect(showList(f.Key, shown), actual)
	return nil
}

func (p *stepParser) choices(f textfile.Field) error {
	items, err := f.Items()
	if err != nil {
		return err
	}
	choices := make([]protocol.Choice, len(items))
	withTags := make([]bool, len(items))
	for i, item := range items {
		choices[i], withTags[i], err = parseChoice(item)
		if err != nil {
			return err
		}
		if withTags[i] {
			p.need("choice-tags")
		}
	}
	p.expect(showChoices(choices, withTags), func(events protocol.Events) string {
		return showChoices(lastChoices(events), withTags)
	})
	return nil
}

func parseChoice(item textfile.Field) (choice protocol.Choice, withTags bool, err error) {
	if item.Value.ShortTag() == "!!map" {
		fields, err := textfile.Mapping(item.Value, "a choice", "text", "tags")
		if err != nil {
			return choice, false, err
		}
		if tags, ok := fields.Get("tags"); ok {
			texts, err := tags.Texts()
			if err != nil {
				return choice, false, err
			}
			for _, tag := range texts {
				choice.Tags = append(choice.Tags, protocol.Text(tag))
			}
		}
		if !fields.Has("text") {
			return choice, false, textfile.Errorf(item.Line, "this choice has no text; add it")
		}
		item, _ = fields.Get("text")
		withTags = fields.Has("tags")
	}
	text, err := item.Text()
	choice.Text = protocol.Text(text)
	return choice, withTags, err
}
