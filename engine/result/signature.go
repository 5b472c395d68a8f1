package result

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
)

// incidental matches what varies between two runs of one crash: paths, addresses, times and other numbers.
var incidental = regexp.MustCompile(
	`\S*[/\\]\S*|\b0[xX][[:xdigit:]]+|\b[[:xdigit:]]{6,}\b|\d+(\.\d+)?( ?([nµum]?s)\b)?`)

// Signature is equal for two outcomes of a case exactly if they are the same failure. It leaves
// out the log, what is incidental in a crash, and which reply a random step happened to give.
func (c *Case) Signature(o *Outcome) string {
	if o.Signature != "" {
		return o.Signature
	}
	parts := []string{string(o.Status)}
	switch o.Status {
	case Fail:
		parts = append(parts, c.wrongAnswers(o)...)
		if o.Dropped != "" {
			parts = append(parts, o.Dropped)
		}
	case CompilerCrashed, CompilerNoOutput, RuntimeCrashed:
		parts = append(parts, incidental.ReplaceAllString(o.Message, "_"))
	}
	return signatureOf(parts)
}

func signatureOf(parts []string) string { return Hash(parts...)[:8] }

func (c *Case) wrongAnswers(o *Outcome) []string {
	parts := []string{string(o.Output)}
	for i, answer := range o.Steps {
		if !answer.Failed {
			continue
		}
		parts = append(parts, strconv.Itoa(i))
		if len(c.Steps[i].Expected) > 1 {
			break // What follows a wrong random reply may depend on which one it was.
		}
		parts = append(parts, string(answer.Text))
	}
	return parts
}

// State is what a result came to: as much as is needed to tell whether it has changed.
type State struct {
	Status Status
	// Signature is empty for a failure that is known only by its status.
	Signature string
	// formerStatus and former are the status and signature that the first release gave.
	// It took the signature from the stored outcome alone.
	formerStatus Status
	former       string
}

// StateOf returns the state of one of the case's results.
func (c *Case) StateOf(r Result) State {
	o := c.OutcomeOf(r)
	if o.Status == Success || o.Status == Unsupported {
		return State{Status: o.Status}
	}
	stored := *o
	stored.Signature, stored.Dropped = "", ""
	stored.Message = cmp.Or(o.FormerMessage, o.Message)
	stored.Status = cmp.Or(o.FormerStatus, o.Status)
	state := State{Status: o.Status, Signature: c.Signature(o), formerStatus: stored.Status, former: c.Signature(&stored)}
	if o.Status == Flaky {
		state.Signature = signatureOf(c.variantStatuses(r))
	}
	return state
}

// variantStatuses says between what a flaky result varies. Which outputs a run happens to see is left out.
func (c *Case) variantStatuses(r Result) []string {
	var statuses []string
	for _, variant := range r.Variants {
		statuses = append(statuses, string(c.Outcomes[variant].Status))
	}
	slices.Sort(statuses)
	return append(slices.Compact(statuses), string(Flaky))
}

// Same reports whether two states of a result count as unchanged.
func (s State) Same(other State) bool {
	if s.was(other) || other.was(s) {
		return true
	}
	return s.Status == other.Status && (s.Signature == other.Signature || s.Signature == "" || other.Signature == "")
}

// was reports whether the first release would have given this result the other state.
func (s State) was(other State) bool {
	return s.former != "" && s.formerStatus == other.Status && (s.former == other.Signature || other.Signature == "")
}
