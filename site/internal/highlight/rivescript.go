package highlight

import "strings"

// riveCommands gives, for each command character, the class of the text after it.
var riveCommands = map[byte]string{
	'+': link, '%': link, '@': link, '?': link, '!': logic, '>': heading, '<': heading, '-': plain, '^': plain,
	'*': plain,
}

func (s *scanner) riveLine() {
	s.take(plain, s.run(" \t"))
	if s.rest == "" {
		return
	}
	if s.inObject && (!s.at("<") || !strings.Contains(s.rest, "object")) {
		s.plainLine()
		return
	}
	class, isCommand := riveCommands[s.rest[0]]
	if isCommand && !s.inComment {
		s.inObject = s.at(">") && strings.HasPrefix(strings.TrimSpace(s.rest[1:]), "object")
		s.take(keyword, 1)
	}
	// Within a line, only a space starts a comment: a reply may hold a URL.
	for lineStart := !isCommand; s.rest != ""; lineStart = false {
		switch {
		case (lineStart || s.inComment) && s.takeComment():
		case s.at(" //"):
			s.take(comment, len(s.rest))
		case s.at("=>"):
			s.take(keyword, 2)
		case s.at("{"), s.at("<") && !s.at("< ") && !s.at("<=") && !s.at("<>"):
			end := s.span(1, "<>{}")
			if end < len(s.rest) && (s.rest[end] == '>' || s.rest[end] == '}') {
				end++
			}
			s.take(tag, end)
		default:
			end := s.span(1, "<{=")
			if i := strings.Index(s.rest[1:end], " //"); i >= 0 {
				end = i + 1
			}
			s.take(class, end)
		}
	}
}
