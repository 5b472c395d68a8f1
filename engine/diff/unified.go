package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const unifiedContext = 2

// Unified returns a diff for plain-text reports, or "" for identical texts. Each line ends in a newline and
// starts with "-" (expected), "+" (actual), " " (both), "@@" (a jump) or "…" (the rest is left out).
// Text is made Visible, and spaces at the end of a changed line are shown as "·".
// It has at most maxLines lines, or all that Hunks gives if maxLines is 0.
func Unified(expected, actual string, maxLines int) string {
	var out []string
	truncated := false
	for i, hunk := range Hunks(expected, actual, unifiedContext) {
		if first := cmp.Or(hunk.Lines[0].Expected, hunk.Lines[0].Actual); i > 0 || first > 1 {
			out = append(out, fmt.Sprintf("@@ line %d @@", first))
		}
		for _, line := range hunk.Lines {
			out = append(out, unifiedLine(line))
		}
		truncated = hunk.Truncated
	}
	if maxLines > 0 && (len(out) > maxLines || truncated && len(out) == maxLines) {
		out, truncated = shorten(out, maxLines-1), true
	}
	if truncated {
		out = append(out, ellipsis+" the rest of the diff is left out")
	}
	if len(out) == 0 {
		return ""
	}
	return strings.Join(out, "\n") + "\n"
}

func unifiedLine(line Line) string {
	text := Visible(line.Text)
	if line.Op == Equal {
		return " " + text
	}
	trimmed := strings.TrimRight(text, " ")
	text = trimmed + strings.Repeat("·", len(text)-len(trimmed))
	if line.Op == Removed {
		return "-" + text
	}
	return "+" + text
}

// shorten keeps n lines. If it would cut within the removed lines of a change, it drops some more of them
// to make room for the added ones, since what was printed instead is half of the explanation.
func shorten(lines []string, n int) []string {
	start, end := n, n
	for start > 0 && lines[start-1][0] == '-' {
		start--
	}
	for end < len(lines) && lines[end][0] == '-' {
		end++
	}
	added := 0
	for added < (n-start)/2 && end+added < len(lines) && lines[end+added][0] == '+' {
		added++
	}
	return slices.Concat(lines[:n-added], lines[end:end+added])
}
