package cause

import (
	"cmp"
	"math"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// symptom is how a failure looks, from the coarse to the exact.
type symptom struct {
	class  class
	shape  trait
	detail trait
	// title words the symptom, with an example from this failure.
	title string
}

// trait is one level of a symptom. Its surprise is how unlikely two unrelated bugs are to share it, in nats.
type trait struct {
	name     string
	surprise float64
}

type class int

const (
	wrongAnswer class = iota
	wrongForm
	printsError
	crashes
	hangs
	rejects
	accepts
	varies
	notRun
)

// surprise is as for a trait. Most bugs just give a wrong answer.
func (c class) surprise() float64 {
	if c == wrongAnswer {
		return 0.5
	}
	if c == accepts {
		return 0.5
	}
	return 2
}

// observer finds the symptoms of one subject's failures.
type observer struct {
	index    *index
	messages messages
}

func (v *observer) symptomOf(f Failure) symptom {
	o := f.outcome()
	switch {
	case o.Status == result.Flaky:
		return symptom{class: varies, title: "The outcome varies between runs"}
	case o.Status == result.InfraError:
		return v.withMessage(notRun, "Could not run", f, o.Message)
	case o.Endless():
		return symptom{class: hangs, title: "Does not finish"}
	case o.Status == result.Fail && f.Case.Expect == result.ExpectCompileError:
		return symptom{class: accepts, title: "Accepts an invalid story"}
	case o.Status == result.Fail:
		return v.ofOutput(f)
	case o.InCompiler && f.Case.Expect != result.ExpectCompileError:
		return v.withMessage(rejects, "Does not compile", f, cmp.Or(o.Message, o.Status.Label()))
	}
	return v.withMessage(crashes, "Crashes", f, o.Message)
}

func (v *observer) withMessage(class class, lead string, f Failure, message string) symptom {
	s := symptom{class: class, title: lead + ": " + brief(message)}
	s.shape = trait{v.messages.kindOf(message, f.Case), 9}
	if n := v.index.expected[message]; n > 0 {
		s.shape.surprise = math.Log(float64(v.index.expectedTotal) / float64(n))
	}
	if place := placeOf(f.outcome()); place != "" {
		s.detail = trait{place, 3}
	}
	return s
}

func (v *observer) ofOutput(f Failure) symptom {
	expected, actual := difference(f.Case.Comparison(f.outcome()))
	wanted := firstError(expected)
	given := firstError(actual)
	switch {
	case given != "" && given != wanted && v.index.expected[given] > 0:
		s := v.withMessage(wrongAnswer, "Answers", f, given)
		s.shape.surprise += 1.5
		return s
	case given != "" && given != wanted && (wanted == "" || slices.Index(actual, given) == 0):
		return v.withMessage(printsError, "Reports an error", f, errorIn(given))
	case len(expected) > 0 && errorIn(expected[0]) != "" && given == "":
		return answer("no error", "An expected error is missing", 2.5)
	}
	return edit(f.Case, expected, actual)
}

// Harm says how much a failure hurts. The lowest hurts most.
type Harm int

// The harms.
const (
	DoesNotLoad Harm = iota
	Stops
	WrongContent
	WrongForm
	Lenient
	OnlyBytecode
)

func (h Harm) String() string {
	return [...]string{
		DoesNotLoad:  "does not load",
		Stops:        "crashes, hangs or stops",
		WrongContent: "wrong content",
		WrongForm:    "wrong form",
		Lenient:      "mishandles invalid input",
		OnlyBytecode: "only in handwritten bytecode",
	}[h]
}

func harmOf(f Failure, s symptom) Harm {
	o := f.outcome()
	switch {
	case len(f.Case.Files) > 0 && isBytecode(f.Case.Files[0]):
		return OnlyBytecode
	case f.Case.Expect != "":
		return Lenient
	case s.class == rejects, s.class == crashes && failsAtOnce(f.Case, o):
		return DoesNotLoad
	case s.class == wrongForm:
		return WrongForm
	case s.class == wrongAnswer, s.class == varies:
		return WrongContent
	}
	return Stops
}

// failsAtOnce reports whether a crash came before any output or answer.
func failsAtOnce(c *result.Case, o *result.Outcome) bool {
	return o.Output == "" && len(o.Steps) == 0
}
