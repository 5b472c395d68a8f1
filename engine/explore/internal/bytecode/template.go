package bytecode

import (
	"strconv"
	"strings"
)

// template is a story's JSON with gaps. Each gap holds one instruction whatever fills it, so a state that was saved
// under one rendering loads under another.
type template struct {
	// chunks[i] comes before gaps[i].
	chunks []string
	gaps   []func(*rendering) string
	open   strings.Builder
	size   int
}

// newTemplate writes out an edited story. functions gives further members for the root.
func newTemplate(top []member, root *container, functions func(*rendering) string) *template {
	for _, c := range root.all() {
		index := 0
		for _, o := range c.ops {
			o.index = index
			if !o.removed() {
				index++
			}
		}
	}
	t := &template{}
	for i, m := range top {
		t.writeKey(m.key, i == 0)
		if m.key == "root" {
			t.writeContainer(root, functions)
		} else {
			t.open.Write(m.value)
		}
	}
	t.open.WriteString("}")
	t.size += t.open.Len()
	return t
}

func (o *op) removed() bool { return o.raw == "" && o.child == nil && o.fill == nil }

func (t *template) writeKey(key string, first bool) {
	if first {
		t.open.WriteString("{")
	} else {
		t.open.WriteString(",")
	}
	t.open.WriteString(quote(key) + ":")
}

func (t *template) writeGap(fill func(*rendering) string) {
	t.chunks = append(t.chunks, t.open.String())
	t.gaps = append(t.gaps, fill)
	t.size += t.open.Len()
	t.open.Reset()
}

func (t *template) writeContainer(c *container, more func(*rendering) string) {
	t.open.WriteString("[")
	for _, o := range c.ops {
		if !o.removed() {
			t.writeOp(o)
			t.open.WriteString(",")
		}
	}
	if len(c.named)+len(c.flags) == 0 {
		t.open.WriteString("null]")
		return
	}
	for i, child := range c.named {
		t.writeKey(child.name, i == 0)
		t.writeContainer(child, nil)
	}
	if more != nil {
		t.writeGap(more)
	}
	for i, flag := range c.flags {
		t.writeKey(flag.key, i+len(c.named) == 0)
		t.open.Write(flag.value)
	}
	t.open.WriteString("}]")
}

func (t *template) writeOp(o *op) {
	switch {
	case o.fill != nil:
		t.writeGap(o.fill)
	case o.child != nil:
		t.writeContainer(o.child, nil)
	case o.path == nil:
		t.open.WriteString(o.raw)
	default:
		for i, m := range o.members {
			t.writeKey(m.key, i == 0)
			if m.key == o.pathKey() {
				t.open.WriteString(quote(o.currentPath()))
			} else {
				t.open.Write(m.value)
			}
		}
		t.open.WriteString("}")
	}
}

func (o *op) currentPath() string {
	names := make([]string, len(o.path))
	for i, part := range o.path {
		names[i] = part.name
		if part.op != nil {
			names[i] = strconv.Itoa(part.op.index)
		}
	}
	return strings.Join(names, ".")
}

func (t *template) render(r *rendering) string {
	var out strings.Builder
	out.Grow(t.size)
	for i, fill := range t.gaps {
		out.WriteString(t.chunks[i])
		out.WriteString(fill(r))
	}
	out.WriteString(t.open.String())
	return out.String()
}
