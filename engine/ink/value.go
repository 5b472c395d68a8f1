package ink

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/textfile"
)

// value turns a YAML value into the protocol's JSON, and notes the capability that it needs.
func (s *script) value(f textfile.Field) (json.RawMessage, error) {
	switch f.Value.ShortTag() {
	case "!!null":
		return json.RawMessage("null"), nil
	case "!!bool":
		return json.RawMessage(strings.ToLower(f.Value.Value)), nil
	case "!!int":
		number, err := strconv.ParseInt(f.Value.Value, 10, 32)
		if err != nil {
			return nil, notANumber(f, "a decimal 32-bit integer")
		}
		return json.Marshal(number)
	case "!!float":
		number, err := strconv.ParseFloat(f.Value.Value, 64)
		if err != nil || math.Abs(number) > math.MaxFloat32 {
			return nil, notANumber(f, "a finite 32-bit float")
		}
		text := strconv.FormatFloat(number, 'f', -1, 64)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		return json.RawMessage(text), nil
	case "!!seq":
		return nil, textfile.Errorf(f.Line, "a value cannot be a bare list; write an ink list as {list: [colours.red]}")
	case "!!map":
		return s.compound(f)
	}
	return json.Marshal(f.Value.Value)
}

func notANumber(f textfile.Field, kind string) error {
	return textfile.Errorf(f.Line, "%s is not %s; mend it, or put it in quotes if it is text", f.Value.Value, kind)
}

func (s *script) compound(f textfile.Field) (json.RawMessage, error) {
	fields, err := textfile.Mapping(f.Value, "a value", "list", "divert")
	if err != nil {
		return nil, err
	}
	if len(fields) != 1 {
		return nil, textfile.Errorf(f.Line, "this value needs exactly one key; use list or divert")
	}
	var content any
	if fields[0].Key == "list" {
		s.need("lists")
		content, err = fields[0].Texts()
	} else {
		s.need("diverts")
		content, err = fields[0].Text()
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(map[string]any{fields[0].Key: content})
}

// isList reports whether a value that script.value made is an ink list.
func isList(value json.RawMessage) bool { return bytes.HasPrefix(value, []byte(`{"list":`)) }

// values reads a list of values. A field that is absent is an empty list.
func (s *script) values(f textfile.Field) ([]json.RawMessage, error) {
	values := []json.RawMessage{}
	if f.Value == nil {
		return values, nil
	}
	items, err := f.Items()
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		value, err := s.value(item)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// showValue words a value so that two are equal exactly if their words are.
func showValue(raw json.RawMessage) string {
	var value any
	// A frame is valid JSON, so this only fails for a value that is absent, which is null.
	_ = json.Unmarshal(raw, &value)
	switch v := value.(type) {
	case nil:
		return "null"
	case string:
		return strconv.Quote(v)
	case float64:
		if v == math.Trunc(v) && math.Abs(v) <= 1<<31 {
			return strconv.FormatInt(int64(v), 10)
		}
		return strconv.FormatFloat(v, 'f', -1, 32)
	case map[string]any:
		if items, ok := v["list"].([]any); ok && len(v) == 1 {
			names := make([]string, len(items))
			for i, item := range items {
				names[i] = fmt.Sprint(item)
			}
			slices.Sort(names)
			return "(" + strings.Join(names, ", ") + ")"
		}
		if target, ok := v["divert"].(string); ok && len(v) == 1 {
			return "-> " + target
		}
	}
	return string(raw)
}

func showCall(name string, args []json.RawMessage) string { return name + "(" + showValues(args) + ")" }

func showValues(values []json.RawMessage) string {
	shown := make([]string, len(values))
	for i, value := range values {
		shown[i] = showValue(value)
	}
	return strings.Join(shown, ", ")
}

func showTags(tags []string) string {
	quoted := make([]string, len(tags))
	for i, tag := range tags {
		quoted[i] = strconv.Quote(tag)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
