package rivescript

import (
	"regexp"
	"strings"

	"github.com/proofboard/proofboard/engine/protocol"
)

// skippedCall is the user variable in which a bot notes a call that cannot run.
const skippedCall = "proofboardskipped"

var (
	callTag     = regexp.MustCompile(`(?i)<call>\s*([^\s<{]*)`)
	objectLabel = regexp.MustCompile(`(?m)^\s*>\s*object\s+(\S+)[ \t]+(\S+)`)
	// skipNote matches the variable's value, which holds the macro's name.
	skipNote = regexp.MustCompile(skippedCall + `-([^>]*)`)
)

// notedRequest is a case's request in which each call that cannot run leaves a note. A library's own words for such a
// call will not do: each has its own, and a condition or a variable can swallow them.
type notedRequest struct {
	protocol.Request
	// origins has, for each step of the request, the index of the case's step that it comes from.
	origins []int
}

// withNotes adds the notes to a request's sources, and a step that reads them after each input.
// A conversation that reaches no such call goes just as it would without them.
func (c *Case) withNotes(request protocol.Request) notedRequest {
	runnable := c.runnableMacros()
	hasNotes := false
	addNote := func(call string) string {
		name := callTag.FindStringSubmatch(call)[1]
		if runnable[name] {
			return call
		}
		hasNotes = true
		return "<set " + skippedCall + "=" + skippedCall + "-" + name + ">" + call
	}
	noted := notedRequest{Request: protocol.Request{Options: request.Options}}
	for i, sent := range request.Steps {
		if loadsSource(sent) {
			sent.Text = new(callTag.ReplaceAllStringFunc(*sent.Text, addNote))
		}
		noted.Steps = append(noted.Steps, sent)
		noted.origins = append(noted.origins, i)
		if sent.Do == "input" && hasNotes {
			noted.Steps = append(noted.Steps, protocol.Step{Do: "get", User: sent.User, Name: new(skippedCall)})
			noted.origins = append(noted.origins, i)
		}
	}
	return noted
}

// runnableMacros has the host's subroutines, and the objects in the language that the case allows.
func (c *Case) runnableMacros() map[string]bool {
	runnable := map[string]bool{"": c.options.Macros != ""} // A call can get its name from a tag.
	for _, label := range objectLabel.FindAllStringSubmatch(strings.Join(c.sources(), "\n"), -1) {
		name := label[1]
		runnable[name] = runnable[name] || strings.EqualFold(label[2], c.options.Macros)
	}
	for _, s := range c.steps {
		if s.sent.Do == "subroutine" {
			runnable[*s.sent.Name] = true
		}
	}
	return runnable
}
