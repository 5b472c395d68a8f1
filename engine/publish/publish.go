package publish

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/internal/baseline"
	"github.com/proofboard/proofboard/engine/outdir"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Publish reports a run on the terminal, writes all its outputs, and returns the exit code.
// The history and the baseline come last, so that a run which fails to publish changes neither.
func (p *Publisher) Publish(ctx context.Context, review Review) (int, error) {
	causes := cause.Find(review.Run)
	p.terminal.Run(review.Run, causes)
	if err := p.write(ctx, review, causes); err != nil {
		return ExitUntrusted, err
	}
	if report.InActions() {
		if err := report.Actions(os.Stderr, review.Run, causes, review.gate.Departures); err != nil {
			return ExitUntrusted, fmt.Errorf("cannot write the step summary: %w", err)
		}
	}
	if _, err := fmt.Fprintln(p.stdout, review.Headline); err != nil {
		return ExitUntrusted, err
	}
	if review.Distrust != nil {
		p.sayDistrust(review)
		return ExitUntrusted, nil
	}
	if err := p.addToHistory(review); err != nil {
		return ExitUntrusted, fmt.Errorf("cannot write the history: %w", err)
	}
	if p.UpdateBaseline {
		if err := baseline.Update(p.Baseline, asGated(review.Run)); err != nil {
			return ExitUntrusted, fmt.Errorf("cannot write the baseline: %w", err)
		}
	}
	if review.Run.Exploration != nil {
		p.sayFindingsGate(review)
	} else {
		p.sayGate(review)
	}
	return p.exitCode(review), nil
}

func (p *Publisher) addToHistory(review Review) error {
	err := review.refusal
	if p.past != nil && err == nil {
		err = p.past.Add(review.Run)
	}
	if isRefusal(err) {
		p.terminal.Sayf("This run is not added to the history: %v.", err)
		return nil
	}
	return err
}

// Write writes only the output folder and the report files.
func (p *Publisher) Write(ctx context.Context, review Review) error {
	return p.write(ctx, review, cause.Find(review.Run))
}

func (p *Publisher) write(ctx context.Context, review Review, causes *cause.Causes) error {
	err := outdir.Write(ctx, p.Dir, func(u *outdir.Update) error { return p.fill(u, review, causes) })
	if err == nil {
		err = p.writeReports(review, causes)
	}
	if err != nil {
		return fmt.Errorf("cannot write the results: %w", err)
	}
	p.terminal.Sayf("The site is at %s", filepath.Join(p.Dir, "index.html"))
	return nil
}

func (p *Publisher) fill(u *outdir.Update, review Review, causes *cause.Causes) error {
	run := review.Run
	var writing errgroup.Group
	writing.Go(func() error { return u.Stream(result.FileName, run.Write) })
	writing.Go(func() error {
		return u.Stream(outdir.SummaryName, func(w io.Writer) error { return report.Summary(w, run, causes) })
	})
	writing.Go(func() error { return p.Site(run, causes, u.Put) })
	for _, file := range review.Files {
		writing.Go(func() error { return u.Put(file.Name, []byte(file.Text)) })
	}
	return writing.Wait()
}

func (p *Publisher) writeReports(review Review, causes *cause.Causes) error {
	if p.Markdown != "" {
		text := report.Markdown(review.Run, causes, review.gate.Departures)
		if err := textfile.Replace(p.Markdown, []byte(text)); err != nil {
			return err
		}
	}
	if p.JUnit == "" {
		return nil
	}
	data, err := report.JUnit(review.Run)
	if err != nil {
		return err
	}
	return textfile.Replace(p.JUnit, data)
}
