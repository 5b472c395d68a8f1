package report

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/internal/shortpath"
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
func Actions(out io.Writer, run *result.Run, causes *cause.Causes, departures []result.Difference) error {
	var annotations []string
	if run.Exploration != nil {
		annotations = findingAnnotations(run.Exploration)
	}
	for _, p := range run.Invalid {
		// The file may be one that is missing, so the message names it too.
		message := location(p) + ": " + oneLine(p.Message)
		annotations = append(annotations, annotation(p.File, p.Line, "Invalid case", message))
	}
	all := newDigest(run, causes).failures
	for _, f := range all[:min(len(all), maxAnnotations)] {
		line := f.Line
		if i := f.outcome.FirstFailedStep(); i >= 0 && f.Line > 0 {
			line = f.Steps[i].Line
		}
		message := f.outcome.Status.Label() + " on " + f.culprits() + "\n" + f.explanation(terminalDiffLines)
		annotations = append(annotations, annotation(f.Path, line, oneLine(f.Name), message))
	}
	for _, d := range departureLines(departures) {
		if !d.isFailure {
			annotations = append(annotations, annotation("", 0, "The baseline is out of date", d.label+": "+d.text))
		}
	}
	annotations = annotations[:min(len(annotations), maxAnnotations)]
	if _, err := io.WriteString(out, strings.Join(annotations, "")); err != nil {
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
	_, err = summary.WriteString(Markdown(run, causes, departures))
	return errors.Join(err, summary.Close())
}

func annotation(file string, line int, title, message string) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := func(text string) string {
		return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data.Replace(text))
	}
	properties := "title=" + property(title)
	if inRepository, ok := repositoryPath(file); ok {
		properties = fmt.Sprintf("file=%s,line=%d,%s", property(inRepository), max(line, 1), properties)
	}
	return "::error " + properties + "::" + data.Replace(strings.TrimSpace(message)) + "\n"
}

// repositoryPath returns a file's path from the root of the workflow's repository, which is what GitHub wants. A
// bundled case has none, and nor has one from another checkout.
func repositoryPath(file string) (string, bool) {
	if info, err := os.Stat(file); err != nil || info.IsDir() || file != oneLine(file) {
		return "", false
	}
	workspace := shortpath.Real(os.Getenv("GITHUB_WORKSPACE"))
	repository := workspace
	if !isCheckout(workspace) {
		repository = checkoutOf(shortpath.Real("."), workspace) // It was checked out into a folder.
	}
	file = shortpath.Real(file)
	rel, inside := shortpath.Below(repository, file)
	return rel, inside && checkoutOf(filepath.Dir(file), workspace) == repository
}

// checkoutOf returns the root of the innermost checkout in the workspace that holds dir, or else the workspace.
func checkoutOf(dir, workspace string) string {
	if _, inside := shortpath.Below(workspace, dir); !inside || dir == workspace {
		return workspace
	}
	if isCheckout(dir) {
		return dir
	}
	return checkoutOf(filepath.Dir(dir), workspace)
}

func isCheckout(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ".git"))
	return err == nil
}
