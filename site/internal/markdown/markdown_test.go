package markdown

import (
	"slices"
	"strings"
	"testing"
)

func TestDescription(t *testing.T) {
	for _, test := range [][3]string{
		{"Plain > text", "Plain &gt; text", "Plain > text"},
		{"<star> and <get name> stay", "&lt;star&gt; and &lt;get name&gt; stay", "<star> and <get name> stay"},
		{"<div>x</div>", "&lt;div&gt;x&lt;/div&gt;", "<div>x</div>"},
		{"* is a *wild* card, `a\\*`", "* is a <em>wild</em> card, <code>a\\*</code>", `* is a wild card, a\*`},
		{"[web](https://example.org/a)", `<a href="https://example.org/a">web</a>`, "web"},
		{"![alt](https://example.org/a.png)", "alt", "alt"},
		{"[a](javascript:x) [b](//example.org) [c](other.md) <data:x>", "a b c &lt;data:x&gt;", "a b c <data:x>"},
		{"a &#x202e; \\* b", "a ‹U+202E› * b", "a ‹U+202E› * b"},
	} {
		body, plain := Description(test[0])
		if got := strings.TrimSpace(string(body)); got != "<p>"+test[1]+"</p>" || plain != test[2] {
			t.Errorf("%s\ngives %s\nand %s", test[0], got, plain)
		}
	}
}

func TestManual(t *testing.T) {
	source := "# The `title`\n\n## Use `--save_load`, é\n\n<star>\n\n## Again\n\n## Again\n\n" +
		"| a |\n|---|\n| [in](in.md) [out](../out.md) |\n"
	page := Manual([]byte(source), func(link string) string { return map[string]string{"in.md": "in.html"}[link] })
	sections := []Section{{"use---save_load-é", "Use --save_load, é"}, {"again", "Again"}, {"again-1", "Again"}}
	if page.Title != "The title" || !slices.Equal(page.Sections, sections) {
		t.Errorf("got title %q and sections %q", page.Title, page.Sections)
	}
	for _, want := range []string{`<h2 id="again-1">`, "<p>&lt;star&gt;</p>", `<td><a href="in.html">in</a> out</td>`} {
		if !strings.Contains(string(page.Body), want) {
			t.Errorf("no %s in\n%s", want, page.Body)
		}
	}
}
