package ink

import (
	"cmp"
	"context"
	"fmt"
	"regexp"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

var fileAndLine = regexp.MustCompile(`^.+:[1-9]\d*$`)

// onlyCompiles reports whether the script is a compile step, which asks what a compiler has to say of the story.
func (s *script) onlyCompiles() bool { return s.has("compile") }

// diagnosis reads a compile step.
func (p *stepParser) diagnosis(main textfile.Field, fields textfile.Fields) error {
	kind := main.Value.Value
	switch kind {
	case "error":
		p.expected = append(p.expected, check{expected: anError, actual: actualError, isError: true})
	case "warning", "clean":
		p.need("warnings")
		p.expect(showWarned(kind == "warning"), actualWarning)
	default:
		return textfile.Errorf(main.Line, "compile takes what to expect; use error, warning or clean")
	}
	at, placed := fields.Get("at")
	if !placed {
		return nil
	}
	if kind == "clean" || !fileAndLine.MatchString(at.Value.Value) {
		return textfile.Errorf(at.Line, "at places an error or a warning; write it as at: story.ink:3")
	}
	p.need("locations")
	p.expect("at "+at.Value.Value, func(events protocol.Events) string { return actualPlace(events.Of(kind)) })
	return nil
}

// actualPlace words where the first of these is. What follows it may be only its consequence.
func actualPlace(reported protocol.Events) string {
	if len(reported) == 0 || reported[0].Line == nil {
		return "(no place)"
	}
	return fmt.Sprintf("at %v:%v", cmp.Or[any](reported[0].File, "(no file)"), reported[0].Line)
}

// diagnose runs the case's compile step on a compiler or an interpreter.
func (c *Case) diagnose(ctx context.Context, d *driver.Runner) engine.Play {
	key := result.Key{Compiler: d.Name}
	if d.Role == result.Interpreter {
		key = result.Key{Runtime: d.Name}
	}
	if lacking := c.script.lacking(d); lacking != "" {
		return engine.Play{Key: key, Outcome: unsupported(lacking)}
	}
	reply := d.Ask(ctx, compileRequest(c.sources), driver.MaxOutput)
	var answers []result.Answer
	for _, events := range reply.Steps {
		reply.Remark(events)
		if d.Role == result.Compiler {
			reply.Require(events, "compile", "compiled")
		}
		answers = append(answers, answer(c.script.checks[0], events))
	}
	outcome := engine.Judged(reply.Trace, answers)
	if d.Role == result.Compiler && reply.Fault == driver.Crashed {
		outcome.Status = result.CompilerCrashed
	}
	return engine.Play{Key: key, Outcome: outcome, Elapsed: reply.Elapsed}
}
