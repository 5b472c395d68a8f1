// Package report words a run for the terminal, for CI systems and for pull requests.
package report

import (
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// Passed is the one line that a run prints on stdout.
func Passed(run *result.Run) string {
	tally := run.Tally()
	return fmt.Sprintf("%d/%d passed", tally[result.Success], tally.Total())
}

// Explain says in a few lines of visible text what went wrong in a result.
func Explain(c *result.Case, r result.Result, maxLines int) string {
	var text strings.Builder
	for _, variant := range r.Variants {
		text.WriteString("once: " + c.Outcomes[variant].Status.Label() + "\n")
		text.WriteString(Explain(c, result.Result{Outcome: variant}, max(maxLines/len(r.Variants), 3)))
	}
	o := c.OutcomeOf(r)
	if o.Message != "" && r.Variants == nil {
		text.WriteString(oneLine(o.Message) + "\n")
	}
	if i := o.FirstFailedStep(); i >= 0 {
		step := c.Steps[i]
		fmt.Fprintf(&text, "line %d, %s\n", step.Line, oneLine(strings.TrimSuffix(step.Do+": "+step.Text, ": ")))
		if len(step.Expected) > 1 {
			fmt.Fprintf(&text, "none of the %d allowed replies; the first:\n", len(step.Expected))
		}
	} else if o.Status != result.Fail {
		return text.String()
	}
	expected, actual := c.Comparison(o)
	return text.String() + diff.Unified(expected, actual, maxLines)
}

// oneLine makes a user's text safe to print within a line.
func oneLine(text string) string {
	const maxRunes = 300
	text = strings.ReplaceAll(diff.Visible(text), "\n", "‹LF›")
	if runes := []rune(text); len(runes) > maxRunes {
		return string(runes[:maxRunes]) + "…"
	}
	return text
}

func location(p result.Problem) string { return oneLine(fmt.Sprintf("%s:%d", p.File, p.Line)) }

// Count words a number of things, such as "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
