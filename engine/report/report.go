// Package report words a run for the terminal, for CI systems and for pull requests.
package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// Passed is the one line that a run prints on stdout.
func Passed(run *result.Run) string {
	tally := run.Tally()
	return fmt.Sprintf("%d/%d passed", tally[result.Success], tally.Total())
}

// failure is one way in which a case went wrong, with all the results that show it.
type failure struct {
	*result.Case
	outcome *result.Outcome
	results []result.Result
	blames  []result.Blame
}

// failures returns the scored failures that the baseline does not know, grouped by case and outcome.
func failures(run *result.Run) []failure {
	var all []failure
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		bySignature := map[string]int{}
		for i, blame := range judge.Blames(c) {
			r := c.Results[i]
			if blame == result.BlameNobody || !c.Counts(r) || r.Known != nil {
				continue
			}
			signature := c.Signature(c.OutcomeOf(r))
			at, seen := bySignature[signature]
			if !seen {
				at, bySignature[signature] = len(all), len(all)
				all = append(all, failure{Case: c, outcome: c.OutcomeOf(r)})
			}
			all[at].results, all[at].blames = append(all[at].results, r), append(all[at].blames, blame)
		}
	}
	return all
}

// culprits names who is to blame, or the pair where that is undecided.
func (f failure) culprits() string {
	var names []string
	for i, r := range f.results {
		name := r.String()
		switch blame := f.blames[i]; {
		case r.Check != "":
		case blame == result.BlameCompiler:
			name = r.Compiler
		case blame == result.BlameRuntime:
			name = r.Runtime
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return listSome(names, 4)
}

func (f failure) explanation(maxLines int) string { return Explain(f.Case, f.results[0], maxLines) }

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

// standing is a driver with its score.
type standing struct{ result.Place }

// ranking returns the drivers that have scored results, in the order of the site.
func ranking(run *result.Run) []standing {
	var standings []standing
	for _, r := range run.Rankings() {
		for _, place := range r.Places {
			if place.Compiler != "" {
				place.Name = place.Compiler + " + " + place.Name
				place.Role = "pair"
			}
			if place.Score != (result.Score{}) {
				standings = append(standings, standing{place})
			}
		}
	}
	return standings
}

func (s standing) fraction() string { return fmt.Sprintf("%d/%d", s.Passed, s.Total()) }

// remainder lists the verdicts that are outside the score.
func (s standing) remainder() string {
	var parts []string
	for i, n := range []int{s.Undecided, s.Blocked, s.Unsupported} {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", []result.Verdict{result.VerdictUndecided, result.VerdictBlocked, result.VerdictUnsupported}[i]))
		}
	}
	return strings.Join(parts, ", ")
}

func location(p result.Problem) string { return oneLine(fmt.Sprintf("%s:%d", p.File, p.Line)) }

// Count words a number of things, such as "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
