package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// maxPoints is the length of a trend on the site.
const maxPoints = 60

// state is what records say when read in order. It remembers drivers and checks that later runs did not have.
type state struct {
	runs   []summary
	hashes map[string]string
	// verdicts are by driver and case, and results by key and case.
	verdicts map[string]map[string]standing
	results  map[result.Key]map[string]result.State
}

type standing struct {
	verdict result.Verdict
	// changed is zero for a verdict that has always been the same.
	changed time.Time
}

func newState() state {
	return state{
		hashes:   map[string]string{},
		verdicts: map[string]map[string]standing{},
		results:  map[result.Key]map[string]result.State{},
	}
}

func (s state) clone() state {
	return state{slices.Clone(s.runs), maps.Clone(s.hashes), cloneNested(s.verdicts), cloneNested(s.results)}
}

func cloneNested[K comparable, V any](nested map[K]map[string]V) map[K]map[string]V {
	clone := map[K]map[string]V{}
	for key, inner := range nested {
		clone[key] = maps.Clone(inner)
	}
	return clone
}

// inner returns one of the nested maps, adding it if it is new.
func inner[K comparable, V any](nested map[K]map[string]V, key K) map[string]V {
	if nested[key] == nil {
		nested[key] = map[string]V{}
	}
	return nested[key]
}

func (s state) lastRun() summary {
	if len(s.runs) == 0 {
		return summary{Format: Format}
	}
	return s.runs[len(s.runs)-1]
}

func (s *state) apply(r *record) {
	s.runs = append(s.runs, r.summary)
	s.upgrade(r.Upgrades)
	maps.Copy(s.hashes, r.Cases)
	for driver, byVerdict := range r.Verdicts {
		standings := inner(s.verdicts, driver)
		for verdict, names := range byVerdict {
			for _, name := range names {
				now := standing{verdict: verdict}
				if _, before := standings[name]; before {
					now.changed = r.Started
				}
				standings[name] = now
			}
		}
	}
	for _, changed := range r.Results {
		states := inner(s.results, changed.Key)
		for words, names := range changed.States {
			state := parseState(words)
			for _, name := range names {
				states[name] = state
				if words == gone {
					delete(states, name)
				}
			}
		}
	}
}

// upgrade hands all that is known of some drivers to their new versions.
func (s state) upgrade(upgrades map[string]string) {
	for from, to := range upgrades {
		s.verdicts[to] = s.verdicts[from]
		delete(s.verdicts, from)
	}
	for _, key := range slices.Collect(maps.Keys(s.results)) {
		if upgraded := key.Renamed(upgrades); upgraded != key {
			s.results[upgraded] = s.results[key]
			delete(s.results, key)
		}
	}
}

func (s state) upgrades(now result.Snapshot) map[string]string {
	return result.Upgrades(slices.Collect(maps.Keys(s.verdicts)), now.DriverNames())
}

// verdict returns a driver's last verdict on a case. replaced maps new versions to those that they replace.
func (s state) verdict(driver string, replaced map[string]string, name string) result.Verdict {
	return s.verdicts[cmp.Or(replaced[driver], driver)][name].verdict
}

// snapshot returns the last state of every result that is recorded.
func (s state) snapshot(now result.Snapshot) result.Snapshot {
	before := result.NewSnapshot()
	before.Name = "the last run"
	before.Scope = result.Scope{Sources: now.Scope.Sources, Checks: s.lastRun().Checks}
	for driver := range s.verdicts {
		before.Drivers[driver] = ""
	}
	for key, states := range s.results {
		for name, state := range states {
			before.Case(name).Results[key] = state
		}
	}
	for name, c := range before.Cases {
		c.Hash = s.hashes[name]
	}
	return before
}

func (s state) lastChanged(run *result.Run) map[string]map[string]time.Time {
	changed := map[string]map[string]time.Time{}
	for _, c := range run.Cases {
		for driver := range s.lastRun().Scores {
			if when := s.verdicts[driver][c.Name].changed; !when.IsZero() {
				inner(changed, c.Name)[driver] = when
			}
		}
	}
	return changed
}

// trends samples the runs evenly, keeping the first and the last. A driver's trend carries on across its upgrades.
func (s state) trends() ([]time.Time, map[string][]result.Point) {
	current := slices.Collect(maps.Keys(s.lastRun().Scores))
	count := min(len(s.runs), maxPoints)
	var times []time.Time
	trends := map[string][]result.Point{}
	for n := range count {
		then := s.runs[n*(len(s.runs)-1)/max(count-1, 1)]
		times = append(times, then.Started)
		scores := maps.Clone(then.Scores)
		for from, to := range result.Upgrades(slices.Collect(maps.Keys(then.Scores)), current) {
			scores[to] = scores[from]
		}
		for _, driver := range current {
			trends[driver] = append(trends[driver], result.Point{Passed: scores[driver][0], Total: scores[driver][1]})
		}
	}
	return times, trends
}
