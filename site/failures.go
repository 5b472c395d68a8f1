package site

import (
	"slices"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// maxListed is the most cases in one entry, so that an entry always fits on a page.
	maxListed = 100
	// maxAlsoFailing is the most other cases that a cause's bug report names.
	maxAlsoFailing = 30
)

// failureEntry is an entry on a driver's page: a likely cause, or the cases that are not put down to the driver.
// A long one goes on in further entries.
type failureEntry struct {
	// Cause is nil for undecided and for unscored cases. Rank counts the causes that are in the score.
	Cause    *cause.Group
	Rank     int
	Unscored bool
	Total    int
	// Smallest is nil in a continuation, and where there is no Cause.
	Smallest *finding
	PassedBy []*driver
	Report   *bugReport

	Continued bool
	Others    []finding
}

// finding is a result that a driver's maintainers may want to look at.
type finding struct {
	Case    *testCase
	Link    string
	Glimpse *glimpse
	Known   *result.Known
	// Suspects names the drivers, if blame is undecided among them.
	Suspects string
}

// failures puts first the causes that lower the driver's score, the worst first.
func (b *board) failures(d *driver) []failureEntry {
	var entries []failureEntry
	for i, group := range b.causes().OfDriver(d.Name) {
		entries = append(entries, b.causeEntries(d, group, i+1)...)
	}
	for _, group := range b.causes().OfChecks(d.Name) {
		entries = append(entries, b.causeEntries(d, group, 0)...)
	}
	var undecided, unscored []finding
	for _, c := range d.Suite.Cases {
		standing := c.standings[d.column]
		switch c.mark(standing).Verdict {
		case result.VerdictUndecided:
			undecided = append(undecided, b.finding(d, c, standing.Result))
		case differs.Verdict:
			unscored = append(unscored, b.finding(d, c, standing.Result))
		}
		for _, i := range c.failedChecks {
			if c.Results[i].Runtime == d.Name && c.blames[i] == result.BlameUndecided {
				undecided = append(undecided, b.finding(d, c, i))
			}
		}
	}
	entries = append(entries, failureEntry{Total: len(undecided)}.listing(undecided)...)
	return append(entries, failureEntry{Total: len(unscored), Unscored: true}.listing(unscored)...)
}

func (b *board) causeEntries(d *driver, group *cause.Group, rank int) []failureEntry {
	findings := make([]finding, len(group.Failures))
	for i, f := range group.Failures {
		findings[i] = b.finding(d, b.caseByName[f.Case.Name], f.Result)
	}
	entries := failureEntry{Cause: group, Rank: rank, Total: len(findings)}.listing(findings)
	first := &entries[0]
	first.Smallest = &findings[0]
	first.Others = first.Others[1:]
	for _, driverName := range group.PassedBy {
		first.PassedBy = append(first.PassedBy, b.driverByName[driverName])
	}
	first.Report = b.bugReport(findings[0].Case, group.Failures[0].Result)
	if first.Report != nil {
		first.Report.Cause = group
		first.Report.AlsoFailing = firstOf(findings[1:], maxAlsoFailing)
	}
	return entries
}

// listing returns as many copies of the entry as the findings need.
func (e failureEntry) listing(findings []finding) []failureEntry {
	var entries []failureEntry
	for e.Others = range slices.Chunk(findings, maxListed) {
		entries = append(entries, e)
		e.Continued = true
	}
	return entries
}

func (b *board) finding(d *driver, c *testCase, index int) finding {
	r := c.Results[index]
	f := finding{Case: c, Link: c.Page + "#" + d.anchor(), Glimpse: c.glimpse(c.OutcomeOf(r)), Known: r.Known}
	if r.Check != "" || c.standings[d.column].Result != index {
		f.Link = c.Page + "#" + b.resultAnchor(r.Key)
	}
	if c.blames[index] == result.BlameUndecided && c.Unscored == "" {
		f.Suspects = b.players(r.Key)
	}
	return f
}
