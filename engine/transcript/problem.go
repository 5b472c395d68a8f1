package transcript

import (
	"regexp"
	"strings"
)

// A problem need not start a line, since the text before it may lack a newline.
var problem = regexp.MustCompile("(" + errorLabel + "|" + warningLabel + `).*\n?`)

// MaskErrors hides the wording of runtime errors and warnings, and how many of a kind stand together.
func MaskErrors(transcript string) string {
	transcript = problem.ReplaceAllString(transcript, "$1 …\n")
	for _, masked := range []string{errorLabel + " …\n", warningLabel + " …\n"} {
		for strings.Contains(transcript, masked+masked) {
			transcript = strings.ReplaceAll(transcript, masked+masked, masked)
		}
	}
	return transcript
}

// WithoutErrors returns a transcript as it would be with no runtime error or warning.
func WithoutErrors(transcript string) string { return problem.ReplaceAllString(transcript, "") }

// Message returns a runtime error or warning without its label.
func Message(problem string) string {
	problem = strings.TrimPrefix(problem, errorLabel)
	return strings.TrimSpace(strings.TrimPrefix(problem, warningLabel))
}

// HasErrors reports whether a transcript holds a runtime error or warning.
func HasErrors(transcript string) bool { return problem.MatchString(transcript) }
