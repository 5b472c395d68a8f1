package bytecode

import (
	"maps"
	"slices"
	"strconv"
)

// stub stands in for one call of an external.
type stub struct {
	name string
	args int
	// values are what it may return. With more than one, the search varies them.
	values []Value
}

// Answer is what one call of an external returned.
type Answer struct {
	Name  string
	Value Value
}

// External is a function of the game that is stubbed, with all the values that its calls may return.
type External struct {
	Name   string
	Values []string
}

// replaceExternals stubs each call of an external that has no ink fallback, or whose values the user has fixed.
func (s *Story) replaceExternals(fixed map[string][]Value) {
	u := findUses(s)
	for _, c := range s.root.all() {
		for _, o := range c.ops {
			name := o.name("x()")
			if name == "" || fixed[name] == nil && s.root.child(name) != nil {
				continue
			}
			values := fixed[name]
			if values == nil {
				values = u.candidates(o)
			}
			s.stubs = append(s.stubs, stub{name: name, args: o.number("exArgs"), values: values})
			*o = *ops(call("stub_" + strconv.Itoa(len(s.stubs)-1)))[0]
		}
	}
}

// Externals returns the stubbed externals, by name.
func (s *Story) Externals() []External {
	values := map[string][]string{}
	for _, stub := range s.stubs {
		for _, v := range stub.values {
			if !slices.Contains(values[stub.name], v.Text) {
				values[stub.name] = append(values[stub.name], v.Text)
			}
		}
	}
	var externals []External
	for _, name := range slices.Sorted(maps.Keys(values)) {
		externals = append(externals, External{Name: name, Values: values[name]})
	}
	return externals
}

// varied returns the names of the externals that have a call with several values. Each has a count of such calls.
func (s *Story) varied() []string {
	var names []string
	for _, stub := range s.stubs {
		if len(stub.values) > 1 && !slices.Contains(names, stub.name) {
			names = append(names, stub.name)
		}
	}
	return names
}

// stubFunctions writes the stubs. They are ink, not bindings, so look-ahead and saves treat them as any function.
func (r *rendering) stubFunctions() string {
	answers := map[string][]Value{}
	for _, answer := range r.Answers {
		answers[answer.Name] = append(answers[answer.Name], answer.Value)
	}
	var code []byte
	for _, name := range r.story.varied() {
		if given := answers[name]; len(given) > 0 {
			code = append(code, function("answer_"+name, giveNth(expr("$calls_"+name), 1, given))...)
		}
	}
	for i, stub := range r.story.stubs {
		var body []string
		for n := range stub.args {
			body = append(body, take("argument"+strconv.Itoa(n)))
		}
		body = append(body, r.stubBody(i, len(answers[stub.name])))
		code = append(code, function("stub_"+strconv.Itoa(i), body...)...)
	}
	return string(code)
}

// stubBody gives the route's answers while they last. After them, a search draws one, and plain play takes the first.
func (r *rendering) stubBody(index, answers int) string {
	stub := r.story.stubs[index]
	if slices.Equal(stub.values, []Value{void}) {
		return giveNothing
	}
	if len(stub.values) == 1 {
		return give(stub.values[0].code)
	}
	calls := "$calls_" + stub.name
	code := assign(calls[1:], expr(calls+" 1 +"))
	report := ""
	if r.story.probed {
		report = perform("say", stringValue(signal(answerSignal, strconv.Itoa(index))))
	}
	if answers > 0 {
		code = join(code, when(expr(calls+" "+strconv.Itoa(answers)+" <="), report, give(call("answer_"+stub.name))))
	}
	if !r.story.probed || r.NoLuck {
		return join(code, report, give(stub.values[0].code))
	}
	key := expr("$luck " + strconv.Itoa(index*101%Seeds) + " + " + calls)
	opening := signalStart + answerSignal + strconv.Itoa(index) + ":"
	return join(code,
		let("drawn", join(key, call("scramble"), strconv.Itoa(len(stub.values)), `"%"`)),
		perform("say", stringValue(opening), expr("%drawn +"), stringValue(signalEnd), `"+"`),
		giveNth(expr("%drawn"), 0, stub.values))
}
