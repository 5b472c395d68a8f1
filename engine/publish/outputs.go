// Package publish takes a judged run the rest of the way: Review compares it with the baseline and the
// history, and Publish writes every output and gives the exit code.
package publish

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/internal/baseline"
	"github.com/proofboard/proofboard/engine/internal/history"
	"github.com/proofboard/proofboard/engine/outdir"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// Outputs say where a run's results go. Only Dir and Site are required.
type Outputs struct {
	Dir            string
	JUnit          string
	Markdown       string
	Baseline       string
	UpdateBaseline bool
	History        string
	ExitZero       bool
	// Site makes the pages of a run.
	Site func(run *result.Run, causes *cause.Causes, put func(name string, data []byte) error) error
}

// Publisher writes runs to a set of Outputs.
type Publisher struct {
	Outputs
	terminal *report.Terminal
	stdout   io.Writer
	// past is nil without a History.
	past *history.History
}

// Open returns a Publisher, or a fault that would otherwise show only after the run.
// sources are the paths that the run reads.
func Open(o Outputs, terminal *report.Terminal, stdout io.Writer, sources ...string) (*Publisher, error) {
	if err := errors.Join(o.checkPaths(sources), outdir.Check(o.Dir)); err != nil {
		return nil, err
	}
	p := &Publisher{Outputs: o, terminal: terminal, stdout: stdout}
	_, err := p.loadBaseline()
	if err == nil && o.History != "" {
		p.past, err = history.Load(o.History)
	}
	return p, err
}

func (o Outputs) checkPaths(sources []string) error {
	findings := engine.ShortPath(filepath.Join(o.Dir, outdir.FindingsFolder)) + "/"
	for _, source := range sources {
		if strings.HasPrefix(engine.ShortPath(source)+"/", findings) {
			return fmt.Errorf("writing to %s would remove %s; give --out another folder", o.Dir, source)
		}
	}
	files := []string{
		filepath.Join(o.Dir, result.FileName), filepath.Join(o.Dir, outdir.SummaryName), o.Baseline, o.JUnit, o.Markdown,
	}
	if o.History != "" {
		files = append(files, filepath.Join(o.History, history.FileName))
	}
	taken := map[string]bool{}
	for _, file := range files {
		if file == "" {
			continue
		}
		if taken[engine.ShortPath(file)] {
			return fmt.Errorf("two outputs would be written to %s; give each a file of its own", file)
		}
		taken[engine.ShortPath(file)] = true
	}
	return nil
}

// loadBaseline returns nil if there is no baseline to check against.
func (o Outputs) loadBaseline() (*baseline.Baseline, error) {
	if o.Baseline != "" {
		return baseline.Load(o.Baseline, o.UpdateBaseline)
	}
	if o.UpdateBaseline {
		return nil, errors.New("--update-baseline needs --baseline FILE")
	}
	return nil, nil
}
