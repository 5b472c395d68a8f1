package cause

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// messages sorts error messages into kinds. Two are of a kind if they differ only in numbers, and in words that
// each took from its own case.
type messages struct {
	kinds []message
}

type message struct {
	words []string
	c     *result.Case
}

// maxKinds bounds the comparisons for a driver whose messages are all different.
const maxKinds = 200

func (m *messages) kindOf(text string, c *result.Case) string {
	words := strings.FieldsFunc(withoutPosition(head(text, 300)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	words = slices.DeleteFunc(words, func(word string) bool { return isDigit(word[0]) })
	this := message{words, c}
	at := slices.IndexFunc(m.kinds, func(kind message) bool { return this.fits(kind) && kind.fits(this) })
	if at >= 0 {
		return strconv.Itoa(at)
	}
	if len(m.kinds) == maxKinds {
		return strings.Join(words, " ")
	}
	m.kinds = append(m.kinds, this)
	return strconv.Itoa(len(m.kinds) - 1)
}

// fits reports whether the words that the other message lacks are a minority, and all from this one's case.
func (m message) fits(other message) bool {
	own := 0
	for _, word := range m.words {
		if slices.Contains(other.words, word) {
			continue
		}
		own++
		if own*2 > len(m.words) || !mentions(m.c, word) {
			return false
		}
	}
	return true
}

func mentions(c *result.Case, word string) bool {
	inFile := func(file result.File) bool { return strings.Contains(head(string(file.Text), maxScanned), word) }
	inStep := func(step result.Step) bool { return strings.Contains(head(step.Text, maxScanned), word) }
	return slices.ContainsFunc(c.Files, inFile) || slices.ContainsFunc(c.Steps, inStep)
}

// position matches where in a story a message says that it arose: "story.ink:3: ", "line 3: " or "(knot.0.4): ".
var position = regexp.MustCompile(`^\S+:\d+: |('[^']*' )?\bline \d+: |\([^()]*\d\): `)

func withoutPosition(message string) string { return position.ReplaceAllString(message, "") }

// errorIn returns the message of a line of output that reports an error or a warning, or else "".
func errorIn(line string) string {
	line = strings.TrimSpace(strings.TrimPrefix(line, "?> "))
	for _, lead := range []string{"error: ", "warning: "} {
		if rest, found := strings.CutPrefix(line, lead); found {
			return rest
		}
	}
	for _, lead := range []string{"RUNTIME ERROR", "RUNTIME WARNING", "ERR:", "[ERR", "(an error)"} {
		if strings.HasPrefix(line, lead) {
			return line
		}
	}
	return ""
}

func firstError(lines []string) string {
	if at := slices.IndexFunc(lines, func(line string) bool { return errorIn(line) != "" }); at >= 0 {
		return lines[at]
	}
	return ""
}

var (
	frame       = regexp.MustCompile(`[\w.-]+\.[a-z]+:\d+(:\d+)?`)
	pythonFrame = regexp.MustCompile(`File "([^"]+)", line (\d+)`)
)

// placeOf returns the innermost frame of the stack trace in a crash's log, such as "Story.java:960".
func placeOf(o *result.Outcome) string {
	if o.Status == result.Fail {
		return ""
	}
	log := head(string(o.Log), 4<<10)
	for _, place := range frame.FindAllString(log, 2) {
		if !strings.Contains(o.Message, place) {
			return place
		}
	}
	if frames := pythonFrame.FindAllStringSubmatch(log, -1); frames != nil {
		last := frames[len(frames)-1]
		return path.Base(strings.ReplaceAll(last[1], `\`, "/")) + ":" + last[2]
	}
	return ""
}

// qualifier matches the package before the name of a class.
var qualifier = regexp.MustCompile(`\b([a-z]+\.){2,}([A-Z])`)

// brief shortens a message for a title.
func brief(message string) string {
	message = qualifier.ReplaceAllString(withoutPosition(head(message, 400)), "$2")
	message = strings.TrimPrefix(message, "RUNTIME ERROR: ")
	const maxRunes = 90
	before, _, _ := strings.Cut(message, " (")
	if len(message) > maxRunes && len(before) > maxRunes/2 {
		message = before // What follows is mostly an aside.
	}
	return clip(message, maxRunes)
}

// clip makes one short line of visible text.
func clip(text string, maxRunes int) string {
	runes := []rune(strings.ReplaceAll(diff.Visible(head(text, 4*maxRunes+4)), "\n", "‹LF›"))
	if len(runes) > maxRunes {
		return string(runes[:maxRunes]) + "…"
	}
	return string(runes)
}
