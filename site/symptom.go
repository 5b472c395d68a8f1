package site

import (
	"strings"
	"unicode"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// symptom describes a failure loosely enough that others with the same cause are likely to share it.
func (c *testCase) symptom(o *result.Outcome) string {
	at := c.divergence(o)
	if o.Status != result.Fail || at < 0 {
		return maskParticulars(o.Message)
	}
	expected, actual := c.comparison(o)
	if len(c.Steps) > 0 {
		switch step := c.Steps[at]; {
		case at == len(o.Steps):
			return maskParticulars(o.Message)
		case step.Do != doInput:
			return "at a step: " + name(step.Do)
		case strings.HasPrefix(actual, "ERR:"), strings.HasPrefix(actual, "[ERR:"):
			return maskParticulars(actual)
		}
		return textSymptom(expected, actual, "the reply differs")
	}
	if squeezed(expected) == squeezed(actual) {
		return whitespaceOnly
	}
	want, got := diff.Lines(expected), diff.Lines(actual)
	played := transcript.Parse(actual, string(c.Input))
	for _, l := range played[at:] {
		if l.Kind == transcript.Error && c.Expect == "" {
			return maskParticulars(l.Text)
		}
	}
	switch {
	case at == len(got):
		return "the output ends early"
	case at == len(want):
		return "the output goes on too long"
	}
	for _, kind := range []transcript.Kind{transcript.Parse(expected, string(c.Input))[at].Kind, played[at].Kind} {
		switch kind {
		case transcript.Error:
			return "an error or warning differs"
		case transcript.Tags:
			return "tags differ"
		case transcript.Choice, transcript.Chosen, transcript.Gap:
			return "choices differ"
		}
	}
	return textSymptom(want[at], got[at], "the text differs")
}

const whitespaceOnly = "only whitespace differs"

func textSymptom(expected, actual, otherwise string) string {
	withoutNumbers := func(s string) string {
		return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune(".-+", r) }), "")
	}
	switch {
	case squeezed(expected) == squeezed(actual):
		return whitespaceOnly
	case strings.EqualFold(expected, actual):
		return "only letter case differs"
	case withoutNumbers(expected) == withoutNumbers(actual) && strings.ContainsFunc(expected, unicode.IsDigit):
		return "a number differs"
	}
	return otherwise
}

func squeezed(s string) string { return strings.Join(strings.Fields(s), "") }

// maskParticulars hides what varies between two reports of one error: numbers, paths and quoted names.
func maskParticulars(message string) string {
	message, _, _ = strings.Cut(shorten(message, maxLine), "\n")
	var words []string
	closing := ""
	for word := range strings.FieldsSeq(message) {
		if closing == "" && strings.ContainsAny(word[:1], "'\"`") {
			closing, word = word[:1], word[1:]
		}
		masked := closing != "" || strings.ContainsAny(word, `0123456789/\`)
		if closing != "" && strings.Contains(word, closing) {
			closing = ""
		}
		if !masked {
			words = append(words, word)
		} else if len(words) == 0 || words[len(words)-1] != "…" {
			words = append(words, "…")
		}
	}
	return name(strings.Join(words, " "))
}
