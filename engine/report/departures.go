package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// departure words one way in which a run departs from its baseline.
type departure struct {
	label, text string
	// isFailure is true if a failing result shows it too.
	isFailure bool
}

// departureLines words departures. Results that the run lacks are counted by cause, since there may be thousands.
func departureLines(differences []result.Difference) []departure {
	var lines []departure
	var causes []string
	lacking := map[string][]string{}
	for _, d := range differences {
		if d.After != "" {
			lines = append(lines, departure{departureLabel(d), describe(d), d.After.Failed()})
			continue
		}
		if lacking[d.Cause] == nil {
			causes = append(causes, d.Cause)
		}
		lacking[d.Cause] = append(lacking[d.Cause], d.Case)
	}
	// These go first, so that no limit on lines hides them.
	for _, cause := range causes {
		lines = slices.Insert(lines, 0, departure{label: "not checked", text: lackingText(lacking[cause], cause)})
	}
	return lines
}

func departureLabel(d result.Difference) string {
	switch {
	case d.After == result.Unsupported:
		return "no longer supported"
	case d.Kind == result.Fixed:
		return "now passes"
	case d.Kind == result.Changed:
		return "fails differently"
	}
	return "new failure"
}

func lackingText(names []string, cause string) string {
	names = slices.Compact(names)
	if names[0] == "" {
		return oneLine(cause)
	}
	return fmt.Sprintf("%s (%s)", listSome(names, 5), oneLine(cause))
}

// listSome joins the first few names, and counts the rest.
func listSome(names []string, shown int) string {
	text := oneLine(strings.Join(names[:min(len(names), shown)], ", "))
	if len(names) > shown {
		text += fmt.Sprintf(", and %d more", len(names)-shown)
	}
	return text
}
