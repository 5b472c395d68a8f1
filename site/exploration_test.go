package site

import (
	"regexp"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

// exploredRun is an exploration with a dead end and a tie. Each of its texts ends in planted.
func exploredRun(planted string) *result.Run {
	run := newRun()
	js, java := result.Key{Runtime: "js" + planted}, result.Key{Runtime: "java" + planted}
	file := "game/main.ink" + planted
	at := func(line int) result.Location {
		return result.Location{File: file, Line: line, Section: "hall" + planted}
	}
	text := result.Text(planted)
	run.Exploration = &result.Exploration{
		Subject: file, Title: "The Hall" + planted, Unit: "path" + planted, SectionUnit: "knot", Played: 40,
		Stopped: "the time ran out" + planted, Untrusted: planted, Notes: []string{"Stubs stood in." + planted},
		Rows: []result.Row{
			{Key: js, Played: 40, Tied: 3}, {Key: java, Played: 40, Tied: 3, Whitespace: 2},
			{Key: result.Key{Runtime: "old"}, Skipped: "is too old" + planted},
		},
		Findings: []result.Finding{{
			Name: "dead-end-1" + planted, Kind: "dead end" + planted, Summary: "It runs out." + planted,
			Place: at(3), Count: 2,
			Route: []result.RouteStep{{Text: "Open it" + planted, Notes: []string{"key() returns true" + planted}}},
			Sides: []result.Side{{Keys: []result.Key{js}, Output: "Dark.\n" + text, Fault: planted}},
			Known: &result.Known{Reason: "Chapter two" + planted, Issue: "javascript:planted()"},
			Cases: []string{"findings/dead-end-1" + planted}, Command: "proofboard explore" + planted,
		}, {
			Name: "divergence-1", Kind: "divergence", Summary: "It is a tie.", Place: at(2), Count: 3,
			Also: []result.Location{at(5), at(99), {File: "gone.ink"}}, Involved: []result.Key{js, java},
			Shrunk: "{POW(7,2)}\n" + text,
			Sides: []result.Side{
				{Keys: []result.Key{js}, Output: "49\n"}, {Keys: []result.Key{java}, Output: "49.0\n" + text},
			},
		}},
		Sources: []result.Source{{
			Name: file, Text: "== hall\n{POW(7,2)}\nDark.\n== attic\nDust.\n" + text, Reached: []int{2, 3}, Missed: []int{5},
			Sections: []result.Section{{Name: "hall", Line: 1, Reached: true}, {Name: "attic" + planted, Line: 4}},
		}},
		Tables: []result.Table{{
			Title: "Stubs" + planted, Columns: []string{"Name" + planted}, Rows: [][]string{{"key" + planted}},
		}},
	}
	return run
}

func TestExplorationPages(t *testing.T) {
	files := render(t, exploredRun(""))
	checkLinks(t, files)
	wantText(t, files, "index.html", "The Hall", "java undecided on 3 of 40 paths; whitespace only on 2",
		"old left out it is too old", "dead-end-1 known game/main.ink:3, in hall", "2 of 3 lines", "Never reached attic")
	wantText(t, files, findingPath(result.Finding{Name: "dead-end-1"}), "The fault is in the source",
		"Known Chapter two", "3 Here: Dark.", "Open it key() returns true")
	wantText(t, files, findingPath(result.Finding{Name: "divergence-1"}), "Also at game/main.ink:5", "− js + java")
	wantText(t, files, "coverage/1-"+slug("game/main.ink")+".html", "3 Dark. dead-end-1", "5 Not reached: Dust.")
}

func TestACoveragePageLeadsToEachRunOfMissedLines(t *testing.T) {
	run := exploredRun("")
	source := &run.Exploration.Sources[0]
	source.Text = result.Text(strings.Repeat("Words.\n", 9))
	source.Reached = []int{1, 6}
	source.Missed = []int{2, 3, 5, 8}
	files := render(t, run)
	checkLinks(t, files)
	wantText(t, files, "coverage/1-"+slug("game/main.ink")+".html", "Lines not reached 2–5 8 Lines")
}

func TestAnExplorationsTextStaysText(t *testing.T) {
	files := render(t, exploredRun(markupText))
	checkLinks(t, files)
	live := regexp.MustCompile(`<planted|<[^<>]*planted="|href="javascript|\x1b|\x{202e}`)
	for name, text := range files {
		if found := live.FindString(text); found != "" && strings.HasSuffix(name, ".html") {
			t.Errorf("%s has live markup: %q", name, found)
		}
	}
}

func TestALongSourceIsSplitAndStillLinked(t *testing.T) {
	run := exploredRun("")
	x := run.Exploration
	x.Sources[0].Text = result.Text(strings.Repeat(strings.Repeat("<", 300)+"\n", 3000))
	x.Findings[0].Place.Line = 2999
	files := render(t, run)
	checkLinks(t, files)
	for name, text := range files {
		if len(text) > maxPage {
			t.Errorf("%s has %d bytes", name, len(text))
		}
	}
}
