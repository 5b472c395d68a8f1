package driver

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/protocol"
)

// overlongReply reads a reply of these texts, of which 100 bytes are kept. frame is the format of one, by id and text.
func overlongReply(t *testing.T, frame string, id int, texts []string) Reply {
	t.Helper()
	var stream strings.Builder
	for _, text := range texts {
		fmt.Fprintf(&stream, "\x1e"+frame+"\n", id, text)
	}
	fmt.Fprintf(&stream, "\x1e{\"id\":%d,\"event\":\"ok\"}\n\x1e{\"id\":%[1]d,\"event\":\"done\"}\n", id)
	reader := replyReader{id: id, steps: 1, keep: 100, timer: &timer{}}
	if err := reader.read(protocol.NewReader(strings.NewReader(stream.String()))); err != nil || !reader.reply.Overlong {
		t.Fatalf("the reply is %+v, with the error %v", reader.reply, err)
	}
	reply := reader.result()
	for _, event := range reply.Steps[0] {
		event.ID = 0
	}
	return reply
}

func TestWhatIsDroppedOfAReplyStillCounts(t *testing.T) {
	for _, frame := range []string{`{"id":%d,"event":"text","text":%q}`, `{"event":"text","text":%[2]q, "id": %[1]d}`} {
		for _, separator := range []string{"", " "} {
			text := strings.Repeat("word"+separator, 20_000)
			first := overlongReply(t, frame, 1, strings.Fields(text+"end"))
			if later := overlongReply(t, frame, 1234, strings.Fields(text+"end")); !reflect.DeepEqual(first, later) {
				t.Errorf("%s with %q: the reply depends on its id", frame, separator)
			}
			if other := overlongReply(t, frame, 1, strings.Fields(text+"END")); other.Dropped == first.Dropped {
				t.Errorf("%s with %q: a change at the end does not show", frame, separator)
			}
		}
	}
}
