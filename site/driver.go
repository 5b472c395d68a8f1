package site

import (
	"cmp"
	"slices"
)

const (
	// entriesPerPage is the length of a page of an implementation's failures.
	entriesPerPage  = 200
	weakestFeatures = 8
	// maxSideBySide is the most cases that the table of versions lists. The matrix has them all.
	maxSideBySide = 40
)

// driverPage is what driver.html shows.
type driverPage struct {
	*driver
	sheet
	Causes  int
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
	p := driverPage{driver: d, Causes: len(s.causes().OfDriver(d.Name)), Trend: s.trend(d)}
	var entries []failureEntry
	if d.column >= 0 {
		entries = s.failures(d)
		p.Weakest = d.weakest()
		p.SideBySide = s.compareVersions(d)
	}
	rendered, err := executeEach("failure entry", entries)
	if err != nil {
		return err
	}
	for _, p.sheet = range paginate(d.Path, rendered, entriesPerPage) {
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
