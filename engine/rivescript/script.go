package rivescript

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/textfile"
)

// scriptOf returns an RSTS file that holds one test alone. later are the entries after it, and lines those of its file.
func scriptOf(test textfile.Field, later textfile.Fields, lines []string) string {
	end := len(lines)
	if len(later) > 0 {
		end = later[0].Line - 1
	}
	ownsItsLines := test.Column == 1 && test.Value.Style&yaml.FlowStyle == 0 && test.Line <= end && end <= len(lines)
	if ownsItsLines && !usesAlias(test.Value) {
		own := lines[test.Line-1 : end]
		for len(own) > 1 && !strings.HasPrefix(own[len(own)-1], " ") {
			own = own[:len(own)-1] // A blank line, the next test's comment or a document's mark.
		}
		return strings.Join(own, "")
	}
	encoded, _ := yaml.Marshal(map[string]*yaml.Node{test.Key: expanded(test.Value)}) // What was parsed can be encoded.
	return string(encoded)
}

func usesAlias(n *yaml.Node) bool {
	return textfile.Aliased(n) || slices.ContainsFunc(n.Content, usesAlias)
}

// expanded returns a copy with no anchors and no comments.
func expanded(n *yaml.Node) *yaml.Node {
	plain := &yaml.Node{Kind: n.Kind, Style: n.Style, Value: n.Value}
	// The library cannot read back every block of text that it writes.
	isIndented := strings.TrimLeft(n.Value, " \t\n") != n.Value
	if isIndented || n.Style&yaml.FoldedStyle != 0 {
		plain.Style = yaml.DoubleQuotedStyle
	}
	for _, child := range n.Content {
		plain.Content = append(plain.Content, expanded(child))
	}
	return plain
}
