package history

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// summary is the part of a record that stands alone.
type summary struct {
	Format  int       `json:"format"`
	Started time.Time `json:"started"`
	Sources []string  `json:"sources,omitempty"`
	// Count is the number of cases in the run.
	Count  int              `json:"count"`
	Checks []result.Check   `json:"checks,omitempty"`
	Scores map[string]score `json:"scores"`
}

// score is the cases passed, and the total.
type score [2]int

func (s summary) has(driver string) bool {
	_, ok := s.Scores[driver]
	return ok
}

// record is one run. Besides its summary, it holds only what differs from the records before it.
type record struct {
	summary
	// Upgrades maps drivers to the new versions that take over their results.
	Upgrades map[string]string `json:"upgrades,omitempty"`
	// Cases has the hash of each case that is new or was edited.
	Cases map[string]string `json:"cases,omitempty"`
	// Verdicts has, by driver and then by verdict, the cases that newly have that verdict.
	Verdicts map[string]map[result.Verdict][]string `json:"verdicts,omitempty"`
	Results  []results                              `json:"results,omitempty"`
}

// results has the cases that are newly in each state on some drivers, by words such as "SUCCESS" or "FAIL 600c5edb".
type results struct {
	result.Key
	States map[string][]string `json:"states"`
}

// gone stands in place of a state for a result that was removed.
const gone = "gone"

func stateWords(s result.State) string {
	return strings.TrimSpace(string(s.Status) + " " + s.Signature)
}

func parseState(words string) result.State {
	status, signature, _ := strings.Cut(words, " ")
	return result.State{Status: result.Status(status), Signature: signature}
}

// recordOf returns the record of a run that follows this state.
func (s state) recordOf(run *result.Run) *record {
	now := run.Snapshot()
	comparison := result.Compare(s.snapshot(now), now)
	r := &record{
		summary: summary{
			Format: Format, Started: run.Started, Sources: run.Scope.Sources, Count: len(run.Cases),
			Checks: run.Scope.Checks, Scores: map[string]score{},
		},
		Upgrades: s.upgrades(now),
		Cases:    map[string]string{},
		Verdicts: map[string]map[result.Verdict][]string{},
		Results:  changedResults(comparison, now),
	}
	for driver, sum := range run.Scores() {
		r.Scores[driver] = score{sum.Passed, sum.Total()}
	}
	replaced := map[string]string{}
	for from, to := range r.Upgrades {
		replaced[to] = from
	}
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		if s.hashes[c.Name] != c.Hash {
			r.Cases[c.Name] = c.Hash
		}
		for driver, standing := range judge.Standings(c) {
			if s.verdict(driver, replaced, c.Name) != standing.Verdict {
				addTo(r.Verdicts, driver, standing.Verdict, c.Name)
			}
		}
	}
	return r
}

func changedResults(comparison result.Comparison, now result.Snapshot) []results {
	byKey := map[result.Key]map[string][]string{}
	for _, d := range comparison.Differences {
		switch d.Kind {
		case result.NotRun:
		case result.Removed:
			addTo(byKey, d.Key, gone, d.Case)
		default:
			addTo(byKey, d.Key, stateWords(now.Cases[d.Case].Results[d.Key]), d.Case)
		}
	}
	var changed []results
	for _, key := range slices.SortedFunc(maps.Keys(byKey), result.Key.Compare) {
		changed = append(changed, results{key, byKey[key]})
	}
	return changed
}

func addTo[Outer, Inner comparable](lists map[Outer]map[Inner][]string, outer Outer, inner Inner, name string) {
	if lists[outer] == nil {
		lists[outer] = map[Inner][]string{}
	}
	lists[outer][inner] = append(lists[outer][inner], name)
}
