package ink

import (
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/textfile"
)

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
	case "warning":
		on, err := f.Bool()
		p.expect(showWarned(on), actualWarning)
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
