package site

import (
	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// The steps that read as a conversation. Every other is shown as a call with its answer.
const (
	doSource = "source"
	doInput  = "input"
)

// stepsBefore is how many steps lead up to the first that diverges.
const stepsBefore = 4

// writeExpectedSteps adds the case's steps with the answers that they allow.
// Within the step at each index it adds what note returns.
func writeExpectedSteps(out *markup.Builder, steps []result.Step, room budget, note func(index int) string) {
	out.Raw("<ol class=steps>")
	for i, step := range steps {
		if room <= 0 {
			out.Raw("</ol>", cutNotice)
			return
		}
		flags := note(i)
		writeStep(out, step, flags != "", &room)
		writeAllowed(out, step, &room)
		out.Raw(flags)
	}
	out.Raw("</ol>")
}

// writeAnsweredSteps adds the steps around the one that diverges, with the answers that were given.
func writeAnsweredSteps(out *markup.Builder, steps []result.Step, answers []result.Answer, diverges int, room budget) {
	from := max(diverges-stepsBefore, 0)
	out.Raw("<ol class=steps start=").Int(from + 1).Raw(">")
	defer out.Raw("</ol>")
	// The last step worth showing is the one that got no answer, or else the last wrong one.
	last := min(len(answers), len(steps)-1)
	for last > diverges && last < len(answers) && !answers[last].Failed {
		last--
	}
	lead := room / 4
	for i := from; i <= last && (i <= diverges || room > 0); i++ {
		pays := &room
		if i < diverges {
			pays = &lead
		}
		writeStep(out, steps[i], i == diverges, pays)
		switch {
		case i == len(answers):
			out.Raw(`<p class="verdict mark fail">No answer: the play ended here</p>`)
		case answers[i].Failed:
			writeWrongAnswer(out, steps[i], string(answers[i].Text), i == diverges, pays)
		case answers[i].Text != "":
			writeClipped(out.Raw("<p class=answer>"), string(answers[i].Text), pays).Raw("</p>")
		}
	}
}

func writeWrongAnswer(out *markup.Builder, step result.Step, answer string, first bool, room *budget) {
	if first {
		out.Raw(`<p class="verdict mark fail">First wrong answer</p>`)
	} else {
		out.Raw(`<p class="verdict mark fail">Wrong answer</p>`)
	}
	if len(step.Expected) == 1 && step.Expected[0] != answer {
		before := out.Len()
		writeDiff(out, step.Expected[0], diff.Hunks(step.Expected[0], answer, diffContext), *room)
		*room -= budget(out.Len() - before)
		return
	}
	writeClipped(out.Raw(`<p class="answer wrong">`), answer, room).Raw("</p>")
	if len(step.Expected) > 0 {
		out.Raw("<p class=or>Expected one of</p>")
		writeAllowed(out, step, room)
	}
}

// writeStep opens the step's list item, and adds what the step does.
func writeStep(out *markup.Builder, step result.Step, diverges bool, room *budget) {
	class := ""
	if diverges {
		class = " diverges"
	}
	if step.Do == doInput {
		out.Raw(`<li class="talk`, class, `">`)
		if step.User != "" {
			out.Raw("<p class=user>").Text(name(step.User)).Raw("</p>")
		}
		writeClipped(out.Raw("<p class=said>"), step.Text, room).Raw("</p>")
		return
	}
	out.Raw(`<li class="call`, class, `"><p class=act><b>`).Text(name(step.Do)).Raw("</b> ")
	if step.Do == doSource {
		out.Raw("loads ", count(len(diff.Lines(step.Text)), "line"))
		room.spend("")
	} else {
		writeClipped(out, step.Text, room)
	}
	if step.User != "" {
		out.Raw(" <i>for ").Text(name(step.User)).Raw("</i>")
	}
	out.Raw("</p>")
}

func writeAllowed(out *markup.Builder, step result.Step, room *budget) {
	for i, allowed := range firstOf(step.Expected, room.items()) {
		if i > 0 {
			out.Raw("<p class=or>or</p>")
		}
		writeClipped(out.Raw("<p class=answer>"), allowed, room).Raw("</p>")
	}
}

func writeClipped(out *markup.Builder, text string, room *budget) *markup.Builder {
	kept, cut := room.take(text)
	room.spend("")
	if out.Text(kept); cut {
		out.Raw("…")
	}
	return out
}
