// Package highlight colours Ink, RiveScript and JSON. It reads a line at a time and guesses rather than
// parses, since many cases are about sources that a parser gets wrong.
package highlight

import (
	"path"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
)

// The classes of token, as the style sheet names them.
const (
	plain   = ""
	comment = "c"
	heading = "h"
	keyword = "k"
	link    = "d"
	logic   = "l"
	tag     = "t"
)

// Token is a stretch of a line. Ordinary text has no Class.
type Token struct{ Class, Text string }

// Source returns the tokens of each line of a file. The file's name gives its language.
func Source(name, text string) [][]Token {
	s := &scanner{}
	line := (*scanner).plainLine
	switch strings.ToLower(path.Ext(name)) {
	case ".ink":
		line = (*scanner).inkLine
	case ".rive":
		line = (*scanner).riveLine
	case ".json":
		line = (*scanner).jsonLine
	}
	var lines [][]Token
	for _, text := range diff.Lines(text) {
		s.rest = strings.TrimSuffix(text, "\r")
		s.tokens = nil
		line(s)
		lines = append(lines, s.tokens)
	}
	return lines
}

type scanner struct {
	tokens []Token
	// rest is what is left of the line.
	rest                string
	inComment, inObject bool
}

// take adds the next n bytes as one token.
func (s *scanner) take(class string, n int) {
	if n > 0 {
		s.tokens = append(s.tokens, Token{class, s.rest[:n]})
	}
	s.rest = s.rest[n:]
}

// span counts the bytes up to the first of stops that is at or after from, or up to the end of the line.
func (s *scanner) span(from int, stops string) int {
	if i := strings.IndexAny(s.rest[from:], stops); i >= 0 {
		return from + i
	}
	return len(s.rest)
}

// run counts the leading bytes that are among chars.
func (s *scanner) run(chars string) int { return len(s.rest) - len(strings.TrimLeft(s.rest, chars)) }

func (s *scanner) at(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

// takeComment takes a comment that starts or goes on here, and reports whether there was one.
func (s *scanner) takeComment() bool {
	switch {
	case s.inComment || s.at("/*"):
		before, _, closed := strings.Cut(s.rest, "*/")
		s.inComment = !closed
		s.take(comment, min(len(before)+len("*/"), len(s.rest)))
	case s.at("//"):
		s.take(comment, len(s.rest))
	default:
		return false
	}
	return true
}

func (s *scanner) plainLine() { s.take(plain, len(s.rest)) }

// jsonLine picks out the text of a compiled story, which is the strings that start with a caret.
func (s *scanner) jsonLine() {
	for s.rest != "" {
		s.take(plain, s.span(0, `"`))
		if s.rest == "" {
			return
		}
		end := s.span(1, `"\`)
		for end+2 <= len(s.rest) && s.rest[end] == '\\' {
			end = s.span(end+2, `"\`)
		}
		end = min(end+1, len(s.rest))
		switch {
		case s.at(`"^`):
			s.take(tag, end)
		case strings.HasPrefix(s.rest[end:], ":"):
			s.take(link, end)
		default:
			s.take(plain, end)
		}
	}
}
