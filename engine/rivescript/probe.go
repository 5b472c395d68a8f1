package rivescript

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// Probes implements engine.Suite.
func (Suite) Probes(ctx context.Context, interpreter *driver.Runner) []engine.Probe {
	type step map[string]any
	passes := func(steps ...step) func() error {
		return func() error {
			text, _ := json.Marshal(step{"probe": step{"utf8": true, "tests": steps}}) // These types always encode.
			cases, err := drafts(string(text), "")
			if err != nil {
				return err
			}
			outcome := cases[0].judge(interpreter.Ask(ctx, cases[0].request, driver.MaxOutput))
			if outcome.Status == result.Fail {
				return engine.Differs(cases[0].record.Comparison(&outcome))
			}
			return engine.Faulted(outcome)
		}
	}
	says := func(reply string) func() error {
		return passes(step{"source": "+ hello\n- " + reply + "\n"}, step{"input": "hello", "reply": reply})
	}
	other := step{"source": "+ other\n- Other.\n"}
	return []engine.Probe{
		{Name: engine.ProbeSimple, Try: says("Hello.")},
		{Name: engine.ProbeUnicode, Try: says(engine.UnicodeSample)},
		{Name: engine.ProbeLarge, Try: says(strings.Repeat(engine.LongLine, 100))},
		{Name: "words a missing match as ERR: No Reply Matched", Try: passes(other, step{"input": "nothing", "reply": "ERR: No Reply Matched"})},
		{Name: "sets and reads each user's variables", Try: passes(
			step{"source": "+ kept\n- Kept.\n"}, step{"set": step{"name": engine.UnicodeSample}}, step{"assert": step{"name": engine.UnicodeSample}},
			step{"username": "another", "assert": step{"name": "undefined"}})},
		{Name: engine.ProbeLeak, Try: passes(other, step{"assert": step{"name": "undefined"}}, step{"input": "kept", "reply": "ERR: No Reply Matched"})},
		engine.CapabilitiesProbe(interpreter, func(capability string) bool { return strings.HasPrefix(capability, "macros:") }),
	}
}
