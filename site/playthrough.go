package site

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// The parts of an Ink transcript that are not story text. docs/cases.md describes the format.
const (
	prompt     = "?> "
	tagsPrefix = "# tags: "
)

var playerNotices = []string{"<User input stream closed.>", "Choice out of range", "Unexpected input. Type 'help' or a choice number."}

// beatKind is what a line of a transcript is. The style sheet has a class for each.
type beatKind string

const (
	beatText   beatKind = "text"
	beatTags   beatKind = "tags"
	beatChoice beatKind = "choice"
	beatChosen beatKind = "chosen"
	beatNotice beatKind = "notice"
	beatError  beatKind = "error"
	// beatGap is the empty line before a list of choices.
	beatGap beatKind = "gap"
)

// beat is one line of a transcript, read as part of a playthrough.
type beat struct {
	kind beatKind
	text string
	// typed are the inputs given just before it that chose nothing.
	typed []string
}

// readPlaythrough returns one beat for each line of a transcript, with the choices that input took.
func readPlaythrough(transcript, input string) []beat {
	inputs := slices.DeleteFunc(diff.Lines(input), func(s string) bool { return strings.TrimSpace(s) == "" })
	lines := diff.Lines(transcript)
	beats := make([]beat, len(lines))
	var offered []beat // the choices that are waiting for an answer
	lastPrompt := 0
	for i, text := range lines {
		b := &beats[i]
		if strings.HasPrefix(text, prompt) && offered == nil {
			offered, lastPrompt = markChoices(beats[lastPrompt:i]), i
		}
		for offered != nil && strings.HasPrefix(text, prompt) {
			text = text[len(prompt):]
			if len(inputs) == 0 {
				break
			}
			typed := strings.TrimSpace(inputs[0])
			inputs = inputs[1:]
			if n, err := strconv.Atoi(typed); err == nil && 1 <= n && n <= len(offered) {
				offered[n-1].kind, offered = beatChosen, nil
			} else {
				b.typed = append(b.typed, typed)
			}
		}
		b.kind, b.text = kindOfLine(text), text
	}
	return beats
}

// markChoices finds the numbered list that beats end with, if they do, and returns it.
func markChoices(beats []beat) []beat {
	start := len(beats) - 1
	for ; start >= 0 && !strings.HasPrefix(beats[start].text, "1: "); start-- {
		if !strings.Contains(beats[start].text, ": ") {
			return nil
		}
	}
	if start < 0 {
		return nil
	}
	for i := start; i < len(beats); i++ {
		beats[i].kind = beatChoice
	}
	if start > 0 && beats[start-1].text == "" {
		beats[start-1].kind = beatGap
	}
	return beats[start:]
}

func kindOfLine(text string) beatKind {
	switch {
	case strings.HasPrefix(text, tagsPrefix):
		return beatTags
	case strings.HasPrefix(text, "RUNTIME ERROR:"), strings.HasPrefix(text, "RUNTIME WARNING:"):
		return beatError
	case slices.Contains(playerNotices, text):
		return beatNotice
	}
	return beatText
}

// afterChoices says where in a playthrough the beat at an index is.
func afterChoices(beats []beat, index int) string {
	// A choice that is still on offer there has not been taken.
	for index > 0 && index < len(beats) && beats[index].isChoice() {
		index--
	}
	taken, last := 0, ""
	for _, b := range firstOf(beats, index) {
		if b.kind == beatChosen {
			taken, last = taken+1, b.text
		}
	}
	if taken == 0 {
		return ""
	}
	_, last, _ = strings.Cut(last, ": ")
	return ", after choice " + number(taken) + " (“" + name(last) + "”)"
}

func (b beat) isChoice() bool { return b.kind == beatChoice || b.kind == beatChosen }

// writePlaythrough adds beats[from:]. Before the beat at each index, and after the last, it adds what note returns.
func writePlaythrough(out *markup.Builder, beats []beat, from int, room budget, note func(index int) string) {
	out.Raw("<div class=play>")
	defer out.Raw("</div>")
	if from > 0 {
		out.Raw("<p class=notice>", count(from, "earlier line"))
	}
	for i := from; i < len(beats); i++ {
		b := beats[i]
		text, cut := room.take(b.text + "\n")
		out.Raw(note(i))
		for _, typed := range firstOf(b.typed, room.items()) {
			out.Raw("<p class=notice>Typed <kbd>").Text(name(typed)).Raw("</kbd>")
		}
		if b.kind != beatGap {
			out.Raw("<p class=", string(b.kind), ">").Text(strings.TrimSuffix(text, "\n"))
		}
		if cut {
			out.Raw(cutNotice)
			return
		}
	}
	out.Raw(note(len(beats)))
	if len(beats) == 0 {
		out.Raw("<p class=notice>No output")
	}
}
