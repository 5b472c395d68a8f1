package cause

import (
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

// edit finds the shape of the change from the expected lines to the actual ones.
func edit(c *result.Case, expected, actual []string) symptom {
	switch {
	case len(expected) == 0 && len(actual) == 0:
		return otherText
	case len(actual) == 0:
		return missingLines.with(lineKind(expected[0]), sameKindOfLine)
	case len(expected) == 0:
		return extraLines.with(lineKind(actual[0]), sameKindOfLine)
	}
	e := expected[0]
	a := actual[0]
	switch {
	case squeeze(e) == squeeze(a):
		return spacing(e, a)
	case joins(a, expected):
		return joinedLines
	case joins(e, actual):
		return splitLine
	case strings.EqualFold(e, a):
		return otherCase.showing(changedWords(e, a))
	case isWordy(a) && slices.Contains(expected[1:], a) && !slices.Contains(actual, e):
		return missingLines.with(lineKind(e), sameKindOfLine)
	case isWordy(e) && slices.Contains(actual[1:], e) && !slices.Contains(expected, a):
		return extraLines.with(lineKind(a), sameKindOfLine)
	}
	return editInLine(c, e, a)
}

// isWordy is false for a line such as "1" or "true", which may well recur by chance.
func isWordy(line string) bool { return !isNumber(line) && !isBoolean(line) }

// lineKind tells a transcript's choices, tags and other labelled lines from its text.
func lineKind(line string) string {
	label, _, found := strings.Cut(line, ": ")
	switch {
	case line == "", found && isNumber(label):
		return "choice"
	case found && (label == "# tags" || skip(label, 0, isLower) == len(label)):
		return label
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
		return moreSpace
	case len(actual) < len(expected):
		return lessSpace
	}
	return otherSpace
}

func editInLine(c *result.Case, expected, actual string) symptom {
	removed, added := changedWords(expected, actual)
	stray := strayMark(expected, actual)
	foreign := foreignPart(c, removed, added)
	switch {
	case isNumber(removed) && isNumber(added):
		return numberEdit(removed, added)
	case isBoolean(removed) && isBoolean(added):
		return otherTruth
	case isBoolean(removed) && isNumber(added):
		return booleanNumber.showing(removed, added)
	case !utf8.ValidString(actual) || strings.Count(actual, "\uFFFD") > strings.Count(expected, "\uFFFD"):
		return garbled
	case slices.Equal(sortedRunes(expected), sortedRunes(actual)):
		return otherOrder
	case stray != "":
		return strayMarkup.with(stray, sameMarkup).titled("A stray " + quote(stray) + " is printed")
	case removed != "" && strings.HasSuffix(added, "."+removed):
		return qualifiedName.showing(removed, added)
	case foreign != "":
		return foreignWord.with(foreign, sameForeignWord).showing(removed, added)
	case added == "" && removed != "":
		return shorterLine
	case added != "" && removed == "":
		return longerLine
	case added == "":
		return otherMarks.showing(expected, actual)
	}
	return otherText.showing(removed, added)
}

// foreignPart returns what an added word has that is nowhere in the case, such as "undefined". It is the driver's own.
func foreignPart(c *result.Case, removed, added string) string {
	affix := strings.Replace(added, removed, "", 1)
	switch {
	case removed != "" && affix != added && len(affix) > 2 && !mentions(c, affix):
		return affix
	case isWordy(added) && !mentions(c, added) && !mentions(c, strings.ToLower(added)):
		return added
	}
	return ""
}

func numberEdit(removed, added string) symptom {
	want, _ := strconv.ParseFloat(removed, 64)
	got, _ := strconv.ParseFloat(added, 64)
	s := otherNumber
	switch {
	case added == removed+".0":
		return pointZero.titled("Whole floats print as " + quote(added))
	case want == got:
		s = otherNotation
	case math.Abs(want-got) < math.Abs(want)*1e-5:
		s = otherDigits
	case got == math.Trunc(want):
		s = s.with("fraction", sameRounding).titled("A fraction is lost")
	case got == -want:
		s = s.with("sign", sameRounding).titled("A sign is wrong")
	case got == want+1:
		s = s.with("one more", sameOffByOne).titled("A number is one too high")
	case got == want-1:
		s = s.with("one less", sameOffByOne).titled("A number is one too low")
	}
	return s.showing(removed, added)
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
