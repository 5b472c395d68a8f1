package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// Authoring is the part of a Suite that helps people write cases and drivers.
type Authoring interface {
	// Scaffold returns the files of a new case at target, a path with slashes, and how to name that case to record it.
	Scaffold(target string) (name string, edits []Edit, err error)
	// Transcribe plays a claimed entry, whose answers may be missing, on the first drivers that can play it.
	// In a file of several tests, test names one, or is empty for all. It gives no answer that was only luck.
	Transcribe(ctx context.Context, e Entry, test string, setup Setup) (Recording, error)
	// Probes test a driver's own plumbing, with programs so simple that any implementation gets them right.
	// They run in order.
	Probes(context.Context, *driver.Runner) []Probe
}

// PairProber is a Suite whose runtimes may have a private format, so that only their own compilers can feed them.
type PairProber interface {
	// PairProbes stand in for the Probes of such a runtime.
	PairProbes(ctx context.Context, compiler, runtime *driver.Runner) []Probe
}

// Edit is the new content of a file.
type Edit struct {
	// Path is as Entry.Shown gives it.
	Path string
	Text string
	// New is true if the file must not exist yet.
	New bool
}

// Recording is what an implementation answered, as a change to the case.
type Recording struct {
	// From names the drivers that answered.
	From []string
	// Edit is nil if the case has these answers already. Before is the text that it replaces.
	Edit   *Edit
	Before string
	// Replaces is true if the edit changes an answer, and does not only fill in missing ones.
	Replaces bool
	// Additions, if not nil, is the part of such an edit that lies in tests with no answer to replace.
	Additions *Edit
	// Refused has an error for each test of the file that is left out of the edit, since it gave nothing to record.
	Refused []error
	// Compiled, if not nil, brings the case's recorded JSON up to date. That is no answer, so it needs no --overwrite.
	Compiled *Edit
	// Unplayed is true if the case was only compiled, so that nothing is known of its answers.
	Unplayed bool
}

// ErrWrittenByHand is the error for a valid case whose answers are not of a kind that can be recorded.
var ErrWrittenByHand = errors.New("only a case with a transcript can be recorded; write this one's answers yourself")

// NotRecorded is the error for a driver that gave no answer to record.
func NotRecorded(name string, o result.Outcome) error {
	return fmt.Errorf("%s gave no answer to record: %w", name, Faulted(o))
}

// Probe is one test of a driver.
type Probe struct {
	Name string
	Try  func() error
}

// The probes that every suite has.
const (
	ProbeSimple  = "answers a simple request"
	ProbeUnicode = "carries Unicode and JSON escapes unchanged"
	ProbeLarge   = "carries a large request and a large answer"
	ProbeLeak    = "keeps no state between requests"
)

// CapabilitiesProbe finds misspelt capabilities, which would leave their cases unsupported.
func CapabilitiesProbe(d *driver.Runner, known func(capability string) bool) Probe {
	return Probe{Name: "lists only known capabilities", Try: func() error {
		if unknown := slices.DeleteFunc(slices.Clone(d.Capabilities), known); len(unknown) > 0 {
			return fmt.Errorf("the protocol has no capability %q; check its spelling", unknown[0])
		}
		return nil
	}}
}

// UnicodeSample has characters of each UTF-8 length, and one that JSON escapes.
const UnicodeSample = `Crème "brûlée" 日本語 😀`

// LongLine is for requests that are larger than a pipe's buffer.
var LongLine = strings.Repeat("long ", 300) + "line"

// Faulted returns an outcome as an error, or nil for a success.
func Faulted(o result.Outcome) error {
	if o.Status == result.Success {
		return nil
	}
	return errors.New(strings.TrimSpace(fmt.Sprintf("%s: %s\n%.2000s", o.Status.Label(), o.Message, o.Log)))
}

// Differs returns the diff of two texts as an error, or nil if they are equal.
func Differs(expected, actual string) error {
	if expected == actual {
		return nil
	}
	return errors.New("the answer is not as expected:\n" + strings.TrimSpace(diff.Unified(expected, actual, 8)))
}
