package site

import (
	"cmp"
	"html/template"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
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
	Homepage, Issues string
	Trend            *trend
	Weakest          []weakFeature
	// Versions is a table, if the implementation has several. Differences counts the cases where they differ.
	Versions    template.HTML
	Differences int
	// VersionsFilter and Filter are the matrix's impl filter for all the versions, and for this one.
	VersionsFilter, Filter string
}

type weakFeature struct {
	*feature
	Score score
}

func (s *site) writeDriver(d *driver) error {
	p := driverPage{driver: d, Homepage: webLink(d.Homepage), Issues: webLink(d.Issues), Trend: s.trend(d), Filter: d.slug}
	var findings []template.HTML
	if d.column >= 0 {
		findings = s.findings(d)
		p.Weakest = d.weakest()
		p.compareVersions()
	}
	for _, p.sheet = range paginate(d.Path, findings, findingsPerPage) {
		if err := s.write(page{path: p.path(), title: d.Label, template: "driver.html", data: p}); err != nil {
			return err
		}
	}
	return nil
}

func (d *driver) weakest() []weakFeature {
	var weak []weakFeature
	for _, f := range d.Suite.features {
		if f.scores[d.column].Failed > 0 {
			weak = append(weak, weakFeature{f, f.scores[d.column]})
		}
	}
	// Two imaginary passes keep "0 of 1" from ranking as weaker than "2 of 13".
	weakness := func(s score) float64 { return float64(s.Failed) / float64(s.Total()+2) }
	slices.SortStableFunc(weak, func(a, b weakFeature) int { return cmp.Compare(weakness(b.Score), weakness(a.Score)) })
	return firstOf(weak, weakestFeatures)
}

func (p *driverPage) compareVersions() {
	versions := p.versions()
	if len(versions) < 2 || len(p.Suite.Cases) == 0 {
		return
	}
	var b markup.Builder
	b.Raw(string(tableHead("Case", versions)), "<tbody><tr class=total><th scope=row>Score")
	for _, v := range versions {
		v.Score.writeCell(&b, up+v.Path)
	}
	for _, c := range p.Suite.Cases {
		if c.disagree(versions) {
			if p.Differences++; p.Differences <= maxSideBySide {
				b.Raw("\n", string(c.matrixRow(versions)))
			}
		}
	}
	p.Versions, p.VersionsFilter = b.HTML(), slugs(versions)
}

// disagree reports whether one of the drivers passes the case and another, given a fair try, does not.
func (c *testCase) disagree(drivers []*driver) bool {
	has := func(verdicts ...result.Verdict) bool {
		return slices.ContainsFunc(drivers, func(d *driver) bool { return slices.Contains(verdicts, c.standings[d.column].Verdict) })
	}
	return has(result.VerdictPass) && has(result.VerdictFail, result.VerdictUndecided)
}

// finding is a result that an implementation's maintainers may want to look at.
type finding struct {
	c *testCase
	// result is an index into the case's Results.
	result int
}

// heading is what like findings share.
type heading struct {
	part           int // an index into findingParts
	title, symptom string
}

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
func (b *board) findings(d *driver) []template.HTML {
	groups := map[heading][]finding{}
	var headings []heading
	add := func(part int, c *testCase, index int) {
		if c.Unscored != "" {
			part = partUnscored
		}
		r := c.Results[index]
		o := c.OutcomeOf(r)
		h := heading{part, outcomeTitle(r.Check, o.Status), c.symptom(o)}
		if groups[h] == nil {
			headings = append(headings, h)
		}
		groups[h] = append(groups[h], finding{c, index})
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

	var entries []template.HTML
	for _, h := range headings {
		for i, f := range groups[h] {
			var out markup.Builder
			if i == 0 {
				findingParts[h.part].write(out.Raw("<h3>"))
				out.Raw(" <span><b>").Text(h.title).Raw("</b> ").Text(h.symptom).Raw("</span> <small>", count(len(groups[h]), "case"), "</small></h3>\n")
			}
			b.writeFinding(&out, d, f)
			entries = append(entries, out.HTML())
		}
	}
	return entries
}

func (b *board) writeFinding(out *markup.Builder, d *driver, f finding) {
	c, r, anchor := f.c, f.c.Results[f.result], d.anchor()
	if r.Check != "" {
		anchor = b.resultAnchor(r.Key)
	}
	c.writeLink(out.Raw("<div class=finding><p>"), up, anchor)
	out.Raw(" <small>").Text(c.summary).Raw("</small></p>")
	if expected, actual, ok := c.glimpse(c.OutcomeOf(r)); ok {
		out.Raw("<p class=glimpse>Expected <code>").Text(expected).Raw("</code> but got <code>").Text(actual).Raw("</code></p>")
	}
	writeKnown(out, r.Known)
	// No report is offered for what may be another's bug, or nobody's.
	if b.culprit(c, f.result) != d {
		out.Raw("<p class=glimpse>Blame is undecided within ").Text(b.players(r.Key)).Raw("</p>")
	} else if c.Unscored == "" {
		out.Raw("<details><summary>Bug report</summary><pre class=copy>").Text(b.bugReport(c, d, r)).Raw("</pre></details>")
	}
	out.Raw("</div>")
}
