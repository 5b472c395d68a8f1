package rivescript

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

const (
	// minPlays in a row must bring nothing new, even if the source shows no randomness.
	minPlays = 10
	// maxRepeats bounds the plays that share one load of the bot.
	maxRepeats = 200
	// maxOdds is the rarest reply that recording waits for.
	maxOdds = 10_000
	// maxRecordedReplies is the longest list that recording writes.
	maxRecordedReplies = 100
)

// sample plays the case until it is unlikely to give anything new. It returns each step's distinct answers, sorted.
func (c *Case) sample(ctx context.Context, interpreter *driver.Runner) ([][]string, error) {
	request := c.withNotes(c.request(interpreter))
	random := readChoices(c.sources())
	seen := make([][]string, len(c.steps))
	canRepeat := request.canRepeat()
	repeats := 1
	for playsLeft := minPlays; playsLeft > 0; {
		answers, err := c.play(ctx, interpreter, request.repeated(repeats))
		if err != nil && repeats > 1 {
			// The request may only have been too long, so a fault counts only in the test as it is written.
			canRepeat = false
			repeats = 1
			continue
		}
		if err != nil {
			return nil, err
		}
		playsLeft -= repeats
		if !addNew(seen, answers) {
			continue
		}
		odds := random.rarest(strings.Join(slices.Concat(seen...), "\n"))
		for i, answers := range seen {
			if err := c.checkVariety(i, len(answers)); err != nil {
				return nil, err
			}
			odds = max(odds, float64(len(answers)))
		}
		if odds > maxOdds {
			return nil, textfile.Errorf(c.record.Line, "a reply varies, and may come once in %.0f plays, "+
				"which is too seldom to record; list the replies yourself", odds)
		}
		playsLeft = max(minPlays, playsToMeet(odds))
		if canRepeat {
			// Some libraries order triggers by chance as they load, so there are still minPlays loads.
			repeats = min(playsLeft/minPlays, maxRepeats)
		}
	}
	return seen, nil
}

// addNew adds each step's answers to its sorted list, and reports whether any was not yet there.
func addNew(seen, answers [][]string) bool {
	isNew := false
	for i := range answers {
		for _, answer := range answers[i] {
			if at, known := slices.BinarySearch(seen[i], answer); !known {
				seen[i] = slices.Insert(seen[i], at, answer)
				isNew = true
			}
		}
	}
	return isNew
}

// play returns the answers of each step that has a place for one.
func (c *Case) play(ctx context.Context, interpreter *driver.Runner, request notedRequest) ([][]string, error) {
	reply := interpreter.Ask(ctx, request.Request, driver.MaxOutput)
	answers := make([][]string, len(c.steps))
	var firstError error
	for sent, events := range reply.Steps {
		i := request.origins[sent]
		shown := c.record.Steps[i]
		text, isError := AnswerTo(request.Steps[sent], events, &reply.Trace)
		if note := skipNote.FindStringSubmatch(text); note != nil && !isError {
			return nil, textfile.Errorf(shown.Line, "the reply calls the object macro %q, which was not run; "+
				"give the test macros: LANGUAGE and pass --allow-macros, or add a subroutine step", note[1])
		}
		readsNote := request.Steps[sent].Do == "get" && c.steps[i].sent.Do == "input"
		if c.steps[i].slot == nil || readsNote {
			continue
		}
		answers[i] = append(answers[i], text)
		isNoAnswer := (isError || !utf8.ValidString(text)) && !slices.Contains(shown.Expected, text)
		// A later note may give a better reason.
		if isNoAnswer && firstError == nil {
			firstError = textfile.Errorf(shown.Line, "%s gave an error or invalid UTF-8, which is no answer to record: %q",
				interpreter.Name, driver.Headline(text))
		}
	}
	if outcome := engine.OutcomeOf(reply.Trace); outcome.Status != result.Success {
		return nil, textfile.Errorf(c.record.Line, "%v", engine.NotRecorded(interpreter.Name, outcome))
	}
	return answers, firstError
}

func (c *Case) checkVariety(i, answers int) error {
	shown := c.record.Steps[i]
	switch {
	case answers > maxRecordedReplies:
		return textfile.Errorf(shown.Line,
			"the reply varies in over %d ways, too many to list; test a property that always holds", maxRecordedReplies)
	case answers > 1 && shown.Do != "input":
		return textfile.Errorf(shown.Line,
			"the value varies from one play to the next; test a property that always holds")
	}
	return nil
}

func (c *Case) sources() []string {
	var sources []string
	for _, s := range c.steps {
		if loadsSource(s.sent) {
			sources = append(sources, *s.sent.Text)
		}
	}
	return sources
}
