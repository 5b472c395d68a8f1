// Package inksource marks the lines of an Ink story, so that they can be found again in its compiled JSON,
// which has no line numbers. The marked story is only searched: findings come from the story as it was written.
package inksource

import (
	"regexp"
	"strconv"
	"strings"
)

// Variable is what each mark assigns its index to.
const Variable = "proofboard_line"

// Mark is a line that does something.
type Mark struct {
	// File is an index into the files that were marked.
	File, Line int
	// Section is the knot, knot.stitch or function that holds it.
	Section    string
	InFunction bool
	// Follows is true if the mark had to go after its line, and belongs at the start of that choice or branch.
	Follows bool
}

// Header is the line that starts a section.
type Header struct {
	File, Line int
	Name       string
}

// Marked is a story with an assignment to Variable at each line that does something.
type Marked struct {
	Texts   []string
	Marks   []Mark
	Headers []Header
}

const name = `[\pL\pN\pM_]+`

var (
	comment      = regexp.MustCompile(`//.*|/\*(?s:.*?)(?:\*/|\z)`)
	knotHeader   = regexp.MustCompile(`^={2,}\s*(function\s+)?(` + name + `)`)
	stitchHeader = regexp.MustCompile(`^=\s*(` + name + `)`)
	// inert matches the lines that run nothing, and the end of a block, before which nothing may stand.
	inert = regexp.MustCompile(`^(?:$|#|\}|INCLUDE|(?:VAR|CONST|LIST|EXTERNAL)\s)`)
	todo  = regexp.MustCompile(`^TODO\b`)
	label = regexp.MustCompile(`^\(\s*` + name + `\s*\)`)
	// textless matches a choice whose text is on the next line, and conditions the lines that may come between.
	textless   = regexp.MustCompile(`^[*+\s]+(?:\(\s*` + name + `\s*\)|\s*\{[^{}:]*\})+$`)
	conditions = regexp.MustCompile(`^(?:\s*\{[^{}:]*\})+\s*$`)
	escape     = regexp.MustCompile(`\\.`)
)

// MarkLines marks a story's files. The first is the main one. Lines must end in LF.
func MarkLines(texts []string) Marked {
	var marked Marked
	for i, text := range texts {
		m := marker{Marked: &marked, at: Mark{File: i}}
		if i == 0 {
			m.write("VAR " + Variable + " = 0")
		}
		for line := range strings.Lines(withoutComments(text)) {
			m.at.Line++
			m.read(strings.TrimSuffix(line, "\n"))
		}
		marked.Texts = append(marked.Texts, m.out.String())
	}
	return marked
}

// withoutComments removes comments as the compiler does: first, and with no regard for strings or escapes.
func withoutComments(text string) string {
	return comment.ReplaceAllStringFunc(text, func(found string) string {
		return strings.Repeat("\n", strings.Count(found, "\n"))
	})
}

type marker struct {
	*Marked
	out  strings.Builder
	at   Mark
	knot string
	// depth counts the open braces.
	depth int
	// unfinished is a choice that goes on in the next line.
	unfinished *Mark
	// listLine is the last line, if that was part of a LIST.
	listLine string
}

func (m *marker) read(indented string) {
	line := strings.Trim(indented, " \t")
	switch {
	case todo.MatchString(line):
	case m.unfinished != nil:
		m.continueChoice(indented)
	case m.continuesList(line), m.readHeader(line), inert.MatchString(line):
		m.write(line)
	case textless.MatchString(line):
		m.unfinished = new(m.at)
		m.write(line)
	case line[0] == '*', line[0] == '+':
		m.writeThenMark(line, m.at)
	case !startsWithDash(line):
		m.mark(m.at)
		m.write(line)
	case m.depth == 0:
		gather, rest := cutGather(line)
		m.write(gather)
		m.read(rest)
	case line == "-", strings.HasSuffix(line, ":"):
		m.write(line)
	default:
		m.writeThenMark(line, m.at)
	}
}

// continuesList reports whether a line is a later one of a LIST, whose items may stand on lines of their own.
func (m *marker) continuesList(line string) bool {
	if line == "" {
		return false
	}
	continues := m.listLine != "" &&
		(strings.HasSuffix(m.listLine, "=") || strings.HasSuffix(m.listLine, ",") || line[0] == ',')
	m.listLine = ""
	if continues || strings.HasPrefix(line, "LIST") && inert.MatchString(line) {
		m.listLine = line
	}
	return continues
}

func (m *marker) continueChoice(line string) {
	if conditions.MatchString(line) {
		m.write(line)
		return
	}
	m.writeThenMark(line, *m.unfinished)
	m.unfinished = nil
}

func (m *marker) readHeader(line string) bool {
	if knot := knotHeader.FindStringSubmatch(line); knot != nil {
		m.knot = knot[2]
		m.at.Section = m.knot
		m.at.InFunction = knot[1] != ""
	} else if stitch := stitchHeader.FindStringSubmatch(line); stitch != nil {
		m.at.Section = strings.TrimPrefix(m.knot+"."+stitch[1], ".")
	} else {
		return false
	}
	m.depth = 0
	m.Headers = append(m.Headers, Header{File: m.at.File, Line: m.at.Line, Name: m.at.Section})
	return true
}

func (m *marker) write(line string) {
	unescaped := escape.ReplaceAllString(line, "")
	m.depth = max(m.depth+strings.Count(unescaped, "{")-strings.Count(unescaped, "}"), 0)
	m.out.WriteString(line + "\n")
}

// writeThenMark marks a choice or a branch, unless it opens or closes a block, where the mark would land elsewhere.
func (m *marker) writeThenMark(line string, at Mark) {
	before := m.depth
	m.write(line)
	if m.depth == before {
		at.Follows = true
		m.mark(at)
	}
}

func (m *marker) mark(at Mark) {
	m.write("~ " + Variable + " = " + strconv.Itoa(len(m.Marks)))
	m.Marks = append(m.Marks, at)
}

func startsWithDash(line string) bool {
	return strings.HasPrefix(line, "-") && !strings.HasPrefix(line, "->")
}

// cutGather splits a line after its dashes and label.
func cutGather(line string) (gather, rest string) {
	rest = line
	for startsWithDash(rest) {
		rest = strings.TrimLeft(rest[1:], " \t")
	}
	rest = strings.TrimLeft(rest[len(label.FindString(rest)):], " \t")
	return line[:len(line)-len(rest)], rest
}
