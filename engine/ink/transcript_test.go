package ink

import (
	"encoding/json"
	"testing"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/transcript"
)

func TestTranscribe(t *testing.T) {
	menu := &protocol.Event{Event: "choices", Choices: []protocol.Choice{{Text: "A", Tags: []protocol.Text{"unlisted"}}}}
	input := transcript.ParseInput("x\n0\n-1\n7\n1\n")
	turns := turnsFor(input)
	turns[0].events = protocol.Events{
		{Event: "text", Text: "One.\n", Tags: []protocol.Text{"a", "b"}},
		{Event: "warning", Message: "RUNTIME WARNING: w"}, {Event: "error", Message: "e"},
		{Event: "text", Text: "Two.\n"}, menu,
	}
	turns[1].events = protocol.Events{{Event: "rejected"}, menu}
	turns[2].events = protocol.Events{{Event: "text", Text: "Three.\n"}, menu}
	const want = `One.
# tags: a, b
RUNTIME ERROR: e
RUNTIME WARNING: w
Two.

1: A
?> Unexpected input. Type 'help' or a choice number.
?> ?> ?> Choice out of range
?> Three.

1: A
?> <User input stream closed.>
`
	if got := (Playthrough{}).transcribed(turns, input).Outcome.Output; got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestValuesAreEqualOnlyIfTheirWordsAre(t *testing.T) {
	classes := [][]string{
		{`2`, `2.0`, `2e0`}, {`"2"`}, {`true`}, {`1`}, {`"true"`}, {`null`, ``},
		{`0.1`, `0.10000000149011612`}, {`0.1001`}, {`16777216`}, {`16777217`},
		{`{"list":["a.x","b.y"]}`, `{"list":["b.y","a.x"]}`},
		{`{"list":[]}`}, {`"()"`}, {`{"divert":"k"}`}, {`"k"`},
	}
	classOf := map[string]int{}
	for i, class := range classes {
		for _, value := range class {
			shown := showValue(json.RawMessage(value))
			if other, seen := classOf[shown]; shown != showValue(json.RawMessage(class[0])) || seen && other != i {
				t.Errorf("%s is shown as %s", value, shown)
			}
			classOf[shown] = i
		}
	}
}
