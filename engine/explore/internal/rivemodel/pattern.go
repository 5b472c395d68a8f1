package rivemodel

import (
	"regexp"
	"strings"
)

// pattern is a trigger's text: one or more alternatives, each a row of pieces.
type pattern [][]piece

// piece is a part of a pattern.
type piece struct {
	// kind is 0 for literal text, or else the character that starts it: one of *#_([@<.
	kind byte
	// text is the literal text, the array's name or the whole tag.
	text  string
	inner pattern
}

var patternToken = regexp.MustCompile(`@\w+|<[^<>]*>|[*#_()\[\]|]|[^*#_()\[\]|@<]+|.`)

func parsePattern(text string) pattern {
	p, _ := parseUntil(patternToken.FindAllString(text, -1), "")
	return p
}

func parseUntil(tokens []string, closer string) (p pattern, rest []string) {
	p = pattern{nil}
	for len(tokens) > 0 {
		token := tokens[0]
		tokens = tokens[1:]
		next := piece{kind: token[0], text: token}
		switch {
		case token == closer:
			return p, tokens
		case token == "|":
			p = append(p, nil)
			continue
		case token == "(":
			next.inner, tokens = parseUntil(tokens, ")")
		case token == "[":
			next.inner, tokens = parseUntil(tokens, "]")
			next.inner.trim()
		case len(token) > 1 && next.kind == '@':
			next.text = token[1:]
		case len(token) > 1 && next.kind == '<', token == "*", token == "#", token == "_":
		default:
			next.kind = 0
		}
		p[len(p)-1] = append(p[len(p)-1], next)
	}
	return p, nil
}

// trim drops the spaces round each alternative.
func (p pattern) trim() {
	for _, row := range p {
		if last := len(row) - 1; last >= 0 {
			row[0].text = strings.TrimLeft(row[0].text, " ")
			row[last].text = strings.TrimRight(row[last].text, " ")
		}
	}
}

var wildcards = map[byte]string{'*': `.+?`, '#': `\d+?`, '_': `[^\s\d]+?`}

// expression returns a regular expression. items gives the texts that an array or a tag stands for.
func (p pattern) expression(items func(piece) []string, captures bool) string {
	const gap = `(?:\s|\b|^|$)+`
	open := "(?:"
	if captures {
		open = "("
	}
	rows := make([]string, len(p))
	for i, row := range p {
		for j, part := range row {
			switch part.kind {
			case 0:
				text := part.text
				if j > 0 && row[j-1].kind == '[' {
					text = strings.TrimLeft(text, " ")
				}
				if j+1 < len(row) && row[j+1].kind == '[' {
					text = strings.TrimRight(text, " ")
				}
				rows[i] += regexp.QuoteMeta(text)
			case '(':
				rows[i] += open + part.inner.expression(items, captures) + ")"
			case '[':
				rows[i] += "(?:" + gap + "(?:" + part.inner.expression(items, false) + ")" + gap + "|" + gap + ")"
			case '@', '<':
				var quoted []string
				for _, item := range items(part) {
					quoted = append(quoted, regexp.QuoteMeta(item))
				}
				if quoted == nil {
					quoted = []string{matchesNothing.String()}
				}
				rows[i] += "(?:" + strings.Join(quoted, "|") + ")"
			default:
				rows[i] += open + wildcards[part.kind] + ")"
			}
		}
	}
	return strings.Join(rows, "|")
}

// requiredWords returns words that every matching text has.
func (p pattern) requiredWords() []string {
	if len(p) > 1 {
		return nil
	}
	var flat strings.Builder
	for _, part := range p[0] {
		if part.kind == 0 {
			flat.WriteString(part.text)
		} else {
			flat.WriteByte('*')
		}
	}
	var words []string
	for word := range strings.FieldsSeq(flat.String()) {
		if !strings.Contains(word, "*") {
			words = append(words, word)
		}
	}
	return words
}

// texts returns texts that the pattern matches, or nothing if there would be more than a limit.
// options gives those of a wildcard, array or tag.
func (p pattern) texts(options func(piece) []string, limit int) []string {
	var all []string
	for _, row := range p {
		heads := []string{""}
		for _, part := range row {
			tails := []string{part.text}
			if part.inner != nil {
				tails = part.inner.texts(options, limit)
			} else if part.kind != 0 {
				tails = options(part)
			}
			if len(tails) == 0 || len(heads)*len(tails) > limit {
				return nil
			}
			if part.kind == '[' {
				tails = append(padded(tails), " ")
			}
			var longer []string
			for _, head := range heads {
				for _, tail := range tails {
					longer = append(longer, head+tail)
				}
			}
			heads = longer
		}
		all = append(all, heads...)
	}
	return all
}

func padded(texts []string) []string {
	out := make([]string, len(texts))
	for i, text := range texts {
		out[i] = " " + text + " "
	}
	return out
}

// text returns one text that the pattern matches. choose picks one of n ways, and option fills the rest.
func (p pattern) text(choose func(n int) int, option func(piece) string) string {
	var text strings.Builder
	for _, part := range p[choose(len(p))] {
		switch {
		case part.kind == 0:
			text.WriteString(part.text)
		case part.kind == '(':
			text.WriteString(part.inner.text(choose, option))
		case part.kind != '[':
			text.WriteString(option(part))
		default:
			// The first way leaves the optional out.
			if way := choose(len(part.inner) + 1); way > 0 {
				text.WriteString(" " + part.inner[way-1:way].text(choose, option))
			}
			text.WriteString(" ")
		}
	}
	return text.String()
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
