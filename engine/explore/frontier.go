package explore

import (
	"math/rand/v2"
	"slices"
)

// node is a place in the tree of playthroughs: the state after some choices.
type node struct {
	parent *node
	number int
	depth  int
	// children has an entry for each option of the menu here. It is empty until that menu has been seen.
	children []*node
	tried    bool
}

func (n *node) path() path {
	p := make(path, n.depth)
	for ; n.parent != nil; n = n.parent {
		p[n.depth-1] = n.number
	}
	return p
}

// choice is one option as the reader meets it: the same words after the same line.
type choice struct {
	text  string
	taken int
	// untried are the places where it was on offer and was not yet taken.
	untried []*node
}

// frontier steers toward the choices that have been taken least.
type frontier struct {
	root    node
	byWords map[[2]string]*choice
	// choices are in order of discovery, so that a seed always gives the same walk.
	choices  []*choice
	maxDepth int
	widest   int
}

// restart forgets the tree, for another draw of the story. It remembers how often each choice was taken.
func (f *frontier) restart() {
	f.root = node{}
	for _, c := range f.choices {
		c.untried = nil
	}
}

// learn adds a playthrough.
func (f *frontier) learn(taken path, at []menu) {
	n := &f.root
	for depth, m := range at {
		f.widest = max(f.widest, len(m.options))
		isNew := len(n.children) == 0
		for i, option := range m.options {
			c := f.choice(m.after, option)
			if isNew {
				n.children = append(n.children, &node{parent: n, number: i + 1, depth: depth + 1})
				if depth < f.maxDepth {
					c.untried = append(c.untried, n.children[i])
				}
			}
			if depth < len(taken) && taken[depth] == i+1 {
				c.taken++
			}
		}
		if depth >= len(taken) || taken[depth] > len(n.children) {
			return
		}
		n = n.children[taken[depth]-1]
		n.tried = true
	}
}

func (f *frontier) choice(after, text string) *choice {
	key := [2]string{after, text}
	if f.byWords[key] == nil {
		f.byWords[key] = &choice{text: text}
		f.choices = append(f.choices, f.byWords[key])
	}
	return f.byWords[key]
}

// next returns the starts of up to count new playthroughs. It returns none when every path has been played.
func (f *frontier) next(count int, random *rand.Rand) []path {
	open := slices.Clone(f.choices)
	random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	slices.SortStableFunc(open, func(a, b *choice) int { return a.taken - b.taken })
	var starts []path
	for _, c := range open {
		if len(starts) == count {
			break
		}
		if c.untried = slices.DeleteFunc(c.untried, func(n *node) bool { return n.tried }); len(c.untried) == 0 {
			continue
		}
		// A new choice is reached the shortest way. A known one is reached in any state, since state decides what follows.
		n := c.untried[random.IntN(len(c.untried))]
		if c.taken == 0 {
			n = slices.MinFunc(c.untried, func(a, b *node) int { return a.depth - b.depth })
		}
		n.tried = true
		starts = append(starts, n.path())
	}
	return starts
}

// coverage counts the distinct choice texts that were taken, and that were on offer.
func (f *frontier) coverage() (taken, offered int) {
	texts := map[string]bool{}
	for _, c := range f.choices {
		if !texts[c.text] && c.taken > 0 {
			taken++
		}
		texts[c.text] = texts[c.text] || c.taken > 0
	}
	return taken, len(texts)
}
