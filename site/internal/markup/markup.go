// Package markup builds the fragments of HTML that repeat too often for html/template to be quick:
// table cells, lines of source and lines of diffs.
package markup

import (
	"html"
	"html/template"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
)

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Builder accumulates HTML. Anything that came from a run must go in through Text, Spaced or Attr.
type Builder struct{ b strings.Builder }

// Raw adds markup, or strings that are known to need no escaping, such as slugs.
func (b *Builder) Raw(parts ...string) *Builder {
	for _, part := range parts {
		// Grow doubles, where a write alone would add a quarter and so copy a long table many times.
		b.b.Grow(len(part))
		b.b.WriteString(part)
	}
	return b
}

// Int adds a number.
func (b *Builder) Int(n int) *Builder { return b.Raw(strconv.Itoa(n)) }

// Attr adds part of a quoted attribute value. It does not make a URL safe.
func (b *Builder) Attr(s string) *Builder { return b.Raw(html.EscapeString(diff.Visible(s))) }

// Text adds text, naming each invisible character other than a space, a tab or a newline.
func (b *Builder) Text(s string) *Builder { return b.text(s, "\t") }

// Spaced is Text for a diff, where a tab or a space may be the whole difference.
// It marks tabs, and each space that does not stand alone between two other characters.
func (b *Builder) Spaced(s string) *Builder {
	const tab = "<span class=tab>\t</span>"
	start := 0
	for i := 0; i < len(s); i++ {
		if s[i] != ' ' {
			continue
		}
		end := len(s) - len(strings.TrimLeft(s[i:], " "))
		if i == 0 || end == len(s) || end-i > 1 {
			b.text(s[start:i], tab).Raw("<span class=space>", s[i:end], "</span>")
			start = end
		}
		i = end
	}
	return b.text(s[start:], tab)
}

func (b *Builder) text(s, tab string) *Builder {
	for s != "" {
		before, name, after := diff.CutInvisible(s)
		b.b.Grow(len(before))
		_, _ = escaper.WriteString(&b.b, before) // a strings.Builder never fails
		if name == "TAB" {
			b.Raw(tab)
		} else if name != "" {
			b.Raw("<span class=invisible>", name, "</span>")
		}
		s = after
	}
	return b
}

// Len returns the size so far, in bytes.
func (b *Builder) Len() int { return b.b.Len() }

// HTML returns what was built.
func (b *Builder) HTML() template.HTML { return template.HTML(b.b.String()) }

// Text returns text as HTML, as Builder.Text writes it.
func Text(s string) template.HTML { return new(Builder).Text(s).HTML() }
