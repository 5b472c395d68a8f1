package cause

import (
	"math"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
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
		price := math.Log(shared[f.kind] + 60)
		if f.kind != tagFeature {
			price += 3 // A tag says what a case is about; the rest only happens to be in it.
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
