package explore

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// prompt ends each menu. The explorer reads transcripts, because one-shot drivers and workers both give them.
const prompt = "?> "

// path is the choices of a playthrough, each counted from 1.
type path []int

func (p path) input() string {
	var text strings.Builder
	for _, number := range p {
		text.WriteString(strconv.Itoa(number) + "\n")
	}
	return text.String()
}

func (p path) String() string {
	if len(p) == 0 {
		return "no choices"
	}
	return "choices " + strings.Trim(fmt.Sprint([]int(p)), "[]")
}

// menu is one point at which a story waits for a choice.
type menu struct {
	// after is the last line of text before it.
	after   string
	options []string
	// end is where its prompt starts in the transcript.
	end int
}

// menus finds the menus of a transcript.
func menus(transcript string) []menu {
	var found []menu
	for start := 0; ; {
		length := strings.Index(transcript[start:], "\n"+prompt)
		if length < 0 {
			return found
		}
		text, m := "\n"+transcript[start:start+length], menu{end: start + length + 1}
		start = m.end + len(prompt)
		first := strings.LastIndex(text, "\n1: ")
		if first < 0 {
			continue // A refused number, or story text that looks like a prompt.
		}
		before := strings.TrimSpace(text[:first])
		m.after = before[strings.LastIndex(before, "\n")+1:]
		for rest, more := text[first+len("\n1: "):], true; more; {
			var option string
			option, rest, more = strings.Cut(rest, fmt.Sprintf("\n%d: ", len(m.options)+2))
			m.options = append(m.options, option)
		}
		found = append(found, m)
	}
}

// accepted returns those of the numbers typed that took a choice at these menus.
func accepted(typed path, at []menu) path {
	var taken path
	for _, number := range typed {
		if len(taken) < len(at) && number <= len(at[len(taken)].options) {
			taken = append(taken, number)
		}
	}
	return taken
}

// upTo returns the choices that are needed to reach a byte offset in the path's transcript.
func (p path) upTo(transcript string, offset int) path {
	at := menus(transcript)
	needed := slices.IndexFunc(at, func(m menu) bool { return m.end >= offset })
	if needed < 0 {
		needed = len(at)
	}
	return p[:min(needed, len(p))]
}

// firstDifference returns where two transcripts first differ, and the line of each at that place.
func firstDifference(a, b string) (offset int, lineA, lineB string) {
	for offset < min(len(a), len(b)) && a[offset] == b[offset] {
		offset++
	}
	start := strings.LastIndex(a[:offset], "\n") + 1
	lineA, _, _ = strings.Cut(a[start:], "\n")
	lineB, _, _ = strings.Cut(b[start:], "\n")
	return offset, strings.TrimPrefix(lineA, prompt), strings.TrimPrefix(lineB, prompt)
}
