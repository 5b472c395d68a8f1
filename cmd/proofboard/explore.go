package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/bot"
	"github.com/proofboard/proofboard/engine/explore/story"
	"github.com/proofboard/proofboard/engine/publish"
	"github.com/proofboard/proofboard/engine/session"
)

// exploreCommand is proofboard explore, with its flags.
type exploreCommand struct {
	flags   *pflag.FlagSet
	options explore.Options
	drivers session.DriverOptions
	outputs publish.Outputs
	serving *serving
	watch   bool

	story story.Explorer
	bot   bot.Explorer
}

func declareExplore(flags *pflag.FlagSet) action {
	c := &exploreCommand{flags: flags}
	o := &c.options
	countVar(flags, &o.Paths, "paths", 2000, 10_000_000, "stop after `N` paths; given alone, there is no limit on time")
	secondsVar(flags, &o.Time, "time", time.Minute,
		"stop after `SECONDS`, and give --shrink as long again; given alone, there is no limit on paths")
	countVar(flags, &o.Depth, "depth", 500, 5000, "end a path after `N` choices or messages")
	flags.Uint64Var(&o.Seed, "seed", 1, "the same `NUMBER` gives the same walk")
	flags.StringVar(&o.Replay, "replay", "", "play only the `ROUTE` from a finding's command, and write nothing")
	flags.BoolVar(&c.story.Shrink, "shrink", false, "reduce each divergence to a few lines, and write it as a case")
	flags.StringArrayVar(&c.story.Starts, "start", nil,
		"begin at `KNOT`, as the game does; repeatable, and * stands for any text")
	flags.StringArrayVar(&c.story.Sets, "set", nil, "give a variable a value first, as `NAME=VALUE`; repeatable")
	flags.StringArrayVar(&c.story.Externals, "external", nil,
		"fix what an external returns, as `NAME=VALUE`, or NAME=VALUE,VALUE to try each; repeatable")
	flags.BoolVar(&c.story.SaveLoad, "save-load", false, "also play each path with a save and a load at every choice")
	flags.BoolVar(&c.bot.UTF8, "utf8", false, "run a bot in UTF-8 mode")
	flags.BoolVar(&c.bot.AllowMacros, "allow-macros", false, "run a bot's object macros, which can do all that you can")
	allFlag(flags, &c.drivers)
	driverFlags(flags, &c.drivers)
	reportFlags(flags, &c.outputs)
	flags.StringVar(&c.outputs.Baseline, "baseline", "", "exit with 0 if every finding is known in `FILE`")
	flags.BoolVar(&c.outputs.UpdateBaseline, "update-baseline", false, "record the findings in the baseline")
	flags.BoolVar(&c.outputs.ExitZero, "exit-zero", false, "exit with 0 in place of 1")
	c.serving = serveFlags(flags)
	flags.BoolVar(&c.watch, "watch", false, "explore again on every save; with --serve, reload the open page")
	return c.act
}

// language returns the explorer for the subject.
func (c *exploreCommand) language() (explore.Language, error) {
	if bot.Claims(c.options.Subject) {
		return c.bot, c.refuse("an Ink story", "shrink", "start", "set", "external", "save-load")
	}
	return c.story, c.refuse("a RiveScript bot", "utf8", "allow-macros")
}

// refuse returns an error if one of the other language's flags was given.
func (c *exploreCommand) refuse(other string, flags ...string) error {
	if i := slices.IndexFunc(flags, c.flags.Changed); i >= 0 {
		return fmt.Errorf("--%s is only for %s; leave it out", flags[i], other)
	}
	return nil
}

func (c *exploreCommand) act(ctx context.Context, p session.Program, args []string) (int, error) {
	if err := c.settle(p, args); err != nil {
		return 0, err
	}
	language, err := c.language()
	if err != nil {
		return 0, err
	}
	publisher, err := publish.Open(c.outputs, p.Terminal, p.Stdout, c.options.Subject)
	if err != nil {
		return 0, err
	}
	review := func(ctx context.Context) (publish.Review, error) { return c.review(ctx, p, language, publisher) }
	if c.watch {
		return 0, c.serving.watching(ctx, p, publisher, func(ctx context.Context, show func(publish.Review) error) error {
			return c.watchFiles(ctx, p, language, review, show)
		})
	}
	return c.serving.around(ctx, p, publisher.Dir, func() (int, error) {
		reviewed, err := review(ctx)
		if err != nil {
			return 0, err
		}
		if c.options.Replay != "" {
			return publisher.Show(reviewed)
		}
		return publisher.Publish(ctx, reviewed)
	})
}

// settle completes the options from the arguments and from each other.
func (c *exploreCommand) settle(p session.Program, args []string) error {
	if len(args) == 0 {
		return errors.New("explore takes a story's .ink file or its compiled .json, or a bot's .rive file or folder")
	}
	o := &c.options
	o.Subject = engine.LongPath(args[0])
	c.drivers.Names = args[1:]
	o.Named = len(args) > 1
	o.Jobs = c.drivers.Jobs
	o.Progress = p.Terminal.Status
	if paths, time := c.flags.Changed("paths"), c.flags.Changed("time"); paths && !time {
		o.Time = 0
	} else if time && !paths {
		o.Paths = 0
	}
	for _, dir := range c.drivers.Dirs {
		o.Flags = append(o.Flags, "--drivers", engine.ShortPath(dir))
	}
	if c.drivers.Timeout > 0 {
		o.Flags = append(o.Flags, "--timeout", fmt.Sprint(c.drivers.Timeout.Seconds()))
	}
	writers := []string{"baseline", "update-baseline", "junit", "markdown", "serve", "watch", "shrink"}
	if i := slices.IndexFunc(writers, c.flags.Changed); i >= 0 && o.Replay != "" {
		return fmt.Errorf("--replay only reports on the terminal; leave out --%s", writers[i])
	}
	return nil
}

// review explores the subject on fresh workers, and compares the outcome with the baseline.
func (c *exploreCommand) review(
	ctx context.Context, p session.Program, language explore.Language, publisher *publish.Publisher,
) (publish.Review, error) {
	started := time.Now()
	set, err := p.StartDrivers(ctx, c.drivers, language.Suite())
	if err != nil {
		return publish.Review{}, err
	}
	defer set.Close()
	options := c.options
	options.Drivers = set.Runners()
	outcome, err := language.Explore(ctx, options)
	if err != nil {
		return publish.Review{}, err
	}
	run, err := p.Describe(set, started)
	if err != nil {
		return publish.Review{}, err
	}
	run.Exploration = outcome.Exploration
	run.Exploration.Redact(outcome.Files, set.Redactor().Redact)
	review, err := publisher.Review(run)
	review.Files = outcome.Files
	return review, err
}

func (c *exploreCommand) watchFiles(
	ctx context.Context, p session.Program, language explore.Language,
	review func(context.Context) (publish.Review, error), show func(publish.Review) error,
) error {
	files := func() []string { return slices.Concat(language.Files(c.options.Subject), c.drivers.Dirs) }
	return explore.Watch(ctx, c.outputs.Dir, files, func(round context.Context) {
		reviewed, err := review(round)
		if round.Err() != nil {
			return
		}
		if err == nil {
			err = show(reviewed)
		}
		if err != nil {
			p.Terminal.Sayf("proofboard: %v", err) // The next save may mend it.
		}
		p.Terminal.Sayf("Watching for changes until Ctrl-C.")
	})
}
