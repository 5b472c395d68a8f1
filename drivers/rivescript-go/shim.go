// Package rivescriptgo is the worker for the built-in RiveScript interpreter.
package rivescriptgo

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/aichaos/rivescript-go"

	"github.com/proofboard/proofboard/engine/protocol"
)

const (
	libraryModule = "github.com/aichaos/rivescript-go"

	// maxStack allows thousands of nested redirects, and stops an endless recursion long before Go's limit of 1 GB.
	maxStack = 8 << 20

	// gcPercent is high because the library compiles its patterns afresh for each message, and keeps little.
	gcPercent = 400
)

// Serve answers requests until in ends. The library can hang or overflow the stack, so Serve needs
// a process of its own, whose stack limit it lowers.
func Serve(in io.Reader, out io.Writer) error {
	debug.SetMaxStack(maxStack)
	debug.SetGCPercent(gcPercent)
	hello := protocol.Hello{Protocol: protocol.Version, Version: libraryVersion(), Capabilities: capabilities}
	if err := protocol.WriteFrame(out, hello); err != nil {
		return err
	}
	requests := json.NewDecoder(in)
	for {
		var request protocol.Request
		err := requests.Decode(&request)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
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
	h := host{bot: blankBot(request.Options.UTF8), exported: map[string]map[string]string{}}
	for _, step := range request.Steps {
		emit(h.run(step))
		emit(&protocol.Event{Event: "ok"})
	}
	emit(&protocol.Event{Event: "done"})
	return err
}
