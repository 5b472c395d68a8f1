package story

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/diff"
)

// difference is where the texts of one turn first differ.
type difference struct {
	// lines has each text's line there, cut to the part that matters.
	lines [2]string
	// style names a difference in the way of writing, which has one cause wherever it shows. It is empty for others.
	style      string
	whitespace bool
}

var (
	numberPattern = regexp.MustCompile(`\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?`)
	// tagsPattern matches a line's tags in a transcript.
	tagsPattern = regexp.MustCompile(`# tags: (.*)`)
)

// The styles that a finding words in a way of their own.
const (
	movedTags = "tags come with other lines"
	silentEnd = "a dead end is not reported"
)

// differenceOf compares two texts that are not equal.
func differenceOf(a, b string) difference {
	if diff.Squash(a) == diff.Squash(b) {
		at := commonPrefix(a, b)
		return difference{lines: [2]string{lineAt(a, at), lineAt(b, at)}, style: spacing(a[at:], b[at:]), whitespace: true}
	}
	odd := oddLetter(a, b)
	d := difference{lines: [2]string{lineAt(a, offsetOfLetter(a, odd)), lineAt(b, offsetOfLetter(b, odd))}}
	if sameButForNumberFormat(a, b) {
		d.style = "a number is written differently"
	} else if sameButForPlaceOfTags(a, b) {
		d.style = movedTags
	}
	return d
}

// oddLetter counts the letters before the first at which two texts differ. If only one text's line ends there,
// it is one less, so that the letter is on that line in both.
func oddLetter(a, b string) int {
	shared := letters(diff.Squash(a)[:commonPrefix(diff.Squash(a), diff.Squash(b))])
	endsLine := func(text string) bool {
		return strings.Contains(text[offsetOfLetter(text, shared-1):offsetOfLetter(text, shared)], "\n")
	}
	if shared > 0 && endsLine(a) != endsLine(b) {
		return shared - 1
	}
	return shared
}

// commonPrefix returns the length in bytes of the whole characters that two texts start with.
func commonPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	for n > 0 && n < len(a) && !utf8.RuneStart(a[n]) {
		n--
	}
	return n
}

// offsetOfLetter returns where a text's character n is, counting from 0 and leaving out whitespace.
func offsetOfLetter(text string, n int) int {
	for offset, r := range text {
		if unicode.IsSpace(r) {
			continue
		}
		if n == 0 {
			return offset
		}
		n--
	}
	return len(text)
}

func letters(text string) int { return utf8.RuneCountInString(diff.Squash(text)) }

// lineAt returns the line around an offset, with no more than a few words on each side.
func lineAt(text string, offset int) string {
	const reach = 40
	before := []rune(text[strings.LastIndex(text[:offset], "\n")+1 : offset])
	rest, _, _ := strings.Cut(text[offset:], "\n")
	after := []rune(rest)
	if len(before) > reach {
		before = append([]rune("…"), before[len(before)-reach:]...)
	}
	if len(after) > reach {
		after = append(after[:reach], '…')
	}
	return string(before) + string(after)
}

// spacing names the difference in the whitespace that two texts start with.
func spacing(a, b string) string {
	breaks := func(text string) int { return strings.Count(text[:offsetOfLetter(text, 0)], "\n") }
	if breaks(a) != breaks(b) {
		return "line breaks differ"
	}
	return "spaces differ"
}

func sameButForPlaceOfTags(a, b string) bool {
	tags := func(text string) string {
		var all []string
		for _, found := range tagsPattern.FindAllStringSubmatch(text, -1) {
			all = append(all, found[1])
		}
		return strings.Join(all, ", ")
	}
	words := func(text string) string { return diff.Squash(tagsPattern.ReplaceAllString(text, "")) }
	return tags(a) == tags(b) && words(a) == words(b)
}

func sameButForNumberFormat(a, b string) bool {
	if diff.Squash(numberPattern.ReplaceAllString(a, "0")) != diff.Squash(numberPattern.ReplaceAllString(b, "0")) {
		return false
	}
	inA, inB := numberPattern.FindAllString(a, -1), numberPattern.FindAllString(b, -1)
	for i := range min(len(inA), len(inB)) {
		const precision = 1e-6 // Ink's floats have 32 bits.
		x, _ := strconv.ParseFloat(strings.Replace(inA[i], ",", ".", 1), 64)
		y, _ := strconv.ParseFloat(strings.Replace(inB[i], ",", ".", 1), 64)
		whole := !strings.ContainsAny(inA[i]+inB[i], ".,eE")
		if whole && x != y || math.Abs(x-y) > precision*math.Abs(x) {
			return false
		}
	}
	return true
}
