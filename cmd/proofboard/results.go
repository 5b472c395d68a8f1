package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/session"
)

func readParts(files []string) ([]result.Part, error) {
	parts := make([]result.Part, len(files))
	return parts, parallel.For(len(files), len(files), func(i int) (err error) {
		parts[i].File = files[i]
		parts[i].Run, err = result.Read(files[i])
		return err
	})
}

func declareRender(flags *pflag.FlagSet) action {
	var outputs session.Outputs
	reportFlags(flags, &outputs)
	serving := serveFlags(flags)
	return func(ctx context.Context, p session.Program, files []string) (int, error) {
		if len(files) != 1 {
			return 0, errors.New("render takes one results file")
		}
		return serving.around(ctx, p, outputs.Dir, func() (int, error) {
			run, err := result.Read(files[0])
			if err == nil {
				err = outputs.Write(ctx, run, nil)
			}
			if err == nil {
				saySite(p, outputs)
			}
			return 0, err
		})
	}
}

func declareMerge(flags *pflag.FlagSet) action {
	var outputs session.Outputs
	publishFlags(flags, &outputs)
	serving := serveFlags(flags)
	return func(ctx context.Context, p session.Program, files []string) (int, error) {
		if len(files) == 0 {
			return 0, errors.New("merge takes the results files to join")
		}
		if err := outputs.Check(); err != nil {
			return 0, err
		}
		return serving.around(ctx, p, outputs.Dir, func() (int, error) {
			parts, err := readParts(files)
			if err != nil {
				return 0, err
			}
			run, err := result.Merge(parts)
			if err != nil {
				return 0, err
			}
			return publish(ctx, p, outputs, run)
		})
	}
}

func declareCompare(flags *pflag.FlagSet) action {
	markdown := flags.Bool("markdown", false, "print Markdown in place of text")
	versions := flags.StringToString("versions", nil, "compare only driver `A=B`: A in OLD with B in NEW, which may be the same file")
	return func(_ context.Context, _ session.Program, files []string) (int, error) {
		if len(files) != 2 {
			return 0, errors.New("compare takes two results files: OLD and NEW")
		}
		parts, err := readParts(files)
		if err != nil {
			return 0, err
		}
		comparison, err := result.Compare(parts[0].Run, parts[1].Run, *versions)
		if err != nil {
			return 0, err
		}
		if *markdown {
			fmt.Print(report.ComparisonMarkdown(comparison))
		} else {
			fmt.Print(report.ComparisonText(comparison))
		}
		if len(comparison.Of(result.Regressed)) > 0 {
			return session.ExitFail, nil
		}
		return session.ExitPass, nil
	}
}
