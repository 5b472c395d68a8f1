package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/rivescript"
	"github.com/proofboard/proofboard/engine/session"
)

func declareNew(flags *pflag.FlagSet) action {
	suite := flags.String("suite", ink.Suite{}.Name(),
		"the `LANGUAGE`, ink or rivescript; a case named FILE.yml or FILE.yml#TEST is rivescript")
	from := flags.String("from", "", "aim the bundled shim of `IMPLEMENTATION`, such as inkjs, at your working copy")
	copyPath := flags.String("path", ".", "the `PATH` of that working copy")
	return func(_ context.Context, p session.Program, args []string) (int, error) {
		switch {
		case len(args) != 2 || args[1] == "":
		case args[0] == "driver" && *from == "" && flags.Changed("path"):
			return 0, errors.New("--path needs --from, to say which implementation is there")
		case args[0] == "driver":
			return 0, p.NewDriver(args[1], *suite, *from, *copyPath)
		case args[0] == "case":
			if strings.Contains(args[1], ".yml") || strings.Contains(args[1], ".yaml") {
				*suite = rivescript.Suite{}.Name()
			}
			return 0, p.NewCase(*suite, args[1])
		}
		return 0, errors.New("use proofboard new case NAME, or proofboard new driver NAME")
	}
}

func declareRecord(flags *pflag.FlagSet) action {
	var o session.RecordOptions
	flags.BoolVar(&o.Overwrite, "overwrite", false, "replace an answer that a case already has")
	flags.BoolVar(&o.AllowMacros, "allow-macros", false, "record the RiveScript tests that execute object macros")
	driverFlags(flags, &o.DriverOptions)
	return func(ctx context.Context, p session.Program, args []string) (int, error) {
		if len(args) < 2 {
			return 0, errors.New("record takes a case, a file or a folder, then the drivers to record from: " +
				"an interpreter, or a compiler and a runtime")
		}
		o.Names = args[1:]
		recorded, err := p.Record(ctx, args[0], o)
		return exitCodeFor(recorded), err
	}
}
