package story

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// findings turns troubles into one finding for each cause.
func (x *exploration) findings(ctx context.Context, troubles *troubleSet) []*explore.Found {
	x.locateAll(ctx, troubles.list)
	merged, others := merge(troubles.list, sameCause)
	if x.Replay == "" {
		x.shortenAll(ctx, merged)
	}
	var found []*explore.Found
	origins := map[*explore.Found]*trouble{}
	for _, t := range merged {
		f := x.finding(t)
		for _, other := range others[t] {
			if *other.place != f.Place && !slices.Contains(f.Also, *other.place) {
				f.Also = append(f.Also, *other.place)
			}
		}
		slices.SortFunc(f.Also, func(a, b result.Location) int {
			return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
		})
		found = append(found, f)
		origins[f] = t
	}
	if x.Replay == "" {
		explore.Sort(found)
		x.writeCases(ctx, found, origins)
	}
	return found
}

func sameCause(a, b *trouble) bool {
	sharePlayers := len(a.involved) == 0 ||
		slices.ContainsFunc(a.involved, func(p *player) bool { return slices.Contains(b.involved, p) })
	if a.kind() != b.kind() || a.gist() != b.gist() || !sharePlayers {
		return false
	}
	return a.isOneEverywhere() || *a.place == *b.place
}

// isOneEverywhere reports whether a trouble is a trait of a runtime, which the line where it shows says little about.
func (t *trouble) isOneEverywhere() bool {
	blamed := len(t.sides) > 1 && t.sides[1].blamed
	return t.difference.style != "" || t.kind() == explore.Crash && blamed
}

var quoted = regexp.MustCompile(`'[^']*'|"[^"]*"`)

// gist is what a trouble has in common with the others of its cause. It has no word of the story's text.
func (t *trouble) gist() string {
	switch t.kind() {
	case explore.Divergence:
		return t.difference.style
	case deadEnd, endlessLoop:
		return ""
	}
	const longest = 80
	sentence, _, _ := strings.Cut(quoted.ReplaceAllString(plainMessage(t.message), "…"), ". ")
	gist := []rune(withoutNumbers(sentence))
	return string(gist[:min(len(gist), longest)])
}

func (t *trouble) cause() string {
	cause := t.kind()
	if !t.isOneEverywhere() {
		cause += " in " + cmp.Or(t.place.Section, "the opening")
	}
	if gist := t.gist(); gist != "" {
		cause += ": " + gist
	}
	return cause
}

const (
	askAnother   = "It takes another runtime to tell whether the story is at fault."
	askReference = "The reference, inklecate, would settle it."
)

func (x *exploration) finding(t *trouble) *explore.Found {
	// A gist cuts the message and drops its numbers, after which no secret could be found in it.
	redacted := *t
	redacted.message = x.Drivers[0].Redact(t.message)
	f := &explore.Found{Cause: redacted.cause(), Finding: result.Finding{
		Kind: t.kind(), Summary: x.summary(t), Place: *t.place, Count: distinct(t.paths),
		Route: t.route.words(x.guide.story.Story), Involved: x.keys(t.involved), Command: x.command(t),
	}}
	// A port words its own failed assertions as it does a story's errors.
	if players := playersOf(t.sides); t.kind() == runtimeError && isOnePort(players) {
		f.Doubtful = true
		f.Summary += fmt.Sprintf(" (Only %s this. %s)", x.names(players, "reports", "report"), askAnother)
	}
	turn := t.route.lastTurn()
	for _, s := range t.sides {
		shown := result.Side{Keys: x.keys(s.players), Output: result.Text(shownText(s.play.text(turn))), Blamed: s.blamed}
		if s.play.failedAt(turn) {
			shown.Fault = s.play.outcome.Message
		}
		f.Sides = append(f.Sides, shown)
	}
	return f
}

var placeInError = regexp.MustCompile(`(?m)(RUNTIME (?:ERROR|WARNING): )\([^()\n]*\): `)

// shownText leaves out the places in the compiled story, and all but the start of a flood.
func shownText(text string) string {
	const most = 32 << 10
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…\n"
	}
	return placeInError.ReplaceAllString(text, "$1")
}

func (x *exploration) summary(t *trouble) string {
	switch kind := t.kind(); {
	case kind == explore.Divergence:
		return x.differenceSummary(t)
	case kind == endlessLoop:
		return "The story goes round without end, and never gets to a choice."
	case kind == deadEnd && t.noChoice:
		return "The story runs out of content: none of the choices here can be offered, and there is no fallback."
	case kind == deadEnd:
		return "The story runs out of content after this line. It needs a divert, a choice or -> END."
	case kind == explore.Crash:
		return x.crashSummary(t)
	case len(t.survivors) > 0:
		return fmt.Sprintf("The story stops the reference, though %s on: %s", x.names(t.survivors, "goes", "go"), t.message)
	case t.sort == faultTrouble:
		return "The story stops every runtime: " + t.message
	}
	return plainMessage(t.message)
}

func (x *exploration) crashSummary(t *trouble) string {
	failing := t.sides[len(t.sides)-1]
	summary := x.names(t.involved, "crashes", "crash") + ": " + t.message
	if failing.play.outcome.Endless() {
		summary = x.names(t.involved, "hangs", "hang") + ": " + t.message
	}
	if t.vague {
		summary += " (It happens between this line and the next choice.)"
	}
	switch {
	case len(t.sides) == 1:
		return summary + " (" + askAnother + ")"
	case failing.blamed:
		return summary
	case slices.ContainsFunc(failing.players, (*player).isReference):
		return summary + " (Other runtimes go on, so a longer --timeout may get it through.)"
	}
	return summary + " (No majority goes on, so no one is blamed, and the story may be at fault. " + askReference + ")"
}

func (x *exploration) differenceSummary(t *trouble) string {
	prints := func(side int) string {
		if transcript.HasErrors(t.difference.lines[side]) {
			return x.names(t.sides[side].players, "reports", "report") + " an error"
		}
		who := x.names(t.sides[side].players, "prints", "print")
		if line := t.difference.lines[side]; line != "" {
			return fmt.Sprintf("%s “%s”", who, line)
		}
		return who + " nothing more"
	}
	summary := prints(1) + ", where " + prints(0) + "."
	if t.difference.whitespace || t.difference.style == movedTags {
		summary = fmt.Sprintf("%s the same words as %s, but %s.", x.names(t.sides[1].players, "prints", "print"),
			result.ListFewKeys(x.keys(t.sides[0].players)), t.difference.style)
	}
	if t.difference.style == silentEnd {
		summary = fmt.Sprintf("%s without a word at a dead end, where %s an error.",
			x.names(t.sides[1].players, "stops", "stop"), x.names(t.sides[0].players, "reports", "report"))
	}
	switch {
	case !t.sides[1].blamed:
		return summary + " It is a tie, so no one is blamed. " + askReference
	case !t.sides[1].players[0].saving && !slices.ContainsFunc(t.sides[0].players, (*player).isReference):
		return summary + " That is only a majority, since the reference did not play."
	}
	return summary
}

// names lists players, followed by the form of a verb that fits their number.
func (x *exploration) names(players []*player, singular, plural string) string {
	verb := plural
	if len(players) == 1 {
		verb = singular
	}
	return result.ListFewKeys(x.keys(players)) + " " + verb
}
