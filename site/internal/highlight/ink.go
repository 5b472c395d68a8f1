package highlight

import "strings"

var inkDeclarations = []string{"VAR ", "CONST ", "LIST ", "INCLUDE ", "EXTERNAL ", "~"}

func (s *scanner) inkLine() {
	s.take(plain, s.run(" \t"))
	class := plain
	if !s.inComment {
		class = s.inkLineStart()
	}
	for depth := 0; s.rest != ""; {
		switch {
		case s.takeComment():
		case s.at(`\`):
			s.take(class, s.span(min(2, len(s.rest)), inkSpecials))
		case s.at("->"), s.at("<-"):
			target := len(s.rest) - len(strings.TrimLeft(s.rest[2:], " "))
			s.take(link, s.span(target, " (){}|[]#/,"))
		case s.at("<>"):
			s.take(keyword, 2)
		case s.at("#") && class == plain:
			s.take(tag, s.span(1, "{}|[]/"))
		case s.at("{"):
			depth++
			s.take(keyword, 1)
		case s.at("}"):
			depth--
			s.take(keyword, 1)
		case s.at("|") && depth > 0, s.at("["), s.at("]"):
			s.take(keyword, 1)
		default:
			s.take(class, s.span(1, inkSpecials))
		}
	}
}

const inkSpecials = `\/-<#{}|[]`

// inkLineStart takes what opens a line, and returns the class of its ordinary text.
func (s *scanner) inkLineStart() string {
	switch {
	case s.at("="):
		return heading
	case s.at("TODO"):
		return comment
	}
	for _, word := range inkDeclarations {
		if s.at(word) {
			s.take(keyword, len(word))
			return logic
		}
	}
	bullets := s.run("*+- \t")
	if bullets > 0 && strings.HasPrefix(s.rest[bullets-1:], "->") {
		bullets--
	}
	s.take(keyword, bullets)
	if bullets > 0 && s.at("(") {
		s.take(link, min(s.span(0, ")")+1, len(s.rest)))
	}
	return plain
}
