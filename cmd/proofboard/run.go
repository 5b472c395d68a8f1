package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/publish"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/session"
)

// runCommand is the main command, with its flags.
type runCommand struct {
	options  session.Options
	outputs  publish.Outputs
	serving  *serving
	examples string
	tags     []string

	saveLoad, crossSave, watch, list, version bool
}

func declareRun(flags *pflag.FlagSet) action {
	c := &runCommand{}
	o := &c.options
	pathsVar(flags, &o.Cases, "cases", "run the cases at `PATH`, a folder, case or file; repeatable "+
		"(default: ./ink, ./bytecode and ./tests, or else the bundled cases)")
	flags.BoolVar(&o.Bundled, "bundled", false, "run the bundled cases as well as your own")
	flags.StringVar(&c.examples, "examples", "", "run only the cases whose names start with a match of `REGEXP`")
	flags.StringSliceVar(&c.tags, "tags", nil, "run only the cases with any of these `TAGS`, separated by commas")
	shardVar(flags, &o.Shard)
	flags.BoolVar(&c.list, "list-drivers", false, "list the drivers, with their roles and whether they are ready")
	allFlag(flags, &o.DriverOptions)
	driverFlags(flags, &o.DriverOptions)
	flags.BoolVar(&o.Isolate, "isolate", false, "start a fresh process for every request")
	countVar(flags, &o.Repeat, "repeat", 1, 100_000, "run each result `N` times, and report one that varies as flaky")
	flags.BoolVar(&o.AllowMacros, "allow-macros", false, "run the RiveScript cases that execute object macros")
	flags.BoolVar(&c.saveLoad, "save-load", false, "also play each Ink case with a save and a load at every choice")
	flags.BoolVar(&c.crossSave, "cross-save", false, "also save on each Ink runtime and finish on each other one")
	publishFlags(flags, &c.outputs)
	c.serving = serveFlags(flags)
	flags.BoolVar(&c.watch, "watch", false,
		"rerun what each saved case or local driver affects; with --serve, reload the open page")
	flags.BoolVar(&c.version, "version", false, "print the version")
	flags.String("reference-compiler", "", "ignored, as in ink-proof")
	_ = flags.MarkHidden("reference-compiler")
	return c.act
}

func (c *runCommand) act(ctx context.Context, p session.Program, names []string) (int, error) {
	if c.version {
		_, err := fmt.Fprintln(p.Stdout, "proofboard", p.Version)
		return 0, err
	}
	if c.list {
		return 0, listDrivers(ctx, p, c.options.DriverOptions)
	}
	o, err := c.runOptions(names)
	if err != nil {
		return 0, err
	}
	publisher, err := publish.Open(c.outputs, p.Terminal, p.Stdout, o.Cases...)
	if err != nil {
		return 0, err
	}
	if c.watch {
		return 0, c.serving.watching(ctx, p, publisher, func(ctx context.Context, show func(publish.Review) error) error {
			return p.Watch(ctx, o, publisher.Dir, func(run *result.Run) error {
				review, err := publisher.Review(run)
				if err != nil {
					return err
				}
				return show(review)
			})
		})
	}
	return c.serving.around(ctx, p, publisher.Dir, func() (int, error) {
		run, err := p.Run(ctx, o)
		if err != nil {
			return 0, err
		}
		return reviewAndPublish(ctx, publisher, run)
	})
}

func (c *runCommand) runOptions(names []string) (o session.Options, err error) {
	o = c.options
	o.Names = names
	o.Out = c.outputs.Dir
	if c.saveLoad {
		o.Checks = append(o.Checks, result.SaveLoad)
	}
	if c.crossSave {
		o.Checks = append(o.Checks, result.CrossSave)
	}
	o.Filter, err = engine.NewFilter(c.examples, c.tags)
	return o, err
}

func reviewAndPublish(ctx context.Context, publisher *publish.Publisher, run *result.Run) (int, error) {
	review, err := publisher.Review(run)
	if err != nil {
		return 0, err
	}
	return publisher.Publish(ctx, review)
}
