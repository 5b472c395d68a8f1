// Package engine finds cases and runs them on drivers. Each language is a Suite.
package engine

import (
	"context"
	"strings"
	"sync"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// Suite is one language: it knows its case files.
type Suite interface {
	Authoring
	Name() string
	// Describe returns the suite with its list of features.
	Describe() (result.Suite, error)
	// Roles are those that its drivers can have.
	Roles() []result.Role
	// Claims reports whether a file or folder holds this suite's cases, judging by names alone.
	Claims(Entry) bool
	// Load reads an entry that the suite claimed. It leaves out the cases whose names the filter rejects.
	Load(Entry, Filter) ([]Case, []result.Problem)
}

// Case is a valid case, ready to run.
type Case interface {
	// Record describes the case. It has no results, and must not be changed.
	Record() *result.Case
	// Lacks says what the case needs besides these drivers, such as "a compiler". It is empty if the case can run.
	Lacks(drivers []*driver.Runner) string
	// Run plays the case on all of the setup's drivers that can take it.
	Run(context.Context, Setup) []Play
}

// Setup is what a case runs on.
type Setup struct {
	// Drivers are those of the case's own suite.
	Drivers     []*driver.Runner
	Checks      []result.Check
	AllowMacros bool

	redactor *driver.Redactor
}

// Play is a judged result, before it is stored.
type Play struct {
	Key      result.Key
	Outcome  result.Outcome
	Bytecode string
	// Recorded is as in result.Result.
	Recorded bool
	Elapsed  time.Duration
}

// OutcomeOf starts an outcome from a trace. Without a fault, it is a success until judged otherwise.
func OutcomeOf(trace driver.Trace) result.Outcome {
	status := [...]result.Status{
		driver.NoFault:  result.Success,
		driver.Crashed:  result.RuntimeCrashed,
		driver.TimedOut: result.Timeout,
		driver.NotRun:   result.InfraError,
	}[trace.Fault]
	if status == result.Success && trace.Overlong {
		status, trace.Message = result.Fail, "the output is far longer than expected"
	}
	return result.Outcome{
		Status: status, Truncated: trace.Overlong, Flooded: trace.Flooded, Dropped: trace.Dropped,
		Message: trace.Message, FormerMessage: trace.FormerMessage, Log: result.Text(trace.Log), Exit: trace.Exit,
	}
}

// Judged returns the outcome of a case with steps: a trace without a fault fails if any answer did.
func Judged(trace driver.Trace, answers []result.Answer) result.Outcome {
	outcome := OutcomeOf(trace)
	outcome.Steps = answers
	if outcome.Status == result.Success && outcome.FirstFailedStep() >= 0 {
		outcome.Status = result.Fail
	}
	return outcome
}

// ExpectedSize is about the size of the right answers to a case.
func ExpectedSize(c *result.Case) int {
	size := len(c.Expected)
	for _, step := range c.Steps {
		size += len(strings.Join(step.Expected, ""))
	}
	return size
}

// Description returns a function that describes a suite, with the features of a YAML list. It parses them once.
func Description(name, title string, features []byte) func() (result.Suite, error) {
	return sync.OnceValues(func() (result.Suite, error) {
		suite := result.Suite{Name: name, Title: title}
		err := yaml.Unmarshal(features, &suite.Features)
		return suite, err
	})
}

// WithRole returns the drivers that have a role.
func WithRole(drivers []*driver.Runner, role result.Role) []*driver.Runner {
	var matching []*driver.Runner
	for _, d := range drivers {
		if d.Role == role {
			matching = append(matching, d)
		}
	}
	return matching
}
