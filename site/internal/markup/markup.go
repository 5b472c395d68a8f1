// Package markup turns a run's texts into HTML, character by character and token by token. It is the only markup
// outside templates/, because there it would take several times as long: see BenchmarkSource.
package markup

import (
	"html/template"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/site/internal/highlight"
)

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Text escapes s, and names each invisible character other than a space, a tab or a newline.
func Text(s string) template.HTML {
	var b strings.Builder
	writeText(&b, s, "\t")
	return template.HTML(b.String())
}

// Spaced is Text for a diff, where a tab or a space may be the whole difference.
// It marks tabs, and each space that does not stand alone between two other characters.
func Spaced(s string) template.HTML {
	const tab = "<span class=tab>\t</span>"
	var b strings.Builder
	start := 0
	for i := 0; i < len(s); i++ {
		if s[i] != ' ' {
			continue
		}
		end := len(s) - len(strings.TrimLeft(s[i:], " "))
		if i == 0 || end == len(s) || end-i > 1 {
			writeText(&b, s[start:i], tab)
			b.WriteString("<span class=space>" + s[i:end] + "</span>")
			start = end
		}
		i = end
	}
	writeText(&b, s[start:], tab)
	return template.HTML(b.String())
}

// Source returns an element for each line of a highlighted file.
func Source(lines [][]highlight.Token) template.HTML {
	var b strings.Builder
	for _, tokens := range lines {
		b.WriteString("<span>")
		for _, token := range tokens {
			if token.Class == "" {
				writeText(&b, token.Text, "\t")
				continue
			}
			b.WriteString("<b class=" + token.Class + ">")
			writeText(&b, token.Text, "\t")
			b.WriteString("</b>")
		}
		b.WriteString("\n</span>")
	}
	return template.HTML(b.String())
}

func writeText(b *strings.Builder, s, tab string) {
	for s != "" {
		before, name, after := diff.CutInvisible(s)
		_, _ = escaper.WriteString(b, before) // a strings.Builder never fails
		if name == "TAB" {
			b.WriteString(tab)
		} else if name != "" {
			b.WriteString("<span class=invisible>" + name + "</span>")
		}
		s = after
	}
}
