package bytecode

import (
	"strconv"
	"strings"
)

// The functions here write instructions as JSON, separated by commas. ink_JSON_runtime_format.md in inkle/ink
// describes them. An expression is in postfix order.

// prefix starts the name of every variable and function that is added to a story.
const prefix = "proofboard_"

func join(code ...string) string {
	var kept []string
	for _, part := range code {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, ",")
}

// expr writes an expression whose parts are separated by spaces. $x is the added variable x, and %x the temporary x.
func expr(postfix string) string {
	var code []string
	for part := range strings.FieldsSeq(postfix) {
		_, err := strconv.Atoi(part)
		switch {
		case err == nil:
			code = append(code, part)
		case part[0] == '$', part[0] == '%' && len(part) > 1:
			code = append(code, object("VAR?", prefix+part[1:]))
		default:
			code = append(code, `"`+part+`"`)
		}
	}
	return join(code...)
}

func object(key, value string) string { return "{" + quote(key) + ":" + quote(value) + "}" }

func stringValue(value string) string { return join(`"str"`, quote("^"+value), `"/str"`) }

func evaluate(expression ...string) string { return join(`"ev"`, join(expression...), `"/ev"`) }

func store(variable string) string { return `{"VAR=":` + quote(variable) + `,"re":true}` }

// assign sets an added variable.
func assign(name, expression string) string { return join(evaluate(expression), store(prefix+name)) }

// take pops a value into a new temporary.
func take(name string) string { return object("temp=", prefix+name) }

func let(name, expression string) string { return join(evaluate(expression), take(name)) }

// call calls an added function.
func call(name string) string { return object("f()", prefix+name) }

// perform calls an added function as a statement.
func perform(name string, args ...string) string { return evaluate(join(args...), call(name), `"pop"`) }

func give(expression ...string) string { return join(evaluate(expression...), `"~ret"`) }

// giveNothing ends a function without a return. Some runtimes print the value of a bare one, which would be held
// against a story that has none.
const giveNothing = `"nop"`

// block makes one instruction of several.
func block(code ...string) string { return "[" + join(join(code...), "null") + "]" }

// function is a member for the root, with the comma before it.
func function(name string, body ...string) string {
	return "," + quote(prefix+name) + ":" + block(body...)
}

// when is one instruction that runs body if the condition holds.
func when(condition string, body ...string) string {
	return `[` + block(evaluate(condition)) + `,{"->":".^.b","c":true},"nop",{"b":` +
		block(join(body...), object("->", ".^.^.2")) + `}]`
}

// once is one instruction that runs body the first time that it is reached.
func once(body string) string {
	return `[` + evaluate(expr("visit 0 ==")) + `,{"->":".^.b","c":true},"nop",{"b":` +
		block(body, object("->", ".^.^.6")) + `,"#f":5}]`
}

// giveNth returns values[n-first], where n is an expression. It halves the list at each test.
func giveNth(n string, first int, values []Value) string {
	if len(values) == 1 {
		return give(values[0].code)
	}
	half := len(values) / 2
	inFirstHalf := join(n, strconv.Itoa(first+half), `"<"`)
	return join(when(inFirstHalf, giveNth(n, first, values[:half])), giveNth(n, first+half, values[half:]))
}

// ops parses code that this package wrote.
func ops(code string) []*op {
	c, err := parseContainer([]byte(block(code)), "", nil)
	if err != nil {
		panic("malformed instructions: " + code)
	}
	return c.ops
}
