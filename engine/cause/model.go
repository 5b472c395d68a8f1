package cause

import (
	"cmp"
	"math"
	"slices"
)

// model prices, in nats, the description of one subject's failures as a number of bugs. A bug is described by which
// cases it fails and by how they look. Failures that one description covers cheaply are likely to be one bug.
type model struct {
	index *index
	// passed and failed count the subject's cases.
	passed, failed int
	// passes and fails hold, for each feature, the subject's cases that have it.
	passes, fails []caseSet
	// both remembers the counts for two features together.
	both map[[2]int32]tally
	// looks are the distinct symptoms, sorted so that those of one class and shape are together.
	looks []symptom
	// clusters is how many there are at present.
	clusters int

	// These are tables, since costs are worked out for each pair of failures.
	logFactorial                                   []float64
	classes, answerShapes, shapes, details, places spread
}

func newModel(x *index, s subject, r *record) (*model, []*member) {
	failed := len(r.failed)
	m := &model{
		index:        x,
		passed:       len(r.passed),
		failed:       failed,
		both:         map[[2]int32]tally{},
		logFactorial: logRising(1, len(r.passed)+failed+1),
		classes:      logRising(0.1, failed),
		answerShapes: logRising(2.4, failed),
		shapes:       logRising(0.03, failed),
		details:      logRising(0.33, failed),
		places:       logRising(0.1, failed),
	}
	m.fails = x.casesWith(r.failed, func(int32) bool { return true })
	m.passes = x.casesWith(r.passed, func(id int32) bool { return m.fails[id].count > 0 })
	watcher := observer{index: x, driver: s.driver}
	members := make([]*member, failed)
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

// telling leaves out the features that a third of the passing cases have too.
func (m *model) telling(features []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(features), func(id int32) bool { return m.passes[id].count*3 > m.passed })
}

// threshold is what a join has to save. It is higher for a driver with many bugs, or whose failures have mostly
// stayed apart, since its next failure is more likely to be yet another bug.
func (m *model) threshold() float64 {
	joined := float64(m.failed-m.clusters) / float64(m.failed)
	return math.Log(float64(m.clusters)+10) - math.Log(joined+0.2)/2 - 0.5
}

// tally counts the failing and the passing cases that have some features.
type tally struct{ fails, passes int }

func (m *model) tallyOf(id int32) tally { return tally{m.fails[id].count, m.passes[id].count} }

func (m *model) tallyOfBoth(a, b int32) tally {
	t, known := m.both[[2]int32{a, b}]
	if !known {
		t = tally{m.fails[a].overlap(m.fails[b]), m.passes[a].overlap(m.passes[b])}
		m.both[[2]int32{a, b}] = t
	}
	return t
}

// secondFeatureDiscount makes it cheaper to narrow a feature by another than to name the first.
const secondFeatureDiscount = 4

// whereCost is the least cost of saying which cases fail: among all, those with one feature, or those with two.
func (m *model) whereCost(shared []int32, size int) float64 {
	best := int32(-1)
	cost := m.pick(size, tally{m.failed, m.passed})
	for _, id := range shared {
		if with := m.index.price[id] + m.pick(size, m.tallyOf(id)); with < cost {
			best = id
			cost = with
		}
	}
	if best < 0 || size == 1 {
		return cost
	}
	for _, id := range shared {
		if price := m.index.price[best] + m.index.price[id] - secondFeatureDiscount; id != best && price < cost {
			cost = min(cost, price+m.pick(size, m.tallyOfBoth(best, id)))
		}
	}
	return cost
}

// pick is the cost of picking size failures from some cases. Other failures among those may be this bug or hide
// it, so it is the mean of two costs: as if they were absent, and a fair share of picking them all.
func (m *model) pick(size int, from tally) float64 {
	ways := func(fails int) float64 {
		return m.logFactorial[fails+from.passes+1] - m.logFactorial[fails] - m.logFactorial[from.passes]
	}
	share := ways(from.fails) * float64(size) / float64(from.fails)
	// Any large set is cheap to pick for each member. Without the last term, unrelated failures would pool.
	return (ways(size)+share)/2 + 0.4*m.logFactorial[size]
}

// likeliest returns the feature whose cases fail most often, or -1.
func (m *model) likeliest(features []int32) int32 {
	if len(features) == 0 {
		return -1
	}
	rate := func(id int32) float64 {
		t := m.tallyOf(id)
		return float64(t.fails-1) / float64(t.fails+t.passes+1)
	}
	return slices.MaxFunc(features, func(a, b int32) int { return cmp.Compare(rate(a), rate(b)) })
}

// spread is a table of log(a·(a+1)·…·(a+n-1)) by n. The higher a is, the more readily one bug gives
// different traits: this is the Ewens distribution with concentration a.
type spread []float64

func logRising(a float64, maxN int) []float64 {
	table := make([]float64, maxN+1)
	for n := range maxN {
		table[n+1] = table[n] + math.Log(a+float64(n))
	}
	return table
}

// branch is the cost of n failures that share a trait. The cost of all the branches of a level is in the spread.
func (m *model) branch(among spread, surprise float64, n int) float64 {
	return surprise - among[1] - m.logFactorial[n-1]
}

// lookCost is the cost of saying how failures look, level by level. What they share is said once.
func (m *model) lookCost(looks []lookCount, size int) float64 {
	cost := m.classes[size]
	var inClass, inShape int
	for i, entry := range looks {
		look := &m.looks[entry.look]
		shapes, details := m.spreads(look.class)
		cost += m.branch(details, look.detail.surprise, entry.count)
		inShape += entry.count
		inClass += entry.count
		endsClass := i+1 == len(looks) || m.looks[looks[i+1].look].class != look.class
		if endsClass || m.looks[looks[i+1].look].shape.name != look.shape.name {
			cost += details[inShape] + m.branch(shapes, look.shape.surprise, inShape)
			inShape = 0
		}
		if endsClass {
			cost += shapes[inClass] + m.branch(m.classes, look.class.surprise(), inClass)
			inClass = 0
		}
	}
	return cost
}

func (m *model) spreads(c class) (shapes, details spread) {
	switch c {
	case wrongAnswer:
		return m.answerShapes, m.details
	case crashes:
		return m.shapes, m.places
	}
	return m.shapes, m.details
}
