package result

import (
	"regexp"
	"strconv"
)

// incidental matches what varies between two runs of one crash: paths, addresses, times and other numbers.
var incidental = regexp.MustCompile(`\S*[/\\]\S*|\b0[xX][[:xdigit:]]+|\b[[:xdigit:]]{6,}\b|\d+(\.\d+)?( ?([nµum]?s)\b)?`)

// Signature is equal for two outcomes of a case that are the same for practical purposes. It
// leaves out the log, what is incidental in a crash, and which reply a random step happened to give.
func (c *Case) Signature(o *Outcome) string {
	parts := []string{string(o.Status)}
	switch o.Status {
	case Fail:
		parts = append(parts, string(o.Output))
		for i, answer := range o.Steps {
			if answer.Failed {
				parts = append(parts, strconv.Itoa(i))
				if len(c.Steps[i].Expected) > 1 {
					// What follows a wrong random reply may depend on which one it was.
					break
				}
				parts = append(parts, string(answer.Text))
			}
		}
	case CompilerCrashed, CompilerNoOutput, RuntimeCrashed:
		parts = append(parts, incidental.ReplaceAllString(o.Message, "_"))
	}
	return Hash(parts...)[:8]
}
