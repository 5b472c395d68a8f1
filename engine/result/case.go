package result

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// Case is one test case with all its results.
type Case struct {
	Name        string   `json:"name"`
	Suite       string   `json:"suite"`
	Path        string   `json:"path"` // of its main file, as engine.ShortPath words it
	Line        int      `json:"line,omitempty"`
	Hash        string   `json:"hash"` // of all that can affect a verdict
	Description string   `json:"description,omitempty"`
	Tags        []string `json:"tags,omitempty"`
	Links       []string `json:"links,omitempty"`
	// Unscored is why the right answer is open. Such a case is shown but never counted.
	Unscored string `json:"unscored,omitempty"`
	// Files are the sources, the main one first. A RiveScript case has its sources in Steps.
	Files []File `json:"files,omitempty"`

	// A case has either a transcript, in Input and Expected, or Steps.
	Input    Text   `json:"input,omitempty"`
	Expected Text   `json:"expected,omitempty"`
	Steps    []Step `json:"steps,omitempty"`
	// Script is the Steps as a file that plays them again: steps.yml, or an RSTS file with this test alone.
	Script Text `json:"script,omitempty"`
	// Expect is empty, ExpectCompileError or ExpectRuntimeError.
	Expect string `json:"expect,omitempty"`
	// Macros is the language of the object macros that the case needs.
	Macros string `json:"macros,omitempty"`
	// RecordedBy is the compiler whose output the case keeps, such as "inklecate 1.2.1", if it keeps any.
	RecordedBy string `json:"recordedBy,omitempty"`
	// RecordedPatch is that compiler's output for the story that a patch step switches to.
	RecordedPatch Text `json:"recordedPatch,omitempty"`
	// BytesHash covers what Hash leaves out so that a checkout cannot change it: the sources' byte order marks
	// and line ends, and the recorded JSON. A result holds only while both hashes stay the same.
	BytesHash string `json:"-"`

	// Bytecode and Outcomes hold each distinct value once. Results refer to them.
	Bytecode []Text    `json:"bytecode,omitempty"`
	Outcomes []Outcome `json:"outcomes"`
	Results  []Result  `json:"results"`
}

// The errors that a case can expect.
const (
	ExpectCompileError = "compile-error"
	ExpectRuntimeError = "runtime-error"
)

// OnlyCompiles reports whether the case tests what a compiler says of its story, which is never played.
func (c *Case) OnlyCompiles() bool {
	return c.Expect == ExpectCompileError || len(c.Steps) > 0 && c.Steps[0].Do == "compile"
}

// File is a source file. The end of its name gives its language.
type File struct {
	Name string `json:"name"`
	Text Text   `json:"text"`
	// Saved has the bytes that a compiler was given, if a byte order mark, line ends or UTF-16 set them apart from Text.
	Saved Text `json:"saved,omitempty"`
}

// Step is one step of a conversation or of a host API script.
type Step struct {
	// Do is "source", "input", "set" or "assert" for RiveScript, and the step's key for Ink.
	Do string `json:"do"`
	// Text is what the step acts on: the source, the message, the variable.
	Text string `json:"text,omitempty"`
	// User is set in a conversation that has more than one.
	User string `json:"user,omitempty"`
	// Expected are the allowed answers. With none, the step checks nothing.
	Expected []string `json:"expected,omitempty"`
	Line     int      `json:"line,omitempty"`
}

// Check is an extra way to play a case. The empty Check is the ordinary play.
type Check string

// The checks.
const (
	SaveLoad  Check = "save-load"
	CrossSave Check = "cross-save"
)

// Key identifies a result within its case.
type Key struct {
	// Compiler is empty for a bytecode case, for recorded JSON and for an interpreter.
	Compiler string `json:"compiler,omitempty"`
	// Runtime is the runtime or interpreter. It is empty where a compiler is to reject the story.
	Runtime string `json:"runtime,omitempty"`
	Check   Check  `json:"check,omitempty"`
	// Saver is the runtime that wrote the state which Runtime loaded, in a CrossSave.
	Saver string `json:"saver,omitempty"`
}

// Drivers returns the names in the key, in the order in which they acted.
func (k Key) Drivers() []string {
	names := []string{k.Compiler, k.Saver, k.Runtime}
	return slices.Compact(slices.DeleteFunc(names, func(name string) bool { return name == "" }))
}

// String names the drivers and the check, such as "inkjs + inkjs_runtime (save-load)".
func (k Key) String() string {
	text := strings.Join(k.Drivers(), " + ")
	if k.Saver != "" {
		text = strings.TrimPrefix(k.Compiler+" + "+k.Saver+" → "+k.Runtime, " + ")
	}
	if k.Check != "" {
		text += " (" + string(k.Check) + ")"
	}
	return text
}

// Compare orders keys as a case's Results are ordered: ordinary plays first.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Check, other.Check), cmp.Compare(k.Compiler, other.Compiler),
		cmp.Compare(k.Saver, other.Saver), cmp.Compare(k.Runtime, other.Runtime))
}

// Result is one play of a case.
type Result struct {
	Key
	// Outcome is an index into the case's Outcomes.
	Outcome int `json:"outcome"`
	// Bytecode counts from 1 in the case's Bytecode; 0 is none.
	Bytecode int   `json:"bytecode,omitempty"`
	Micros   int64 `json:"micros"`
	// Recorded is true if the runtime played the case's recorded JSON. Compiler is then empty.
	Recorded bool `json:"recorded,omitempty"`
	// Variants index the case's Outcomes: each that a Flaky result gave.
	Variants []int `json:"variants,omitempty"`
	// Known is set if the baseline lists this failure.
	Known *Known `json:"known,omitempty"`
}

// Known is what people wrote in the baseline about a failure.
type Known struct {
	Reason string `json:"reason,omitempty"`
	Issue  string `json:"issue,omitempty"`
}

// Outcome is what happened in a play, apart from who played and for how long.
type Outcome struct {
	Status Status `json:"status"`
	// InCompiler is true if the fault is certainly the compiler's: it failed, or its output was not Ink JSON.
	InCompiler bool `json:"inCompiler,omitempty"`
	// Message is one line on why the status is not Success, if a diff does not say it.
	Message string `json:"message,omitempty"`
	// Output is the transcript, with LF line ends. It is left out on Success, where it is the expected one.
	// Under ExpectRuntimeError, it and Case.Expected have the wording of errors masked.
	Output Text `json:"output,omitempty"`
	// Truncated is true if Output is only the start of what was judged.
	Truncated bool `json:"truncated,omitempty"`
	// Flooded is true for a crash that is our stopping a driver which printed without end.
	Flooded bool `json:"flooded,omitempty"`
	// Steps answer the case's Steps in order. There are fewer if the play ended early.
	Steps []Answer `json:"steps,omitempty"`
	Log   Text     `json:"log,omitempty"`
	// Exit is how the process ended, such as "exit status 1", if it did so during this play.
	Exit string `json:"exit,omitempty"`
	// Signature stands for the whole outcome as it was judged, where what is stored would give another.
	Signature string `json:"signature,omitempty"`
	// Dropped is a hash of the part of an overlong answer that was never held.
	Dropped string `json:"-"`
	// FormerMessage is the line that the first release took for the Message of this crash, if it took another.
	// Stored baselines have signatures of it.
	FormerMessage string `json:"formerMessage,omitempty"`
	// FormerStatus is the status that the first release gave this failure, if it gave another.
	FormerStatus Status `json:"formerStatus,omitempty"`
}

// Answer is what one step gave.
type Answer struct {
	Text   Text `json:"text,omitempty"`
	Failed bool `json:"failed,omitempty"`
}

// OutcomeOf returns the outcome of one of the case's results.
func (c *Case) OutcomeOf(r Result) *Outcome { return &c.Outcomes[r.Outcome] }

// AddOutcome returns the index of o in the case's Outcomes, adding it if it is new.
func (c *Case) AddOutcome(o Outcome) int {
	i := slices.IndexFunc(c.Outcomes, o.equal)
	if i < 0 {
		i = len(c.Outcomes)
		c.Outcomes = append(c.Outcomes, o)
	}
	return i
}

// AddBytecode returns the value of Result.Bytecode for text, adding it if it is new.
func (c *Case) AddBytecode(text Text) int {
	if text == "" {
		return 0
	}
	if !slices.Contains(c.Bytecode, text) {
		c.Bytecode = append(c.Bytecode, text)
	}
	return slices.Index(c.Bytecode, text) + 1
}

func (o Outcome) equal(p Outcome) bool {
	return o.Status == p.Status && o.Output == p.Output && o.Log == p.Log && reflect.DeepEqual(o, p)
}

// Endless reports whether we stopped the play, because it ran out of time or printed without end.
func (o *Outcome) Endless() bool { return o.Status == Timeout || o.Flooded }

// FirstFailedStep returns the index of the first wrong answer, or -1.
func (o *Outcome) FirstFailedStep() int {
	return slices.IndexFunc(o.Steps, func(a Answer) bool { return a.Failed })
}

// Comparison returns the two texts to diff for an outcome: the transcripts, or the first wrong
// answer beside the first answer that its step allows.
func (c *Case) Comparison(o *Outcome) (expected, actual string) {
	i := o.FirstFailedStep()
	if i < 0 {
		return string(c.Expected), string(o.Output)
	}
	if allowed := c.Steps[i].Expected; len(allowed) > 0 {
		expected = allowed[0]
	}
	return expected, string(o.Steps[i].Text)
}

// Search returns the index at which the case has, or would have, the result with this key.
func (c *Case) Search(key Key) (index int, found bool) {
	return slices.BinarySearchFunc(c.Results, key, func(r Result, k Key) int { return r.Compare(k) })
}
