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
func (b Setup) store(c *result.Case, plays []Play) {
	slices.SortFunc(plays, func(a, b Play) int { return a.Key.Compare(b.Key) })
	bytecodes := map[string]int{}
	for _, play := range plays {
		outcome := b.publishable(c, play.Outcome)
		i, repeated := c.Search(play.Key)
		if repeated {
			addRepeat(c, &c.Results[i], outcome)
			continue
		}
		if _, ok := bytecodes[play.Bytecode]; !ok {
			bytecodes[play.Bytecode] = c.AddBytecode(result.Text(b.redact(c, play.Bytecode)))
		}
		c.Results = slices.Insert(c.Results, i, result.Result{
			Key: play.Key, Outcome: c.AddOutcome(outcome), Bytecode: bytecodes[play.Bytecode], Micros: play.Elapsed.Microseconds(),
			Recorded: play.Recorded,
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

// Trim cuts a judged outcome that is too long to be stored, so that a flood is not held while the case waits for slower drivers.
func (b Setup) Trim(c *result.Case, o result.Outcome) result.Outcome {
	if len(o.Output) > storedExcess || slices.ContainsFunc(o.Steps, func(a result.Answer) bool { return len(a.Text) > storedExcess }) {
		return b.publishable(c, o)
	}
	return o
}

func (b Setup) publishable(c *result.Case, o result.Outcome) result.Outcome {
	limit := len(c.Expected) + storedExcess
	clean := func(text result.Text) result.Text {
		text = result.Text(b.redact(c, string(text)))
		if len(text) <= limit {
			return text
		}
		o.Truncated = true
		return result.Text(strings.Clone(string(text[:limit])))
	}
	o.Message, o.Log, o.Output = b.redact(c, o.Message), result.Text(b.redact(c, string(o.Log))), clean(o.Output)
	o.Steps = slices.Clone(o.Steps)
	for i := range o.Steps {
		o.Steps[i].Text = clean(o.Steps[i].Text)
	}
	return o
}

func (b Setup) redact(c *result.Case, text string) string {
	return b.redactor.Redact(text, func(value string) bool { return strings.Contains(fmt.Sprint(c.Files, c.Expected, c.Steps), value) })
}
