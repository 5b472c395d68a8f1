package cause

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/result"
)

// difference returns a few lines of each text, from the first that differs. What comes later is mostly its effect.
func difference(expected, actual string) (expectedLines, actualLines []string) {
	for expected != "" && actual != "" {
		e, restExpected, _ := strings.Cut(expected, "\n")
		a, restActual, _ := strings.Cut(actual, "\n")
		if e != a {
			break
		}
		expected = restExpected
		actual = restActual
	}
	return firstLines(expected), firstLines(actual)
}

func firstLines(text string) []string {
	const maxLines = 4
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, head(strings.TrimSuffix(line, "\n"), 2<<10))
		if len(lines) == maxLines {
			break
		}
	}
	return lines
}

func answer(shape, title string, surprise float64) symptom {
	return symptom{class: wrongAnswer, shape: trait{shape, surprise}, title: title}
}

func form(shape, title string, surprise float64) symptom {
	return symptom{class: wrongForm, shape: trait{shape, surprise}, title: title}
}

func (s symptom) with(detail string, surprise float64) symptom {
	s.detail = trait{detail, surprise}
	return s
}

// edit finds the shape of the change from the expected lines to the actual ones.
func edit(c *result.Case, expected, actual []string) symptom {
	switch {
	case len(expected) == 0 && len(actual) == 0:
		return answer("text", "The output differs", 1)
	case len(actual) == 0:
		return answer("missing", "Output is missing", 2).with(lineKind(expected[0]), 1)
	case len(expected) == 0:
		return answer("extra", "There is extra output", 2).with(lineKind(actual[0]), 1)
	}
	e := expected[0]
	a := actual[0]
	switch {
	case squeeze(e) == squeeze(a):
		return spacing(e, a)
	case joins(a, expected):
		return form("joined", "A line break is missing", 2.5)
	case joins(e, actual):
		return form("split", "There is an extra line break", 2.5)
	case strings.EqualFold(e, a):
		removed, added := changedWords(e, a)
		return form("case", "Letter case differs: "+becomes(removed, added), 2.5)
	case isWordy(a) && slices.Contains(expected[1:], a) && !slices.Contains(actual, e):
		return answer("missing", "Output is missing", 2).with(lineKind(e), 1)
	case isWordy(e) && slices.Contains(actual[1:], e) && !slices.Contains(expected, a):
		return answer("extra", "There is extra output", 2).with(lineKind(a), 1)
	}
	return editInLine(c, e, a)
}

// isWordy is false for a line such as "1" or "true", which may well recur by chance.
func isWordy(line string) bool { return !isNumber(line) && !isBoolean(line) }

// lineKind tells a transcript's choices and tags from its text.
func lineKind(line string) string {
	number, _, found := strings.Cut(line, ": ")
	switch {
	case line == "", found && isNumber(number):
		return "choice"
	case strings.HasPrefix(line, "# tags:"), found && skip(number, 0, isWordByte) == len(number) && number == strings.ToLower(number):
		return number
	}
	return ""
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func joins(line string, parts []string) bool {
	return len(parts) > 1 && parts[0] != "" && parts[1] != "" &&
		strings.HasPrefix(squeeze(line), squeeze(parts[0]+parts[1]))
}

func spacing(expected, actual string) symptom {
	switch {
	case len(actual) > len(expected):
		return form("more space", "There is extra white space", 2.5)
	case len(actual) < len(expected):
		return form("less space", "White space is missing", 2.5)
	}
	return form("other space", "White space differs", 2.5)
}

func editInLine(c *result.Case, expected, actual string) symptom {
	removed, added := changedWords(expected, actual)
	example := becomes(removed, added)
	switch stray := strayMark(expected, actual); {
	case isNumber(removed) && isNumber(added):
		return numberEdit(removed, added)
	case isBoolean(removed) && isBoolean(added):
		return answer("truth", "A condition comes out the wrong way", 2)
	case isBoolean(removed) && isNumber(added):
		return form("boolean", "Booleans print as numbers: "+example, 6)
	case !utf8.ValidString(actual) || strings.Count(actual, "\uFFFD") > strings.Count(expected, "\uFFFD"):
		return form("garbled", "Characters are garbled", 6)
	case slices.Equal(sortedRunes(expected), sortedRunes(actual)):
		return answer("order", "Text is out of order", 4)
	case stray != "":
		return form("stray", fmt.Sprintf("A stray “%s” is printed", clip(stray, 20)), 1).with(stray, 4)
	case added != "" && !isNumber(added) && !isBoolean(added) && !mentionsInAnyCase(c, added):
		return answer("foreign", "The text differs: "+example, 2).with(added, 2)
	case added == "":
		return answer("shorter", "Text is missing from a line", 2)
	case removed == "":
		return answer("longer", "A line has extra text", 2)
	}
	return answer("text", "The text differs", 1)
}

func mentionsInAnyCase(c *result.Case, word string) bool {
	return mentions(c, word) || mentions(c, strings.ToLower(word))
}

func numberEdit(removed, added string) symptom {
	want, _ := strconv.ParseFloat(removed, 64)
	got, _ := strconv.ParseFloat(added, 64)
	example := becomes(removed, added)
	number := answer("number", "A number differs: "+example, 1.5)
	switch {
	case added == removed+".0":
		return form("point zero", "Whole floats print as "+clip(added, 20), 6+2)
	case want == got:
		return form("notation", "A number is written differently: "+example, 6)
	case math.Abs(want-got) < math.Abs(want)*1e-5:
		return form("precision", "A number has other digits: "+example, 6)
	case got == math.Trunc(want):
		number.title = "A fraction is lost: " + example
		return number.with("fraction", 3)
	case got == -want:
		number.title = "A sign is wrong: " + example
		return number.with("sign", 3)
	case got == want+1:
		return number.with("one more", 1.5)
	case got == want-1:
		return number.with("one less", 1.5)
	}
	return number
}

func becomes(removed, added string) string {
	show := func(word string) string {
		if word == "" {
			return "nothing"
		}
		return clip(word, 24)
	}
	return show(removed) + " becomes " + show(added)
}

// changedWords returns the first word or number that differs. One is empty if the other line only has more.
func changedWords(expected, actual string) (removed, added string) {
	e := tokens(expected)
	a := tokens(actual)
	for len(e) > 0 && len(a) > 0 && e[0] == a[0] {
		e, a = e[1:], a[1:]
	}
	for len(e) != len(a) && len(e) > 0 && len(a) > 0 && e[len(e)-1] == a[len(a)-1] {
		e, a = e[:len(e)-1], a[:len(a)-1]
	}
	if len(e) > 0 {
		removed = e[0]
	}
	if len(a) > 0 {
		added = a[0]
	}
	return removed, added
}

// tokens splits a line into words and numbers, and drops the punctuation around them.
func tokens(line string) []string {
	fields := strings.FieldsFunc(line, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' && r != '-'
	})
	for i, field := range fields {
		fields[i] = strings.TrimRight(field, ".")
	}
	return slices.DeleteFunc(fields, func(field string) bool { return field == "" })
}

// strayMark returns the first piece of markup that only the actual line has, with the word that it introduces.
func strayMark(expected, actual string) string {
	for at := range len(actual) {
		b := actual[at]
		if !strings.ContainsRune(`\/{}<>@|#$^~*`, rune(b)) || strings.IndexByte(expected, b) >= 0 {
			continue
		}
		if keyword := keywordAt(actual, at); keyword != "" {
			return keyword
		}
		return actual[at : at+1]
	}
	return ""
}

func sortedRunes(line string) []rune { return slices.Sorted(slices.Values([]rune(squeeze(line)))) }

func isBoolean(word string) bool { return word == "true" || word == "false" }

func isNumber(word string) bool {
	_, err := strconv.ParseFloat(word, 64)
	return err == nil && isDigit(word[len(word)-1])
}
