package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// A search has played next to nothing if it reaches less than one line in littleShare.
// With fewer than manyPaths paths, that is put down to its limits and not to the story.
const (
	littleShare = 10
	manyPaths   = 100
)

// describe fills in what the report says of the search.
func (x *exploration) describe(s *search) {
	story := x.guide.story
	x.record.Played = len(s.paths)
	x.record.Stopped = s.stopped
	x.record.Sources = x.sources()
	if len(x.builds) == 1 && x.builds[0].compiler != nil {
		x.notef("The story was compiled by %s.", x.builds[0].name())
	}
	if x.subject.compiled {
		x.notef("Compiled JSON has no line numbers, so lines are those of a listing. Explore the .ink file for its own.")
	}
	if s.cutShort > 0 {
		x.notef("The limit of --depth cut %s short.", report.Count(s.cutShort, "path"))
	}
	if story.Random {
		x.notef("The story's randomness may have other outcomes than the %s tried here.",
			report.Count(drawsOf(s.paths), "draw"))
	}
	x.describeExternals()
	x.record.Untrusted = x.whyUntrusted(s)
}

// whyUntrusted says what to do about a search that played next to nothing, or returns "".
func (x *exploration) whyUntrusted(s *search) string {
	story := x.guide.story
	reached, total := x.record.Coverage()
	thorough := s.stopped == exhausted || len(s.paths) >= manyPaths
	little := thorough && reached*littleShare < total && len(x.Starts) == 0
	lines := report.Count(total, "line")
	limit := "--paths"
	if s.stopped == explore.OutOfTime {
		limit = "--time"
	}
	// A start may lead to only a small part of the story, so then only too few paths in the time count.
	expectsMore := len(x.Starts) == 0 || !thorough && s.stopped == explore.OutOfTime
	const orSetUp = "If the game sets a variable or picks a knot first, pass --set NAME=VALUE or --start KNOT"
	switch {
	case (little || reached == 0) && len(story.Entries) > 0 && len(x.Starts) == 0:
		return fmt.Sprintf("it reached only %d of %s. If the game picks the first knot, "+
			"pass --start KNOT, or --start '*' for every knot%s",
			reached, lines, story.Suggestion(". Nothing in the story leads to "))
	case reached == 0:
		return "it reached none of the story's lines; explore the file that INCLUDEs this one, or pass --start KNOT"
	case !expectsMore, reached*littleShare >= x.linesOutsideFunctions():
		return ""
	case s.stopped == exhausted:
		return fmt.Sprintf("every path ends within %d of %s. If the story should go on, see where its coverage stops. "+
			orSetUp, reached, lines)
	case thorough:
		return fmt.Sprintf("it reached only %d of %s. See where its coverage stops. "+
			orSetUp+"; otherwise raise %s", reached, lines, limit)
	}
	return fmt.Sprintf("it reached only %d of %s before %s; raise %s", reached, lines, s.stopped, limit)
}

// linesOutsideFunctions is a story's size without its functions, which may be a library that it hardly uses.
func (x *exploration) linesOutsideFunctions() int {
	n := 0
	for _, mark := range x.guide.story.Marks {
		if !mark.InFunction {
			n++
		}
	}
	return n
}

func drawsOf(paths []*walker) int {
	var seeds []int
	for _, w := range paths {
		opening := w.tip
		for !opening.isOpening() {
			opening = opening.parent
		}
		seeds = append(seeds, opening.seed)
	}
	return distinct(seeds)
}

func (x *exploration) describeExternals() {
	externals := x.guide.story.Externals()
	if len(externals) == 0 {
		return
	}
	x.notef("Stubs stood in for %s. If the game never returns a value on a route, fix it with --external NAME=VALUE.",
		report.Count(len(externals), "external"))
	table := result.Table{Title: "Stubbed externals", Columns: []string{"External", "Returns"}}
	for _, e := range externals {
		table.Rows = append(table.Rows, []string{e.Name, strings.Join(e.Values, ", ")})
	}
	x.record.Tables = append(x.record.Tables, table)
}

// sources returns the story's files with their coverage.
func (x *exploration) sources() []result.Source {
	story := x.guide.story
	sources := make([]result.Source, len(x.subject.paths))
	if x.isListed() {
		sources = sources[:1]
	}
	for i := range sources {
		sources[i] = result.Source{Name: x.subject.paths[i], Text: result.Text(x.sourceText(i)), Listing: x.isListed()}
	}
	// A knot is entered if one of its stitches is.
	entered := map[string]bool{}
	hasLines := map[string]bool{}
	for i, mark := range story.Marks {
		source := &sources[mark.File]
		knot, _, _ := strings.Cut(mark.Section, ".")
		hasLines[mark.Section] = true
		hasLines[knot] = true
		if x.guide.reached[i] {
			source.Reached = append(source.Reached, mark.Line)
			entered[mark.Section] = true
			entered[knot] = true
		} else {
			source.Missed = append(source.Missed, mark.Line)
		}
	}
	for _, h := range story.Headers {
		if hasLines[h.Name] {
			section := result.Section{Name: h.Name, Line: h.Line, Reached: entered[h.Name]}
			sources[h.File].Sections = append(sources[h.File].Sections, section)
		}
	}
	for _, source := range sources {
		slices.Sort(source.Reached)
		slices.Sort(source.Missed)
	}
	return sources
}
