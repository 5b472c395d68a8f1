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
	"bind":         {capability: "externals", optional: []string{"returns", "safe", "evaluates"}},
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
	"current_text": {do: "current", capability: "current"},
	"current_tags": {do: "current", capability: "current"},
	"can_continue": {capability: "current"},
	"list":         {capability: "list-operations", optional: []string{"args"}, required: []string{"op", "value"}},
	"load_state":   {do: "load", capability: "portable-save"},
	"patch":        {capability: "patch"},
	"drop_handler": {capability: "no-handler"},
	"start_async":  {capability: "async"},
	"finish_async": {capability: "async", optional: []string{"tags"}},
	"start_save":   {capability: "background-save"},
	"finish_save":  {capability: "background-save"},
	"compile":      {optional: []string{"at"}},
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
			if len(s.steps) > 0 && (s.onlyCompiles() || p.step.Do == "compile") {
				return nil, nil, textfile.Errorf(item.Line, "compile must be the only step; split the case in two")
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
	others := slices.Concat(a.required, a.optional)
	if main.Key != "compile" {
		others = append(others, "calls", "observed", "error", "warning")
	}
	allowed := append([]string{main.Key}, others...)
	if _, err := textfile.Mapping(item.Value, "a "+main.Key+" step", allowed...); err != nil {
		return err
	}
	p.need(a.capability)
	p.step.Do = cmp.Or(a.do, main.Key)
	p.shown = result.Step{Do: main.Key, Line: item.Line}
	if err := p.inOrder(main); err != nil {
		return err
	}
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

// startedBy gives, for a step that finishes something, the step that starts it.
var startedBy = map[string]string{"finish_async": "start_async", "finish_save": "start_save"}

// inOrder refuses a step that has nothing to finish, for which the library would get the blame.
func (p *stepParser) inOrder(main textfile.Field) error {
	start, finishes := startedBy[main.Key]
	if !finishes {
		return nil
	}
	for _, earlier := range slices.Backward(p.steps) {
		if earlier.Do == start {
			return nil
		}
		if earlier.Do == main.Key {
			break
		}
	}
	return textfile.Errorf(main.Line, "there is nothing to finish; add a %s step before this one", start)
}

func (p *stepParser) expect(expected string, actual func(protocol.Events) string) {
	p.expected = append(p.expected, check{expected: expected, actual: actual})
}

// action reads the step's own key, and the keys that say what to send.
func (p *stepParser) action(main textfile.Field, fields textfile.Fields) error {
	switch main.Key {
	case "continue", "play", "finish_async":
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
	case "current_text":
		text, err := main.Text()
		p.expect(showText(text), actualPrinted)
		return err
	case "current_tags":
		return p.tags(main)
	case "can_continue":
		can, err := main.Bool()
		p.expect(strconv.FormatBool(can), actualValue)
		return err
	case "load_state":
		return p.state(main)
	case "compile":
		return p.diagnosis(main, fields)
	case "start_async":
		p.expect(paused, actualPause)
		return switchedOn(main)
	case "restart", "reset", "patch", "drop_handler", "start_save":
		return switchedOn(main)
	}
	name, err := main.Text()
	if err != nil {
		return err
	}
	p.step.Name = &name
	p.shown.Text = name
	return p.arguments(main, fields)
}

func switchedOn(main textfile.Field) error {
	if on, err := main.Bool(); !on || err != nil {
		return textfile.Errorf(main.Line, "write this step as %s: true, or remove it", main.Key)
	}
	return nil
}

// state reads a save that the case gives as text.
func (p *stepParser) state(main textfile.Field) error {
	state, err := main.Text()
	if err != nil || strings.TrimSpace(state) == "" {
		return textfile.Errorf(main.Line, "load_state takes a save as text; write load_state: | and the JSON below it")
	}
	p.step.Text = &state
	p.shown.Text = strings.TrimSpace(state)
	return nil
}

func (p *stepParser) arguments(main textfile.Field, fields textfile.Fields) (err error) {
	switch name := *p.step.Name; main.Key {
	case "load":
		saves := func(s protocol.Step) bool { return (s.Do == "save" || s.Do == "finish_save") && *s.Name == name }
		if !slices.ContainsFunc(p.steps, saves) {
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
	case "list":
		return p.listOperation(main, fields)
	}
	return err
}

func (p *stepParser) binding(fields textfile.Fields) (err error) {
	if function, ok := fields.Get("evaluates"); ok {
		err = p.callingBack(function, fields)
	} else {
		err = p.returning(fields)
	}
	if err != nil {
		return err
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

// callingBack makes the step bind an external function that evaluates an ink function.
func (p *stepParser) callingBack(function textfile.Field, fields textfile.Fields) error {
	if fields.Has("returns") {
		return textfile.Errorf(function.Line, "this binding returns what it evaluates; remove returns or evaluates")
	}
	name, err := function.Text()
	p.need("callbacks")
	p.step.Do = "bind_call"
	p.step.Text = &name
	p.shown.Text += ", evaluating " + name
	return err
}

func (p *stepParser) returning(fields textfile.Fields) error {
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
	return nil
}
