package site

import (
	"cmp"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

const (
	// findingsPerPage is the length of a page of an implementation's failures.
	findingsPerPage = 400
	weakestFeatures = 8
	// maxSideBySide is the most cases that the table of versions lists. The matrix has them all.
	maxSideBySide = 40
)

// driverPage is what driver.html shows.
type driverPage struct {
	*driver
	sheet
	Trend   *trend
	Weakest []weakFeature
	// SideBySide is nil unless the implementation has several versions.
	SideBySide *sideBySide
}

type weakFeature struct {
	*feature
	Score score
}

func (s *site) writeDriver(d *driver) error {
	p := driverPage{driver: d, Trend: s.trend(d)}
	var findings []finding
	if d.column >= 0 {
		findings = s.findings(d)
		p.Weakest = d.weakest()
		p.SideBySide = s.compareVersions(d)
	}
	rendered, err := executeEach("finding", findings)
	if err != nil {
		return err
	}
	for _, p.sheet = range paginate(d.Path, rendered, findingsPerPage) {
		if err := s.write(page{path: p.path(), template: "driver", data: p}); err != nil {
			return err
		}
	}
	return nil
}

func (d *driver) weakest() []weakFeature {
	var weak []weakFeature
	for _, f := range d.Suite.features {
		if f.scores[d.column].Failed > 0 {
			weak = append(weak, weakFeature{f, f.score(d)})
		}
	}
	// Two imaginary passes keep "0 of 1" from ranking as weaker than "2 of 13".
	weakness := func(s score) float64 { return float64(s.Failed) / float64(s.Total()+2) }
	slices.SortStableFunc(weak, func(a, b weakFeature) int { return cmp.Compare(weakness(b.Score), weakness(a.Score)) })
	return firstOf(weak, weakestFeatures)
}

// sideBySide compares the versions of one implementation.
type sideBySide struct {
	Columns []*driver
	Scores  []scoreCell
	// Rows are the first of the Differences, and Link leads to them all.
	Rows        []matrixRow
	Differences int
	Link        string
}

func (b *board) compareVersions(d *driver) *sideBySide {
	versions := d.Versions()
	if len(versions) < 2 || len(d.Suite.Cases) == 0 {
		return nil
	}
	t := &sideBySide{Columns: versions, Link: d.Suite.Filter("impl", slugs(versions), "disagree", "1")}
	for _, v := range versions {
		t.Scores = append(t.Scores, v.Score.cell())
	}
	for _, c := range d.Suite.Cases {
		if !c.disagree(versions) {
			continue
		}
		t.Differences++
		if t.Differences <= maxSideBySide {
			t.Rows = append(t.Rows, b.matrixRow(c, versions))
		}
	}
	return t
}

// finding is a result that an implementation's maintainers may want to look at.
type finding struct {
	Case *testCase
	// Heading is set on the first of Like findings.
	Heading *heading
	Like    int
	Link    string
	Glimpse *glimpse
	Known   *result.Known
	// Suspects names the drivers, if blame is undecided among them.
	Suspects string
	Report   *bugReport
	// result is an index into the case's Results.
	result int
}

// heading is what like findings share.
type heading struct {
	part    int // an index into findingParts
	Ending  ending
	Symptom string
}

func (h heading) Part() mark { return findingParts[h.part] }

// findingParts are in the order in which they are listed. Only the first lowers the score.
var findingParts = [...]mark{
	{result.VerdictFail, "fail"}, {result.VerdictUndecided, "undecided"}, {result.VerdictFail, "not in the score"}, {differs.Verdict, "unscored"},
}

const (
	partFailed = iota
	partUndecided
	partCheck
	partUnscored
)

// findings returns an entry for each of the driver's failures, the largest group of like ones first.
func (b *board) findings(d *driver) []finding {
	groups := map[heading][]finding{}
	var headings []heading
	add := func(part int, c *testCase, index int) {
		if c.Unscored != "" {
			part = partUnscored
		}
		r := c.Results[index]
		o := c.OutcomeOf(r)
		h := heading{part, c.ending(r), c.symptom(o)}
		if groups[h] == nil {
			headings = append(headings, h)
		}
		groups[h] = append(groups[h], finding{Case: c, result: index})
	}
	for _, c := range d.Suite.Cases {
		switch standing := c.standings[d.column]; standing.Verdict {
		case result.VerdictFail:
			add(partFailed, c, standing.Result)
		case result.VerdictUndecided:
			add(partUndecided, c, standing.Result)
		}
		for _, check := range b.Run.Scope.Checks {
			if i := slices.IndexFunc(c.Results, func(r result.Result) bool {
				return r.Check == check && r.Runtime == d.Name && c.OutcomeOf(r).Status.Failed()
			}); i >= 0 {
				add(partCheck, c, i)
			}
		}
	}
	slices.SortStableFunc(headings, func(x, y heading) int { return cmp.Or(x.part-y.part, len(groups[y])-len(groups[x])) })

	var findings []finding
	for _, h := range headings {
		groups[h][0].Heading = &h
		for _, f := range groups[h] {
			f.Like = len(groups[h])
			b.describe(&f, d)
			findings = append(findings, f)
		}
	}
	return findings
}

func (b *board) describe(f *finding, d *driver) {
	c := f.Case
	r := c.Results[f.result]
	f.Link = c.Page + "#" + d.anchor()
	if r.Check != "" {
		f.Link = c.Page + "#" + b.resultAnchor(r.Key)
	}
	f.Glimpse = c.glimpse(c.OutcomeOf(r))
	f.Known = r.Known
	if c.blames[f.result] == result.BlameUndecided {
		f.Suspects = b.players(r.Key)
	}
	f.Report = b.bugReport(c, f.result)
}
