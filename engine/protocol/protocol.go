// Package protocol defines the messages between Proofboard and a worker. docs/protocol.md specifies them.
package protocol

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"
)

// Version is the protocol version that this program speaks.
const Version = 1

// Hello is a worker's first frame.
type Hello struct {
	Protocol     int      `json:"protocol"`
	Version      string   `json:"version"`
	Capabilities []string `json:"capabilities,omitempty"`
	Bytecode     []int    `json:"bytecode,omitempty"`
	Toolchain    string   `json:"toolchain,omitempty"`
}

// Request is a program and the steps to run on it.
type Request struct {
	ID      int               `json:"id"`
	Program string            `json:"program"`
	Files   map[string]string `json:"files"`
	Options Options           `json:"options"`
	Steps   []Step            `json:"steps"`
}

// Options apply to a whole request.
type Options struct {
	UTF8   bool   `json:"utf8"`
	Macros string `json:"macros"`
}

// Step is one action. Its fields are pointers because an empty value is still sent.
type Step struct {
	Do      string            `json:"do"`
	Index   *int              `json:"index,omitzero"`
	User    *string           `json:"user,omitzero"`
	Name    *string           `json:"name,omitzero"`
	Text    *string           `json:"text,omitzero"`
	Value   json.RawMessage   `json:"value,omitzero"`
	Args    []json.RawMessage `json:"args,omitzero"`
	Returns []json.RawMessage `json:"returns,omitzero"`
	Safe    *bool             `json:"safe,omitzero"`
}

// Event is one frame of a worker's answer.
type Event struct {
	ID      int               `json:"id"`
	Event   string            `json:"event"`
	Text    Text              `json:"text,omitempty"`
	Tags    []Text            `json:"tags,omitempty"`
	Choices []Choice          `json:"choices,omitempty"`
	Message string            `json:"message,omitempty"`
	Name    string            `json:"name,omitempty"`
	Value   json.RawMessage   `json:"value,omitempty"`
	Args    []json.RawMessage `json:"args,omitempty"`
	// File and Line place a compiler's error or warning. Any type is taken, because a worker that does not
	// declare them may have its own fields of these names.
	File any `json:"file,omitempty"`
	Line any `json:"line,omitempty"`
}

// Choice is one choice that a story offers.
type Choice struct {
	Text Text   `json:"text"`
	Tags []Text `json:"tags,omitempty"`
}

// Events are what one step reported.
type Events []*Event

// Of returns the events of one kind.
func (events Events) Of(kind string) Events {
	var matching Events
	for _, e := range events {
		if e.Event == kind {
			matching = append(matching, e)
		}
	}
	return matching
}

// Text is a string that keeps invalid UTF-8 when decoded. encoding/json would turn it into
// U+FFFD, which hides the bytes and could even equal the expected text.
type Text string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	if data[0] != '"' || utf8.Valid(data) {
		return json.Unmarshal(data, (*string)(t))
	}
	var text []byte
	for rest := data[1 : len(data)-1]; len(rest) > 0; {
		valid := 0
		for valid < len(rest) {
			r, size := utf8.DecodeRune(rest[valid:])
			if r == utf8.RuneError && size == 1 {
				break
			}
			valid += size
		}
		var piece string
		if err := json.Unmarshal(fmt.Appendf(nil, `"%s"`, rest[:valid]), &piece); err != nil {
			return err
		}
		next := min(valid+1, len(rest))
		text = append(text, piece...)
		text = append(text, rest[valid:next]...)
		rest = rest[next:]
	}
	*t = Text(text)
	return nil
}

// WriteFrame writes a Hello or an Event as one frame, in a single call to w.
func WriteFrame(w io.Writer, message any) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	_, err = w.Write(fmt.Appendf(nil, "%c%s\n", frameMark, data))
	return err
}
