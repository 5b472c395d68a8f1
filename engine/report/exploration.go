package report

import (
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// The words for an exploration, which every report and page shares.

// Tone is how a row should look. The style sheet has a class for each.
type Tone string

// The tones.
const (
	Good     Tone = "pass"
	Doubtful Tone = "undecided"
	Bad      Tone = "fail"
	Absent   Tone = "blocked"
)

// RowVerdict is a row of an exploration in words, such as "differs" and "on 3 of 40 paths".
type RowVerdict struct {
	Tone          Tone
	Label, Detail string
}

// VerdictOf words a row. The label is the worst that happened. A macro that was not run is never agreement.
func VerdictOf(x *result.Exploration, row result.Row) RowVerdict {
	v := verdictOnPlayed(x, row)
	switch {
	case row.Uncompared == 0:
		return v
	case row.Played == 0:
		return RowVerdict{Absent, "not compared", "every " + x.Unit + " needs a macro"}
	case v.Tone == Good:
		v.Tone = Doubtful
		v.Label = "the same, macros aside"
	}
	v.Detail += fmt.Sprintf("; not compared on %d more, for want of a macro", row.Uncompared)
	return v
}

func verdictOnPlayed(x *result.Exploration, row result.Row) RowVerdict {
	played := Count(row.Played, x.Unit)
	var v RowVerdict
	for _, heading := range []struct {
		tone  Tone
		label string
		count int
	}{
		{Bad, "crashes", row.Crashes},
		{Bad, "differs", row.Differs},
		{Doubtful, "undecided", row.Tied},
		{Doubtful, "whitespace only", row.Whitespace},
	} {
		if heading.count > 0 && v.Label == "" {
			v = RowVerdict{heading.tone, heading.label, fmt.Sprintf("on %d of %s", heading.count, played)}
		} else if heading.count > 0 {
			v.Detail += fmt.Sprintf("; %s on %d", heading.label, heading.count)
		}
	}
	switch {
	case row.Skipped != "":
		return RowVerdict{Absent, "left out", "it " + row.Skipped}
	case v.Label != "":
		return v
	case row.Played == 0:
		return RowVerdict{Absent, "not compared", "it finished no " + x.Unit + " in time"}
	case row.Alone:
		return RowVerdict{Absent, "not compared", "it played " + played + " alone"}
	}
	return RowVerdict{Good, "the same", "on " + played}
}

// Findings counts an exploration's findings, for the last line of a run.
func Findings(x *result.Exploration) string {
	text := Count(len(x.Findings), "finding")
	if known := len(x.Findings) - len(x.Unknown()); known > 0 {
		text += fmt.Sprintf(" (%d known)", known)
	}
	return text
}

// Extent says how much an exploration played and reached.
func Extent(x *result.Exploration) string {
	if x.Replayed {
		return fmt.Sprintf("Replayed one %s: %s.", x.Unit, x.Stopped)
	}
	reached, total := x.Coverage()
	return fmt.Sprintf("Played %s, and stopped because %s. They reached %d of %s (%d%%).",
		Count(x.Played, x.Unit), x.Stopped, reached, Count(total, "line"), 100*reached/max(total, 1))
}

// Whereabouts returns a place with its section, such as "story.ink:12, in cellar".
func Whereabouts(p result.Location) string {
	if p.Section == "" {
		return p.String()
	}
	return p.String() + ", in " + p.Section
}

func findingTitle(f result.Finding) string { return oneLine(f.Kind + " at " + Whereabouts(f.Place)) }

// explainFinding words all of a finding but its title and its command, with at most so many lines of diff.
func explainFinding(x *result.Exploration, f result.Finding, maxLines int) string {
	text := diff.Visible(f.Summary) + "\n" + markedSource(x, f.Place)
	if len(f.Also) > 0 {
		var places []string
		for _, p := range f.Also {
			places = append(places, p.String())
		}
		text += "Also at " + listSome(places, 4) + "\n"
	}
	if f.Count > 0 {
		text += fmt.Sprintf("Met on %s. The shortest route: %s\n", Count(f.Count, x.Unit), routeText(f.Route))
	}
	for i, side := range f.Sides {
		if i > 0 && side.Fault == "" && f.Sides[0].Fault == "" {
			text += fmt.Sprintf("- %s\n+ %s\n",
				oneLine(result.ListKeys(f.Sides[0].Keys)), oneLine(result.ListKeys(side.Keys)))
			text += diff.Unified(string(f.Sides[0].Output), string(side.Output), maxLines)
		}
	}
	return text
}

// markedSource returns the lines around a place.
func markedSource(x *result.Exploration, p result.Location) string {
	const reach, width = 1, 110
	i := x.SourceOf(p)
	if i < 0 || p.Line < 1 {
		return ""
	}
	var text strings.Builder
	lines := diff.Lines(string(x.Sources[i].Text))
	for n := max(p.Line-reach, 1); n <= min(p.Line+reach, len(lines)); n++ {
		line := []rune(diff.Visible(strings.Join(strings.Fields(lines[n-1]), " ")))
		if len(line) > width {
			line = append(line[:width], '…')
		}
		if n == p.Line {
			fmt.Fprintf(&text, "> %4d  %s\n", n, string(line))
		} else if len(line) > 0 {
			fmt.Fprintf(&text, "  %4d  %s\n", n, string(line))
		}
	}
	return text.String()
}

// routeText words a route on one line. Of a long one, it has the end, and the notes of all.
func routeText(route []result.RouteStep) string {
	const shown, mostNotes = 8, 12
	if len(route) == 0 {
		return "from the start, with no input"
	}
	var words []string
	skipped := 0
	for i, step := range route {
		if i < len(route)-shown && (len(step.Notes) == 0 || len(words) >= mostNotes) {
			skipped++
			continue
		}
		if skipped > 0 {
			words = append(words, fmt.Sprintf("… %d more …", skipped))
			skipped = 0
		}
		word := ""
		if step.Text != "" {
			word = "[" + oneLine(step.Text) + "] "
		}
		if len(step.Notes) > 0 {
			word += "(" + oneLine(strings.Join(step.Notes, "; ")) + ")"
		}
		words = append(words, strings.TrimSpace(word))
	}
	return strings.Join(words, " → ")
}
