package cause

import (
	"cmp"
	"math"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// observer finds the symptoms of one subject's failures.
type observer struct {
	index    *index
	driver   string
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
	case v.compiles(f) && !o.InCompiler:
		return v.withMessage(crashes, "Its output crashes a runtime", f, o.Message)
	}
	return v.withMessage(crashes, "Crashes", f, o.Message)
}

// compiles reports whether the subject's part in a failure was to compile the story.
func (v *observer) compiles(f Failure) bool {
	return v.driver != "" && f.Case.Results[f.Result].Compiler == v.driver
}

func (v *observer) withMessage(class class, lead string, f Failure, message string) symptom {
	s := symptom{class: class, title: lead}
	// A case that expects an error has the wording of all errors masked.
	if text := brief(message); text != "" && text != "…" {
		s.title += ": " + text
	}
	s.shape = trait{v.messages.kindOf(message, f.Case), sameMessage}
	if place := placeOf(f.outcome()); place != "" {
		// A stock message, such as a null pointer's, says little if it comes from another file.
		file, _, _ := strings.Cut(place, ":")
		s.shape.name += " in " + file
		s.detail = trait{place, samePlace}
	}
	return s
}

func (v *observer) ofOutput(f Failure) symptom {
	expected, actual := difference(f.Case.Comparison(f.outcome()))
	wanted := firstError(expected)
	given := firstError(actual)
	isNew := given != "" && errorIn(given) != errorIn(wanted)
	switch {
	case isNew && v.index.expected[given] > 0:
		// What many cases expect, such as that nothing matches, is an everyday wrong answer.
		s := v.withMessage(wrongAnswer, "Answers", f, given)
		s.shape.surprise = 0.5 + math.Log(float64(v.index.expectedTotal)/float64(v.index.expected[given]))
		return s
	case isNew && (wanted == "" || actual[0] == given):
		return v.withMessage(printsError, "Reports an error", f, errorIn(given))
	case len(expected) > 0 && errorIn(expected[0]) != "" && given == "":
		return missingError
	}
	return edit(f.Case, expected, actual)
}
