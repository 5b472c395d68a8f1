package site

import (
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// excerptReach is how many lines of source a finding shows on each side of its own.
	excerptReach = 6
	// routeSteps bounds the steps of a route that are shown. They are its last.
	routeSteps = 300
	mostSides  = 12
)

// findingItem is a finding in a list.
type findingItem struct {
	result.Finding
	Page string
}

func findingPath(f result.Finding) string { return "finding/" + slug(f.Name) + ".html" }

func (x *exploration) findingItems() []findingItem {
	items := make([]findingItem, len(x.Findings))
	for i, f := range x.Findings {
		items[i] = findingItem{f, findingPath(f)}
	}
	return items
}

// findingPage is what finding.html shows.
type findingPage struct {
	result.Finding
	Exploration *result.Exploration
	At          placeLink
	Elsewhere   []placeLink
	Excerpt     []sourceLine
	// Steps are the end of the route, after Earlier others.
	Steps       []result.RouteStep
	Earlier     int
	Outputs     []sideView
	ShrunkText  *excerpt
	CommandText *excerpt
}

// sideView is what some runtimes printed: as a diff from the first side's output, or else whole.
type sideView struct {
	result.Side
	Names, Against string
	Diff           *diffView
	Text           *excerpt
}

func (x *exploration) writeFinding(f result.Finding) error {
	room := fullBudget.split(2 + min(len(f.Sides), mostSides))
	p := findingPage{
		Finding: f, Exploration: x.Exploration, At: x.link(f.Place), Earlier: max(len(f.Route)-routeSteps, 0),
		ShrunkText: room.excerpt(f.Shrunk), CommandText: room.excerpt(result.Text(f.Command)),
	}
	p.Steps = f.Route[p.Earlier:]
	for _, at := range firstOf(f.Also, shownItems) {
		p.Elsewhere = append(p.Elsewhere, x.link(at))
	}
	if i := x.SourceOf(f.Place); i >= 0 && f.Place.Line > 0 {
		for _, l := range x.sources[i].lines(f.Place.Line + excerptReach) {
			if l.Number >= f.Place.Line-excerptReach {
				p.Excerpt = append(p.Excerpt, sourceLine{Number: l.Number, Code: l.Code, Marked: l.Number == f.Place.Line})
			}
		}
	}
	for i, side := range firstOf(f.Sides, mostSides) {
		view := sideView{Side: side, Names: result.ListKeys(side.Keys)}
		if first := f.Sides[0]; i > 0 && first.Fault == "" && side.Fault == "" {
			view.Against = result.ListKeys(first.Keys)
			view.Diff = newDiffView(string(first.Output), string(side.Output), new(room))
		} else {
			view.Text = room.excerpt(side.Output)
		}
		p.Outputs = append(p.Outputs, view)
	}
	if len(p.Outputs) > 1 && p.Outputs[1].Diff != nil {
		p.Outputs = p.Outputs[1:] // The diff has the first side too.
	}
	return x.write(page{path: findingPath(f), template: "finding", data: p})
}
