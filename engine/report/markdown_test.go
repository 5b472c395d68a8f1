package report

import (
	"strings"
	"testing"

	"github.com/yuin/goldmark"
)

func TestNoTextEscapesItsCodeSpanOrBlock(t *testing.T) {
	for _, text := range []string{"*a*", "`*a*", "*a*`", "``` *a* ``", "\n```\n*a*\n````\n*a*"} {
		fence := Fence(text)
		for _, source := range []string{Code(text), fence + "\n" + text + "\n" + fence} {
			var html strings.Builder
			if err := goldmark.Convert([]byte(source), &html); err != nil {
				t.Fatal(err)
			}
			if strings.Count(html.String(), "<code>") != 1 || strings.Contains(html.String(), "<em>") {
				t.Errorf("%q became %s", source, html.String())
			}
		}
	}
}
