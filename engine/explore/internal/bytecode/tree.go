// Package bytecode rewrites a compiled Ink story so that it plays as its game would, and the same on every correct
// runtime, and so that it tells a search which lines it reaches. Working on the JSON serves a story with no source,
// and needs nothing of a runtime but that it plays.
package bytecode

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// member is one entry of a JSON object. Objects keep their order, which some runtimes rely on.
type member struct {
	key   string
	value json.RawMessage
}

// container is a list of instructions, with the containers that only diverts reach.
type container struct {
	name   string
	parent *container
	ops    []*op
	named  []*container
	// flags are the members "#f" and "#n".
	flags []member
}

// op is one instruction.
type op struct {
	// raw is its JSON. It is empty for one that was removed, which paths may still point at.
	raw   string
	child *container
	// word is set for a string: a command, or text after a ^.
	word string
	// members are set for an object.
	members []member
	// fill, if set, gives the JSON anew for each rendering. It must give one instruction.
	fill func(*rendering) string
	// signal is what it reports, if it is a probe.
	signal string

	// path holds the parts of the path that it refers to, and target the container there.
	path   []pathPart
	target *container
	// index is its place in its container, once that has been edited.
	index int
}

// pathPart is a name, or else an instruction that a path gives by its index.
type pathPart struct {
	name string
	op   *op
}

var pathKeys = []string{"->", "f()", "->t->", "*", "CNT?", "^->"}

// ErrNotInk is the error for text that is not Ink JSON.
var ErrNotInk = errors.New("this is not a compiled Ink story")

func parseObject(data []byte) ([]member, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, err := decoder.Token(); err != nil || open != json.Delim('{') {
		return nil, ErrNotInk
	}
	var members []member
	for decoder.More() {
		token, err := decoder.Token()
		key, isKey := token.(string)
		m := member{key: key}
		if err != nil || !isKey || decoder.Decode(&m.value) != nil {
			return nil, ErrNotInk
		}
		members = append(members, m)
	}
	return members, nil
}

func parseContainer(data []byte, name string, parent *container) (*container, error) {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil || len(items) == 0 {
		return nil, ErrNotInk
	}
	c := &container{name: name, parent: parent}
	for _, item := range items[:len(items)-1] {
		parsed, err := parseOp(item, c)
		if err != nil {
			return nil, err
		}
		c.ops = append(c.ops, parsed)
	}
	if last := items[len(items)-1]; string(last) != "null" {
		return c, c.parseNamed(last)
	}
	return c, nil
}

func (c *container) parseNamed(data []byte) error {
	members, err := parseObject(data)
	if err != nil {
		return err
	}
	for _, m := range members {
		if m.key == "#n" {
			c.name = text(m.value)
		}
		if strings.HasPrefix(m.key, "#") {
			c.flags = append(c.flags, m)
			continue
		}
		child, err := parseContainer(m.value, m.key, c)
		if err != nil {
			return err
		}
		c.named = append(c.named, child)
	}
	return nil
}

func parseOp(data json.RawMessage, parent *container) (parsed *op, err error) {
	parsed = &op{}
	switch data[0] {
	case '[':
		parsed.child, err = parseContainer(data, "", parent)
		return parsed, err
	case '{':
		parsed.members, err = parseObject(data)
	case '"':
		parsed.word = text(data)
	}
	parsed.raw = string(data)
	return parsed, err
}

// text returns a JSON string's value, or "" for anything else.
func text(data []byte) string {
	var value string
	_ = json.Unmarshal(data, &value)
	return value
}

// quote returns a JSON string as a compiler writes it. Some runtimes cannot read the escape that Go gives the > of ->.
func quote(value string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // A string always encodes.
	return strings.TrimSuffix(out.String(), "\n")
}

func lookup(members []member, key string) json.RawMessage {
	if i := slices.IndexFunc(members, func(m member) bool { return m.key == key }); i >= 0 {
		return members[i].value
	}
	return nil
}

func (o *op) has(key string) bool { return lookup(o.members, key) != nil }

// name returns the string under a key, or "".
func (o *op) name(key string) string {
	if value := lookup(o.members, key); value != nil {
		return text(value)
	}
	return ""
}

func (o *op) number(key string) int {
	n, _ := strconv.Atoi(string(lookup(o.members, key))) // A key that is absent means 0.
	return n
}

func (o *op) isText() bool { return strings.HasPrefix(o.word, "^") && o.word != "^" }

// children returns the containers directly inside c.
func (c *container) children() []*container {
	var children []*container
	for _, o := range c.ops {
		if o.child != nil {
			children = append(children, o.child)
		}
	}
	return append(children, c.named...)
}

func (c *container) child(name string) *container {
	for _, child := range c.children() {
		if child.name == name {
			return child
		}
	}
	return nil
}

// all returns c and every container in it.
func (c *container) all() []*container {
	all := []*container{c}
	for _, child := range c.children() {
		all = append(all, child.all()...)
	}
	return all
}

// knot returns the name of the knot or function that holds c, or "" at the top of the story.
func (c *container) knot() string {
	for c.parent != nil && c.parent.parent != nil {
		c = c.parent
	}
	return c.name
}

// parameters returns the names of a knot's or function's parameters, the last first.
func (c *container) parameters() []string {
	var names []string
	for _, o := range c.ops {
		if !o.has("temp=") {
			break
		}
		names = append(names, o.name("temp="))
	}
	return names
}

func (c *container) insert(at int, inserted ...*op) { c.ops = slices.Insert(c.ops, at, inserted...) }

// entrance returns the innermost container that starts where c does. Code that went before an inner one
// would keep a divert to it from counting as a visit to c.
func (c *container) entrance() *container {
	for len(c.ops) > 0 && c.ops[0].child != nil {
		c = c.ops[0].child
	}
	return c
}

// resolvePaths ties each index in a path to its instruction, so that the path survives insertions.
func resolvePaths(root *container) {
	for _, c := range root.all() {
		for _, o := range c.ops {
			if key := o.pathKey(); key != "" {
				o.resolve(o.name(key), c, root)
			}
		}
	}
}

func (o *op) pathKey() string {
	for _, m := range o.members {
		if slices.Contains(pathKeys, m.key) && !o.has("var") {
			return m.key
		}
	}
	return ""
}

func (o *op) resolve(path string, owner, root *container) {
	at := root
	names := strings.Split(path, ".")
	// A relative path starts at the instruction itself, so its first step up leads to the owner.
	if strings.HasPrefix(path, ".^") {
		o.path = []pathPart{{name: ""}, {name: "^"}}
		at = owner
		names = names[2:]
	}
	for _, name := range names {
		part := pathPart{name: name}
		index, err := strconv.Atoi(name)
		switch {
		case at == nil:
		case name == "^":
			at = at.parent
		case err == nil && index >= 0 && index < len(at.ops):
			part.op = at.ops[index]
			at = part.op.child
		default:
			at = at.child(name)
		}
		o.path = append(o.path, part)
	}
	o.target = at
}
