package bytecode

import (
	"slices"
	"strconv"
)

// maxCandidates bounds the values that one call of an external is given in turn.
const maxCandidates = 16

// holder is something that holds a value: a variable, or the result of a function or of one call of an external.
// It collects what the story does with that value.
type holder struct {
	// flowsTo are the holders that get its value, or are compared with it.
	flowsTo []flow
	// limits are the holders on the other side of a < or a >.
	limits []limit
	// equals are the constants that it is compared with, and bounds the numbers on each side of a < or a >.
	equals, bounds []Value
	assigned       []Value

	used, tested, counted, divides, listed bool
}

// flow leads to a holder that gets a value, with a whole number added.
type flow struct {
	to    *holder
	added int
}

// limit is a holder whose values are bounds. step leads from each to the far side of the bound.
type limit struct {
	*holder
	step int
}

// operand is what a scan knows of a value on the stack. It may be nothing.
type operand struct {
	holder   *holder
	constant *Value
}

// uses follows values through a story, in one pass and with no regard for the order of events.
type uses struct {
	story   *Story
	holders map[string]*holder
	// calls has a holder for each call of an external.
	calls map[*op]*holder
	stack []operand
}

var arity = map[string]int{
	"==": 2, "!=": 2, "?": 2, "!?": 2, "<": 2, ">": 2, "<=": 2, ">=": 2, "&&": 2, "||": 2, "!": 1,
	"+": 2, "-": 2, "*": 2, "/": 2, "%": 2, "MIN": 2, "MAX": 2, "POW": 2, "rnd": 2, "srnd": 1, "seq": 2, "listInt": 2,
	"_": 1, "FLOOR": 1, "CEILING": 1, "INT": 1, "FLOAT": 1, "turns": 1, "readc": 1,
	"L^": 2, "LIST_MIN": 1, "LIST_MAX": 1, "LIST_ALL": 1, "LIST_COUNT": 1, "LIST_VALUE": 1, "LIST_INVERT": 1, "lrnd": 1,
	"range": 3, "void": 0, "visit": 0, "turn": 0, "choiceCnt": 0, "/str": 0,
}

var listOperators = []string{
	"L^", "LIST_MIN", "LIST_MAX", "LIST_ALL", "LIST_COUNT", "LIST_VALUE", "LIST_INVERT", "lrnd", "range",
}

func findUses(s *Story) *uses {
	u := &uses{story: s, holders: map[string]*holder{}, calls: map[*op]*holder{}}
	u.scan(s.root)
	return u
}

func (u *uses) holder(key string) *holder {
	if u.holders[key] == nil {
		u.holders[key] = &holder{}
	}
	return u.holders[key]
}

func (u *uses) variable(name string, in *container) *holder {
	if u.story.isGlobal[name] {
		return u.holder(name)
	}
	return u.holder(in.knot() + " " + name)
}

func (u *uses) result(function *container) *holder { return u.holder(function.knot() + "()") }

func (u *uses) push(value operand) { u.stack = append(u.stack, value) }

// pop returns the top of the stack, with a holder even if nothing is known of it.
func (u *uses) pop() operand {
	var top operand
	if last := len(u.stack) - 1; last >= 0 {
		top = u.stack[last]
		u.stack = u.stack[:last]
	}
	if top.holder == nil {
		top.holder = &holder{}
	}
	return top
}

func (u *uses) popInto(to *holder) {
	from := u.pop()
	from.holder.used = true
	from.holder.flowsTo = append(from.holder.flowsTo, flow{to: to})
	if from.constant != nil {
		to.assigned = append(to.assigned, *from.constant)
	}
}

func (u *uses) scan(c *container) {
	for i := 0; i < len(c.ops); i++ {
		if value, length := u.story.constant(c.ops[i:]); length > 0 {
			u.push(operand{constant: &value})
			i += length - 1
		} else {
			u.step(c.ops[i], c)
		}
	}
	outer := u.stack
	for _, child := range c.named {
		u.stack = nil
		u.scan(child)
	}
	u.stack = outer
}

func (u *uses) step(o *op, in *container) {
	count, isOperator := arity[o.word]
	switch {
	case o.child != nil:
		u.scan(o.child)
	case isOperator:
		u.operate(o.word, count)
	case o.word == "pop", o.word == "out":
		u.pop()
	case o.word == "du":
		top := u.pop()
		u.stack = append(u.stack, top, top)
	case o.word == "~ret":
		u.popInto(u.result(in))
	case o.members != nil:
		u.stepObject(o, in)
	}
}

func (u *uses) stepObject(o *op, in *container) {
	switch {
	case o.has("VAR?"), o.has("^var"):
		u.push(operand{holder: u.variable(o.name("VAR?")+o.name("^var"), in)})
	case o.has("VAR="), o.has("temp="):
		u.popInto(u.variable(o.name("VAR=")+o.name("temp="), in))
	case o.has("CNT?"), o.has("^->"):
		u.push(operand{})
	case o.has("x()"):
		for range o.number("exArgs") {
			u.popInto(&holder{})
		}
		u.calls[o] = &holder{}
		u.push(operand{holder: u.calls[o]})
	case o.has("c"), o.has("*") && o.number("flg")&conditionFlag != 0:
		u.pop().holder.tested = true
	case o.target != nil && !o.has("*"):
		for _, parameter := range o.target.parameters() {
			u.popInto(u.variable(parameter, o.target))
		}
		if o.has("f()") {
			u.push(operand{holder: u.result(o.target)})
		}
	}
}

func (u *uses) operate(word string, count int) {
	args := make([]operand, count)
	for i := range slices.Backward(args) {
		args[i] = u.pop()
		args[i].holder.used = true
	}
	outcome := operand{holder: &holder{}}
	switch {
	case slices.Contains([]string{"==", "!=", "?", "!?", "<", ">", "<=", ">="}, word):
		// x > 3 and 3 < x change between 3 and 4, and x >= 3 between 2 and 3.
		step := map[string]int{">": 1, "<=": 1, "<": -1, ">=": -1}[word]
		args[0].compare(args[1], step)
		args[1].compare(args[0], -step)
	case word == "&&", word == "||", word == "!":
		for _, arg := range args {
			arg.holder.tested = true
		}
	case slices.Contains(listOperators, word):
		args[0].holder.listed = true
	default:
		calculate(word, args, outcome.holder)
	}
	u.push(outcome)
}

func calculate(word string, args []operand, outcome *holder) {
	if slices.ContainsFunc(args, func(a operand) bool { return a.constant != nil && a.constant.kind != numberKind }) {
		return
	}
	for i, arg := range args {
		arg.holder.counted = true
		onward := flow{to: outcome}
		if word == "+" {
			onward.added = args[1-i].wholeNumber()
		} else if word == "-" && i == 0 {
			onward.added = -args[1].wholeNumber()
		}
		arg.holder.flowsTo = append(arg.holder.flowsTo, onward)
	}
	if word == "/" || word == "%" {
		args[1].holder.divides = true
	}
}

// wholeNumber returns an operand's value if it is known to be a whole number, or else 0.
func (a operand) wholeNumber() int {
	if a.constant == nil {
		return 0
	}
	n, _ := strconv.Atoi(a.constant.Text)
	return n
}

// compare notes a comparison. step is 0 for equality, and else leads from the other side to the far side of the bound.
func (a operand) compare(other operand, step int) {
	h := a.holder
	h.counted = h.counted || step != 0
	switch {
	case other.constant == nil:
		h.flowsTo = append(h.flowsTo, flow{to: other.holder})
		if step != 0 {
			h.limits = append(h.limits, limit{other.holder, step})
		}
	case step != 0 && other.constant.kind == numberKind:
		h.bounds = append(h.bounds, *other.constant, other.constant.plus(step))
	default:
		h.equals = append(h.equals, *other.constant)
	}
}

// gather returns all that the story does with a holder's value, wherever it flows.
func (h *holder) gather() holder {
	var sum holder
	seen := map[*holder]bool{h: true}
	for queue := []flow{{to: h}}; len(queue) > 0; queue = queue[1:] {
		next, added := queue[0].to, queue[0].added
		sum.equals = append(sum.equals, shifted(next.equals, -added)...)
		sum.bounds = append(sum.bounds, shifted(next.allBounds(), -added)...)
		sum.assigned = append(sum.assigned, next.assigned...)
		sum.used = sum.used || next.used
		sum.tested = sum.tested || next.tested
		sum.counted = sum.counted || next.counted
		sum.divides = sum.divides || next.divides
		sum.listed = sum.listed || next.listed
		for _, onward := range next.flowsTo {
			if !seen[onward.to] {
				seen[onward.to] = true
				queue = append(queue, flow{onward.to, added + onward.added})
			}
		}
	}
	return sum
}

// allBounds returns a holder's bounds, with those that the values of its limits make.
func (h *holder) allBounds() []Value {
	bounds := slices.Clone(h.bounds)
	for _, l := range h.limits {
		for _, v := range l.assigned {
			if v.kind == numberKind {
				bounds = append(bounds, v, v.plus(l.step))
			}
		}
	}
	return bounds
}

// shifted returns values with n added to each that is a number.
func shifted(values []Value, n int) []Value {
	values = slices.Clone(values)
	for i, v := range values {
		if v.kind == numberKind && n != 0 {
			values[i] = v.plus(n)
		}
	}
	return values
}

// candidates returns values for one call of an external that lead the story each of the ways that it can go.
// They are all of one type, since a mixture would cause errors that the game never does.
func (u *uses) candidates(call *op) []Value {
	use := u.calls[call].gather()
	known := slices.Concat(use.equals, use.bounds, use.assigned)
	var values []Value
	switch {
	case len(known) > 0:
		values = slices.DeleteFunc(known, func(v Value) bool { return v.kind != known[0].kind })
		values = append(u.others(values, use), values...)
	case use.listed:
		values = []Value{emptyList}
	case use.counted:
		values = u.others([]Value{number("0")}, use)
	case use.tested:
		values = []Value{u.story.boolean(false), u.story.boolean(true)}
	case use.used:
		values = []Value{number("1")}
	default:
		values = []Value{void}
	}
	var distinct []Value
	for _, v := range values {
		if !slices.Contains(distinct, v) && (!use.divides || v.Text != "0") {
			distinct = append(distinct, v)
		}
	}
	return distinct[:min(len(distinct), maxCandidates)]
}

// others returns values, of the same type as those that the story names, that it must also expect.
func (u *uses) others(named []Value, use holder) []Value {
	switch named[0].kind {
	case boolKind:
		return []Value{u.story.boolean(false), u.story.boolean(true)}
	case stringKind:
		return []Value{stringOf("other")}
	case listKind:
		return []Value{emptyList}
	case numberKind:
		return otherNumbers(named, use)
	case voidKind, divertKind:
	}
	return nil
}

func otherNumbers(named []Value, use holder) []Value {
	unnamed := 1
	for slices.Contains(named, number(strconv.Itoa(unnamed))) {
		unnamed++
	}
	var values []Value
	if len(use.equals) > 0 || len(use.bounds) == 0 || use.divides {
		values = append(values, number(strconv.Itoa(unnamed)))
	}
	if use.tested {
		values = append(values, number("0"))
	}
	if use.counted && len(use.bounds) == 0 {
		values = append(values, number("10"))
	}
	return values
}
