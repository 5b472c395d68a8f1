// Package rivescriptgo is the worker for the built-in RiveScript interpreter.
package rivescriptgo

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime/debug"
	"strings"

	"github.com/aichaos/rivescript-go"

	"github.com/proofboard/proofboard/engine/protocol"
)

const (
	libraryModule = "github.com/aichaos/rivescript-go"

	// maxStack allows thousands of nested redirects, and stops an endless recursion long before Go's limit of 1 GB.
	maxStack = 8 << 20
)

// tagError matches what the library puts in place of a tag that failed.
var tagError = regexp.MustCompile(`^\[ERR: (Object Not Found|Can't Divide By Zero|Math can't [^\]]*)\]$`)

// Serve answers requests until in ends. The library can hang or overflow the stack, so Serve needs
// a process of its own, whose stack limit it lowers.
func Serve(in io.Reader, out io.Writer) error {
	debug.SetMaxStack(maxStack)
	if err := protocol.WriteFrame(out, protocol.Hello{Protocol: protocol.Version, Version: libraryVersion()}); err != nil {
		return err
	}
	for requests := json.NewDecoder(in); ; {
		var request protocol.Request
		if err := requests.Decode(&request); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}
		if err := answer(&request, out); err != nil {
			return err
		}
	}
}

func libraryVersion() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range build.Deps {
			if module.Path != libraryModule {
				continue
			}
			if module.Replace != nil {
				module = module.Replace
			}
			return strings.TrimPrefix(module.Version, "v")
		}
	}
	return rivescript.Version
}

func answer(request *protocol.Request, out io.Writer) (err error) {
	emit := func(event *protocol.Event) {
		if event != nil && err == nil {
			event.ID = request.ID
			err = protocol.WriteFrame(out, event)
		}
	}
	defer func() {
		if reason := recover(); reason != nil {
			emit(&protocol.Event{Event: "crash", Message: fmt.Sprintf("panic: %v\n%s", reason, debug.Stack())})
		}
	}()
	bot := rivescript.New(nil)
	bot.UTF8 = request.Options.UTF8
	for _, step := range request.Steps {
		emit(runStep(bot, step))
		emit(&protocol.Event{Event: "ok"})
	}
	emit(&protocol.Event{Event: "done"})
	return err
}

// runStep returns what the step reported, if anything.
func runStep(bot *rivescript.RiveScript, step protocol.Step) *protocol.Event {
	switch step.Do {
	case "source":
		err := bot.Stream(*step.Text)
		_ = bot.SortReplies() // It fails only for a bot with no topics yet, and then so does Reply.
		if err != nil {
			return &protocol.Event{Event: "error", Message: err.Error()}
		}
	case "input":
		return replyEvent(bot.Reply(*step.User, *step.Text))
	case "set":
		var value string
		if err := json.Unmarshal(step.Value, &value); err != nil {
			return &protocol.Event{Event: "error", Message: err.Error()}
		}
		bot.SetUservar(*step.User, *step.Name, value)
	case "get":
		value, err := bot.GetUservar(*step.User, *step.Name)
		if err != nil {
			value = rivescript.UNDEFINED
		}
		encoded, _ := json.Marshal(value) // A string always encodes.
		return &protocol.Event{Event: "value", Value: encoded}
	default:
		return &protocol.Event{Event: "error", Message: "unknown step " + step.Do}
	}
	return nil
}

// replyEvent compares texts, because an error under an inline redirect comes back as the reply.
func replyEvent(reply string, err error) *protocol.Event {
	if err != nil {
		reply = err.Error()
	}
	switch {
	case reply == rivescript.ErrNoTriggerMatched.Error():
		reply = "ERR: No Reply Matched"
	case err != nil, tagError.MatchString(reply),
		reply == rivescript.ErrDeepRecursion.Error(), reply == rivescript.ErrNoReplyFound.Error():
		return &protocol.Event{Event: "error", Message: reply}
	}
	return &protocol.Event{Event: "reply", Text: protocol.Text(reply)}
}
