package baseline

import (
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// Report is how a run stands against a baseline.
type Report struct {
	// Departures fail the gate: new failures, known ones that changed or pass, and results that left the cover.
	Departures []result.Difference
	// Stale are entries from before the cover, whose cases the run lacks. They may be another command's.
	Stale []result.Difference
	// Outside counts the covered results that the user left out, and Uncovered the new ones that fail no gate.
	Outside, Uncovered int

	known map[id]entry
}

// Known returns what the baseline says of a result that fails in the known way, or nil.
func (r Report) Known(name string, key result.Key) *result.Known {
	if e, ok := r.known[id{name, key}]; ok {
		return &result.Known{Reason: e.Reason, Issue: e.Issue}
	}
	return nil
}

// check is a baseline beside a run.
type check struct {
	*Baseline
	result.Comparison
	run *result.Run
	// now has the run's scored results.
	now result.Snapshot
	// met has the sources of which the run has a case, and metEntry is true if it has the case of any entry.
	met      map[sources]bool
	metEntry bool
}

func (b *Baseline) beside(run *result.Run) check {
	c := check{Baseline: b, run: run, now: run.Snapshot(), met: map[sources]bool{}}
	c.now.Name = "this run"
	for _, state := range c.now.Cases {
		if state.Unscored {
			clear(state.Results)
		}
	}
	for id, from := range b.cover {
		c.met[from] = c.met[from] || c.now.Cases[id.Case] != nil
	}
	c.metEntry = slices.ContainsFunc(b.known, func(e entry) bool { return c.now.Cases[e.Case] != nil })
	before := b.snapshot()
	before.Scope.Sources = run.Scope.Sources // hasLeft weighs the sources of each result.
	c.Comparison = result.Compare(before, c.now)
	return c
}

// snapshot gives the baseline as a run in which every covered result passes, unless it is a known failure.
func (b *Baseline) snapshot() result.Snapshot {
	s := result.NewSnapshot()
	add := func(id id, state result.State) {
		s.Case(id.Case).Results[id.Key] = state
		for _, name := range id.Drivers() {
			s.Drivers[name] = ""
		}
	}
	for id := range b.cover {
		add(id, result.State{Status: result.Success})
	}
	for id, e := range b.entries {
		add(id, e.state())
	}
	for name := range b.capabilities {
		s.Drivers[name] = ""
	}
	return s
}

// Check compares a run with the baseline. It changes neither.
func (b *Baseline) Check(run *result.Run) Report { return b.beside(run).report() }

func (c check) report() Report {
	report := Report{Departures: c.lostCapabilities(), known: map[id]entry{}}
	var left []result.Difference
	for _, d := range c.Differences {
		_, covered := c.cover[c.idBefore(d)]
		switch {
		case d.Kind == result.Added && d.After == result.Unsupported:
		case d.Kind == result.Added && (d.After == result.Success || c.format == 1 && c.isRecorded(d)):
			// A gate from before there was recorded JSON stays as it was, until it is updated.
			report.Uncovered++
		case d.Kind == result.Fixed && !covered && c.Original(d.Key) != d.Key:
			// Without a cover, this version may have passed all along, beside the other.
		case d.After != "":
			report.Departures = append(report.Departures, d)
		case c.hasLeft(d):
			left = append(left, c.explained(d))
		case !covered && d.Gap == result.CaseAbsent:
			report.Stale = append(report.Stale, d)
		case d.Gap == result.PlayAbsent && c.now.Cases[d.Case].Unscored:
			// The case ran. Its entry is kept, with its notes, for when it is scored again.
		default:
			report.Outside++
		}
	}
	report.Departures = append(report.Departures, left...)
	if len(left) == 0 && c.coversNothing() {
		report.Departures = append(report.Departures,
			result.Difference{Kind: result.NotRun, Cause: "the baseline covers none of this run's results"})
	}
	for _, e := range c.known {
		key := e.id().Renamed(c.Renamed)
		if state := c.now.Cases[e.Case]; state != nil && state.Results[key].Same(e.state()) {
			report.known[id{e.Case, key}] = e
		}
	}
	return report
}

// coversNothing reports whether the run is a stranger to the baseline. A filter or a shard may hold only new cases,
// so there it is enough that the baseline knows one of the drivers.
func (c check) coversNothing() bool {
	if len(c.cover) == 0 || c.Shared() > 0 {
		return false
	}
	if !c.run.Scope.Partial() {
		return true
	}
	for id := range c.cover {
		for _, name := range id.Renamed(c.Renamed).Drivers() {
			if _, ran := c.now.Drivers[name]; ran {
				return false
			}
		}
	}
	return true
}

// idBefore returns the id that the baseline has for a difference, whose drivers may since have been upgraded.
func (c check) idBefore(d result.Difference) id { return id{d.Case, c.Original(d.Key)} }

// hasLeft reports whether a result that the run lacks has left the cover, and was not just left out by the user.
func (c check) hasLeft(d result.Difference) bool {
	from, covered := c.cover[c.idBefore(d)]
	scope := c.run.Scope
	switch {
	case d.Gap == result.FilteredAway:
		return false
	case !covered:
		return c.hasLeftUncovered(d)
	case c.now.Cases[d.Case] == nil && !c.answersFor(from):
		return false
	case d.Gap == result.PlayAbsent && d.Key.Compiler == "" && c.hasLiveReference(d.Case):
		return false
	case d.Gap == result.DriverAbsent:
		return scope.DefaultDrivers && slices.ContainsFunc(d.Key.Drivers(), c.isMissed)
	}
	return true
}

func (c check) played(name string) *result.Case {
	i, _ := slices.BinarySearchFunc(c.run.Cases, name, func(c *result.Case, name string) int {
		return strings.Compare(c.Name, name)
	})
	return c.run.Cases[i]
}

// isRecorded reports whether a result of the run is a play of recorded JSON.
func (c check) isRecorded(d result.Difference) bool {
	played := c.played(d.Case)
	i, _ := played.Search(d.Key)
	return played.Results[i].Recorded
}

// hasLiveReference reports whether the reference compiler took the place of a scored case's recorded JSON.
func (c check) hasLiveReference(name string) bool {
	isReference := func(d result.Driver) bool { return d.Reference && d.Role == result.Compiler && d.Unavailable == "" }
	played := c.played(name)
	return played.RecordedBy != "" && played.Unscored == "" && slices.ContainsFunc(c.run.Drivers, isReference)
}

// hasLeftUncovered judges an entry that may belong to another command, so that only what is certain counts.
func (c check) hasLeftUncovered(d result.Difference) bool {
	if d.Gap == result.DriverAbsent {
		return c.now.Cases[d.Case] != nil && slices.ContainsFunc(d.Key.Drivers(), c.isUnavailable)
	}
	return d.Gap == result.CaseAbsent && !c.metEntry && len(c.run.Scope.Sources) == 0
}

// answersFor reports whether the run should have all the cases that were recorded from some sources.
// Sources that it has nothing in common with are another command's.
func (c check) answersFor(from sources) bool {
	return c.run.Scope.Spans(from.paths()) || c.met[from] && !c.run.Scope.Narrows(from.paths())
}

// isMissed reports whether a run of the default drivers should have had this one, in some version.
func (c check) isMissed(name string) bool {
	unversioned, _ := result.SplitVersion(name)
	for ran := range c.now.Drivers {
		if other, _ := result.SplitVersion(ran); ran == name || other == unversioned && c.isUnchosen(name) {
			return false
		}
	}
	return true
}

func (c check) isUnchosen(name string) bool { return slices.Contains(c.run.Scope.Unchosen, name) }

func (c check) isUnavailable(name string) bool {
	return slices.ContainsFunc(c.run.Drivers, func(d result.Driver) bool { return d.Name == name && d.Unavailable != "" })
}

// isIdle reports whether a driver still exists, but did not run. An update keeps what is recorded of it.
func (c check) isIdle(name string) bool { return c.isUnchosen(name) || c.isUnavailable(name) }

func (c check) explained(d result.Difference) result.Difference {
	switch {
	case d.Gap == result.PlayAbsent && c.now.Cases[d.Case].Unscored:
		d.Cause = "the case is no longer scored"
	case d.Gap == result.DriverAbsent && slices.ContainsFunc(d.Key.Drivers(), c.isIdle):
		d.Cause += "; install it, or name the drivers to run"
	}
	return d
}

func (c check) lostCapabilities() []result.Difference {
	var lost []result.Difference
	for _, name := range slices.Sorted(maps.Keys(c.capabilities)) {
		key := result.Key{Runtime: name}.Renamed(c.Renamed)
		i := slices.IndexFunc(c.run.Drivers, func(d result.Driver) bool { return d.Name == key.Runtime })
		if i < 0 || c.run.Drivers[i].Unavailable != "" {
			continue
		}
		for _, capability := range c.capabilities[name] {
			if !slices.Contains(c.run.Drivers[i].Capabilities, capability) {
				lost = append(lost, result.Difference{
					Kind: result.Regressed, Case: "the capability " + capability, Key: key, After: result.Unsupported,
				})
			}
		}
	}
	return lost
}
