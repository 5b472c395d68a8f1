package diff

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func numbered(prefix string, n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintln(&b, prefix, i+1)
	}
	return b.String()
}

func TestUnified(t *testing.T) {
	ten := numbered("line", 10)
	for _, test := range []struct {
		name, expected, actual string
		maxLines               int
		want                   string
	}{
		{"identical", ten, ten, 0, ""},
		{"one line", "a\nb\nc\n", "a\nB\nc\n", 0, " a\n-b\n+B\n c\n"},
		{"nothing printed", "a\n", "", 0, "-a\n"},
		{"nothing expected", "", "a\n", 0, "+a\n"},
		{"only the final newline", "a", "a\n", 0, " a\n+\n"},
		{"a final newline among other changes", "a\nb\n", "A\nb", 0, "-a\n+A\n b\n"},
		{"two invalid bytes", "a\xff", "a\xfe", 0, "-a‹0xFF›\n+a‹0xFE›\n"},
		{"trailing spaces", "a\n", "a  \n", 0, "-a\n+a··\n"},
		{"far apart", ten, "first\n" + ten + "last\n", 0,
			"+first\n line 1\n line 2\n@@ line 9 @@\n line 9\n line 10\n+last\n"},
		{"a cap keeps both sides", ten, numbered("other", 10), 5,
			"-line 1\n-line 2\n+other 1\n+other 2\n… the rest of the diff is left out\n"},
		{"a cap that is just enough", "a\n", "b\n", 2, "-a\n+b\n"},
	} {
		if got := Unified(test.expected, test.actual, test.maxLines); got != test.want {
			t.Errorf("%s: got\n%swant\n%s", test.name, got, test.want)
		}
	}
}

func TestChangedWords(t *testing.T) {
	for _, test := range [][4]string{
		{"The cat sat.", "The dog sat.", "The [cat] sat.", "The [dog] sat."},
		{"You have 2 coins", "You have 2.0 coins", "You have 2 coins", "You have 2[.0] coins"},
		{"so it goes a b on", "so it goes x y on", "so it goes [a b] on", "so it goes [x y] on"},
		{"a b", "a  b", "a b", "a [ ]b"},
		{"one\xff two", "one\xfe two", "one[\xff] two", "one[\xfe] two"},
		{"今日は晴れ", "今日は雨", "今日は[晴れ]", "今日は[雨]"},
		{"Nothing alike.", "Quite different!", "Nothing alike.", "Quite different!"},
	} {
		for i, line := range Hunks(test[0], test[1], 0)[0].Lines {
			got := line.Text
			for _, span := range slices.Backward(line.Changed) {
				got = got[:span.Start] + "[" + got[span.Start:span.End] + "]" + got[span.End:]
			}
			if got != test[2+i] {
				t.Errorf("got %q, want %q", got, test[2+i])
			}
		}
	}
}

// TestHunksRebuildTheActualText edits texts at random, some longer than a window, and applies the hunks.
func TestHunksRebuildTheActualText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		distinct := []int{2, 30, 100000}[random.IntN(3)]
		a := make([]string, random.IntN([]int{8, 60, 3 * window}[random.IntN(3)]))
		for i := range a {
			a[i] = fmt.Sprint(random.IntN(distinct))
		}
		b := slices.Clone(a)
		for range random.IntN(12) {
			at := random.IntN(len(b) + 1)
			b = slices.Replace(b, at, min(at+random.IntN(4), len(b)), []string{"x", "0", "1"}[:random.IntN(4)]...)
		}
		var rebuilt []string
		used := 0
		for _, hunk := range Hunks(strings.Join(a, "\n"), strings.Join(b, "\n"), 1+random.IntN(4)) {
			if hunk.Truncated {
				t.Fatalf("a few edits to %d lines gave a truncated diff", len(a))
			}
			for _, line := range hunk.Lines {
				if line.Op != Added {
					rebuilt, used = append(rebuilt, a[used:line.Expected-1]...), line.Expected
				}
				if line.Op != Removed {
					if rebuilt = append(rebuilt, line.Text); line.Actual != len(rebuilt) {
						t.Fatalf("line %d of the actual text is numbered %d", len(rebuilt), line.Actual)
					}
				}
			}
		}
		if rebuilt = append(rebuilt, a[used:]...); !slices.Equal(rebuilt, b) {
			t.Fatalf("from %q\ngot %q\nwant %q", a, rebuilt, b)
		}
	}
}

func TestHugeDiffsAreBounded(t *testing.T) {
	long := numbered("line", 60000)
	for name, texts := range map[string][2]string{
		"a flood":          {"line 1\nThe end.\n", long},
		"unrelated":        {long, numbered("other", 60000)},
		"every tenth line": {long, strings.ReplaceAll(long, "0\n", "0!\n")},
		"one line over":    {"The end.\n", strings.Repeat("y\n", 2_000_000)},
	} {
		hunks := Hunks(texts[0], texts[1], 3)
		counts := map[Op]int{}
		for _, hunk := range hunks {
			for _, line := range hunk.Lines {
				counts[line.Op]++
			}
		}
		if counts[Removed] == 0 || counts[Added] == 0 || counts[Removed]+counts[Added] > maxChanged+2*maxRun ||
			!hunks[len(hunks)-1].Truncated {
			t.Errorf("%s: lines by op are %v, or the diff is not marked as truncated", name, counts)
		}
		if !reflect.DeepEqual(hunks, Hunks(texts[0], texts[1], 3)) {
			t.Errorf("%s: the diff varies", name)
		}
	}
	want := "@@ line 59998 @@\n line 59998\n line 59999\n-line 60000\n+the end\n"
	if got := Unified(long, strings.Replace(long, "line 60000", "the end", 1), 0); got != want {
		t.Errorf("one late change gives\n%s", got)
	}
}

func TestLongLineIsCutAroundItsDifference(t *testing.T) {
	filler := strings.Repeat("héé ", 100000)
	for i, line := range Hunks(filler+"cat "+filler, filler+"dog "+filler, 0)[0].Lines {
		if len(line.Text) > maxLineBytes+2*len(ellipsis) || !utf8.ValidString(line.Text) || len(line.Changed) == 0 {
			t.Fatalf("got %+v", line)
		}
		if got := line.Text[line.Changed[0].Start:line.Changed[0].End]; got != []string{"cat", "dog"}[i] {
			t.Errorf("marked %q", got)
		}
	}
}

func TestVisible(t *testing.T) {
	for text, want := range map[string]string{
		"plain é 日本 🙂 \ufffd\nnext": "plain é 日本 🙂 \ufffd\nnext",
		"\x1b[31mred":               "‹ESC›[31mred",
		"a\x00\t\r\f\x7f\u009b":     "a‹NUL›‹TAB›‹CR›‹U+000C›‹U+007F›‹U+009B›",
		"cut \xe6\x97":              "cut ‹0xE6›‹0x97›",
		"\u2028\u202e\u200b\ufeff":  "‹U+2028›‹U+202E›‹U+200B›‹U+FEFF›",
		"\u00a0\u3164\ufe0f\uffff":  "‹U+00A0›‹U+3164›‹U+FE0F›‹U+FFFF›",
	} {
		if got := Visible(text); got != want {
			t.Errorf("Visible(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzHunks(f *testing.F) {
	f.Add("a b\nc\n", "a\xff b\n\nc", 3)
	f.Add(strings.Repeat("é", 400)+"\xc3", strings.Repeat("é", 401), 1)
	f.Fuzz(func(t *testing.T, expected, actual string, maxLines int) {
		hunks := Hunks(expected, actual, maxLines)
		if (len(hunks) == 0) != (expected == actual) {
			t.Fatalf("%d hunks", len(hunks))
		}
		text := Unified(expected, actual, maxLines)
		if Visible(text) != text || maxLines > 0 && strings.Count(text, "\n") > maxLines {
			t.Fatalf("got %q", text)
		}
	})
}

func BenchmarkHunks(b *testing.B) {
	long, other := numbered("line", 60000), numbered("other", 60000)
	for _, test := range [][3]string{{"small", "a\nThe cat sat.\nb\n", "a\nThe dog sat.\nb\n"},
		{"60000 unrelated lines", long, other}} {
		b.Run(test[0], func(b *testing.B) {
			for b.Loop() {
				Hunks(test[1], test[2], 3)
			}
		})
	}
}
