package bytecode

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Value is a constant of the story.
type Value struct {
	// Text is how it is written, such as 3, "north", (colours.red) or -> cellar.
	Text string
	kind kind
	// code pushes it on the stack.
	code string
}

type kind int

const (
	voidKind kind = iota
	boolKind
	numberKind
	stringKind
	listKind
	divertKind
)

// boolVersion is the first inkVersion in which true is not 1.
const boolVersion = 20

var (
	void      = Value{Text: "nothing", code: `"void"`}
	emptyList = Value{Text: "()", kind: listKind, code: `{"list":{}}`}
	decimal   = regexp.MustCompile(`^-?(0|[1-9]\d{0,8})(\.\d+)?$`)
)

func number(text string) Value { return Value{Text: text, kind: numberKind, code: text} }

// plus returns a number that is n greater.
func (v Value) plus(n int) Value {
	parsed, _ := strconv.ParseFloat(v.Text, 64) // It came from JSON.
	return number(strconv.FormatFloat(parsed+float64(n), 'f', -1, 64))
}

func stringOf(text string) Value {
	return Value{Text: strconv.Quote(text), kind: stringKind, code: stringValue(text)}
}

func divertTo(path string) Value {
	return Value{Text: "-> " + path, kind: divertKind, code: object("^->", path)}
}

func (s *Story) boolean(truth bool) Value {
	v := Value{Text: strconv.FormatBool(truth), kind: boolKind, code: strconv.FormatBool(truth)}
	if s.version < boolVersion {
		v.code = map[bool]string{false: "0", true: "1"}[truth]
	}
	return v
}

// list returns the list of these items, each with or without the name of its LIST.
func (s *Story) list(items []string) (Value, error) {
	numbers := map[string]int{}
	var names []string
	for _, item := range items {
		var matches []string
		for list, definition := range s.lists {
			if n, ok := definition[strings.TrimPrefix(item, list+".")]; ok {
				matches = append(matches, list+"."+strings.TrimPrefix(item, list+"."))
				numbers[matches[0]] = n
			}
		}
		if len(matches) != 1 {
			return Value{}, fmt.Errorf("%d lists have an item %s; write one that exists as list.item", len(matches), item)
		}
		names = append(names, matches[0])
	}
	slices.Sort(names)
	encoded, err := json.Marshal(map[string]any{"list": numbers})
	return Value{Text: "(" + strings.Join(names, ", ") + ")", kind: listKind, code: string(encoded)}, err
}

// ParseValue reads a value as it is written in ink. A word that is no list item is a string, even without quotes.
func (s *Story) ParseValue(text string) (Value, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "true", text == "false":
		return s.boolean(text == "true"), nil
	case decimal.MatchString(text):
		return number(text), nil
	case strings.HasPrefix(text, `"`):
		unquoted, err := strconv.Unquote(text)
		if err != nil {
			return Value{}, fmt.Errorf("the quotes in %s do not match", text)
		}
		return stringOf(unquoted), nil
	case strings.HasPrefix(text, "->"):
		path := strings.TrimSpace(text[len("->"):])
		if s.find(path) == nil {
			return Value{}, fmt.Errorf("the story has no knot %s", path)
		}
		return divertTo(path), nil
	case strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")"):
		return s.list(splitValues(text[1 : len(text)-1]))
	}
	if item, err := s.list([]string{text}); err == nil {
		return item, nil
	}
	return stringOf(text), nil
}

var valueInList = regexp.MustCompile(`(?:"(?:\\.|[^"\\])*"|\([^()]*\)|[^,])+`)

// splitValues splits at the commas that are outside quotes and brackets.
func splitValues(text string) []string {
	values := valueInList.FindAllString(strings.TrimSpace(text), -1)
	for i, value := range values {
		values[i] = strings.TrimSpace(value)
	}
	return values
}

func (s *Story) parseValues(text string) ([]Value, error) {
	var values []Value
	for _, item := range splitValues(text) {
		value, err := s.ParseValue(item)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// constant returns the value that instructions start by pushing, and how many of them that takes. It may be none.
func (s *Story) constant(code []*op) (Value, int) {
	switch o := code[0]; {
	case o.raw == "true", o.raw == "false":
		return s.boolean(o.raw == "true"), 1
	case decimal.MatchString(o.raw):
		return number(o.raw), 1
	case o.word == "str" && len(code) > 1 && code[1].word == "/str":
		return stringOf(""), 2
	case o.word == "str" && len(code) > 2 && strings.HasPrefix(code[1].word, "^") && code[2].word == "/str":
		return stringOf(code[1].word[1:]), 3
	case o.has("^->") && o.target != nil && s.find(o.name("^->")) == o.target:
		return divertTo(o.name("^->")), 1
	case o.has("list"):
		var items []string
		members, _ := parseObject(lookup(o.members, "list")) // Anything else is taken for an empty list.
		for _, m := range members {
			items = append(items, m.key)
		}
		if value, err := s.list(items); err == nil {
			return value, 1
		}
	case o.has("VAR?") && !s.isVariable[o.name("VAR?")]:
		if value, err := s.list([]string{o.name("VAR?")}); err == nil {
			return value, 1
		}
	}
	return Value{}, 0
}
