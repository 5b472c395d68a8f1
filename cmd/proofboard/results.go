package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/publish"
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
	var outputs publish.Outputs
	reportFlags(flags, &outputs)
	serving := serveFlags(flags)
	return func(ctx context.Context, p session.Program, files []string) (int, error) {
		if len(files) != 1 {
			return 0, errors.New("render takes one results file")
		}
		publisher, err := publish.Open(outputs, p.Terminal, p.Stdout)
		if err != nil {
			return 0, err
		}
		return serving.around(ctx, p, outputs.Dir, func() (int, error) {
			run, err := result.Read(files[0])
			if err != nil {
				return 0, err
			}
			return 0, publisher.Write(ctx, publish.Review{Run: run})
		})
	}
}

func declareMerge(flags *pflag.FlagSet) action {
	var outputs publish.Outputs
	publishFlags(flags, &outputs)
	serving := serveFlags(flags)
	return func(ctx context.Context, p session.Program, files []string) (int, error) {
		if len(files) == 0 {
			return 0, errors.New("merge takes the results files to join")
		}
		publisher, err := publish.Open(outputs, p.Terminal, p.Stdout)
		if err != nil {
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
			return reviewAndPublish(ctx, publisher, run)
		})
	}
}

func declareCompare(flags *pflag.FlagSet) action {
	markdown := flags.Bool("markdown", false, "print Markdown in place of text")
	versions := flags.StringToString("versions", nil,
		"compare only driver `A=B`: A in OLD with B in NEW, which may be the same file")
	return func(_ context.Context, p session.Program, files []string) (int, error) {
		if len(files) != 2 {
			return 0, errors.New("compare takes two results files: OLD and NEW")
		}
		comparison, err := compareFiles(files, *versions)
		if err != nil {
			return 0, err
		}
		word := report.ComparisonText
		if *markdown {
			word = report.ComparisonMarkdown
		}
		if _, err := fmt.Fprint(p.Stdout, word(comparison)); err != nil {
			return 0, err
		}
		if comparison.Shared() == 0 {
			return 0, errors.New("the two runs have no result in common, so nothing was compared")
		}
		return exitCodeFor(len(comparison.Of(result.Regressed)) == 0), nil
	}
}

func compareFiles(files []string, versions map[string]string) (result.Comparison, error) {
	parts, err := readParts(files)
	if err != nil {
		return result.Comparison{}, err
	}
	before, after := parts[0].Run, parts[1].Run
	if len(versions) > 0 {
		return result.CompareDrivers(before, after, versions)
	}
	return result.Compare(before.Snapshot(), after.Snapshot()), nil
}
