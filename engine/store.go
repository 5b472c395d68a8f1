package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// storedExcess is how much longer than the expected text a stored output or answer may be.
const storedExcess = 64 << 10

// store adds plays to a case, bounded and fit to publish. A play whose key is there already is a
// repeat, and makes that result flaky if it differs.
func (s Setup) store(c *result.Case, plays []Play) {
	slices.SortFunc(plays, func(a, b Play) int { return a.Key.Compare(b.Key) })
	bytecodes := map[string]int{}
	for _, play := range plays {
		outcome := s.publishable(c, play.Outcome)
		i, repeated := c.Search(play.Key)
		if repeated {
			addRepeat(c, &c.Results[i], outcome)
			continue
		}
		if _, ok := bytecodes[play.Bytecode]; !ok {
			bytecodes[play.Bytecode] = c.AddBytecode(result.Text(s.redact(c, play.Bytecode)))
		}
		c.Results = slices.Insert(c.Results, i, result.Result{
			Key:      play.Key,
			Outcome:  c.AddOutcome(outcome),
			Bytecode: bytecodes[play.Bytecode],
			Recorded: play.Recorded,
			Micros:   play.Elapsed.Microseconds(),
		})
	}
}

func addRepeat(c *result.Case, r *result.Result, outcome result.Outcome) {
	seen := r.Variants
	if seen == nil {
		seen = []int{r.Outcome}
	}
	if slices.ContainsFunc(seen, func(i int) bool { return c.Signature(&c.Outcomes[i]) == c.Signature(&outcome) }) {
		return
	}
	r.Variants = slices.Concat(seen, []int{c.AddOutcome(outcome)})
	flaky := result.Outcome{Status: result.Flaky, Message: "the outcome varied between repeats"}
	flaky.InCompiler = slices.ContainsFunc(r.Variants, func(i int) bool { return c.Outcomes[i].InCompiler })
	r.Outcome = c.AddOutcome(flaky)
}

// Trim cuts a judged outcome that is too long to be stored, so that a flood is not held while the case waits for
// slower drivers.
func (s Setup) Trim(c *result.Case, o result.Outcome) result.Outcome {
	isLong := func(a result.Answer) bool { return len(a.Text) > storedExcess }
	if len(o.Output) > storedExcess || slices.ContainsFunc(o.Steps, isLong) {
		return s.publishable(c, o)
	}
	return o
}

// publishable redacts and cuts an outcome. Neither changes its signature, which is of all that was judged.
func (s Setup) publishable(c *result.Case, judged result.Outcome) result.Outcome {
	limit := len(c.Expected) + storedExcess
	truncated := judged.Truncated
	o := rewritten(judged, func(text string) string {
		text = s.redact(c, text)
		if len(text) <= limit {
			return text
		}
		truncated = true
		return strings.Clone(text[:limit])
	})
	o.Log = result.Text(s.redact(c, string(o.Log)))
	o.Truncated = truncated
	o.Dropped = ""
	if !o.Status.Failed() {
		return o
	}
	portable := rewritten(judged, s.redactor.HidePaths)
	if signature := c.Signature(&portable); signature != c.Signature(&o) {
		o.Signature = signature
	}
	return o
}

// rewritten returns an outcome with a change made to each text that a signature may rest on.
func rewritten(o result.Outcome, change func(string) string) result.Outcome {
	o.Message = change(o.Message)
	o.FormerMessage = change(o.FormerMessage)
	o.Output = result.Text(change(string(o.Output)))
	o.Steps = slices.Clone(o.Steps)
	for i, answer := range o.Steps {
		o.Steps[i].Text = result.Text(change(string(answer.Text)))
	}
	return o
}

func (s Setup) redact(c *result.Case, text string) string {
	inCase := func(value string) bool { return strings.Contains(fmt.Sprint(c.Files, c.Expected, c.Steps), value) }
	return s.redactor.Redact(text, inCase)
}
