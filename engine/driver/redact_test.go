package driver

import (
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
)

func redactorOf(value string) *Redactor {
	return newRedactor("/tmp/proofboard-1", "out", nil, []string{"TOKEN=" + value})
}

// escapeEach writes each character that is not printable ASCII as code gives it.
func escapeEach(code func(r rune) string) func(string) string {
	return func(text string) string {
		var escaped strings.Builder
		for _, r := range text {
			switch {
			case r == '\\':
				escaped.WriteString(`\\`)
			case r < ' ' || r > '~':
				escaped.WriteString(code(r))
			default:
				escaped.WriteRune(r)
			}
		}
		return escaped.String()
	}
}

func escapeUnits[Unit any](format string, units func(rune) []Unit) func(string) string {
	return escapeEach(func(r rune) string {
		var escaped strings.Builder
		for _, unit := range units(r) {
			fmt.Fprintf(&escaped, format, unit)
		}
		return escaped.String()
	})
}

func utf8Of(r rune) []byte { return []byte(string(r)) }

func quoteJSON(text string) string {
	data, _ := json.Marshal(text)
	return string(data[1 : len(data)-1])
}

var quotings = map[string]func(string) string{
	"plain":      func(text string) string { return text },
	"JSON":       quoteJSON,
	"JSON twice": func(text string) string { return quoteJSON(quoteJSON(text)) },
	"ASCII JSON": escapeUnits(`\u%04X`, func(r rune) []uint16 { return utf16.Encode([]rune{r}) }),
	"Go":         func(text string) string { return strings.Trim(strconv.QuoteToASCII(text), `"`) },
	"bytes":      escapeUnits(`\x%02x`, utf8Of),
	"octal":      escapeUnits(`\%03o`, utf8Of),
	"Rust":       escapeEach(func(r rune) string { return fmt.Sprintf(`\u{%x}`, r) }),
	"URL":        url.PathEscape,
	"HTML":       html.EscapeString,
	"CRLF":       func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"Python": escapeEach(func(r rune) string {
		if r < 0x100 {
			return fmt.Sprintf(`\x%02x`, r)
		}
		return fmt.Sprintf(`\U%08x`, r)
	}),
}

func TestAValueIsHiddenHoweverItIsQuoted(t *testing.T) {
	values := []string{
		"K9Z\nQ7X\nW5V", `K9Z"Q7X'W5V`, `K9Z\Q7X\W5V`, `K9Z\new\table`,
		"K9ZéQ7X😀W5V", "парольчик", "K9Z %41&W5V", "K9Z&amp;W5V",
	}
	random := rand.New(rand.NewPCG(1, 2))
	letters := []rune("abnrtux019 \n\t\"'\\%&;<é中😀")
	for range 300 {
		value := "K"
		for range 10 {
			value += string(letters[random.IntN(len(letters))])
		}
		values = append(values, value+"Z")
	}
	for _, value := range values {
		r := redactorOf(value)
		for name, quote := range quotings {
			if got := r.Redact(`a\tb: `+quote(value)+` \n.`, nil); got != `a\tb: $TOKEN \n.` {
				t.Errorf("%q as %s gives %q", value, name, got)
			}
		}
	}
}

func TestNoPartOfAValueIsLeftBesideACut(t *testing.T) {
	const value = "QQQQQ\"QQQQQéQQQQQ😀QQQQQ\nQQQQQ"
	r := redactorOf(value)
	for _, name := range []string{"plain", "JSON", "ASCII JSON", "bytes"} {
		quoted := quotings[name](value)
		for n := range len(quoted) {
			for where, text := range map[string]string{
				"a log's start": bounded(strings.Repeat(".", logEdge-n) + quoted + strings.Repeat(".", 2*logEdge)),
				"a log's end":   bounded(strings.Repeat(".", 2*logEdge) + quoted + strings.Repeat(".", logEdge-n)),
				"a headline":    Headline(strings.Repeat(".", maxMessage-n) + strings.ReplaceAll(quoted, "\n", `\n`)),
			} {
				if got := r.Redact(text, nil); strings.Contains(got, "QQQQ") {
					t.Errorf("%s, %s, %d bytes in: %q is left", where, name, n, strings.Trim(got, "."))
				}
			}
		}
	}
}

func TestATokenThatTheDriverCutShortIsHidden(t *testing.T) {
	const token = "tok_0123456789abcdefghijklmnopqrstuvwxyz"
	const address = "https://example.com/a/long/path"
	for _, test := range []struct{ value, text, want string }{
		{token, "invalid literal: '" + token[:29] + "\n", "invalid literal: '$TOKEN\n"},
		{token, token[:16] + "... 24 more characters, " + token, "$TOKEN... 24 more characters, $TOKEN"},
		{token, "tok_0123 is short", "tok_0123 is short"},
		{address, "see https://example.com/a/page", "see https://example.com/a/page"},
	} {
		if got := redactorOf(test.value).Redact(test.text, nil); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
	const story = "Meet at Llanfairpwllgwyngyll."
	public := func(value string) bool { return strings.Contains(story, value) }
	if got := redactorOf("Llanfairpwllgwyngyll-branch").Redact(story, public); got != story {
		t.Errorf("got %q", got)
	}
}

func TestOneLineOfAValueIsHidden(t *testing.T) {
	const key = "first line of a key\nsecond line of it"
	if got := redactorOf(key).Redact(Headline("bad key "+key), nil); got != "bad key $TOKEN" {
		t.Errorf("got %q", got)
	}
}

func TestWhatTheCaseHoldsStays(t *testing.T) {
	const story = "Well… Well met, \"friend\"."
	public := func(value string) bool { return strings.Contains(story, value) }
	if got := redactorOf(`Well met, "friend"`).Redact(quoteJSON(story), public); got != quoteJSON(story) {
		t.Errorf("got %q", got)
	}
}

func TestHidePathsHidesOnlyFolders(t *testing.T) {
	top, _ := filepath.EvalSymlinks(t.TempDir())
	here := filepath.Join(top, "a")
	if err := os.Mkdir(here, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Chdir(here)
	for text, want := range map[string]string{
		here + "/x":                      "./x",
		here + "b/x":                     "../ab/x",
		"out/proofboard-job-12/x":        "<tmp>/x",
		here + "/out/proofboard-job-1/x": "<tmp>/x",
		"/tmp/proofboard-1/x":            "<tmp>/x",
		"/a/value/x":                     "/a/value/x",
	} {
		if got := filepath.ToSlash(redactorOf("/a/value").HidePaths(text)); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestTheFolderOfADriverThatStartsLaterIsHidden(t *testing.T) {
	s := &Supervisor{temp: t.TempDir()}
	dir := t.TempDir()
	s.Redactor()
	s.notePaths(&Driver{script: filepath.Join(dir, "late_runtime_driver")})
	if got := s.Redactor().HidePaths("at " + dir); strings.Contains(got, dir) {
		t.Errorf("the folder shows in %q", got)
	}
}
