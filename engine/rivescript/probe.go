package rivescript

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// NoMatch is the reply that every worker reports when no trigger matches.
const NoMatch = "ERR: No Reply Matched"

// Probes implements engine.Suite.
func (Suite) Probes(ctx context.Context, interpreter *driver.Runner) []engine.Probe {
	type keys map[string]any
	passes := func(steps ...keys) func() error {
		return func() error {
			text, _ := json.Marshal(keys{"probe": keys{"utf8": true, "tests": steps}}) // These types always encode.
			cases, err := drafts(engine.Entry{}, string(text), "")
			if err != nil {
				return err
			}
			c := cases[0]
			request := asWritten(c.request(interpreter))
			outcome := c.judge(request, interpreter.Ask(ctx, request.Request, driver.MaxOutput))
			if outcome.Status == result.Fail {
				return engine.Differs(c.record.Comparison(&outcome))
			}
			return engine.Faulted(outcome)
		}
	}
	says := func(reply string) func() error {
		return passes(keys{"source": "+ hello\n- " + reply + "\n"}, keys{"input": "hello", "reply": reply})
	}
	other := keys{"source": "+ other\n- Other.\n"}
	return []engine.Probe{
		{Name: engine.ProbeSimple, Try: says("Hello.")},
		{Name: engine.ProbeUnicode, Try: says(engine.UnicodeSample)},
		{Name: engine.ProbeLarge, Try: says(strings.Repeat(engine.LongLine, 100))},
		{Name: "words a missing match as " + NoMatch, Try: passes(other, keys{"input": "nothing", "reply": NoMatch})},
		{Name: "sets and reads each user's variables", Try: passes(
			keys{"source": "+ kept\n- Kept.\n"},
			keys{"set": keys{"name": engine.UnicodeSample}},
			keys{"assert": keys{"name": engine.UnicodeSample}},
			keys{"username": "another", "assert": keys{"name": "undefined"}},
		)},
		{Name: engine.ProbeLeak, Try: passes(
			other,
			keys{"assert": keys{"name": "undefined"}},
			keys{"input": "kept", "reply": NoMatch},
		)},
		engine.CapabilitiesProbe(interpreter, func(capability string) bool {
			return strings.HasPrefix(capability, "macros:") || slices.Contains(optionalSteps, capability)
		}),
	}
}
