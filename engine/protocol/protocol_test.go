package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

// FuzzReader checks that no byte is lost or invented: the logs and frames, put together again, are the stream.
func FuzzReader(f *testing.F) {
	f.Add([]byte("log\x1e{\"id\":1}\nmore\x1e{}\n\x1e{\"cut"))
	f.Add([]byte("\x1e{\"event\":\"text\",\"text\":\"a\xff\\n\xe2\x82\",\"tags\":[null]}\n"))
	f.Add([]byte(strings.Repeat("x", 70_000) + "\x1e" + strings.Repeat("y", 70_000) + "\n"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		const limit = 100_000
		var rebuilt bytes.Buffer
		for reader := NewReader(iotest.HalfReader(bytes.NewReader(stream))); ; {
			frame, _, err := reader.Next(&rebuilt, limit, limit)
			if err != nil {
				rest, isPrefix := bytes.CutPrefix(stream, rebuilt.Bytes())
				wronglyCut := errors.Is(err, ErrTruncated) && bytes.Contains(rest, []byte("\n"))
				if !isPrefix || errors.Is(err, io.EOF) != (len(rest) == 0) || wronglyCut {
					t.Fatalf("%v with %q left", err, rest)
				}
				return
			}
			if len(frame) > limit || bytes.IndexByte(frame, '\n') != len(frame)-1 {
				t.Fatalf("the frame is %q", frame)
			}
			rebuilt.WriteByte(frameMark)
			rebuilt.Write(frame)
			var event Event
			if json.Unmarshal(frame, &event) == nil && utf8.Valid(frame) && !utf8.ValidString(string(event.Text)) {
				t.Fatalf("valid UTF-8 became %q", event.Text)
			}
		}
	})
}

func TestTextKeepsInvalidBytes(t *testing.T) {
	var text Text
	if err := json.Unmarshal([]byte("\"a\xff\\n\\u00e9\xe2\x82\""), &text); err != nil || text != "a\xff\né\xe2\x82" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestAFrameOverTheLimitIsRefused(t *testing.T) {
	reader := NewReader(strings.NewReader("\x1e" + strings.Repeat("x", 11) + "\n"))
	if _, _, err := reader.Next(io.Discard, 5, 10); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
