package history

import (
	"maps"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// changes lists how a run differs from the records, with each difference put down to a driver.
func (s state) changes(run *result.Run) []result.Change {
	if len(s.runs) == 0 {
		return nil
	}
	now := run.Snapshot()
	before := s.snapshot(now)
	if s.lastRun().Format < 2 {
		before, now = s.verdictSnapshots(run)
	}
	now.Name = "this run"
	comparison := result.Compare(before, now)
	list := changeList{
		state: s, judge: result.NewJudge(run.Drivers), cases: map[string]*result.Case{}, before: before, now: now,
		replaced: map[string]string{}, listed: map[result.Change]bool{},
	}
	for _, c := range run.Cases {
		list.cases[c.Name] = c
	}
	for _, from := range slices.Sorted(maps.Keys(comparison.Renamed)) {
		to := comparison.Renamed[from]
		list.replaced[to] = from
		list.add(result.Change{Kind: result.Changed, Driver: to, Note: "it replaces " + from})
	}
	for _, d := range comparison.Differences {
		list.addDifference(d)
	}
	return list.changes
}

// verdictSnapshots gives both runs as one result for each driver and case, which is all that format 1 recorded.
func (s state) verdictSnapshots(run *result.Run) (before, now result.Snapshot) {
	before, now = result.NewSnapshot(), run.Snapshot()
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		results := now.Cases[c.Name].Results
		clear(results)
		for driver, standing := range judge.Standings(c) {
			results[result.Key{Runtime: driver}] = result.State{Status: standing.Verdict.Status()}
		}
		for driver, standings := range s.verdicts {
			before.Drivers[driver] = ""
			if was, ok := standings[c.Name]; ok {
				before.Case(c.Name).Results[result.Key{Runtime: driver}] = result.State{Status: was.verdict.Status()}
			}
		}
	}
	return before, now
}

type changeList struct {
	state
	judge       result.Judge
	cases       map[string]*result.Case
	before, now result.Snapshot
	// replaced maps new versions to those that they replace.
	replaced map[string]string
	changes  []result.Change
	listed   map[result.Change]bool
}

func (l *changeList) add(change result.Change) {
	if !l.listed[change] {
		l.listed[change] = true
		l.changes = append(l.changes, change)
	}
}

func (l *changeList) addDifference(d result.Difference) {
	isFailure := d.After != "" && d.After.Failed()
	switch {
	case d.Gap == result.DriverAbsent:
		l.addDrivers(d)
	case d.Gap == result.CheckAbsent && !isFailure:
		if d.Kind == result.Added || slices.Contains(l.lastRun().Checks, d.Key.Check) {
			l.add(result.Change{Kind: d.Kind, Check: d.Key.Check, Note: d.Cause})
		}
	case d.Gap == result.CaseAbsent && !isFailure:
		l.add(result.Change{Kind: d.Kind, Case: d.Case})
	case d.After == "":
		note := "it is no longer played on " + d.Key.String()
		l.add(result.Change{Kind: d.Kind, Case: d.Case, Check: d.Key.Check, Note: note})
	default:
		l.addResult(d)
	}
}

// addDrivers lists the drivers that are new, or that the last run had and this one has not.
func (l *changeList) addDrivers(d result.Difference) {
	for _, driver := range d.Key.Drivers() {
		_, was := l.before.Drivers[driver]
		_, is := l.now.Drivers[driver]
		if is && !was && l.replaced[driver] == "" {
			l.add(result.Change{Kind: result.Added, Driver: driver, Note: "the driver is new"})
		}
		if !is && l.lastRun().has(driver) {
			l.add(result.Change{Kind: result.NotRun, Driver: driver, Note: "this run did not have the driver"})
		}
	}
}

func (l *changeList) addResult(d result.Difference) {
	c := l.cases[d.Case]
	standings := l.judge.Standings(c)
	change := result.Change{Kind: d.Kind, Case: d.Case, Check: d.Key.Check}
	change.CaseChanged = d.Before != "" && l.hashes[d.Case] != c.Hash
	if d.Before == d.After {
		change.Note = "the answer differs"
	}
	for _, driver := range l.responsible(c, d, standings) {
		change.Driver = driver
		change.From, change.To = l.verdict(driver, l.replaced, d.Case), standings[driver].Verdict
		if d.Key.Check != "" {
			change.From, change.To = verdictOf(d.Before), verdictOf(d.After)
		}
		l.add(change)
	}
}

// responsible returns the drivers that a difference is put down to: those that are at fault, or were before a fix.
func (l *changeList) responsible(c *result.Case, d result.Difference, standings map[string]result.Standing) []string {
	if d.Key.Check != "" {
		return []string{d.Key.Runtime}
	}
	atFault := slices.DeleteFunc(d.Key.Drivers(), func(driver string) bool {
		verdict := standings[driver].Verdict
		if d.Kind == result.Fixed {
			verdict = l.verdict(driver, l.replaced, c.Name)
		}
		return verdict == result.VerdictPass || verdict == result.VerdictBlocked
	})
	if len(atFault) == 0 && l.lastRun().Format >= 2 {
		drivers := d.Key.Drivers()
		return drivers[len(drivers)-1:]
	}
	return atFault
}

// verdictOf words the status of a check, which enters no verdict, as one.
func verdictOf(status result.Status) result.Verdict {
	switch {
	case status == "":
		return ""
	case status == result.Success:
		return result.VerdictPass
	case status.Failed():
		return result.VerdictFail
	}
	return result.VerdictUnsupported
}
