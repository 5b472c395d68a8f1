package history

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// maxPoints is the length of a trend on the site.
const maxPoints = 60

// state is what the records say when read in order.
type state struct {
	hashes   map[string]string
	lineages map[string]string
	verdicts map[pair]standing
}

type pair struct{ driver, name string }

type standing struct {
	verdict result.Verdict
	// changed is zero for a verdict that has always been the same.
	changed time.Time
}

func (s state) apply(r record) {
	maps.Copy(s.hashes, r.Cases)
	maps.Copy(s.lineages, r.Lineages)
	for driver, byVerdict := range r.Verdicts {
		for verdict, names := range byVerdict {
			for _, name := range names {
				now := standing{verdict: verdict}
				if _, before := s.verdicts[pair{driver, name}]; before {
					now.changed = r.Started
				}
				s.verdicts[pair{driver, name}] = now
			}
		}
	}
}

// Add records a run and sets its History. If the run cannot pass for a full one, Add changes nothing, and its error says why.
func (h *History) Add(run *result.Run) error {
	if run.Scope.Partial() {
		return errors.New("it was filtered or sharded")
	}
	kept := len(h.records)
	if kept > 0 && h.records[kept-1].Started.Equal(run.Started) {
		kept-- // The same results, merged again.
	}
	s := state{map[string]string{}, map[string]string{}, map[pair]standing{}}
	for _, r := range h.records[:kept] {
		s.apply(r)
	}
	added, changes := s.difference(run)
	view := &result.History{Changes: changes}
	if kept > 0 {
		last := h.records[kept-1]
		if view.Previous = last.Started; run.Started.Before(last.Started) {
			return errors.New("it is older than the last recorded run")
		}
		if !slices.Equal(last.Sources, added.Sources) && added.Count < last.Count && !slices.ContainsFunc(run.Cases, func(c *result.Case) bool { return s.hashes[c.Name] == "" }) {
			return errors.New("its --cases are only a part of the last recorded run's")
		}
	}
	line, err := json.Marshal(added)
	if err != nil {
		return err
	}
	h.lines, h.records = append(h.lines[:kept], line), append(h.records[:kept], added)
	s.apply(added)
	view.LastChanged = s.lastChanged(run, added)
	view.Runs, view.Trends = s.trends(h.records)
	run.History = view
	return nil
}

func (s state) difference(run *result.Run) (record, []result.Change) {
	r := record{
		Format: Format, Started: run.Started, Sources: run.Scope.Sources, Count: len(run.Cases), Scores: map[string]score{},
		Lineages: map[string]string{}, Cases: map[string]string{}, Verdicts: map[string]map[result.Verdict][]string{},
	}
	for driver, sum := range run.Scores() {
		r.Scores[driver] = score{sum.Passed, sum.Total()}
	}
	for _, d := range run.Drivers {
		if s.lineages[d.Name] == "" {
			r.Lineages[d.Name] = d.Implementation + " " + string(d.Role)
		}
	}
	var changes []result.Change
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		edited := s.hashes[c.Name] != c.Hash
		if edited {
			r.Cases[c.Name] = c.Hash
		}
		standings := judge.Standings(c)
		for _, driver := range slices.Sorted(maps.Keys(standings)) {
			from, to := s.verdicts[pair{driver, c.Name}].verdict, standings[driver].Verdict
			if from == to {
				continue
			}
			if r.Verdicts[driver] == nil {
				r.Verdicts[driver] = map[result.Verdict][]string{}
			}
			r.Verdicts[driver][to] = append(r.Verdicts[driver][to], c.Name)
			if from != "" {
				changes = append(changes, result.Change{Case: c.Name, Driver: driver, From: from, To: to, CaseChanged: edited})
			}
		}
	}
	return r, changes
}

func (s state) lastChanged(run *result.Run, last record) map[string]map[string]time.Time {
	changed := map[string]map[string]time.Time{}
	for _, c := range run.Cases {
		for driver := range last.Scores {
			if when := s.verdicts[pair{driver, c.Name}].changed; !when.IsZero() {
				if changed[c.Name] == nil {
					changed[c.Name] = map[string]time.Time{}
				}
				changed[c.Name][driver] = when
			}
		}
	}
	return changed
}

// trends samples the records evenly, keeping the first and the last.
func (s state) trends(records []record) ([]time.Time, map[string][]result.Point) {
	last, count := records[len(records)-1], min(len(records), maxPoints)
	var times []time.Time
	trends := map[string][]result.Point{}
	for n := range count {
		r := records[n*(len(records)-1)/max(count-1, 1)]
		times = append(times, r.Started)
		for driver := range last.Scores {
			point := r.Scores[s.forerunner(driver, r, last)]
			trends[driver] = append(trends[driver], result.Point{Passed: point[0], Total: point[1]})
		}
	}
	return times, trends
}

// forerunner returns the driver's name in an earlier run. An upgrade renames a driver, and its trend carries on from the version that it replaced.
func (s state) forerunner(driver string, then, now record) string {
	if _, ok := then.Scores[driver]; ok {
		return driver
	}
	for _, earlier := range slices.Backward(slices.Sorted(maps.Keys(then.Scores))) {
		if _, stays := now.Scores[earlier]; !stays && s.lineages[earlier] == s.lineages[driver] {
			return earlier
		}
	}
	return driver
}
