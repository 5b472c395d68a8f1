package bytecode

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/inksource"
)

// The flags of a choice point.
const (
	conditionFlag = 1
	fallbackFlag  = 8
)

// jumpsPerCheck is how often a turn that makes many jumps is checked against its limit.
const jumpsPerCheck = 100

// Probes say what a probed story reports. It does so by printing signals among its text, which every runtime can do,
// and which look-ahead rewinds with the rest.
type Probes struct {
	// Reached has the marks that need no reporting any more. The others are reported when they are passed,
	// and when their choice is weighed for a menu.
	Reached []bool
	// Tracing reports every mark each time instead, from the turn TraceFrom on, and on a line of its own,
	// so that it arrives even if the runtime then crashes.
	Tracing   bool
	TraceFrom int
	// TraceAfterJumps leaves the start of each turn out of the trace.
	TraceAfterJumps int
	// Luck decides what the externals return once the Answers run out. It is below Seeds.
	Luck int
	// NoLuck has them return what they do in plain play instead.
	NoLuck bool
	// Jumps is how many diverts and calls one turn may make, before the story is stopped as stuck.
	Jumps int
}

// Probed is a story that reports what it does.
type Probed struct {
	*Story
	Marks   []inksource.Mark
	Headers []inksource.Header
	// Listing stands in for the source of a story that came as JSON.
	Listing string
}

// Probe reads the compiled form of a marked story. With no marks, it makes a listing of the story, and marks that.
func Probe(text string, game Game, marked inksource.Marked) (*Probed, error) {
	s, err := parse(text)
	if err != nil {
		return nil, err
	}
	s.probed = true
	p := &Probed{Story: s, Marks: marked.Marks, Headers: marked.Headers}
	return p, s.finish(game, func() {
		offers := choicePoints(s.root)
		if len(p.Marks) > 0 {
			p.replaceMarks(offers)
		} else {
			p.list(offers)
		}
		probeReturns(s.root, "")
		deferSignalsInStrings(s.root)
		countJumps(s.root, offers)
	})
}

// Render returns the JSON that plays under these conditions, and reports as the probes say.
func (p *Probed) Render(conditions Conditions, probes Probes) string {
	return p.template.render(&rendering{Conditions: conditions, Probes: probes, story: p.Story})
}

// choicePoint is where a choice is offered.
type choicePoint struct {
	*op
	in *container
}

// choicePoints returns the choice points by the container that each leads to.
func choicePoints(root *container) map[*container]choicePoint {
	points := map[*container]choicePoint{}
	for _, c := range root.all() {
		for _, o := range c.ops {
			if o.has("*") && o.target != nil {
				points[o.target] = choicePoint{op: o, in: c}
			}
		}
	}
	return points
}

// start returns the index at which the choice's text and conditions begin to be evaluated.
func (p choicePoint) start() int {
	at := slices.Index(p.in.ops, p.op)
	if at == 0 || p.in.ops[at-1].word != "/ev" {
		return at
	}
	open := 0
	for i := at - 1; i >= 0; i-- {
		switch p.in.ops[i].word {
		case "/ev":
			open++
		case "ev":
			open--
		}
		if open == 0 {
			return i
		}
	}
	return at
}

// replaceMarks turns each assignment that inksource added into a probe.
func (p *Probed) replaceMarks(offers map[*container]choicePoint) {
	const length = 4 // ev, the mark's index, /ev and the assignment
	for _, c := range p.root.all() {
		for _, o := range slices.Clone(c.ops) {
			if o.name("VAR=") != inksource.Variable || !o.has("re") {
				continue
			}
			at := slices.Index(c.ops, o) - (length - 1)
			if at < 0 {
				continue
			}
			mark, err := strconv.Atoi(c.ops[at+1].raw)
			if err != nil || mark < 0 || mark >= len(p.Marks) {
				continue
			}
			for _, part := range c.ops[at : at+length] {
				*part = op{}
			}
			if p.Marks[mark].Follows {
				p.probeStart(c, mark, offers)
			} else {
				*c.ops[at] = *p.probe(lineSignal, mark)
			}
		}
	}
}

// probeStart puts a probe at the start of a container, and if that is a choice's, one where the choice is offered.
func (p *Probed) probeStart(c *container, mark int, offers map[*container]choicePoint) {
	if point, ok := offers[c]; ok {
		point.in.insert(point.start(), p.probe(offerSignal, mark))
	} else {
		c = c.entrance()
	}
	c.insert(0, p.probe(lineSignal, mark))
}

func (p *Probed) probe(kind string, mark int) *op {
	said := signal(kind, strconv.Itoa(mark))
	trace := block(perform("trace", stringValue(said)))
	report := quote("^" + said)
	if p.Marks[mark].InFunction {
		// A function may be building a string, and may run thousands of times in a turn.
		report = once(perform("say", stringValue(said)))
	}
	return &op{signal: said, fill: func(r *rendering) string {
		switch {
		case r.Tracing:
			return trace
		case r.Reached == nil || !r.Reached[mark]:
			return report
		}
		return `"nop"`
	}}
}

// probeReturns has a trace name a line again when a function or tunnel returns to it. said is the last probe's signal.
func probeReturns(c *container, said string) {
	for i := 0; i < len(c.ops); i++ {
		o := c.ops[i]
		said = cmp.Or(o.signal, said)
		switch {
		case o.child != nil:
			probeReturns(o.child, said)
		case o.has("f()") && said != "":
			c.insert(i+1, traceOnly(stringValue(said), call("trace"), `"pop"`))
		case o.has("->t->") && said != "":
			c.insert(i+1, traceOnly(perform("trace", stringValue(said))))
		}
	}
	for _, child := range c.named {
		if child.isNamedByWriter() {
			probeReturns(child, "")
		} else {
			probeReturns(child, said)
		}
	}
}

func traceOnly(code ...string) *op {
	traced := block(code...)
	return &op{fill: func(r *rendering) string {
		if r.Tracing {
			return traced
		}
		return `"nop"`
	}}
}

var probeGlobals = join(
	"0", object("VAR=", prefix+"jumps"),
	"0", object("VAR=", prefix+"turn"),
	"0", object("VAR=", prefix+"strings"),
	stringValue(""), object("VAR=", prefix+"unsaid"))

// lineBreak has a runtime give up its line, which it does only once it has seen more text after it.
var lineBreak = join(`"\n"`, quote("^"+signal("", "")))

func (r *rendering) probeFunctions() string {
	flush := ""
	if r.Tracing {
		flush = lineBreak
	}
	return function("say", take("signal"),
		assign("unsaid", expr("$unsaid %signal +")),
		when(join(expr("$strings 0 == $unsaid"), stringValue(""), expr("!= &&")),
			evaluate(expr("$unsaid out")), assign("unsaid", stringValue("")), flush),
		give(expr("void")),
	) + function("trace", take("signal"),
		when(expr(fmt.Sprintf("$turn %d >= $jumps %d >= &&", r.TraceFrom, r.TraceAfterJumps)),
			perform("say", expr("%signal"))),
		give(expr("void")),
	)
}

// deferSignalsInStrings holds signals back while a string is built from a function's output, so that none gets into it.
func deferSignalsInStrings(root *container) {
	enter := join(expr("$strings 1 +"), store(prefix+"strings"))
	leave := join(expr("$strings 1 -"), store(prefix+"strings"), stringValue(""), call("say"), `"pop"`)
	for _, c := range root.all() {
		var edited []*op
		var open []int
		for _, o := range c.ops {
			edited = append(edited, o)
			if o.word == "str" {
				open = append(open, len(edited)-1)
			} else if o.word == "/str" && len(open) > 0 {
				start := open[len(open)-1]
				open = open[:len(open)-1]
				if calls(edited[start:]) {
					edited = append(slices.Insert(edited, start, ops(enter)...), ops(leave)...)
				}
			}
		}
		c.ops = edited
	}
}

// calls reports whether instructions call a function, also in the text that a choice shares with its content.
func calls(code []*op) bool {
	return slices.ContainsFunc(code, func(o *op) bool {
		inner := o.child
		if o.target != nil && o.target.name == "s" {
			inner = o.target
		}
		if inner == nil {
			return o.has("f()") || o.has("x()")
		}
		return slices.ContainsFunc(inner.all(), func(c *container) bool {
			return slices.ContainsFunc(c.ops, func(o *op) bool { return o.has("f()") || o.has("x()") })
		})
	})
}

// generatedName matches the names that a compiler gives to containers. A loop must pass through some other.
var generatedName = regexp.MustCompile(`^(?:|[cg]-\d+|\$r\d*|global decl)$`)

var generatedInnerName = regexp.MustCompile(`^(?:b|s\d*)$`)

func (c *container) isNamedByWriter() bool {
	if generatedName.MatchString(c.name) {
		return false
	}
	return c.parent.parent == nil || !generatedInnerName.MatchString(c.name)
}

// countJumps stops a story that loops without end, which would otherwise cost a timeout on every path that led there.
// It also counts the turns, since not every runtime has TURNS right.
func countJumps(root *container, offers map[*container]choicePoint) {
	count := block(assign("jumps", expr("$jumps 1 +")),
		when(expr("$jumps "+strconv.Itoa(jumpsPerCheck)+" % 0 =="),
			when(expr("$jumps $most_jumps >="), quote("^"+signal(stuckSignal, "")), `"end"`),
			// A runtime slows down as a line grows, and a loop's signals would all be on one.
			when(expr("$strings 0 =="), lineBreak)))
	reset := ops(join(assign("jumps", "0"), assign("turn", expr("$turn 1 +"))))
	for _, c := range root.all() {
		if c.isNamedByWriter() {
			c.entrance().insert(0, &op{raw: count})
		}
		if point, ok := offers[c]; ok && point.number("flg")&fallbackFlag == 0 {
			c.insert(0, reset...)
		}
	}
}

// listedText returns the text among instructions, with … for what is worked out as the story runs.
func listedText(code []*op) string {
	var out strings.Builder
	for _, o := range code {
		switch {
		case o.isText():
			out.WriteString(o.word[1:])
		case o.word == "out":
			out.WriteString("…")
		case o.target != nil && o.target.name == "s" && o.has("->"):
			out.WriteString(listedText(o.target.ops))
		}
	}
	return strings.Join(strings.Fields(out.String()), " ")
}
