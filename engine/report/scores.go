package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// standing is a row of the table of scores.
type standing struct {
	result.Score
	name, role string
}

// standings returns the drivers that have results, in the order of the site's rankings.
func standings(run *result.Run) []standing {
	var rows []standing
	for _, ranking := range run.Rankings() {
		for _, place := range ranking.Places {
			row := standing{place.Score, place.Name, string(place.Role)}
			if place.Compiler != "" {
				row.name = place.Compiler
				row.role = "pair"
			}
			rows = append(rows, row)
		}
	}
	return slices.DeleteFunc(rows, func(row standing) bool { return row.Score == result.Score{} })
}

func (s standing) fraction() string { return fmt.Sprintf("%d/%d", s.Passed, s.Total()) }

// remainder lists the verdicts that are outside the score.
func (s standing) remainder() string {
	var parts []string
	add := func(n int, verdict result.Verdict) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	add(s.Undecided, result.VerdictUndecided)
	add(s.Blocked, result.VerdictBlocked)
	add(s.Unsupported, result.VerdictUnsupported)
	return strings.Join(parts, ", ")
}
