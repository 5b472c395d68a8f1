package cause

import (
	"path"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// A feature is something that a case has, and that a bug could depend on.
type feature struct {
	kind featureKind
	name string
	// operand narrows it: what an operation acts on, such as "a float", or the mark that starts the line.
	operand string
}

type featureKind int

const (
	tagFeature featureKind = iota
	stepFeature
	syntaxFeature
	operationFeature
	traitFeature
	featureKinds
)

// maxScanned bounds the work on one text. A story that is longer has nearly every feature by then.
const maxScanned = 16 << 10

func scanCase(c *result.Case, add func(feature)) {
	for _, tag := range c.Tags {
		add(feature{kind: tagFeature, name: tag})
	}
	for _, file := range c.Files {
		if isBytecode(file) {
			scanBytecode(head(string(file.Text), maxScanned), add)
		} else {
			scanSource(head(string(file.Text), maxScanned), add)
		}
	}
	for _, step := range c.Steps {
		add(feature{kind: stepFeature, name: step.Do})
		if step.Do == "source" {
			scanSource(head(step.Text, maxScanned), add)
		}
	}
	scanBytecode(head(soundBytecode(c), maxScanned), add)
}

func isBytecode(file result.File) bool { return path.Ext(file.Name) == ".json" }

// soundBytecode returns a compiled form of the case that is known to be right, if there is one.
func soundBytecode(c *result.Case) string {
	for _, r := range c.Results {
		if r.Bytecode == 0 || !r.Recorded && c.OutcomeOf(r).Status != result.Success {
			continue
		}
		if text := string(c.Bytecode[r.Bytecode-1]); strings.Contains(head(text, 64), "{") {
			return text
		}
	}
	return ""
}

func head(text string, n int) string { return text[:min(len(text), n)] }

// phrase completes "cases that …".
func (f feature) phrase() string {
	switch {
	case f.kind == tagFeature:
		return "are tagged " + f.name
	case f.kind == stepFeature:
		return "have the step " + f.name
	case f.kind == operationFeature && f.operand == "":
		return "use the operation " + f.topic()
	}
	return "use " + f.topic()
}

// topic names the feature in a title.
func (f feature) topic() string {
	switch {
	case f.kind == syntaxFeature && f.operand != "":
		return "“" + f.name + "” on a “" + f.operand + "” line"
	case f.operand != "":
		return f.name + " on " + f.operand
	case f.kind == syntaxFeature, f.kind == operationFeature:
		return "“" + f.name + "”"
	}
	return f.name
}

// clarity is how much a feature tells a reader. Bare punctuation often fits a group by chance.
func (f feature) clarity() float64 {
	switch {
	case f.kind == tagFeature:
		return 1
	case skip(f.name, 0, isMark) < len(f.name):
		return 0.7
	case f.kind == operationFeature:
		return 0.5
	}
	return 0.1
}
