package baseline

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/textfile"
)

const coverNote = "# What the gate covers. --update-baseline writes this."

// editor changes a baseline's text line by line, so that people's comments and layout stay as they are.
// After an error, its methods do nothing.
type editor struct {
	text string
	err  error
}

// rewrite returns the text of old, changed to say what next does. renamed maps drivers to their upgrades.
func rewrite(text string, old, next *Baseline, renamed map[string]string) (string, error) {
	e := &editor{text: text}
	e.unfold()
	// The cover is long, and each edit parses the text again.
	coverComments := e.takeCover()
	e.edit("format", func(s *textfile.Splicer, f textfile.Field) { s.Replace(f, strconv.Itoa(Format)) })
	e.editEntries(old, next, renamed)
	e.editCapabilities(old.capabilities, next.capabilities)
	e.putCover(next.cover, coverComments)
	written, err := parse(e.text)
	isRight := err == nil && maps.Equal(written.entries, next.entries) && maps.Equal(written.cover, next.cover)
	if e.err != nil || !isRight {
		return "", errors.New("an update cannot be written into this layout; put each key on a line of its own")
	}
	return e.text, nil
}

// edit changes one of the top-level fields, if it is there.
func (e *editor) edit(key string, change func(*textfile.Splicer, textfile.Field)) {
	_, fields, err := topLevel(e.text)
	e.err = cmp.Or(e.err, err)
	if f, ok := fields.Get(key); ok && e.err == nil {
		s := textfile.NewSplicer(e.text)
		change(s, f)
		e.text = s.String()
	}
}

// require adds a top-level field after the others, unless it is there.
func (e *editor) require(key, value string) {
	top, fields, err := topLevel(e.text)
	e.err = cmp.Or(e.err, err)
	if e.err == nil && !fields.Has(key) {
		s := textfile.NewSplicer(e.text)
		s.InsertAfter(top, fields[len(fields)-1], key, value)
		e.text = s.String()
	}
}

// unfold writes out aliases and bracketed sections, whose items have no lines of their own to be edited.
func (e *editor) unfold() {
	var document yaml.Node
	e.err = yaml.Unmarshal([]byte(e.text), &document)
	if e.err != nil {
		return
	}
	top := document.Content[0]
	folded := inlineAliases(&document)
	for _, section := range append([]*yaml.Node{top}, top.Content...) {
		if len(section.Content) > 0 && !textfile.IsBlock(section) {
			section.Style = 0
			folded = true
		}
	}
	if folded {
		e.text = e.encode(&document)
	}
}

// inlineAliases copies anchored values to where they are used, and reports whether there were any.
func inlineAliases(n *yaml.Node) bool {
	found := n.Kind == yaml.AliasNode
	if found {
		*n = *n.Alias
	}
	n.Anchor = ""
	for _, child := range n.Content {
		found = inlineAliases(child) || found
	}
	return found
}

func (e *editor) encode(value any) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	e.err = cmp.Or(e.err, encoder.Encode(value), encoder.Close())
	return text.String()
}

// inline encodes a value on one line.
func (e *editor) inline(value any) string {
	var node yaml.Node
	e.err = cmp.Or(e.err, node.Encode(value))
	node.Style |= yaml.FlowStyle
	return strings.TrimSpace(e.encode(&node))
}

func (e *editor) editEntries(old, next *Baseline, renamed map[string]string) {
	// successors has what becomes of each entry in the file. It has no Case for one that goes.
	successors := make([]entry, len(old.known))
	placed := map[id]bool{}
	for i, was := range old.known {
		successor, stays := next.entries[was.id()]
		if upgraded := (id{was.Case, was.id().Renamed(renamed)}); !stays && !placed[upgraded] {
			successor = next.entries[upgraded]
		}
		successors[i] = successor
		placed[successor.id()] = true
	}
	e.edit("known", func(s *textfile.Splicer, f textfile.Field) {
		for i, item := range slices.Backward(f.Value.Content) {
			if successors[i].Case != "" {
				e.editEntry(s, item, old.known[i], successors[i])
			}
		}
	})
	e.edit("known", func(s *textfile.Splicer, f textfile.Field) {
		s.EditItems(f, "[]", func(items *textfile.Items) {
			for i, successor := range slices.Backward(successors) {
				if successor.Case == "" {
					items.Texts = slices.Delete(items.Texts, i, i+1)
				}
			}
			listed := slices.DeleteFunc(successors, func(e entry) bool { return e.Case == "" })
			for _, added := range next.known {
				if !placed[added.id()] {
					i, _ := slices.BinarySearchFunc(listed, added.id(), func(e entry, id id) int { return e.id().compare(id) })
					listed = slices.Insert(listed, i, added)
					items.Add(i, e.encode([]entry{added}))
				}
			}
		})
	})
}

func (e *editor) editEntry(s *textfile.Splicer, item *yaml.Node, was, now entry) {
	if was == now {
		return
	}
	values := map[string]string{
		"compiler":  now.Drivers.Compiler,
		"runtime":   now.Drivers.Runtime,
		"saver":     now.Drivers.Saver,
		"status":    string(now.Status),
		"signature": now.Signature,
	}
	fields, _ := textfile.Entries(item, "")
	slices.SortFunc(fields, func(a, b textfile.Field) int { return cmp.Or(b.Line-a.Line, b.Column-a.Column) })
	for _, f := range fields {
		if value := values[f.Key]; value != "" && value != f.Value.Value {
			s.Replace(f, e.inline(value))
		}
	}
}

func (e *editor) editCapabilities(old, next map[string][]string) {
	if len(old)+len(next) == 0 || reflect.DeepEqual(old, next) {
		return
	}
	e.require("capabilities", "{}")
	e.edit("capabilities", func(s *textfile.Splicer, f textfile.Field) {
		listed, _ := textfile.Entries(f.Value, "")
		for _, driver := range slices.Backward(listed) {
			if now := next[driver.Key]; now != nil && !slices.Equal(now, old[driver.Key]) {
				e.editList(s, driver, old[driver.Key], now)
			}
		}
	})
	e.edit("capabilities", func(s *textfile.Splicer, f textfile.Field) {
		listed, _ := textfile.Entries(f.Value, "")
		s.EditItems(f, "{}", func(items *textfile.Items) {
			for i, driver := range slices.Backward(listed) {
				if next[driver.Key] == nil {
					items.Texts = slices.Delete(items.Texts, i, i+1)
				}
			}
			for _, name := range slices.Sorted(maps.Keys(next)) {
				if !listed.Has(name) {
					items.Add(len(items.Texts), e.inline(name)+": "+e.inline(next[name])+"\n")
				}
			}
		})
	})
}

func (e *editor) editList(s *textfile.Splicer, f textfile.Field, old, next []string) {
	if !textfile.IsBlock(f.Value) {
		s.Replace(f, e.inline(next))
		return
	}
	s.EditItems(f, "[]", func(items *textfile.Items) {
		for i, word := range slices.Backward(old) {
			if !slices.Contains(next, word) {
				items.Texts = slices.Delete(items.Texts, i, i+1)
			}
		}
		for _, word := range next {
			if !slices.Contains(old, word) {
				items.Add(len(items.Texts), e.encode([]string{word}))
			}
		}
	})
}

// takeCover empties the cover, and returns the lines of comment that were in it.
func (e *editor) takeCover() (comments string) {
	e.edit("covered", func(s *textfile.Splicer, f textfile.Field) {
		s.EditItems(f, "[]", func(items *textfile.Items) {
			for line := range strings.Lines(strings.Join(items.Texts, "")) {
				if text := strings.TrimLeft(line, " "); strings.HasPrefix(text, "#") {
					comments += text
				}
			}
			items.Texts = nil
		})
	})
	return comments
}

func (e *editor) putCover(c cover, comments string) {
	e.require("covered", "[] "+coverNote)
	var groups yaml.Node
	e.err = cmp.Or(e.err, groups.Encode(c.groups()))
	for _, g := range groups.Content {
		fields, _ := textfile.Entries(g, "")
		keys, _ := fields.Get("drivers")
		for _, key := range keys.Value.Content {
			key.Style = yaml.FlowStyle
		}
	}
	e.edit("covered", func(s *textfile.Splicer, f textfile.Field) {
		s.EditItems(f, "[]", func(items *textfile.Items) {
			if len(c) > 0 {
				items.Add(0, comments+e.encode(&groups))
			}
		})
	})
}
