package textfile

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// The limits of a YAML file, measured with its aliases expanded.
const (
	maxYAMLDepth = 64
	maxYAMLNodes = 2_000_000
	maxYAMLBytes = 4 * MaxSize
)

// Documents parses YAML and returns the top node of each document that is not empty. Every alias
// is replaced by its target, which Aliased then recognises.
func Documents(text string) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	var size expansion
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, YAMLError(err)
		}
		if err := size.resolve(&document, 0); err != nil {
			return nil, err
		}
		if top := document.Content[0]; !IsNull(top) {
			documents = append(documents, top)
		}
	}
}

// YAMLError gives an error from the YAML library its line.
func YAMLError(err error) error {
	message := err.Error()
	if mistyped, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = mistyped.Errors[0]
	}
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(message)
	line, _ := strconv.Atoi(parts[1])
	if unknown := regexp.MustCompile(`^field (.*) not found`).FindStringSubmatch(parts[2]); unknown != nil {
		return Errorf(line, "unknown key %q; mend its spelling or remove it", unknown[1])
	}
	if mistyped, _, ok := strings.Cut(parts[2], " into "); ok && strings.HasPrefix(mistyped, "cannot unmarshal !!") {
		return Errorf(line, "a %s does not belong here; check the indentation, "+
			"and whether this key takes text, a list or a mapping", mistyped[len("cannot unmarshal !!"):])
	}
	return Errorf(max(line, 1),
		"invalid YAML (%s); check the indentation and quotes at or just after this line", parts[2])
}

type expansion struct{ nodes, bytes int }

func (e *expansion) resolve(n *yaml.Node, depth int) error {
	e.nodes++
	e.bytes += len(n.Value)
	if depth > maxYAMLDepth {
		return Errorf(n.Line, "nested more than %d deep, or an alias holds itself; flatten it", maxYAMLDepth)
	}
	if e.nodes > maxYAMLNodes || e.bytes > maxYAMLBytes {
		return Errorf(n.Line, "with its aliases expanded, the file is over the limit of %d values or %d MiB; split it",
			maxYAMLNodes, maxYAMLBytes>>20)
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			child = child.Alias
			child.Alias = child
			n.Content[i] = child
		}
		if err := e.resolve(child, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// Aliased reports whether some alias referred to a node from Documents.
func Aliased(n *yaml.Node) bool { return n.Alias == n }

// IsNull reports whether a node is empty, ~ or null.
func IsNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// Field is one entry of a mapping.
type Field struct {
	Key string
	// Line and Column are where the key starts, counted from 1.
	Line, Column int
	Value        *yaml.Node
}

// Fields are the entries of a mapping, in order.
type Fields []Field

// Entries returns a mapping's entries, with merge keys expanded and duplicates kept. what names the mapping in errors.
func Entries(n *yaml.Node, what string) (Fields, error) {
	if n.Kind != yaml.MappingNode {
		return nil, Errorf(n.Line, "%s must be a mapping; write it as key: value lines", what)
	}
	var fields Fields
	var merged []*yaml.Node
	for pair := range slices.Chunk(n.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case key.Kind != yaml.ScalarNode:
			return nil, Errorf(key.Line, "a key in %s is not text; put it in quotes", what)
		case key.ShortTag() != "!!merge":
			fields = append(fields, Field{key.Value, key.Line, key.Column, value})
		case value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		default:
			merged = append(merged, value)
		}
	}
	for _, source := range merged {
		inherited, err := Entries(source, "what << merges")
		if err != nil {
			return nil, err
		}
		fields = append(fields, slices.DeleteFunc(inherited, func(f Field) bool { return fields.Has(f.Key) })...)
	}
	return fields, nil
}

// Mapping is Entries for a mapping whose keys are distinct and, if any are given, among those allowed.
func Mapping(n *yaml.Node, what string, allowed ...string) (Fields, error) {
	fields, err := Entries(n, what)
	seen := map[string]bool{}
	for _, f := range fields {
		if len(allowed) > 0 && !slices.Contains(allowed, f.Key) {
			return nil, Errorf(f.Line, "unknown key %q in %s; use one of: %s", f.Key, what, strings.Join(allowed, ", "))
		}
		if seen[f.Key] {
			return nil, Errorf(f.Line, "%q appears twice in %s; remove one, or start a new list item with -", f.Key, what)
		}
		seen[f.Key] = true
	}
	return fields, err
}

// Get returns the field with this key.
func (fields Fields) Get(key string) (Field, bool) {
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Key == key }); i >= 0 {
		return fields[i], true
	}
	return Field{}, false
}

// Has reports whether there is a field with this key.
func (fields Fields) Has(key string) bool {
	_, ok := fields.Get(key)
	return ok
}

// Text returns a scalar as it was written.
func (f Field) Text() (string, error) {
	if IsNull(f.Value) {
		return "", Errorf(f.Line, `%s is null; give it a value, in quotes if it is "", "null" or starts with #`, f.Key)
	}
	if f.Value.Kind != yaml.ScalarNode {
		return "", Errorf(f.Line, "%s must be text; put it in quotes", f.Key)
	}
	return f.Value.Value, nil
}

// Items returns each item of a list as a field with the same key.
func (f Field) Items() (Fields, error) {
	if f.Value.Kind != yaml.SequenceNode {
		return nil, Errorf(f.Line, "%s must be a list; start each item with -", f.Key)
	}
	items := make(Fields, len(f.Value.Content))
	for i, item := range f.Value.Content {
		items[i] = Field{f.Key, item.Line, item.Column, item}
	}
	return items, nil
}

// Texts returns a list of scalars, or a single scalar as a list of one.
func (f Field) Texts() ([]string, error) {
	items, err := f.Items()
	if err != nil {
		items = Fields{f}
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i], err = item.Text()
		if err != nil {
			return nil, err
		}
	}
	return texts, nil
}

// Bool returns a boolean in any of YAML's spellings.
func (f Field) Bool() (bool, error) {
	switch strings.ToLower(f.Value.Value) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, Errorf(f.Line, "%s must be true or false", f.Key)
}

// DecodeYAML reads a single document into a struct, refusing keys that the struct does not have.
// The library itself bounds nesting and aliases when it decodes into a struct.
func DecodeYAML(text string, into any) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); errors.Is(err, io.EOF) {
		return Errorf(1, "the file is empty; fill it in, or remove it")
	} else if err != nil {
		return YAMLError(err)
	}
	var next yaml.Node
	if err := decoder.Decode(&next); !errors.Is(err, io.EOF) && (err != nil || !IsNull(next.Content[0])) {
		return Errorf(max(next.Line, 1), "the file must hold one YAML document; join them")
	}
	return nil
}
