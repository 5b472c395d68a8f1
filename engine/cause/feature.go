package cause

import (
	"math"
	"path"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// A feature is something that a case has, and that a bug could depend on.
type feature struct {
	kind featureKind
	name string
	// operand is what an operation acts on, such as "a float", where the bytecode shows it.
	operand string
}

type featureKind int

// The kinds, in the order in which they make a clear title.
const (
	tagFeature featureKind = iota
	stepFeature
	syntaxFeature
	operationFeature
	traitFeature
	featureKinds
)

// index holds what is known of a run's cases before any result is looked at.
type index struct {
	features []feature
	ids      map[feature]int32
	// ofCase lists each case's features, in rising order.
	ofCase [][]int32
	// price is the cost of naming each feature: the more there are of its kind, the more are shared by chance.
	price []float64
	// expected counts the cases' expected errors, to tell an everyday error from a telling one.
	expected      map[string]int
	expectedTotal int
}

func newIndex(run *result.Run) *index {
	x := &index{ids: map[feature]int32{}, ofCase: make([][]int32, len(run.Cases)), expected: map[string]int{}}
	var found []int32
	var lastCase, uses []int
	for at, c := range run.Cases {
		found = found[:0]
		scanCase(c, func(f feature) {
			id, known := x.ids[f]
			if !known {
				id = int32(len(x.features))
				x.ids[f] = id
				x.features = append(x.features, f)
				lastCase = append(lastCase, -1)
				uses = append(uses, 0)
			}
			if lastCase[id] != at {
				lastCase[id] = at
				uses[id]++
				found = append(found, id)
			}
		})
		slices.Sort(found)
		x.ofCase[at] = slices.Clone(found)
		x.countExpectedErrors(c)
	}
	x.setPrices(uses)
	return x
}

func (x *index) setPrices(uses []int) {
	var shared [featureKinds]float64
	for id, f := range x.features {
		if uses[id] > 1 {
			shared[f.kind]++
		}
	}
	for _, f := range x.features {
		price := math.Log(shared[f.kind] + 20)
		if f.kind != tagFeature {
			price += 1
		}
		x.price = append(x.price, price)
	}
}

func (x *index) countExpectedErrors(c *result.Case) {
	for _, step := range c.Steps {
		for _, answer := range step.Expected {
			if errorIn(answer) != "" {
				x.expected[answer]++
				x.expectedTotal++
			}
		}
	}
}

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
		return "use the operation " + f.name
	}
	return "use " + f.topic()
}

// topic names the feature in a title.
func (f feature) topic() string {
	switch {
	case f.operand != "":
		return f.name + " on " + f.operand
	case f.kind == syntaxFeature:
		return "“" + f.name + "”"
	}
	return f.name
}
