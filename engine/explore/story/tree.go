package story

import (
	"cmp"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
)

const (
	// mostTries bounds how often one choice at one node is taken again, for other values of the externals.
	mostTries = 400
	// mostGambles is how many of those tries, for one choice anywhere, go before other work.
	mostGambles = 24
	// contenders is how many groups are drawn, for the least tried of them to be picked.
	contenders = 12
)

// node is where a story stands after a turn. An opening is the node before a story's first turn.
type node struct {
	parent *node
	// step leads here from the parent, under this luck.
	step
	luck int
	// start and seed are set for an opening.
	start, seed int
	// depth counts the choices taken. It is -1 for an opening.
	depth int
	// state is the guide's saved state, for some nodes.
	state string

	// groups has one for each choice on offer.
	groups   []*group
	branches []branch
	children []*node
}

// branch is what has been tried of one choice at one node.
type branch struct {
	tries int32
	// seen is the share of the externals' possible answers that the tries have drawn.
	seen float32
}

// choice is one choice of one menu, wherever that is offered.
type choice struct {
	text  string
	taken int
	// gambles counts how often it was taken again for another outcome.
	gambles int
}

// group is a choice after one particular text. Text that differs is the best sign that the state does.
type group struct {
	*choice
	index int
	tried int
	// nodes are where it is offered. Those where it has been tried are dropped when they are met.
	nodes           []*node
	listed, gambled bool
}

// tree is all the turns that have been played, and knows which choices have not.
type tree struct {
	random   *rand.Rand
	maxDepth int
	openings []*node
	menus    map[string][]*choice
	groups   map[uint64][]*group
	// open has the groups that may have an untried node.
	open []*group
	// leads are tried before any of those. reached is the guide's.
	leads   []lead
	reached []bool
	// gambles are the groups whose outcome depends on chance: on the seed, or on what externals return.
	gambles []*group
	widest  int
}

// lead is a choice that was never taken, in a menu for which lines were weighed that no path had reached.
type lead struct {
	*group
	// marks are those lines. An opening has none.
	marks []int
}

func newTree(random *rand.Rand, maxDepth int, reached []bool) *tree {
	return &tree{
		random: random, maxDepth: maxDepth, reached: reached,
		menus: map[string][]*choice{}, groups: map[uint64][]*group{},
	}
}

func (n *node) isOpening() bool { return n.parent == nil }

func (n *node) route() route {
	steps := make([]step, n.depth+1)
	for ; !n.isOpening(); n = n.parent {
		steps[n.depth] = n.step
	}
	return route{start: n.start, seed: n.seed, steps: steps}
}

// child returns the node that a step has led to, or nil.
func (n *node) child(s step) *node {
	for _, child := range n.children {
		if child.number == s.number && slices.Equal(child.answers, s.answers) {
			return child
		}
	}
	return nil
}

// find returns the node at the end of a route, or nil if no path has been there.
func (t *tree) find(r route) *node {
	i := slices.IndexFunc(t.openings, func(n *node) bool { return n.start == r.start && n.seed == r.seed })
	if i < 0 {
		return nil
	}
	n := t.openings[i]
	for _, s := range r.steps {
		n = n.child(s)
		if n == nil {
			return nil
		}
	}
	return n
}

func (n *node) isOpen(index int) bool {
	b := n.branches[index]
	return b.tries == 0 || b.seen > 0 && b.seen < 0.999 && b.tries < mostTries
}

// try counts a choice as taken at a node.
func (n *node) try(index int) {
	n.branches[index].tries++
	n.groups[index].tried++
	n.groups[index].taken++
}

// offer gives a node its choices, which follow this text. weighed are the marks of choices not yet reached.
func (t *tree) offer(n *node, text string, options []string, weighed []int) {
	if len(options) == 0 {
		return
	}
	words := strings.Join(options, "\x00")
	menu, known := t.menus[words]
	if !known {
		for _, option := range options {
			menu = append(menu, &choice{text: option})
		}
		t.menus[words] = menu
		t.widest = max(t.widest, len(options))
	}
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, diff.Squash(text)+words)
	if t.groups[hash.Sum64()] == nil {
		for i, c := range menu {
			t.groups[hash.Sum64()] = append(t.groups[hash.Sum64()], &group{choice: c, index: i})
		}
	}
	n.groups = t.groups[hash.Sum64()]
	n.branches = make([]branch, len(options))
	if n.depth >= t.maxDepth {
		return
	}
	for _, g := range n.groups {
		t.list(g, n)
		if g.taken == 0 && (len(weighed) > 0 || n.isOpening()) {
			t.leads = append(t.leads, lead{g, weighed})
		}
	}
}

func (t *tree) list(g *group, n *node) {
	g.nodes = append(g.nodes, n)
	if !g.listed {
		g.listed = true
		t.open = append(t.open, g)
	}
}

// grow returns the node that a step leads to, and whether it is new. ways is how many answers the turn could have had.
func (t *tree) grow(from *node, index int, s step, ways int) (*node, bool) {
	child := from.child(s)
	isNew := child == nil
	if isNew {
		child = &node{parent: from, step: s, depth: from.depth + 1}
		from.branches[index].seen += 1 / float32(ways)
		from.children = append(from.children, child)
	}
	if from.isOpen(index) {
		t.list(from.groups[index], from)
	}
	if g := from.groups[index]; !g.gambled && (ways > 1 || from.isOpening()) {
		g.gambled = true
		t.gambles = append(t.gambles, g)
	}
	return child, isNew
}

// pick returns the untried choice that is likeliest to lead somewhere new, or nil if none is left.
func (t *tree) pick() (*node, int) {
	for ; len(t.leads) > 0; t.leads = t.leads[1:] {
		l := t.leads[0]
		promising := len(l.marks) == 0 || slices.ContainsFunc(l.marks, func(mark int) bool { return !t.reached[mark] })
		if l.taken == 0 && promising && t.prune(l.group) {
			return l.nodes[len(l.nodes)-1], l.index
		}
	}
	for len(t.open) > 0 {
		best := t.random.IntN(len(t.open))
		for range contenders {
			if other := t.random.IntN(len(t.open)); lessTried(t.open[other], t.open[best]) < 0 {
				best = other
			}
		}
		g := t.open[best]
		if t.prune(g) {
			return g.nodes[len(g.nodes)-1], g.index
		}
		g.listed = false
		t.open[best] = t.open[len(t.open)-1]
		t.open = t.open[:len(t.open)-1]
	}
	return nil, 0
}

// pickGamble returns a choice to take again for another outcome, or nil. In a big story, pick would never get to it.
func (t *tree) pickGamble() (*node, int) {
	for len(t.gambles) > 0 {
		g := t.gambles[0]
		t.gambles = t.gambles[1:]
		if t.prune(g) && (g.gambles < mostGambles || g.nodes[0].isOpening()) {
			g.gambles++
			t.gambles = append(t.gambles, g)
			return g.nodes[len(g.nodes)-1], g.index
		}
		g.gambled = false
	}
	return nil, 0
}

func lessTried(a, b *group) int { return cmp.Or(a.tried-b.tried, a.taken-b.taken) }

// prune moves a random node where a group is untried to the end of its list, and reports whether there is one.
func (t *tree) prune(g *group) bool {
	for len(g.nodes) > 0 {
		last := len(g.nodes) - 1
		drawn := t.random.IntN(len(g.nodes))
		g.nodes[drawn], g.nodes[last] = g.nodes[last], g.nodes[drawn]
		if g.nodes[last].isOpen(g.index) {
			return true
		}
		g.nodes = g.nodes[:last]
	}
	return false
}

// pickAt returns the least tried of the choices that are open at a node, or -1.
func (t *tree) pickAt(n *node) int {
	best := -1
	for _, i := range t.random.Perm(len(n.groups)) {
		if n.isOpen(i) && (best < 0 || lessTried(n.groups[i], n.groups[best]) < 0) {
			best = i
		}
	}
	return best
}
