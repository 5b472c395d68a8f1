package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/spf13/pflag"
	"golang.org/x/sync/errgroup"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/session"
	"github.com/proofboard/proofboard/site"
)

func declareRun(flags *pflag.FlagSet) action {
	var o session.Options
	var outputs session.Outputs
	pathsVar(flags, &o.Cases, "cases", "run the cases at `PATH`, a folder, case or file; repeatable (default: ./ink, ./bytecode and ./tests, or else the bundled cases)")
	examples := flags.String("examples", "", "run only the cases whose names start with a match of `REGEXP`")
	tags := flags.StringSlice("tags", nil, "run only the cases with any of these `TAGS`, separated by commas")
	shardVar(flags, &o.Shard)
	list := flags.Bool("list-drivers", false, "list the drivers, with their roles and whether they are ready")
	allFlag(flags, &o.DriverOptions)
	driverFlags(flags, &o.DriverOptions)
	flags.BoolVar(&o.Isolate, "isolate", false, "start a fresh process for every request")
	countVar(flags, &o.Repeat, "repeat", 1, 100_000, "run each result `N` times, and report one that varies as flaky")
	flags.BoolVar(&o.AllowMacros, "allow-macros", false, "run the RiveScript cases that execute object macros")
	flags.Bool(string(result.SaveLoad), false, "also play each Ink case with a save and a load at every choice")
	flags.Bool(string(result.CrossSave), false, "also save on each Ink runtime and finish on each other one")
	publishFlags(flags, &outputs)
	serving := serveFlags(flags)
	watch := flags.Bool("watch", false, "rerun what each saved case or local driver affects; with --serve, reload the open page")
	showVersion := flags.Bool("version", false, "print the version")
	flags.String("reference-compiler", "", "ignored, as in ink-proof")
	_ = flags.MarkHidden("reference-compiler")

	return func(ctx context.Context, p session.Program, names []string) (_ int, err error) {
		o.Names = names
		if *showVersion {
			fmt.Println("proofboard", p.Version)
			return 0, nil
		}
		if *list {
			return 0, listDrivers(ctx, p, o.DriverOptions)
		}
		for _, check := range []result.Check{result.SaveLoad, result.CrossSave} {
			if on, _ := flags.GetBool(string(check)); on {
				o.Checks = append(o.Checks, check)
			}
		}
		if o.Filter, err = engine.NewFilter(*examples, *tags); err != nil {
			return 0, err
		}
		if err := outputs.Check(o.Cases...); err != nil {
			return 0, err
		}
		if *watch {
			return 0, watchRuns(ctx, p, o, outputs, serving)
		}
		return serving.around(ctx, p, outputs.Dir, func() (code int, err error) {
			err = p.Run(ctx, o, func(run *result.Run) (err error) {
				code, err = publish(ctx, p, outputs, run)
				return err
			})
			return code, err
		})
	}
}

func watchRuns(ctx context.Context, p session.Program, o session.Options, outputs session.Outputs, serving *serving) error {
	if outputs.UpdateBaseline || outputs.History != "" {
		return errors.New("--watch would record every half-finished edit; leave out --update-baseline and --history")
	}
	if err := serving.listen(outputs.Dir); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	serve := sync.OnceFunc(func() { group.Go(func() error { return serving.serve(ctx, p) }) })
	outputs.Preview = func(run *result.Run) error {
		if serving.server == nil {
			return nil
		}
		preview, err := site.Preview(run)
		if err == nil {
			serving.server.Show(preview)
			serve()
		}
		return err
	}
	group.Go(func() error {
		return p.Watch(ctx, o, outputs.Dir, func(run *result.Run) error {
			_, err := publish(ctx, p, outputs, run)
			return err
		})
	})
	return group.Wait()
}

func publish(ctx context.Context, p session.Program, outputs session.Outputs, run *result.Run) (int, error) {
	code, err := outputs.Publish(ctx, run, p.Terminal)
	if err == nil {
		saySite(p, outputs)
		fmt.Println(report.Passed(run))
	}
	return code, err
}

func saySite(p session.Program, outputs session.Outputs) {
	p.Terminal.Sayf("The site is at %s", filepath.Join(outputs.Dir, "index.html"))
}
