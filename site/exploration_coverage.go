package site

import (
	"html/template"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/highlight"
	"github.com/proofboard/proofboard/site/internal/markup"
)

const (
	// sourceLines is the most lines on one page of coverage, and sourceLineBytes the most that is shown of each.
	sourceLines     = 5000
	sourceLineBytes = 4000
)

// coveredFile is a file of the story or bot.
type coveredFile struct {
	*result.Source
	stem   string
	sheets func() ([]sheet, error)
}

func (s *coveredFile) Page() string { return s.stem + ".html" }

func (s *coveredFile) Total() int { return len(s.Reached) + len(s.Missed) }

func (s *coveredFile) Percent() string { return percent(len(s.Reached), max(s.Total(), 1)) }

// sourceLine is one line of a source, as the template "source line" shows it.
type sourceLine struct {
	Number          int
	Code            template.HTML
	Reached, Missed bool
	// Marked is true for the line that a finding's page is about. Findings are those at the line, on a coverage page.
	Marked   bool
	Findings []findingItem
}

// lines returns the source's lines up to a number, highlighted.
func (s *coveredFile) lines(last int) []sourceLine {
	texts := firstOf(diff.Lines(string(s.Text)), last)
	for i, text := range texts {
		texts[i] = shorten(text, sourceLineBytes) + "\n"
	}
	language := s.Name
	if s.Listing {
		language = "listing.ink"
	}
	tokens := highlight.Source(language, strings.Join(texts, ""))
	lines := make([]sourceLine, len(tokens))
	for i := range tokens {
		lines[i] = sourceLine{Number: i + 1, Code: markup.Source(tokens[i : i+1])}
	}
	for n, reached := range s.Lines() {
		if n >= 1 && n <= len(lines) {
			lines[n-1].Reached = reached
			lines[n-1].Missed = !reached
		}
	}
	return lines
}

func (x *exploration) sheetsOf(s *coveredFile) ([]sheet, error) {
	lines := s.lines(len(s.Text))
	for _, f := range x.Findings {
		for _, at := range append([]result.Location{f.Place}, f.Also...) {
			if at.File == s.Name && at.Line >= 1 && at.Line <= len(lines) && len(lines[at.Line-1].Findings) < previewItems {
				lines[at.Line-1].Findings = append(lines[at.Line-1].Findings, findingItem{Finding: f, Page: findingPath(f)})
			}
		}
	}
	rendered, err := executeEach("source line", lines)
	return paginate(s.Page(), rendered, sourceLines), err
}

// placeLink is a place, with its address from the site's root if it has one.
type placeLink struct {
	result.Location
	Link string
}

func (x *exploration) link(at result.Location) placeLink {
	i := x.SourceOf(at)
	if i < 0 {
		return placeLink{Location: at}
	}
	sheets, _ := x.sources[i].sheets() // writeCoverage reports the error.
	for _, sh := range sheets {
		if sh.From <= at.Line && at.Line <= sh.To {
			return placeLink{at, sh.path() + "#L" + strconv.Itoa(at.Line)}
		}
	}
	return placeLink{at, x.sources[i].Page()}
}

// coveragePage is what coverage.html shows.
type coveragePage struct {
	*coveredFile
	Sheet       sheet
	Exploration *result.Exploration
	Unreached   []placeLink
	More        int
	// Gaps are the first runs of lines that were not reached, and MoreGaps counts the others.
	Gaps     []gap
	MoreGaps int
}

// gap is a run of missed lines, with no reached line among them.
type gap struct {
	placeLink
	Last int
}

func (x *exploration) gapsOf(s *coveredFile) []gap {
	var gaps []gap
	inGap := false
	for n, reached := range s.Lines() {
		if !reached && !inGap {
			gaps = append(gaps, gap{placeLink: x.link(result.Location{File: s.Name, Line: n})})
		}
		if !reached {
			gaps[len(gaps)-1].Last = n
		}
		inGap = !reached
	}
	return gaps
}

func (x *exploration) writeCoverage(s *coveredFile) error {
	sheets, err := s.sheets()
	if err != nil {
		return err
	}
	p := coveragePage{coveredFile: s, Exploration: x.Exploration}
	for _, at := range x.Unreached() {
		if at.File == s.Name && len(p.Unreached) < 3*shownItems {
			p.Unreached = append(p.Unreached, x.link(at))
		} else if at.File == s.Name {
			p.More++
		}
	}
	gaps := x.gapsOf(s)
	p.Gaps = firstOf(gaps, 3*shownItems)
	p.MoreGaps = len(gaps) - len(p.Gaps)
	for _, p.Sheet = range sheets {
		if err := x.write(page{path: p.Sheet.path(), template: "coverage", data: p}); err != nil {
			return err
		}
	}
	return nil
}
