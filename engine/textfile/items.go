package textfile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Items is a list or mapping that is written as a block, cut into the text of each item.
type Items struct {
	// Texts have each item's lines with its comments: those just above it, and those below it up to the next item's.
	Texts []string
	// Indent stands before each item's dash or key.
	Indent string
}

// IsBlock reports whether a node is a list or mapping with an item on each line, and not in brackets.
func IsBlock(n *yaml.Node) bool { return len(n.Content) > 0 && n.Style&yaml.FlowStyle == 0 }

// EditItems lets edit add, remove and change the items of a field, whose value must be a block or empty. If none are
// left, the value becomes empty, which is "[]" or "{}".
func (s *Splicer) EditItems(f Field, empty string, edit func(*Items)) {
	items := Items{Indent: strings.Repeat(" ", f.Column+1)}
	start, end := f.Line, f.Line
	if IsBlock(f.Value) {
		end = s.commentedEnd(f)
		start, items = s.cutItems(f, end)
	}
	edit(&items)
	var lines []string
	for _, text := range items.Texts {
		lines = append(lines, strings.Split(strings.TrimSuffix(text, "\n"), "\n")...)
	}
	s.lines = slices.Replace(s.lines, start, end, lines...)

	head, _, _ := strings.Cut(s.lines[f.Line-1], ":")
	comment := ""
	if at := strings.Index(s.lines[f.Line-1], " #"); at >= 0 {
		comment = s.lines[f.Line-1][at:]
	}
	switch {
	case len(lines) == 0:
		s.lines[f.Line-1] = head + ": " + empty + comment
	case !IsBlock(f.Value):
		s.lines[f.Line-1] = head + ":" + comment
	}
}

// cutItems returns the items of a block that ends at this line, and the index of the line where the first starts.
func (s *Splicer) cutItems(f Field, end int) (start int, items Items) {
	step := 1
	if f.Value.Kind == yaml.MappingNode {
		step = 2
	}
	for i := len(f.Value.Content) - step; i >= 0; i -= step {
		start = f.Value.Content[i].Line - 1
		for step == 1 && start > f.Line && !strings.HasPrefix(strings.TrimSpace(s.lines[start]), "-") {
			start-- // The dash may have a line of its own.
		}
		items.Indent = indentOf(s.lines[start])
		for start > f.Line && isComment(s.lines[start-1]) && len(indentOf(s.lines[start-1])) <= len(items.Indent) {
			start--
		}
		items.Texts = append(items.Texts, strings.Join(s.lines[start:end], "\n")+"\n")
		end = start
	}
	slices.Reverse(items.Texts)
	return start, items
}

// commentedEnd is blockEnd, with the indented comments that follow the field.
func (s *Splicer) commentedEnd(f Field) int {
	end := s.blockEnd(f)
	for end < len(s.lines) && isComment(s.lines[end]) && len(indentOf(s.lines[end])) >= f.Column {
		end++
	}
	return end
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " "))] }

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

// Add puts an item, given as unindented lines, at an index.
func (items *Items) Add(index int, text string) {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		indented.WriteString(items.Indent + line)
	}
	items.Texts = slices.Insert(items.Texts, index, indented.String())
}
