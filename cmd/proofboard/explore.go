package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/publish"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/session"
)

func declareExplore(flags *pflag.FlagSet) action {
	var o explore.Options
	var outputs publish.Outputs
	countVar(flags, &o.Paths, "paths", 500, 10_000_000, "stop after `N` paths; given alone, there is no limit on time")
	secondsVar(flags, &o.Time, "time", 2*time.Minute, "stop after `SECONDS`, and give --shrink as long again; given alone, there is no limit on paths")
	countVar(flags, &o.Depth, "depth", 500, 5000, "end a path after `N` choices")
	flags.Uint64Var(&o.Seed, "seed", 1, "the same `NUMBER` gives the same walk")
	flags.BoolVar(&o.Shrink, "shrink", false, "reduce each divergence to a few lines, and write it as a case")
	allFlag(flags, &o.DriverOptions)
	driverFlags(flags, &o.DriverOptions)
	outFlag(flags, &outputs)
	serving := serveFlags(flags)
	return func(ctx context.Context, p session.Program, args []string) (int, error) {
		if len(args) == 0 {
			return 0, errors.New("explore takes the story's .ink file")
		}
		o.Names = args[1:]
		if paths, time := flags.Changed("paths"), flags.Changed("time"); paths && !time {
			o.Time = 0
		} else if time && !paths {
			o.Paths = 0
		}
		publisher, err := publish.Open(outputs, p.Terminal, p.Stdout, args[0])
		if err != nil {
			return 0, err
		}
		return serving.around(ctx, p, outputs.Dir, func() (int, error) {
			findings, err := explore.Run(ctx, p, args[0], o, publisher)
			if err != nil {
				return 0, err
			}
			fmt.Println(report.Count(findings, "finding"))
			return min(findings, publish.ExitFail), nil
		})
	}
}
