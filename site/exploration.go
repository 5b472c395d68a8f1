package site

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// shownItems bounds each list on an exploration's first page.
const shownItems = 100

// writeExplorationCases writes the first page for the first release's explorations, whose findings were cases.
func (s *site) writeExplorationCases() error {
	data := struct {
		facts
		Findings []*testCase
	}{s.facts(), s.cases}
	return s.write(page{path: "index.html", section: "index.html", template: "exploration-cases", data: data})
}

// exploration writes the pages of a run that explored a story or a bot.
type exploration struct {
	*site
	*result.Exploration
	sources []*coveredFile
}

func (s *site) explorationJobs() []job {
	x := &exploration{site: s, Exploration: s.Run.Exploration}
	jobs := []job{
		{"help/", s.writeHelp},
		{"assets/", s.writeAssets},
		{"index.html", x.writeIndex},
		{report.LcovName, func() error { return s.put(report.LcovName, report.Lcov(x.Exploration)) }},
		{"all-findings", func() error { return writeList(s, "all-findings", "finding item", x.findingItems()) }},
	}
	for i := range x.Sources {
		file := &coveredFile{Source: &x.Sources[i], stem: "coverage/" + strconv.Itoa(i+1) + "-" + slug(x.Sources[i].Name)}
		file.sheets = sync.OnceValues(func() ([]sheet, error) { return x.sheetsOf(file) })
		x.sources = append(x.sources, file)
		jobs = append(jobs, job{file.stem, func() error { return x.writeCoverage(file) }})
	}
	for _, f := range x.Findings {
		jobs = append(jobs, job{findingPath(f), func() error { return x.writeFinding(f) }})
	}
	return jobs
}

// explorationPage is what exploration.html shows.
type explorationPage struct {
	*result.Exploration
	Run         *result.Run
	Took        string
	Extent      string
	Reached     string
	Verdicts    []rowView
	Unavailable []result.Driver
	Items       []findingItem
	Files       []*coveredFile
	Unreached   []placeLink
	// MoreUnreached counts the sections that only their files' pages list.
	MoreUnreached int
	ShownTables   []tableView
}

type rowView struct {
	result.Row
	report.RowVerdict
	// Findings are the first that it is involved in.
	Findings []findingItem
}

type tableView struct {
	result.Table
	More int
}

func (x *exploration) writeIndex() error {
	reached, total := x.Coverage()
	items := x.findingItems()
	unreached := x.Unreached()
	p := explorationPage{
		Exploration: x.Exploration, Run: x.Run, Took: duration(time.Duration(x.Run.Millis) * time.Millisecond),
		Extent: report.Extent(x.Exploration), Reached: percent(reached, max(total, 1)),
		Items: firstOf(items, shownItems), Files: firstOf(x.sources, 10*shownItems),
		MoreUnreached: max(len(unreached)-shownItems, 0),
	}
	for _, row := range x.Rows {
		view := rowView{Row: row, RowVerdict: report.VerdictOf(x.Exploration, row)}
		for _, item := range items {
			if slices.Contains(item.Involved, row.Key) && len(view.Findings) < previewItems {
				view.Findings = append(view.Findings, item)
			}
		}
		p.Verdicts = append(p.Verdicts, view)
	}
	for _, d := range x.Run.Drivers {
		if d.Unavailable != "" {
			p.Unavailable = append(p.Unavailable, d)
		}
	}
	for _, at := range firstOf(unreached, shownItems) {
		p.Unreached = append(p.Unreached, x.link(at))
	}
	for _, table := range x.Tables {
		view := tableView{Table: table, More: max(len(table.Rows)-2*shownItems, 0)}
		view.Rows = firstOf(table.Rows, 2*shownItems)
		p.ShownTables = append(p.ShownTables, view)
	}
	return x.write(page{path: "index.html", section: "index.html", template: "exploration", data: p})
}
