package cause

import (
	"cmp"
	"math"
	"slices"
)

// model prices the description of one subject's failures as bugs.
type model struct {
	index *index
	// passes and fails count, for each feature, the subject's cases that have it.
	passes, fails []int
	passed        int
	// looks are the distinct symptoms, sorted so that those of one class and shape are together.
	looks []symptom
	// logFactorial is a table, since costs are worked out for each pair of failures.
	logFactorial                                    []float64
	bug, share, none, aClass, aShape, aMsg, aDetail float64
	failed                                          int
}

func newModel(x *index, r *record) (*model, []*member) {
	m := &model{index: x, passes: x.count(r.passed), fails: x.count(r.failed), passed: len(r.passed), failed: len(r.failed)}
	m.bug, m.share, m.none = -1.5, 0.5, 2
	m.aClass, m.aShape, m.aMsg, m.aDetail = 0.3, 1.5, 0.1, 1
	m.logFactorial = make([]float64, len(r.passed)+len(r.failed)+2)
	for n := 2; n < len(m.logFactorial); n++ {
		m.logFactorial[n] = m.logFactorial[n-1] + math.Log(float64(n))
	}
	watcher := observer{index: x}
	members := make([]*member, len(r.failures))
	for i, f := range r.failures {
		members[i] = &member{Failure: f, symptom: watcher.symptomOf(f), features: m.telling(x.ofCase[r.failed[i]])}
		m.looks = append(m.looks, members[i].symptom)
	}
	slices.SortStableFunc(m.looks, compareLooks)
	m.looks = slices.CompactFunc(m.looks, func(a, b symptom) bool { return compareLooks(a, b) == 0 })
	for _, one := range members {
		one.look, _ = slices.BinarySearchFunc(m.looks, one.symptom, compareLooks)
	}
	return m, members
}

func compareLooks(a, b symptom) int {
	return cmp.Or(
		cmp.Compare(a.class, b.class),
		cmp.Compare(a.shape.name, b.shape.name),
		cmp.Compare(a.detail.name, b.detail.name),
	)
}

func (x *index) count(cases []int) []int {
	counts := make([]int, len(x.features))
	for _, at := range cases {
		for _, id := range x.ofCase[at] {
			counts[id]++
		}
	}
	return counts
}

// telling leaves out the features that most passing cases have too.
func (m *model) telling(features []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(features), func(id int32) bool { return m.passes[id]*3 > m.passed })
}

func (m *model) cost(shared []int32, looks []lookCount, size int) float64 {
	_, where := m.bestFeature(shared, size)
	return m.bug + where + m.lookCost(looks, size)
}

// bestFeature returns the feature with which it is cheapest to say which cases fail, or -1, and that cost.
func (m *model) bestFeature(shared []int32, size int) (feature int32, cost float64) {
	feature = -1
	cost = m.none + m.pick(size, m.passed, m.failed)
	for _, id := range shared {
		if with := m.index.price[id] + m.pick(size, m.passes[id], m.fails[id]); with < cost {
			feature = id
			cost = with
		}
	}
	return feature, cost
}

func (m *model) pickAlone(size, passes int) float64 {
	return m.logFactorial[size+passes+1] - m.logFactorial[size] - m.logFactorial[passes]
}

// pick is the cost of saying which cases fail, among those and the passes, at an unknown rate.
func (m *model) pick(size, passes, fails int) float64 {
	alone := m.pickAlone(size, passes)
	return (1-m.share)*alone + m.share*m.pickAlone(fails, passes)*float64(size)/float64(fails)
}

// likeliest returns the feature whose cases fail most often, or -1.
func (m *model) likeliest(features []int32) int32 {
	if len(features) == 0 {
		return -1
	}
	rate := func(id int32) float64 { return float64(m.fails[id]-1) / float64(m.fails[id]+m.passes[id]+1) }
	return slices.MaxFunc(features, func(a, b int32) int { return cmp.Compare(rate(a), rate(b)) })
}

func (m *model) lookCost(looks []lookCount, size int) float64 {
	cost := rising(m.aClass, size)
	for len(looks) > 0 {
		class := m.looks[looks[0].look].class
		spread := m.aShape
		if class != wrongAnswer {
			spread = m.aMsg
		}
		inClass := 0
		for len(looks) > 0 && m.looks[looks[0].look].class == class {
			shape := m.looks[looks[0].look].shape
			inShape := 0
			for len(looks) > 0 && m.looks[looks[0].look].class == class && m.looks[looks[0].look].shape.name == shape.name {
				cost += m.branch(m.looks[looks[0].look].detail.surprise, m.aDetail, looks[0].count)
				inShape += looks[0].count
				looks = looks[1:]
			}
			cost += rising(m.aDetail, inShape) + m.branch(shape.surprise, spread, inShape)
			inClass += inShape
		}
		cost += rising(spread, inClass) + m.branch(class.surprise(), m.aClass, inClass)
	}
	return cost
}

func (m *model) branch(surprise, spread float64, n int) float64 {
	return -rising(spread*math.Exp(-surprise), n)
}

func rising(a float64, n int) float64 {
	x, _ := math.Lgamma(a + float64(n))
	y, _ := math.Lgamma(a)
	return x - y
}

func (m *model) finding(c *cluster) finding {
	f := finding{members: c.members}
	f.feature, _ = m.bestFeature(c.shared, len(c.members))
	if f.feature >= 0 {
		f.passes = m.passes[f.feature]
		f.others = m.fails[f.feature] - len(c.members)
	}
	return f
}
