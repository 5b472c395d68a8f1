package diff

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

var controlNames = map[rune]string{0: "NUL", '\t': "TAB", '\r': "CR", 0x1b: "ESC"}

// Visible replaces each invisible character of s, other than a space or a newline, with its name:
// ‹TAB›, ‹ESC›, ‹U+2028›, or ‹0xFF› for an invalid byte.
// What is left is safe in a terminal and legal in XML.
func Visible(s string) string {
	var b strings.Builder
	for {
		before, name, after := CutInvisible(s)
		if name == "" && b.Len() == 0 {
			return s
		}
		b.WriteString(before)
		if name == "" {
			return b.String()
		}
		b.WriteString("‹" + name + "›")
		s = after
	}
}

// CutInvisible cuts s around the first character that Visible would replace. If there is none, name is empty.
func CutInvisible(s string) (before, name, after string) {
	for i := 0; i < len(s); {
		if c := s[i]; ' ' <= c && c <= '~' || c == '\n' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			return s[:i], fmt.Sprintf("0x%02X", s[i]), s[i+1:]
		case controlNames[r] != "":
			return s[:i], controlNames[r], s[i+size:]
		case invisible(r):
			return s[:i], fmt.Sprintf("U+%04X", r), s[i+size:]
		}
		i += size
	}
	return s, "", ""
}

func invisible(r rune) bool {
	const blankBraille = 0x2800
	return !unicode.IsPrint(r) || r == blankBraille ||
		unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
