package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

func describe(d result.Difference) string {
	return fmt.Sprintf("%s on %s (%s)", oneLine(d.Case), oneLine(d.Key.String()), transition(d))
}

func transition(d result.Difference) string {
	if d.Before == "" || d.After == "" || d.Before == d.After {
		return cmp.Or(d.After, d.Before).Label()
	}
	return d.Before.Label() + " → " + d.After.Label()
}

func totals(c result.Comparison) string {
	var parts []string
	for _, kind := range result.Kinds {
		parts = append(parts, fmt.Sprintf("%d %s", len(c.Of(kind)), kind))
	}
	return fmt.Sprintf("%s, %d the same", strings.Join(parts, ", "), c.Same)
}

// comparisonLines returns the lines for one kind of difference. Results that only one run has
// are counted by cause when there are many, since a whole driver's worth would bury the rest.
func comparisonLines(differences []result.Difference, quote func(string) string) []string {
	const manyResults = 20
	counts := map[string]int{}
	for _, d := range differences {
		if d.Kind == result.NotRun || d.Kind == result.Added && d.After == result.Success {
			counts[d.Cause]++
		}
	}
	var lines []string
	for _, d := range differences {
		if counts[d.Cause] <= manyResults || d.Kind == result.Added && d.After != result.Success {
			lines = append(lines, quote(describe(d)+": "+oneLine(d.Cause)))
		}
	}
	for _, cause := range slices.Sorted(maps.Keys(counts)) {
		if counts[cause] > manyResults {
			lines = append(lines, quote(fmt.Sprintf("%d results: %s", counts[cause], oneLine(cause))))
		}
	}
	return lines
}

// ComparisonText words a comparison as plain text.
func ComparisonText(c result.Comparison) string {
	var text strings.Builder
	for _, from := range slices.Sorted(maps.Keys(c.Renamed)) {
		fmt.Fprintf(&text, "Comparing %s with %s\n", oneLine(from), oneLine(c.Renamed[from]))
	}
	for _, kind := range result.Kinds {
		if differences := c.Of(kind); len(differences) > 0 {
			lines := comparisonLines(differences, func(line string) string { return "  " + line + "\n" })
			fmt.Fprintf(&text, "%s (%d)\n%s", kind, len(differences), strings.Join(lines, ""))
		}
	}
	return inertInActions(text.String()) + totals(c) + "\n"
}

// ComparisonMarkdown words a comparison for a pull request.
func ComparisonMarkdown(c result.Comparison) string {
	var m markdown
	m.add("## Proofboard comparison\n\n" + totals(c) + ".\n")
	for _, from := range slices.Sorted(maps.Keys(c.Renamed)) {
		m.add(fmt.Sprintf("\nComparing %s with %s.\n", Code(from), Code(c.Renamed[from])))
	}
	for _, kind := range result.Kinds {
		if differences := c.Of(kind); len(differences) > 0 {
			m.add(fmt.Sprintf("\n### %s%s (%d)\n\n", strings.ToUpper(string(kind[:1])), kind[1:], len(differences)))
			m.add(comparisonLines(differences, func(line string) string { return "- " + Code(line) + "\n" })...)
		}
	}
	return m.String()
}
