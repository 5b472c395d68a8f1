package site

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// flakyRepeats is how often to play a flaky result to see it vary again.
const flakyRepeats = "20"

// command returns a POSIX shell command that plays one result again.
func (b *board) command(c *testCase, r result.Result) string {
	words := []string{"proofboard"}
	for _, source := range b.Run.Scope.Sources {
		words = append(words, "--cases", source)
	}
	for _, dir := range b.Run.Scope.DriverDirs {
		words = append(words, "--drivers", dir)
	}
	if b.Run.Scope.Exploration != "" {
		words = append(words, "--out", "out-finding") // The cases are in this run's own output folder.
	}
	words = append(words, "--examples", exactPattern(c.Name))
	if r.Check != "" {
		words = append(words, "--"+string(r.Check))
	}
	if c.Macros != "" {
		words = append(words, "--allow-macros")
	}
	if c.OutcomeOf(r).Status == result.Flaky {
		words = append(words, "--repeat", flakyRepeats)
	}
	drivers := r.Drivers()
	if slices.ContainsFunc(drivers, func(d string) bool { return strings.HasPrefix(d, "-") }) {
		words = append(words, "--")
	}
	words = append(words, drivers...)
	for i, word := range words {
		words[i] = shellQuote(word)
	}
	return strings.Join(words, " ")
}

// exactPattern matches one name, and holds no character that would be lost in copying it.
func exactPattern(caseName string) string {
	quoted := regexp.QuoteMeta(caseName)
	if isVisible(quoted) {
		return quoted + "$"
	}
	var b strings.Builder
	for _, r := range quoted {
		if r == utf8.RuneError || !isVisible(string(r)) {
			fmt.Fprintf(&b, `\x{%x}`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String() + "$"
}

func shellQuote(word string) string {
	switch {
	case word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !isPlainRune(r) && r != '/' && (r < 'A' || r > 'Z') }):
		return word
	case isVisible(word):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	var b strings.Builder
	for _, c := range []byte(word) {
		if isPlainRune(rune(c)) || c == '/' {
			b.WriteByte(c)
		} else {
			fmt.Fprintf(&b, `\%03o`, c)
		}
	}
	return "$'" + b.String() + "'"
}

func isVisible(s string) bool { return diff.Visible(s) == s && !strings.Contains(s, "\n") }
