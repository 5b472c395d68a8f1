package highlight

import (
	"strings"
	"testing"
)

// join writes the lines again, with each token as show gives it.
func join(lines [][]Token, show func(Token) string) string {
	var b strings.Builder
	for _, tokens := range lines {
		for _, token := range tokens {
			b.WriteString(show(token))
		}
		b.WriteString("\n")
	}
	return b.String()
}

func TestSource(t *testing.T) {
	brief := func(token Token) string {
		if token.Class == plain {
			return token.Text
		}
		return "«" + token.Class + ":" + token.Text + "»"
	}
	for _, test := range [][3]string{
		{"a.ink", "=== gate ===", "«h:=== gate ===»"},
		{"a.ink", "* (x) [Go] -> road // why", "«k:* »«d:(x)» «k:[»Go«k:]» «d:-> road» «c:// why»"},
		{"a.ink", "- -> END", "«k:- »«d:-> END»"},
		{"a.ink", "a <> {b|c} # d", "a «k:<>» «k:{»b«k:|»c«k:}» «t:# d»"},
		{"a.ink", "~ x = 1", "«k:~»«l: x = 1»"},
		{"a.ink", "a /* b\n* c */ d", "a «c:/* b»\n«c:* c */» d"},
		{"a.ink", `\# no tag`, `\# no tag`},
		{"a.rive", "+ hi *\n- <star> at http://x // why", "«k:+»«d: hi *»\n«k:-» «t:<star>» at http://x«c: // why»"},
		{"a.rive", "* <get a> < 2 => ok", "«k:*» «t:<get a>» < 2 «k:=>» ok"},
		{"a.rive", "> object f js\n- x\n< object", "«k:>»«h: object f js»\n- x\n«k:<»«h: object»"},
		{"a.json", `{"root": ["^a\"b", "ev"]}`, `{«d:"root"»: [«t:"^a\"b"», "ev"]}`},
		{"a.txt", "* <b>", "* <b>"},
	} {
		if got := join(Source(test[0], test[1]), brief); got != test[2]+"\n" {
			t.Errorf("got  %swant %s", got, test[2])
		}
	}
}

// FuzzSource checks that highlighting never adds, drops or changes a character.
func FuzzSource(f *testing.F) {
	for _, seed := range []string{`\é`, "->", "- ->", "* (", `"\`, `"a\é`, "/*/", "é{", "<", "+", " // ", "é->é"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(text, "\r", "") + "\n"
		for _, name := range []string{"a.ink", "a.rive", "a.json"} {
			if got := join(Source(name, text), func(token Token) string { return token.Text }); got != text {
				t.Errorf("%s: %q became %q", name, text, got)
			}
		}
	})
}
