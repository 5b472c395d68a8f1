package report

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// maxAnnotations is the number of error annotations that GitHub shows for a step.
const maxAnnotations = 10

// InActions reports whether this is a step of a GitHub Actions workflow.
func InActions() bool { return os.Getenv("GITHUB_ACTIONS") == "true" }

// workflowCommand matches what the Actions runner would obey: "::" at the start of a line, or "##[" anywhere.
var workflowCommand = regexp.MustCompile(`(?m)(^[\s\pZ]*:)(:)|(##)(\[)`)

func inertInActions(text string) string {
	if !InActions() {
		return text
	}
	return workflowCommand.ReplaceAllString(text, `$1$3\$2$4`)
}

// Actions adds the step summary, and writes annotations to out.
func Actions(out io.Writer, run *result.Run, departures []result.Difference) error {
	var annotations []string
	for _, p := range run.Invalid {
		annotations = append(annotations, annotation(p.File, p.Line, "Invalid case", oneLine(p.Message)))
	}
	all := failures(run)
	for _, f := range all[:min(len(all), maxAnnotations)] {
		line := f.Line
		if i := f.outcome.FirstFailedStep(); i >= 0 && len(f.Files) == 0 {
			line = f.Steps[i].Line
		}
		message := f.outcome.Status.Label() + " on " + f.culprits() + "\n" + f.explanation(terminalDiffLines)
		annotations = append(annotations, annotation(f.Path, line, oneLine(f.Name), message))
	}
	for _, d := range departures {
		if d.Kind == result.Fixed || !d.After.Failed() {
			annotations = append(annotations, annotation("", 0, "The baseline is out of date", departureLabels[d.Kind]+": "+describe(d)))
		}
	}
	if _, err := io.WriteString(out, strings.Join(annotations[:min(len(annotations), maxAnnotations)], "")); err != nil {
		return err
	}
	name := os.Getenv("GITHUB_STEP_SUMMARY")
	if name == "" {
		return nil
	}
	summary, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = summary.WriteString(Markdown(run, departures))
	return errors.Join(err, summary.Close())
}

func annotation(file string, line int, title, message string) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := func(text string) string {
		return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data.Replace(text))
	}
	properties := "title=" + property(title)
	// GitHub wants a path from the root of the repository. A bundled case has none.
	if abs, err := filepath.Abs(file); err == nil && file != "" && file == oneLine(file) {
		if rel, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), abs); err == nil && filepath.IsLocal(rel) {
			file = filepath.ToSlash(rel)
		}
		if _, err := os.Stat(filepath.Dir(abs)); err == nil {
			properties = fmt.Sprintf("file=%s,line=%d,%s", property(file), max(line, 1), properties)
		}
	}
	return "::error " + properties + "::" + data.Replace(strings.TrimSpace(message)) + "\n"
}
