package result

// Status is how a play ended. The first eight are ink-proof's.
type Status string

// The statuses. docs/scoring.md explains them.
const (
	Success          Status = "SUCCESS"
	Fail             Status = "FAIL"
	CompilerCrashed  Status = "COMPILER_CRASHED"
	CompilerNoOutput Status = "COMPILER_NO_OUTPUT"
	RuntimeCrashed   Status = "RUNTIME_CRASHED"
	Timeout          Status = "RUNTIME_TIMEOUT"
	Incompatible     Status = "INCOMPATIBLE_VERSION"
	InfraError       Status = "INFRA_ERROR"
	Unsupported      Status = "UNSUPPORTED"
	Flaky            Status = "FLAKY"
)

var statusLabels = map[Status]string{
	Success:          "pass",
	Fail:             "wrong output",
	CompilerCrashed:  "compile failed",
	CompilerNoOutput: "no bytecode",
	RuntimeCrashed:   "crash",
	Timeout:          "timeout",
	Incompatible:     "unsupported version",
	InfraError:       "could not run",
	Unsupported:      "unsupported",
	Flaky:            "flaky",
}

// Label returns the status in plain words.
func (s Status) Label() string { return statusLabels[s] }

// Failed reports whether the play was tried and did not pass.
func (s Status) Failed() bool { return s != Success && s != Incompatible && s != Unsupported }

// Counts reports whether a result is part of the total and the exit code.
func (c *Case) Counts(r Result) bool {
	return c.Unscored == "" && c.OutcomeOf(r).Status != Unsupported
}

// Tally counts the results that count, by status.
type Tally map[Status]int

// Tally counts the run's results.
func (r *Run) Tally() Tally {
	tally := Tally{}
	for _, c := range r.Cases {
		for _, res := range c.Results {
			if c.Counts(res) {
				tally[c.OutcomeOf(res).Status]++
			}
		}
	}
	return tally
}

// Total is the number of results.
func (t Tally) Total() int {
	total := 0
	for _, n := range t {
		total += n
	}
	return total
}
