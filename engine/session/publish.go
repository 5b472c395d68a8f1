package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/internal/baseline"
	"github.com/proofboard/proofboard/engine/internal/history"
	"github.com/proofboard/proofboard/engine/outdir"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// The exit codes.
const (
	ExitPass = iota
	ExitFail
	// ExitOther is for a run with no wrong output, but some result that is not a pass.
	ExitOther
	// ExitUntrusted means that the run itself cannot be trusted.
	ExitUntrusted
)

// Outputs say where a run's results go. Only Dir is required.
type Outputs struct {
	Dir            string
	JUnit          string
	Markdown       string
	Baseline       string
	UpdateBaseline bool
	History        string
	ExitZero       bool
	// Site makes the pages of a run.
	Site func(run *result.Run, put func(name string, data []byte) error) error
	// Preview, if not nil, gets the run before it is written. The terminal's report then does not wait for the files either.
	Preview func(*result.Run) error
}

// Check finds the faults that would otherwise show only after the run. sources are the paths that the run reads.
func (o Outputs) Check(sources ...string) error {
	findings := engine.ShortPath(filepath.Join(o.Dir, outdir.FindingsFolder)) + "/"
	if i := slices.IndexFunc(sources, func(source string) bool { return strings.HasPrefix(engine.ShortPath(source)+"/", findings) }); i >= 0 {
		return fmt.Errorf("writing to %s would remove %s; give --out another folder", o.Dir, sources[i])
	}
	taken := map[string]bool{}
	for _, file := range []string{filepath.Join(o.Dir, result.FileName), filepath.Join(o.Dir, outdir.SummaryName), o.Baseline, o.JUnit, o.Markdown} {
		if file != "" && taken[engine.ShortPath(file)] {
			return fmt.Errorf("two outputs would be written to %s; give each a file of its own", file)
		}
		taken[engine.ShortPath(file)] = true
	}
	if o.UpdateBaseline && o.Baseline == "" {
		return errors.New("--update-baseline needs --baseline FILE")
	}
	_, _, err := o.load()
	return errors.Join(outdir.Check(o.Dir), err)
}

func (o Outputs) load() (known *baseline.Baseline, past *history.History, err error) {
	if o.Baseline != "" {
		known, err = baseline.Load(o.Baseline, o.UpdateBaseline)
	}
	if o.History != "" && err == nil {
		past, err = history.Load(o.History)
	}
	return known, past, err
}

// Publish checks a run against the baseline, writes all its outputs, reports it on the terminal, and returns the exit code.
func (o Outputs) Publish(ctx context.Context, run *result.Run, terminal *report.Terminal) (int, error) {
	known, past, err := o.load()
	if err != nil {
		return ExitUntrusted, err
	}
	var departures, recorded []result.Difference
	if known != nil {
		departures = known.Check(run)
	}
	if o.UpdateBaseline {
		if err := known.Update(run); err != nil {
			return ExitUntrusted, err
		}
		recorded, departures = departures, known.Check(run)
	}
	distrust := untrusted(run)
	unrecorded := distrust
	if past != nil && distrust == nil {
		unrecorded = past.Add(run)
	}
	if o.Preview != nil {
		if err := o.Preview(run); err != nil {
			return ExitUntrusted, err
		}
		terminal.Run(run)
	}
	if err := o.Write(ctx, run, departures); err != nil {
		return ExitUntrusted, err
	}
	if o.UpdateBaseline {
		if err := known.Save(); err != nil {
			return ExitUntrusted, fmt.Errorf("cannot write the baseline: %w", err)
		}
	}
	if past != nil && unrecorded == nil {
		if err := past.Save(); err != nil {
			return ExitUntrusted, fmt.Errorf("cannot write the history: %w", err)
		}
	}
	if o.Preview == nil {
		terminal.Run(run)
	}
	o.reportBaseline(terminal, recorded, departures)
	if past != nil && unrecorded != nil {
		terminal.Sayf("This run is not added to the history: %v.", unrecorded)
	}
	if report.InActions() {
		if err := report.Actions(os.Stderr, run, departures); err != nil {
			return ExitUntrusted, fmt.Errorf("cannot write the step summary: %w", err)
		}
	}
	if distrust != nil {
		terminal.Sayf("This run cannot be trusted: %v.", distrust)
		return ExitUntrusted, nil
	}
	return o.exitCode(run.Tally(), departures), nil
}

func (o Outputs) reportBaseline(terminal *report.Terminal, recorded, departures []result.Difference) {
	switch {
	case o.UpdateBaseline:
		terminal.Departures(recorded)
		terminal.Sayf("Recorded %s in %s.", report.Count(len(recorded), "change"), o.Baseline)
	case len(departures) > 0:
		terminal.Departures(departures)
		terminal.Sayf("The run differs from the baseline. If that is intended, run the same command with --update-baseline, and commit %s.", o.Baseline)
	case o.Baseline != "":
		terminal.Sayf("The run matches the baseline: only known failures fail.")
	}
}

func untrusted(run *result.Run) error {
	switch tally := run.Tally(); {
	case len(run.Invalid) > 0:
		return fmt.Errorf("it has %s", report.Count(len(run.Invalid), "invalid case"))
	case tally[result.InfraError] > 0:
		return fmt.Errorf("%s could not be run", report.Count(tally[result.InfraError], "result"))
	case tally.Total() == 0 && run.Scope.Shard == nil:
		return errors.New("no result counts, because every case is unscored or unsupported")
	}
	return nil
}

func (o Outputs) exitCode(tally result.Tally, departures []result.Difference) int {
	switch {
	case o.ExitZero, o.Baseline != "" && len(departures) == 0:
		return ExitPass
	case o.Baseline != "", tally[result.Fail] > 0, tally[result.Flaky] > 0:
		return ExitFail
	case tally[result.Success] < tally.Total():
		return ExitOther
	}
	return ExitPass
}

// Write writes the output folder and the reports. extras are further files for the folder.
func (o Outputs) Write(ctx context.Context, run *result.Run, departures []result.Difference, extras ...result.File) error {
	err := outdir.Write(ctx, o.Dir, func(u *outdir.Update) error {
		var writing errgroup.Group
		writing.Go(func() error { return u.Stream(result.FileName, run.Write) })
		writing.Go(func() error {
			return u.Stream(outdir.SummaryName, func(w io.Writer) error { return report.Summary(w, run) })
		})
		writing.Go(func() error { return o.Site(run, u.Put) })
		for _, extra := range extras {
			writing.Go(func() error { return u.Put(extra.Name, []byte(extra.Text)) })
		}
		return writing.Wait()
	})
	if err == nil && o.Markdown != "" {
		err = textfile.Replace(o.Markdown, []byte(report.Markdown(run, departures)))
	}
	if err == nil && o.JUnit != "" {
		var data []byte
		if data, err = report.JUnit(run); err == nil {
			err = textfile.Replace(o.JUnit, data)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write the results: %w", err)
	}
	return nil
}
