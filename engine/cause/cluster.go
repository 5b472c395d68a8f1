package cause

import (
	"cmp"
	"math"
	"slices"
)

// cluster is a set of one subject's failures, with the cost in nats of describing them as one bug.
type cluster struct {
	members []*member
	// shared are the features that all members have, in rising order.
	shared []int32
	// looks counts the members by symptom, in rising order of look.
	looks []lookCount
	// where is the part of the cost that says which cases fail. The rest says how they look.
	where, cost float64
}

type member struct {
	Failure
	symptom
	features []int32
	look     int
}

type lookCount struct{ look, count int }

// cluster joins failures for as long as that shortens their description.
func (m *model) cluster(members []*member) []*cluster {
	all := make([]*cluster, len(members))
	for i, one := range members {
		c := &cluster{members: []*member{one}, shared: one.features, looks: []lookCount{{one.look, 1}}}
		c.where = m.whereCost(c.shared, 1)
		c.cost = c.where + m.lookCost(c.looks, 1)
		all[i] = c
	}
	m.clusters = len(all)
	return m.pool(m.joinAll(all))
}

// pool joins the clusters of one shape if there are too many of them to be separate bugs. That happens when
// a driver fails whatever a case uses, or when there are hardly any passes to compare with.
func (m *model) pool(all []*cluster) []*cluster {
	byShape := map[symptom][]*cluster{}
	for _, c := range all {
		shape := c.members[0].outline()
		byShape[shape] = append(byShape[shape], c)
	}
	tooMany := min(max(m.passed, 3), 30)
	var pooled []*cluster
	for _, c := range all {
		switch alike := byShape[c.members[0].outline()]; {
		case len(alike) < tooMany:
			pooled = append(pooled, c)
		case c == alike[0]:
			joined := &cluster{}
			for _, part := range alike {
				joined.members = append(joined.members, part.members...)
			}
			pooled = append(pooled, joined)
		}
	}
	return pooled
}

// block is how many clusters are compared with each other at once, which takes quadratic time.
const block = 96

// joinAll joins clusters. Of very many, it compares only those that sort near each other, by look and by feature.
func (m *model) joinAll(all []*cluster) []*cluster {
	byLook := func(a, b *cluster) int { return cmp.Compare(a.looks[0].look, b.looks[0].look) }
	for len(all) > block {
		before := len(all)
		m.sortByFeature(all)
		slices.SortStableFunc(all, byLook)
		all = m.joinBlocks(all)
		m.sortByFeature(all)
		all = m.joinBlocks(all)
		if len(all) > max(block, before*9/10) {
			return all
		}
	}
	return m.join(all)
}

func (m *model) sortByFeature(all []*cluster) {
	best := make(map[*cluster]int32, len(all))
	for _, c := range all {
		best[c] = m.likeliest(c.shared)
	}
	slices.SortStableFunc(all, func(a, b *cluster) int { return cmp.Compare(best[a], best[b]) })
}

func (m *model) joinBlocks(all []*cluster) []*cluster {
	var joined []*cluster
	for part := range slices.Chunk(all, block) {
		joined = append(joined, m.join(part)...)
	}
	return joined
}

// join makes the join that saves most, again and again, until none saves enough.
func (m *model) join(all []*cluster) []*cluster {
	n := len(all)
	savings := make([]float64, n*n)
	var trial cluster
	weigh := func(i, j int) {
		m.unite(&trial, all[i], all[j])
		savings[min(i, j)*n+max(i, j)] = all[i].cost + all[j].cost - trial.cost
	}
	for i := range n {
		for j := range i {
			weigh(i, j)
		}
	}
	for {
		best := 0
		for at, saving := range savings {
			if saving > savings[best] {
				best = at
			}
		}
		if savings[best] <= m.threshold() {
			return slices.DeleteFunc(all, func(c *cluster) bool { return c == nil })
		}
		m.clusters--
		kept, gone := best/n, best%n
		joined := &cluster{members: append(all[kept].members, all[gone].members...)}
		m.unite(joined, all[kept], all[gone])
		all[kept] = joined
		all[gone] = nil
		for other := range n {
			savings[min(other, gone)*n+max(other, gone)] = math.Inf(-1)
			if other != kept && all[other] != nil {
				weigh(kept, other)
			}
		}
	}
}

// unite sets all of into but its members to the union of two clusters.
func (m *model) unite(into, a, b *cluster) {
	into.shared = intersect(into.shared[:0], a.shared, b.shared)
	into.looks = addLooks(into.looks[:0], a.looks, b.looks)
	size := len(a.members) + len(b.members)
	// One bug can be reached in two ways. Then only the look of the failures speaks for the join.
	into.where = min(m.whereCost(into.shared, size), a.where+b.where)
	into.cost = into.where + m.lookCost(into.looks, size)
}

func intersect(into, a, b []int32) []int32 {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			into = append(into, a[0])
			a, b = a[1:], b[1:]
		}
	}
	return into
}

func addLooks(into, a, b []lookCount) []lookCount {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].look < b[0].look:
			into = append(into, a[0])
			a = a[1:]
		case a[0].look > b[0].look:
			into = append(into, b[0])
			b = b[1:]
		default:
			into = append(into, lookCount{a[0].look, a[0].count + b[0].count})
			a, b = a[1:], b[1:]
		}
	}
	return append(append(into, a...), b...)
}
