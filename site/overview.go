package site

import (
	"cmp"
	"html/template"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

const (
	// previewItems and previewBytes bound a list that the overview shows the start of.
	previewItems = 8
	previewBytes = 4000
	// listItems is the length of a page of changes or of invalid cases.
	listItems = 1000
)

type overview struct {
	*board
	Rankings                []ranking
	Unavailable             []*driver
	Cases, Results          int
	Played                  int
	Took, Machines, Sources string
	Changes, Invalid        preview
	ChangeCounts            []changeCount
	// Findings lists the cases of an exploration.
	Findings template.HTML
	// FailedChecks counts the failures of the save checks, which are in no score, by the page that shows them.
	FailedChecks map[string]int
}

// preview is the start of a list that has pages of its own.
type preview struct {
	Body  template.HTML
	Total int
}

func newPreview(items []template.HTML) preview {
	return preview{joinHTML(items[:fitting(items, previewItems, previewBytes)]), len(items)}
}

// ranking is the drivers of one language and role, best first.
type ranking struct {
	Suite *suite
	Role  string
	// Newest has the newest version of each implementation, and Older the others.
	Newest, Older []rankedDriver
}

type rankedDriver struct {
	*driver
	// Rank is shared by equal scores. It is 0 for an older version, and for a score out of nothing.
	Rank  int
	Trend *trend
}

func (s *site) writeOverview() error {
	o := overview{
		board: s.board, Cases: len(s.cases), Took: duration(time.Duration(s.Run.Millis) * time.Millisecond),
		Machines: line(strings.Join(s.Run.Machines, "; ")), Sources: line(strings.Join(s.Run.Scope.Sources, ", ")),
		Changes: newPreview(s.changeItems()), Invalid: newPreview(s.invalidItems()), ChangeCounts: s.changeCounts(),
	}
	var findings markup.Builder
	o.FailedChecks = map[string]int{}
	for _, c := range s.cases {
		o.Results += len(c.Results)
		for _, r := range c.Results {
			if r.Check != "" && c.Unscored == "" && c.OutcomeOf(r).Status.Failed() {
				o.FailedChecks[c.suite.FeaturesPath]++
			}
		}
		if s.Run.Scope.Exploration != "" {
			c.writeLink(findings.Raw("<li>"), "", "")
			findings.Raw(" <span>").Text(c.summary).Raw("</span>")
		}
	}
	o.Findings = findings.HTML()
	for _, su := range s.Suites {
		o.Played += len(su.Columns)
		for _, role := range []result.Role{result.Runtime, result.Compiler, result.Interpreter} {
			if drivers := su.withRole(role); len(drivers) > 0 {
				o.Rankings = append(o.Rankings, s.rank(drivers))
			}
		}
	}
	o.Unavailable = slices.DeleteFunc(slices.Clone(s.drivers), func(d *driver) bool { return d.Unavailable == "" })
	title := "Conformance"
	if s.Run.Scope.Exploration != "" {
		title = "Exploration"
	}
	return s.write(page{path: "index.html", title: title, section: "index.html", template: "overview.html", data: o})
}

func (b *board) rank(drivers []*driver) ranking {
	r := ranking{Suite: drivers[0].Suite, Role: string(drivers[0].Role)}
	slices.SortStableFunc(drivers, func(a, b *driver) int {
		return cmp.Or(a.Score.compare(b.Score), cmp.Compare(b.Score.Passed, a.Score.Passed))
	})
	for _, d := range drivers {
		row := rankedDriver{driver: d, Trend: b.trend(d)}
		if d.Version != "" && slices.ContainsFunc(d.versions(), func(v *driver) bool { return compareVersions(v.Version, d.Version) > 0 }) {
			r.Older = append(r.Older, row)
			continue
		}
		if n := len(r.Newest); n > 0 && r.Newest[n-1].Score.compare(d.Score) == 0 {
			row.Rank = r.Newest[n-1].Rank
		} else if d.Score.Total() > 0 {
			row.Rank = n + 1
		}
		r.Newest = append(r.Newest, row)
	}
	return r
}

// versions returns the drivers of the same implementation and role that ran, newest first.
func (d *driver) versions() []*driver {
	return slices.DeleteFunc(d.Suite.withRole(d.Role), func(v *driver) bool {
		return v != d && (v.Implementation != d.Implementation || d.Implementation == "")
	})
}

// list is a page that holds one list.
type list struct {
	sheet
	Title, Lead string
}

func (s *site) writeList(first, title, lead string, items []template.HTML) error {
	if len(items) == 0 {
		return nil
	}
	for _, sh := range paginate(first, items, listItems) {
		if err := s.write(page{path: sh.path(), title: title, template: "list.html", data: list{sh, title, lead}}); err != nil {
			return err
		}
	}
	return nil
}

func (s *site) writeInvalid() error {
	return s.writeList("invalid.html", "Invalid cases", "These could not be read, so they did not run and are in no score.", s.invalidItems())
}

func (b *board) invalidItems() []template.HTML {
	var items []template.HTML
	for _, p := range b.Run.Invalid {
		var item markup.Builder
		item.Raw("<li><code>").Text(location(p.File, p.Line)).Raw("</code> <span>").Text(line(p.Message)).Raw("</span>")
		items = append(items, item.HTML())
	}
	return items
}
