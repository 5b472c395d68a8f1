package driver

import (
	"encoding/hex"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// unescaped is a text with the escapes of the usual languages, URLs and HTML undone, and no backslash left. So a value
// is found in it however often it was quoted.
type unescaped struct {
	text    string
	escapes []escape
}

// escape gives where one is in the original text, and where its meaning is in the unescaped one.
type escape struct{ original, meaning span }

type span struct{ start, end int }

// Backslashes may come in any number, because each further quoting doubles them.
var (
	escapedBytes = regexp.MustCompile(`^(?:(?:\\+x|%)[[:xdigit:]]{2}|\\+[0-3][0-7]{2})`)
	escapedRune  = regexp.MustCompile(`^\\+(?:[ux]\{([[:xdigit:]]{1,6})\}|u([[:xdigit:]]{4})|U([[:xdigit:]]{8}))`)
	entity       = regexp.MustCompile(`^&#?\w{2,8};`)
	controls     = map[byte]string{'a': "\a", 'b': "\b", 'f': "\f", 'n': "\n", 't': "\t", 'v': "\v", 'r': ""}
)

func unescape(text string) unescaped {
	const starts = "\\%&\r"
	if !strings.ContainsAny(text, starts) {
		return unescaped{text: text}
	}
	var u unescaped
	var plain strings.Builder
	for at := 0; ; {
		skipped := strings.IndexAny(text[at:], starts)
		if skipped < 0 {
			u.text = plain.String() + text[at:]
			return u
		}
		plain.WriteString(text[at : at+skipped])
		at += skipped
		meaning, length := firstEscape(text[at:])
		u.escapes = append(u.escapes, escape{span{at, at + length}, span{plain.Len(), plain.Len() + len(meaning)}})
		plain.WriteString(meaning)
		at += length
	}
}

// firstEscape reads the escape that text starts with. A carriage return means nothing: output may lose or gain it.
func firstEscape(text string) (meaning string, length int) {
	if data, length := readBytes(text); length > 0 {
		if !utf8.Valid(data) {
			data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data) // Python writes é as \xe9.
		}
		return strings.ReplaceAll(string(data), "\r", ""), length
	}
	if r, length := readRune(text); length > 0 {
		if low, more := readRune(text[length:]); utf16.IsSurrogate(r) && more > 0 {
			return string(utf16.DecodeRune(r, low)), length + more
		}
		return strings.Trim(string(r), "\\\r"), length
	}
	switch text[0] {
	case '\r':
		return "", 1
	case '&':
		if name := entity.FindString(text); name != "" {
			return html.UnescapeString(name), len(name)
		}
	case '\\':
		rest := strings.TrimLeft(text, `\`)
		length = len(text) - len(rest)
		if rest == "" {
			return "", length
		}
		if control, ok := controls[rest[0]]; ok {
			return control, length + 1
		}
		return "", length
	}
	return text[:1], 1
}

// readBytes reads the escaped bytes of one character.
func readBytes(text string) (data []byte, length int) {
	for len(data) == 0 || !utf8.FullRune(data) {
		code := escapedBytes.FindString(text[length:])
		if code == "" {
			break
		}
		value, _ := hex.DecodeString(code[len(code)-2:])
		if !strings.ContainsAny(code, "x%") {
			octal, _ := strconv.ParseUint(code[len(code)-3:], 8, 8)
			value = []byte{byte(octal)}
		}
		if len(data) > 0 && utf8.RuneStart(value[0]) {
			break
		}
		data = append(data, value...)
		length += len(code)
	}
	return slices.DeleteFunc(data, func(b byte) bool { return b == '\\' }), length
}

func readRune(text string) (r rune, length int) {
	match := escapedRune.FindStringSubmatch(text)
	if match == nil {
		return 0, 0
	}
	code, _ := strconv.ParseInt(strings.Join(match[1:], ""), 16, 32)
	return rune(code), len(match[0])
}

// original returns the part of the original text that a part of the unescaped one came from.
func (u unescaped) original(s span) span {
	first, _ := u.originOf(s.start)
	_, last := u.originOf(s.end - 1)
	return span{first, last}
}

// originOf returns where the character or escape that gave one byte starts and ends.
func (u unescaped) originOf(at int) (start, end int) {
	after, _ := slices.BinarySearchFunc(u.escapes, at+1, func(e escape, at int) int { return e.meaning.start - at })
	if after == 0 {
		return at, at + 1
	}
	e := u.escapes[after-1]
	if at < e.meaning.end {
		return e.original.start, e.original.end
	}
	at += e.original.end - e.meaning.end
	return at, at + 1
}
