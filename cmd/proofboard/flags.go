package main

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/publish"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/session"
	"github.com/proofboard/proofboard/site"
)

// parsed is a flag with a parser of its own.
type parsed struct {
	shown string
	set   func(string) error
}

func (p parsed) String() string        { return p.shown }
func (p parsed) Set(text string) error { return p.set(text) }
func (p parsed) Type() string          { return "string" }

func countVar(flags *pflag.FlagSet, into *int, name string, value, most int, usage string) {
	*into = value
	flags.Var(parsed{strconv.Itoa(value), func(text string) error {
		count, err := strconv.Atoi(text)
		if err != nil || count < 1 || count > most {
			return fmt.Errorf("give a whole number from 1 to %d", most)
		}
		*into = count
		return nil
	}}, name, usage)
}

// secondsVar takes a number of seconds, as ink-proof's --timeout does, or a duration such as 2m.
func secondsVar(flags *pflag.FlagSet, into *time.Duration, name string, value time.Duration, usage string) {
	*into = value
	flags.Var(parsed{fmt.Sprint(value.Seconds()), func(text string) error {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		duration, err := time.ParseDuration(text)
		if err != nil || duration <= 0 {
			return errors.New("give a number of seconds above 0")
		}
		*into = duration
		return nil
	}}, name, usage)
}

func pathsVar(flags *pflag.FlagSet, into *[]string, name, usage string) {
	flags.Var(parsed{set: func(text string) error {
		if text == "" {
			return errors.New("give a path")
		}
		*into = append(*into, engine.LongPath(text))
		return nil
	}}, name, usage)
}

func shardVar(flags *pflag.FlagSet, into **result.Shard) {
	flags.Var(parsed{set: func(text string) error {
		index, count, _ := strings.Cut(text, "/")
		shard := &result.Shard{}
		shard.Index, _ = strconv.Atoi(index)
		shard.Count, _ = strconv.Atoi(count)
		if shard.Index < 1 || shard.Index > shard.Count {
			return errors.New("give I/N with I from 1 to N, such as 2/3")
		}
		*into = shard
		return nil
	}}, "shard", "run only part `I/N` of the cases, for proofboard merge")
}

func driverFlags(flags *pflag.FlagSet, o *session.DriverOptions) {
	pathsVar(flags, &o.Dirs, "drivers", "also look for drivers in `DIR`; repeatable")
	countVar(flags, &o.Jobs, "jobs", runtime.NumCPU(), 4096, "run `N` requests at a time")
	secondsVar(flags, &o.Timeout, "timeout", 0,
		"the `SECONDS` that one compile or play may take (default: 20, but an endless loop is cut sooner)")
}

func allFlag(flags *pflag.FlagSet, o *session.DriverOptions) {
	flags.BoolVar(&o.All, "all", false, "with no DRIVER, use every version, and drivers that are slow to install")
}

func outFlag(flags *pflag.FlagSet, o *publish.Outputs) {
	o.Site = site.Render
	flags.StringVar(&o.Dir, "out", "out", "write the site and the results to `DIR`")
}

func reportFlags(flags *pflag.FlagSet, o *publish.Outputs) {
	outFlag(flags, o)
	flags.StringVar(&o.JUnit, "junit", "", "write JUnit XML to `FILE`")
	flags.StringVar(&o.Markdown, "markdown", "", "write a report for a pull request to `FILE`")
}

func publishFlags(flags *pflag.FlagSet, o *publish.Outputs) {
	reportFlags(flags, o)
	flags.StringVar(&o.Baseline, "baseline", "", "exit with 0 only if the failures are exactly those known in `FILE`")
	flags.BoolVar(&o.UpdateBaseline, "update-baseline", false, "record this run's failures in the baseline")
	flags.StringVar(&o.History, "history", "", "add this run to the history in `DIR`, and show trends")
	flags.BoolVar(&o.ExitZero, "exit-zero", false, "exit with 0 in place of 1 or 2")
}

// joinServePort lets the port follow --serve as a word of its own, which pflag does not do for an optional value.
func joinServePort(args []string) []string {
	if i := slices.Index(args, "--serve"); i >= 0 && i+1 < len(args) {
		if _, err := strconv.Atoi(args[i+1]); err == nil {
			return slices.Concat(args[:i], []string{"--serve=" + args[i+1]}, args[i+2:])
		}
	}
	return args
}
