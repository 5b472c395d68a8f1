package driver

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"
)

// Execution is what one start of a one-shot driver gave. Its Log is the program's stderr.
type Execution struct {
	Trace
	Stdout string
	// ExitCode is -1 if a signal ended the program.
	ExitCode int
}

// Job is one start of a one-shot driver. Its functions get a fresh folder, which is removed afterwards.
type Job struct {
	// Prepare fills the folder, and returns the driver's arguments.
	Prepare func(dir string) ([]string, error)
	Input   string
	// Expected is about the size of the right stdout, or MaxOutput if that is unknown.
	Expected int
	// Collect, if not nil, reads what the driver left in the folder.
	Collect func(dir string)
}

// Execute starts a one-shot driver and waits for its end. Its clock starts once it has a job slot.
func (r *Runner) Execute(ctx context.Context, job Job) Execution {
	slots := lease{slots: r.lab.slots}
	defer slots.release()
	for weight := int64(1); ; weight = slots.perCore {
		if err := slots.hold(ctx, weight); err != nil {
			return Execution{Trace: NotRunBecause(err)}
		}
		e, err := r.attempt(ctx, job)
		if err != nil {
			return Execution{Trace: NotRunBecause(err)}
		}
		if !slots.wasCrowded(e.Fault) {
			return e
		}
	}
}

func (r *Runner) attempt(ctx context.Context, job Job) (e Execution, err error) {
	dir, err := os.MkdirTemp(r.lab.temp, scratchPrefix)
	if err != nil {
		return e, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	args, err := job.Prepare(dir)
	if err != nil {
		return e, err
	}
	c := r.command
	c.args = slices.Concat(c.args, args)
	if e, err = r.lab.execute(ctx, c, job); err == nil && job.Collect != nil {
		job.Collect(dir)
	}
	return e, err
}

func (l *Lab) execute(ctx context.Context, c command, job Job) (e Execution, err error) {
	files, err := newStreams(l.temp, job.Input)
	if err != nil {
		return e, err
	}
	defer files.remove()
	started := time.Now()
	p, err := startProcess(c, files.stdin, files.stdout, files.stderr)
	if err != nil {
		return e, err
	}
	lift := p.limit(ctx, l.Timeout)
	files.guard(p)
	timedOut := lift()
	e = Execution{Trace: Trace{Elapsed: time.Since(started), Log: files.log()}, ExitCode: p.state.ExitCode()}
	stdout, size, err := files.output(keptFor(job.Expected))
	e.Overlong = size > int64(len(stdout))
	switch {
	case size > MaxOutput:
		e.Crash("stopped after printing more than %d MiB", MaxOutput>>20)
		stdout = stdout[:min(len(stdout), logEdge)]
	case timedOut:
		e.timeOut(l.Timeout)
	case !p.state.Success() && strings.TrimSpace(e.Log) == "":
		e.died(p, errorLineIn(string(stdout[max(0, len(stdout)-logEdge):])))
	case !p.state.Success():
		e.died(p, e.Log)
	}
	e.Stdout = string(stdout)
	return e, err
}
