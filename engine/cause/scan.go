package cause

import (
	"strings"
	"unicode/utf8"
)

// scanSource finds the syntax in a story or a bot, and passes over its prose. It knows neither grammar: syntax is
// a run of punctuation, a word that punctuation introduces, or a word in capitals.
func scanSource(text string, add func(feature)) {
	for line := range strings.Lines(text) {
		scanLine(strings.TrimSpace(line), add)
	}
}

func scanLine(line string, add func(feature)) {
	syntax := func(name string) { add(feature{kind: syntaxFeature, name: name}) }
	// The same mark means one thing in a trigger or a choice, and another in a reply or in text.
	lead := ""
	if len(line) > 1 && isMark(line[0]) && line[1] == ' ' {
		lead = line[:1]
	}
	for at := 0; at < len(line); {
		end := at + 1
		switch b := line[at]; {
		case b >= utf8.RuneSelf:
			add(feature{kind: traitFeature, name: "text outside ASCII"})
		case b == '\t', b == ' ' && line[end] == ' ':
			add(feature{kind: traitFeature, name: "a tab or a run of spaces"})
		case isWordByte(b):
			end = skip(line, at, isWordByte)
			if word := line[at:end]; len(word) > 2 && skip(word, 0, isCapital) == len(word) {
				syntax(word)
			}
		case isMark(b):
			end = skip(line, at, isMark)
			if marks := line[at:end]; at == 0 || strings.Trim(marks, `.,'"`) != "" {
				syntax(marks)
			}
			if keyword := keywordAt(line, end-1); keyword != "" {
				syntax(keyword)
				add(feature{syntaxFeature, keyword, lead})
			} else if at > 0 && lead != "" && b != '.' && b != ',' {
				add(feature{syntaxFeature, line[at : at+1], lead})
			}
		}
		at = end
	}
}

// keywordAt returns a mark with the word that it introduces, such as "<get", "\s" or "! array".
func keywordAt(line string, mark int) string {
	start := mark + 1
	switch {
	case line[mark] == '\\':
		return line[mark:min(start+1, len(line))]
	case mark == 0 && (line[0] == '!' || line[0] == '>'):
		start = skip(line, start, func(b byte) bool { return b == ' ' })
	case line[mark] != '<' && line[mark] != '{':
		return ""
	}
	end := skip(line, start, isLower)
	// No keyword has a letter outside ASCII, and the start of such a word would be named as if it were one.
	if end-start < 2 || end < len(line) && line[end] >= utf8.RuneSelf {
		return ""
	}
	return line[mark:skip(line, end, isDigit)]
}

// scanBytecode finds the operations in Ink JSON, each also with the kind of the literal before it.
func scanBytecode(text string, add func(feature)) {
	operand := ""
	for at := 0; at < len(text); {
		end := at + 1
		switch b := text[at]; {
		case b == '"':
			end = endOfString(text, at)
			if text[at:end] == `"origins"` {
				end = skip(text, end, func(b byte) bool { return b != ']' }) // These are the names of lists.
				break
			}
			name, isKey := operationAt(text, at, end)
			if name != "" {
				add(feature{kind: operationFeature, name: name})
			}
			if name != "" && !isKey && operand != "" {
				add(feature{operationFeature, name, operand})
			}
			operand = operandAfter(name, isKey, operand)
		case b == '-' || isDigit(b):
			end = skip(text, at+1, func(b byte) bool { return isDigit(b) || b == '.' })
			if before(text, at) != ':' {
				operand = numberKind(text[at:end])
				add(feature{kind: traitFeature, name: operand})
			}
		}
		at = end
	}
}

func operandAfter(name string, isKey bool, previous string) string {
	switch {
	case name == "/str":
		return "a string"
	case name == "list":
		return "a list"
	case name == "" && previous == "a list" && isKey:
		return previous // The keys within a list are its items.
	}
	return ""
}

func numberKind(number string) string {
	switch {
	case strings.Contains(number, "."):
		return "a float"
	case number[0] == '-':
		return "a negative integer"
	}
	return "an integer"
}

// operationAt returns the JSON string text[start:end] if it is an operation, and not text, a path or a story's name.
func operationAt(text string, start, end int) (name string, isKey bool) {
	name = strings.TrimSuffix(text[start+1:end], `"`)
	value, isKey := strings.CutPrefix(strings.TrimLeft(text[end:], " \t\r\n"), ":")
	if !isKey {
		if before(text, start) == ':' || strings.HasPrefix(name, "^") || strings.HasPrefix(name, `\`) {
			return "", false
		}
		return name, false
	}
	isContainer := strings.HasPrefix(strings.TrimLeft(value, " \t\r\n"), "[")
	isName := skip(name, 0, func(b byte) bool { return !isMark(b) || b == '.' }) == len(name)
	if isContainer || isName && name != "list" && name != "var" {
		return "", true
	}
	return name, true
}

func endOfString(text string, start int) int {
	for at := start + 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

// before returns the last byte ahead of at that is not white space.
func before(text string, at int) byte {
	for at--; at >= 0; at-- {
		if text[at] > ' ' {
			return text[at]
		}
	}
	return 0
}

// skip returns the index of the first byte, from at on, that does not match.
func skip(text string, at int, matches func(byte) bool) int {
	for at < len(text) && matches(text[at]) {
		at++
	}
	return at
}

func isDigit(b byte) bool    { return '0' <= b && b <= '9' }
func isCapital(b byte) bool  { return 'A' <= b && b <= 'Z' || b == '_' }
func isLower(b byte) bool    { return 'a' <= b && b <= 'z' }
func isWordByte(b byte) bool { return isDigit(b) || isCapital(b) || isLower(b) }
func isMark(b byte) bool     { return ' ' < b && b < 0x7f && !isWordByte(b) }
