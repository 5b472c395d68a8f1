package site

import (
	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

// The steps that read as a conversation. Every other is shown as a call with its answer.
const (
	doSource = "source"
	doInput  = "input"
)

// stepsBefore is how many steps lead up to the first that diverges.
const stepsBefore = 4

type stepList struct {
	// Start is the number of the first step, if earlier ones may be left out.
	Start int
	Steps []stepView
	Cut   bool
}

type stepView struct {
	Do, User string
	// Text is what the step acts on. A source has only its count of lines.
	Text        excerpt
	SourceLines int
	Diverges    bool
	// Departures are the letters of the failures that first go wrong here.
	Departures []string
	Allowed    []excerpt

	Answer            *excerpt
	Unanswered, Wrong bool
	// Diff takes the place of Answer and Allowed where only one answer is right.
	Diff *diffView
}

// expectedSteps lists the case's steps with the answers that they allow.
func expectedSteps(steps []result.Step, departures map[int][]string, room budget) *stepList {
	list := &stepList{}
	for i, step := range steps {
		if room <= 0 {
			list.Cut = true
			break
		}
		v := newStepView(step, &room)
		v.Departures = departures[i]
		v.Diverges = len(v.Departures) > 0
		v.Allowed = allowedAnswers(step, &room)
		list.Steps = append(list.Steps, v)
	}
	return list
}

// answeredSteps lists the steps around the one that diverges, with the answers that were given.
func answeredSteps(steps []result.Step, answers []result.Answer, diverges int, room budget) *stepList {
	from := max(diverges-stepsBefore, 0)
	list := &stepList{Start: from + 1}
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
		v := newStepView(steps[i], pays)
		v.Diverges = i == diverges
		if i == len(answers) {
			v.Unanswered = true
		} else {
			v.answer(steps[i], answers[i], pays)
		}
		list.Steps = append(list.Steps, v)
	}
	return list
}

func newStepView(step result.Step, room *budget) stepView {
	v := stepView{Do: name(step.Do), User: name(step.User)}
	room.spend("")
	if step.Do == doSource {
		v.SourceLines = len(diff.Lines(step.Text))
	} else {
		v.Text = room.take(step.Text)
	}
	return v
}

func (v *stepView) answer(step result.Step, answer result.Answer, room *budget) {
	text := string(answer.Text)
	v.Wrong = answer.Failed
	switch {
	case v.Wrong && len(step.Expected) == 1 && step.Expected[0] != text:
		*room -= itemCost
		v.Diff = newDiffView(step.Expected[0], text, room)
	case v.Wrong:
		v.Answer = new(room.take(text))
		v.Allowed = allowedAnswers(step, room)
	case text != "":
		v.Answer = new(room.take(text))
	}
}

func allowedAnswers(step result.Step, room *budget) []excerpt {
	var allowed []excerpt
	for _, text := range firstOf(step.Expected, room.items()) {
		allowed = append(allowed, room.take(text))
		room.spend("")
	}
	return allowed
}
