package driver

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"sync"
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
	slots := lease{slots: r.supervisor.slots}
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
	dir, err := os.MkdirTemp(r.supervisor.temp, scratchPrefix)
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
	e = r.supervisor.execute(ctx, c, job)
	if job.Collect != nil {
		job.Collect(dir)
	}
	return e, nil
}

// pipeRoom is how much a one-shot driver can print without waiting for us. Node.js drops what does not fit when it exits,
// so that a verdict would depend on how fast we read. Linux allows 1 MiB for a pipe, and 64 MiB for all of a user's.
func (l *Supervisor) pipeRoom() int {
	room := 1 << 20
	for room > 64<<10 && room*l.Jobs > 16<<20 {
		room /= 2
	}
	return room
}

func (l *Supervisor) execute(ctx context.Context, c command, job Job) Execution {
	started := time.Now()
	p, err := startProcess(c, l.pipeRoom())
	if err != nil {
		return Execution{Trace: NotRunBecause(err)}
	}
	defer p.stop()
	lift := p.limit(ctx, l.Timeout)
	go func() {
		_, _ = io.WriteString(p.stdin, job.Input)
		_ = p.stdin.Close()
	}()
	var stdout bytes.Buffer
	var stderr boundedLog
	var excess int64
	var reading sync.WaitGroup
	reading.Go(func() { _, _ = io.Copy(&stderr, p.stderr) })
	reading.Go(func() {
		kept, _ := stdout.ReadFrom(io.LimitReader(p.stdout, int64(keptFor(job.Expected))))
		if excess, _ = io.CopyN(io.Discard, p.stdout, MaxOutput+1-kept); kept+excess > MaxOutput {
			p.kill()
		}
	})
	<-p.exited
	timedOut := lift()
	e := Execution{Trace: Trace{Elapsed: time.Since(started)}, ExitCode: p.state.ExitCode()}
	reading.Wait()
	e.Log, e.Overlong = stderr.String(), excess > 0
	switch {
	case stdout.Len()+int(excess) > MaxOutput:
		e.Crash("stopped after printing more than %d MiB", MaxOutput>>20)
		e.Flooded = true
		stdout.Truncate(logEdge)
	case timedOut:
		e.timeOut(l.Timeout)
	case !p.state.Success() && len(bytes.TrimSpace(stderr.head)) == 0:
		e.died(p, errorLineIn(string(stdout.Bytes()[max(0, stdout.Len()-logEdge):])))
	case !p.state.Success():
		e.died(p, e.Log)
	}
	e.Stdout = stdout.String()
	return e
}
