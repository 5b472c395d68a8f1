package rivescript

import (
	"context"
	"regexp"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/textfile"
)

// skippedCall is the user variable in which a bot notes a call that cannot run.
const skippedCall = "proofboardskipped"

var (
	callTag     = regexp.MustCompile(`(?i)<call>\s*([^\s<{]*)`)
	objectLabel = regexp.MustCompile(`(?m)^\s*>\s*object\s+(\S+)[ \t]+(\S+)`)
)

// checkCalls returns an error if the conversation reaches a call that cannot run. Each library words that in its own
// way, and a condition or a variable can swallow the words. So it plays a copy in which each such call leaves a note.
func (c *Case) checkCalls(ctx context.Context, interpreter *driver.Runner, plays int) error {
	noting, hasNotes := c.withNotes()
	if !hasNotes {
		return nil
	}
	request := noting.request(interpreter)
	for range plays {
		reply := interpreter.Ask(ctx, request, driver.MaxOutput)
		for i, events := range reply.Steps {
			note, _ := AnswerTo(request.Steps[i], events, &reply.Trace)
			if name, ok := strings.CutPrefix(note, skippedCall+"-"); ok {
				return textfile.Errorf(noting.record.Steps[i].Line, "the reply calls the object macro %q, which was not run; "+
					"give the test macros: LANGUAGE and pass --allow-macros, or add a subroutine step", name)
			}
		}
		if err := c.faultIn(reply, interpreter); err != nil {
			return err
		}
	}
	return nil
}

// withNotes returns a copy in which a call that cannot run sets a variable, which is read after each input.
func (c *Case) withNotes() (noting *Case, hasNotes bool) {
	runnable := map[string]bool{"": c.options.Macros != ""} // A call can get its name from a tag.
	for _, label := range objectLabel.FindAllStringSubmatch(strings.Join(c.sources(), "\n"), -1) {
		runnable[label[1]] = runnable[label[1]] || strings.EqualFold(label[2], c.options.Macros)
	}
	for _, s := range c.steps {
		if s.sent.Do == "subroutine" {
			runnable[*s.sent.Name] = true
		}
	}
	addNote := func(call string) string {
		name := callTag.FindStringSubmatch(call)[1]
		if runnable[name] {
			return call
		}
		hasNotes = true
		return "<set " + skippedCall + "=" + skippedCall + "-" + name + ">" + call
	}
	noting = &Case{options: c.options}
	for i, s := range c.steps {
		shown := c.record.Steps[i]
		if loadsSource(s.sent) {
			s.sent.Text = new(callTag.ReplaceAllStringFunc(*s.sent.Text, addNote))
		}
		noting.steps = append(noting.steps, s)
		noting.record.Steps = append(noting.record.Steps, shown)
		if s.sent.Do == "input" {
			read := protocol.Step{Do: "get", User: s.sent.User, Name: new(skippedCall)}
			noting.steps = append(noting.steps, step{sent: read})
			noting.record.Steps = append(noting.record.Steps, shown)
		}
	}
	return noting, hasNotes
}
