package driver

import (
	"strings"
	"testing"
)

func bounded(text string) string {
	var log boundedLog
	_, _ = log.Write([]byte(text))
	return log.String()
}

func TestACrashIsHeadedByItsReason(t *testing.T) {
	const python = "Traceback (most recent call last):\n  File \"a.py\", line 2, in <module>\n"
	const lua = "stack traceback:\n\ta.lua:1: in main chunk\n\t[C]: in ?\n"
	// former is the line that the first release chose, if that is another.
	for name, test := range map[string]struct{ log, want, former string }{
		"Lua": {
			"lua: a.lua:1: attempt to index a nil value\n" + lua, "lua: a.lua:1: attempt to index a nil value", "[C]: in ?",
		},
		"Lua, several lines": {
			"lua5.3: a.lua:1: no knot\nat line 3\n" + lua, "lua5.3: a.lua:1: no knot", "[C]: in ?",
		},
		"Lua under another name": {"run: no module:\n\tno file 'x'\n" + lua, "run: no module:", "[C]: in ?"},
		"Python":                 {python + "KeyError: 'a'\n", "KeyError: 'a'", ""},
		"Python, chained": {
			python + "KeyError: 'a'\n\nDuring handling of the above exception, another exception occurred:\n\n" +
				python + "StopIteration\n", "StopIteration", "KeyError: 'a'",
		},
		"Python, too long for the log": {
			python + strings.Repeat("  File \"a.py\", line 2, in again\n", 2000) + "ink.TooDeep: no\nmore\n",
			"ink.TooDeep: no", "more",
		},
		"Python on Windows": {strings.ReplaceAll(python+"Oops: no\nmore\n", "\n", "\r\n"), "Oops: no", "more"},
		"Node.js": {
			"/a.js:1\nx.y\n  ^\n\nTypeError: no y\n    at f (/a.js:1:3)\n\nNode.js v20.20.2\n", "TypeError: no y", "",
		},
		"Node.js, a thrown string": {
			"\n/a.js:1\nthrow \"no knot\"\n^\nno knot\n(Use `node --trace-uncaught ...`)\n\nNode.js v20.20.2\n",
			"no knot", "Node.js v20.20.2",
		},
		"Node.js, source that looks like an error": {
			"/a.js:2\nerror = 1; throw e\n           ^\n\nBad divert: x\n    at f {\n  code: 1\n}\n\nNode.js v20.20.2\n",
			"Bad divert: x", "error = 1; throw e",
		},
		"Rust": {
			"\nthread 'main' (18) panicked at a.rs:1:35:\nindex out of bounds\nstack backtrace:\n   0: main\n",
			"index out of bounds", "thread 'main' (18) panicked at a.rs:1:35:",
		},
		"Go": {
			"panic: no knot\n\ngoroutine 1 [running]:\nmain.main()\n\t/a.go:3\nexit status 2\n",
			"panic: no knot", "",
		},
		"Java": {
			"Exception in thread \"main\" a.Wrapper\n\tat A.f(A.java:1)\nCaused by: a.NoKnot: x\n\t... 1 more\n",
			"a.NoKnot: x", "Exception in thread \"main\" a.Wrapper",
		},
		".NET": {
			"Unhandled exception. System.Exception: no\n   at A.F()\n",
			"Unhandled exception. System.Exception: no", "",
		},
		"Mono": {
			"\nUnhandled Exception:\nSystem.Exception: no\n  at A.F ()\n",
			"System.Exception: no", "Unhandled Exception:",
		},
		"Perl": {
			"no knot at a.pl line 1.\n\tmain::f() called at a.pl line 2\n",
			"no knot at a.pl line 1.", "main::f() called at a.pl line 2",
		},
		"Ruby": {
			"a.rb:1:in 'f': no (RuntimeError)\n\tfrom a.rb:2:in '<main>'\n",
			"a.rb:1:in 'f': no (RuntimeError)", "from a.rb:2:in '<main>'",
		},
		"PHP": {
			"PHP Fatal error: no\nStack trace:\n#0 {main}\n  thrown in a.php\n",
			"PHP Fatal error: no", "thrown in a.php",
		},
		"C++": {"terminate called after throwing an instance of 'E'\n  what():  no\n", "what():  no", ""},

		"plain words": {"loading\ncannot go on\n", "cannot go on", ""},
		"silence":     {"", "ended before it finished", ""},
	} {
		trace := Trace{Exit: "exit status 1"}
		trace.crashBecause(explainLog(bounded(test.log)))
		if test.former != "" {
			test.former += " (exit status 1)"
		}
		if trace.Message != test.want+" (exit status 1)" || trace.FormerMessage != test.former {
			t.Errorf("%s: the message is %q, and was %q", name, trace.Message, trace.FormerMessage)
		}
	}
}
