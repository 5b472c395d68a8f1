// Proofboard is the conformance dashboard for the Ink and RiveScript languages.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/cmd/internal/bundle"
	"github.com/proofboard/proofboard/engine/publish"
	"github.com/proofboard/proofboard/engine/session"
)

// version is set by the release build.
var version = "devel"

// exitInterrupted is what a shell reports for Ctrl-C.
const exitInterrupted = 130

// gcPercent trades memory for time. The heap is small, and rendering pages makes much garbage.
const gcPercent = 200

// A command declares its flags, and returns the action that uses them.
type command struct {
	name, usage, summary string
	declare              func(*pflag.FlagSet) action
}

type action func(ctx context.Context, p session.Program, args []string) (exitCode int, err error)

var commands = []command{
	{"install", "install [DRIVER...]", "Install drivers ahead of time", declareInstall},
	{"check", "check [DRIVER...]", "Test a driver's own plumbing, not the language", declareCheck},
	{"new", "new case NAME | new driver NAME", "Write the files of a new case or driver", declareNew},
	{"record", "record CASE DRIVER...", "Fill in cases' answers from the first implementation named", declareRecord},
	{"explore", "explore PATH [DRIVER...]", "Play a story or bot everywhere, and find what breaks", declareExplore},
	{"render", "render RESULTS --out DIR", "Rebuild the site from a results file", declareRender},
	{"merge", "merge RESULTS... --out DIR", "Join shards, or runs of different drivers, into one site", declareMerge},
	{"compare", "compare OLD NEW", "List what regressed, was fixed or changed between two results files", declareCompare},
}

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	if bundle.ServedAsWorker() {
		return 0
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	stoppers := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it is.
		stoppers = append(stoppers, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stoppers...)
	defer stop()
	// A reader that goes away, as in "| head", must not kill us before we have cleaned up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	p := bundle.Program(programVersion(), stdout{}, os.Stderr)
	code, err := dispatch(ctx, p, args)
	switch {
	case err != nil && ctx.Err() != nil:
		p.Terminal.Sayf("proofboard: interrupted; nothing from this run is published")
		return exitInterrupted
	case err != nil:
		p.Terminal.Sayf("proofboard: %v", err)
		return publish.ExitUntrusted
	}
	return code
}

func dispatch(ctx context.Context, p session.Program, args []string) (int, error) {
	chosen := command{usage: "[flags] [DRIVER...]", declare: declareRun}
	for _, c := range commands {
		if len(args) > 0 && args[0] == c.name && chosen.name == "" {
			chosen, args = c, args[1:]
		}
	}
	flags := pflag.NewFlagSet("proofboard", pflag.ContinueOnError)
	flags.SortFlags, flags.Usage = false, func() {}
	act := chosen.declare(flags)
	err := flags.Parse(joinServePort(args))
	if errors.Is(err, pflag.ErrHelp) {
		_, err = fmt.Fprint(p.Stdout, help(chosen, flags))
		return 0, err
	}
	if err != nil {
		return 0, fmt.Errorf("%w; see %s", err, strings.TrimSpace("proofboard "+chosen.name)+" --help")
	}
	return act(ctx, p, flags.Args())
}

func exitCodeFor(passed bool) int {
	if passed {
		return publish.ExitPass
	}
	return publish.ExitFail
}

func programVersion() string {
	info, ok := debug.ReadBuildInfo()
	if ok && version == "devel" && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return version
}
