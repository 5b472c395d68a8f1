package rivescriptgo

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/protocol"
)

func TestServeTellsRepliesErrorsAndCrashesApart(t *testing.T) {
	tests := []struct{ name, source, want string }{
		{"reply", "+ hi\n- Hello.", "reply Hello."},
		{"no match", "+ bye\n- Bye.", "reply ERR: No Reply Matched"},
		{"redirect loop", "+ hi\n@ hi", "error deep recursion detected"},
		{"no match under an inline redirect", "+ hi\n- {@bye}", "reply ERR: No Reply Matched"},
		{"panic", "+ (hi\n- Hello.", "crash panic: regexp"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			const input = `{"do":"input","user":"u","text":"hi"}`
			request := fmt.Sprintf(`{"id":1,"steps":[{"do":"source","text":%q},%s]}`, test.source, input)
			var out bytes.Buffer
			if err := Serve(strings.NewReader(request), &out); err != nil {
				t.Fatal(err)
			}
			events := readEvents(t, &out)
			if !slices.ContainsFunc(events, func(event string) bool { return strings.HasPrefix(event, test.want) }) {
				t.Errorf("got %q, want %q among them", events, test.want)
			}
		})
	}
}

func readEvents(t *testing.T, out io.Reader) (events []string) {
	t.Helper()
	frames := protocol.NewReader(out)
	for {
		frame, _, err := frames.Next(io.Discard, 1<<20, 1<<20)
		if err != nil {
			return events
		}
		var event protocol.Event
		if err := json.Unmarshal(frame, &event); err != nil {
			t.Fatal(err)
		}
		events = append(events, fmt.Sprintf("%s %s%s", event.Event, event.Text, event.Message))
	}
}
