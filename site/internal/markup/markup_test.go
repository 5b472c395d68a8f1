package markup

import (
	"html/template"
	"io"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/site/internal/highlight"
)

func TestMarkup(t *testing.T) {
	for got, want := range map[template.HTML]template.HTML{
		Text("<a> &\t\u00a0"): "&lt;a&gt; &amp;\t<span class=invisible>U+00A0</span>",
		Spaced(" a b  <\t"):   "<span class=space> </span>a b<span class=space>  </span>&lt;<span class=tab>\t</span>",

		Source(highlight.Source("a.ink", "a <>")): "<span>a <b class=k>&lt;&gt;</b>\n</span>",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// BenchmarkSource compares Source with the template that would do its work.
func BenchmarkSource(b *testing.B) {
	lines := highlight.Source("a.ink", strings.Repeat("* (x) [Go] on {a|b} -> road // why\n", 20))
	b.Run("by hand", func(b *testing.B) {
		for b.Loop() {
			Source(lines)
		}
	})
	b.Run("by template", func(b *testing.B) {
		source := template.Must(template.New("").Funcs(template.FuncMap{"text": Text}).Parse(
			`{{range .}}<span>{{range .}}{{if .Class}}<b class="{{.Class}}">{{text .Text}}</b>` +
				`{{else}}{{text .Text}}{{end}}{{end}}</span>{{end}}`))
		for b.Loop() {
			if err := source.Execute(io.Discard, lines); err != nil {
				b.Fatal(err)
			}
		}
	})
}
