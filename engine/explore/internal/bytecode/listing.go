package bytecode

import (
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/inksource"
)

// lister writes the knots, choices and text of a story that has no source, and probes each line that it writes.
type lister struct {
	*Probed
	offers     map[*container]choicePoint
	isFunction map[*container]bool
	lines      []string
	at         inksource.Mark
}

func (p *Probed) list(offers map[*container]choicePoint) {
	l := &lister{Probed: p, offers: offers, isFunction: map[*container]bool{}}
	for _, c := range p.root.all() {
		for _, o := range c.ops {
			if o.has("f()") {
				l.isFunction[o.target] = true
			}
		}
	}
	l.listOps(p.root)
	for _, knot := range p.root.named {
		if knot.name == globalsName {
			continue
		}
		l.at.InFunction = l.isFunction[knot]
		l.listSection(knot, "=== ", knot.name)
		for _, stitch := range knot.named {
			l.listSection(stitch, "= ", knot.name+"."+stitch.name)
		}
	}
	p.Listing = strings.Join(l.lines, "\n") + "\n"
}

// add writes a line, and returns its mark.
func (l *lister) add(line string) int {
	l.lines = append(l.lines, line)
	l.at.Line = len(l.lines)
	l.Marks = append(l.Marks, l.at)
	return len(l.Marks) - 1
}

func (l *lister) listSection(c *container, sign, name string) {
	l.lines = append(l.lines, "")
	l.at.Section = name
	mark := l.add(sign + c.name)
	l.Headers = append(l.Headers, inksource.Header{Line: l.at.Line, Name: name})
	l.listOps(c)
	l.probeStart(c, mark, l.offers)
}

func (l *lister) listContainer(c *container) {
	mark := -1
	point, isChoice := l.offers[c]
	switch {
	case c.name == "s":
		return // It is the start of a choice, and is listed with that.
	case isChoice:
		mark = l.add("* " + listedText(point.in.ops[point.start():slices.Index(point.in.ops, point.op)]))
	case c.isNamedByWriter():
		mark = l.add("- (" + c.name + ")")
	}
	l.listOps(c)
	for _, child := range c.named {
		l.listContainer(child)
	}
	if mark >= 0 {
		l.probeStart(c, mark, l.offers)
	}
}

// listOps writes a line for each run of text that is printed, as opposed to being part of a string or a tag.
func (l *lister) listOps(c *container) {
	hidden := 0
	inRun := false
	for _, o := range slices.Clone(c.ops) {
		switch {
		case o.word == "str", o.word == "#":
			hidden++
		case o.word == "/str", o.word == "/#":
			hidden--
		case hidden > 0:
		case o.child != nil:
			l.listContainer(o.child)
			inRun = false
		case o.word == "\n":
			inRun = false
		case !inRun && (o.word == "ev" || o.isText()):
			inRun = l.listRun(c, slices.Index(c.ops, o))
		}
	}
}

// listRun writes the line that starts at an index, if it prints anything before the next line or branch.
func (l *lister) listRun(c *container, start int) bool {
	length := slices.IndexFunc(c.ops[start:], func(o *op) bool {
		return o.word == "\n" || o.word == "str" || o.word == "#" || o.child != nil || o.has("*")
	})
	if length < 0 {
		length = len(c.ops) - start
	}
	line := listedText(c.ops[start : start+length])
	if line != "" {
		c.insert(start, l.probe(lineSignal, l.add(line)))
	}
	return line != ""
}
