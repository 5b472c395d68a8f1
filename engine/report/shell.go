package report

import (
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
)

// plain are the characters that no shell gives a meaning.
const plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.+/-"

// Command returns words as a POSIX shell command, with no character that would be lost in copying it.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = shellQuote(word)
	}
	return strings.Join(quoted, " ")
}

func shellQuote(word string) string {
	switch {
	case word != "" && strings.Trim(word, plain) == "":
		return word
	case diff.Visible(word) == word && !strings.Contains(word, "\n"):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	var b strings.Builder
	for _, c := range []byte(word) {
		if strings.IndexByte(plain, c) >= 0 {
			b.WriteByte(c)
		} else {
			fmt.Fprintf(&b, `\%03o`, c)
		}
	}
	return "$'" + b.String() + "'"
}
