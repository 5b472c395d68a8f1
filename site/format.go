package site

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/site/internal/markdown"
)

const (
	// maxName and maxLine bound the short texts of a run, so that no one of them can fill a page.
	maxName = 160
	maxLine = 600
)

// name and line make a short text of a run fit to show. They do not escape it.
func name(s string) string { return shorten(diff.Visible(shorten(s, maxName)), maxName) }
func line(s string) string { return shorten(diff.Visible(shorten(s, maxLine)), maxLine) }

// shorten keeps at most n bytes of s, and adds an ellipsis if that is not all.
func shorten(s string, n int) string {
	if kept, cut := head(s, n); cut {
		return kept + "…"
	}
	return s
}

// head keeps at most n bytes of s, without splitting a character.
func head(s string, n int) (kept string, cut bool) {
	if len(s) <= n {
		return s, false
	}
	for back := 1; back < utf8.UTFMax && n > 0 && !utf8.RuneStart(s[n]); back++ {
		n--
	}
	return s[:n], true
}

// firstOf keeps at most n items.
func firstOf[T any](items []T, n int) []T { return items[:min(n, len(items))] }

// webLink returns link if it is safe to follow, and otherwise "".
func webLink(link string) string {
	if len(link) > maxLine || !markdown.IsWebLink(link) || diff.Visible(link) != link {
		return ""
	}
	return link
}

// number writes n with commas.
func number(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// count writes "1 case" or "2 cases".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

// percent rounds down, so that only a perfect score reads 100.
func percent(part, whole int) string {
	if part == whole {
		return "100"
	}
	tenths := part * 1000 / whole
	return fmt.Sprintf("%d.%d", tenths/10, tenths%10)
}

func when(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04 UTC") }

func day(t time.Time) string { return t.UTC().Format("2 Jan 2006") }

func duration(d time.Duration) string {
	switch {
	case d < 10*time.Millisecond:
		return strconv.FormatFloat(d.Seconds()*1000, 'f', 1, 64) + " ms"
	case d < time.Second:
		return strconv.Itoa(int(d.Milliseconds())) + " ms"
	case d < 2*time.Minute:
		return strconv.FormatFloat(d.Seconds(), 'f', 1, 64) + " s"
	}
	return strconv.Itoa(int(d.Minutes())) + " min"
}

func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return strings.ToUpper(string(first)) + s[size:]
}
