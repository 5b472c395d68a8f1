package textfile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Splicer changes values in YAML text and leaves every other byte alone. Encoding the parsed tree
// again would drop blank lines and restyle the file. Changes must come in order from the end of the
// text to its start, so that the positions of those still to come hold.
type Splicer struct{ lines []string }

// NewSplicer returns a Splicer for the text that the fields it is given were parsed from.
func NewSplicer(text string) *Splicer { return &Splicer{strings.Split(text, "\n")} }

func (s *Splicer) String() string { return strings.Join(s.lines, "\n") }

// Replace gives a field a new value, which must fit on one line.
func (s *Splicer) Replace(f Field, value string) {
	if head, tail, ok := s.cutAround(f); ok {
		if !strings.HasSuffix(head, " ") {
			head += " "
		}
		s.lines[f.Value.Line-1] = head + value + tail
		return
	}
	line := []rune(s.lines[f.Line-1])
	s.lines = slices.Replace(s.lines, f.Line-1, s.blockEnd(f), string(line[:f.Column-1])+f.Key+": "+value)
}

// InsertAfter adds a key and its value to a mapping, after one of its fields.
func (s *Splicer) InsertAfter(mapping *yaml.Node, f Field, key, value string) {
	if _, tail, ok := s.cutAround(f); ok && mapping.Style&yaml.FlowStyle != 0 {
		line := &s.lines[f.Value.Line-1]
		*line = strings.TrimSuffix(*line, tail) + ", " + key + ": " + value + tail
		return
	}
	s.lines = slices.Insert(s.lines, s.commentedEnd(f), strings.Repeat(" ", f.Column-1)+key+": "+value)
}

// cutAround returns what stands before and after a value that is all on the line of its key.
func (s *Splicer) cutAround(f Field) (head, tail string, ok bool) {
	line := []rune(s.lines[f.Line-1])
	start := f.Value.Column - 1
	if f.Value.Line != f.Line || f.Value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 || start > len(line) {
		return "", "", false
	}
	if IsNull(f.Value) && f.Value.Value == "" {
		return string(line[:start]), string(line[start:]), true
	}
	// The library gives no end position, so the value ends where the text first reads as that value.
	for end := start + 1; end <= len(line); end++ {
		var document yaml.Node
		if yaml.Unmarshal([]byte(string(line[start:end])), &document) == nil && len(document.Content) == 1 &&
			document.Content[0].Kind == f.Value.Kind && document.Content[0].Value == f.Value.Value {
			return string(line[:start]), string(line[end:]), true
		}
	}
	return "", "", false
}

// blockEnd returns the number of the last line of a field.
func (s *Splicer) blockEnd(f Field) int {
	end := f.Line
	for i := f.Line; i < len(s.lines); i++ {
		content := strings.TrimLeft(s.lines[i], " ")
		indent := len(s.lines[i]) - len(content)
		skipped := isComment(content) && f.Value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0
		switch {
		case content == "", skipped:
		case indent >= f.Column, indent == f.Column-1 && strings.HasPrefix(content+" ", "- "):
			end = i + 1
		default:
			return end
		}
	}
	return end
}
