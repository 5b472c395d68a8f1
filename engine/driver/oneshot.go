package driver

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

// Job is one start of a one-shot driver. Its functions get a fresh folder, which is removed afterwards. As in
// ink-proof, that is beneath the output folder, and its path is relative if the output folder's can be.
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
	holder := slotHolder{slots: r.supervisor.slots}
	defer holder.release()
	for weight := int64(1); ; weight = holder.slots.perCore {
		if err := holder.hold(ctx, weight); err != nil {
			return Execution{Trace: NotRunBecause(err)}
		}
		e, err := r.attempt(ctx, job)
		if err != nil {
			return Execution{Trace: NotRunBecause(err)}
		}
		if !holder.wasCrowded(e.Trace) {
			return e
		}
	}
}

func (r *Runner) attempt(ctx context.Context, job Job) (Execution, error) {
	dir, giveBack, err := r.supervisor.jobFolder()
	if err != nil {
		return Execution{}, err
	}
	defer giveBack()
	args, err := job.Prepare(dir)
	if err != nil {
		return Execution{}, err
	}
	c := r.command
	c.args = slices.Concat(c.args, args)
	l := r.limit(ctx)
	l.size = len(job.Input) + folderSize(dir)
	// As for a worker, each line of input is a choice and the play that follows it.
	l.steps = 1 + 2*strings.Count(job.Input, "\n")
	started := time.Now()
	p, err := startProcess(c, r.supervisor.pipeRoom())
	if err != nil {
		return Execution{}, err
	}
	defer p.stop()
	e := await(p, job, startTimer(ctx, p, l))
	e.Elapsed = time.Since(started)
	// Even an exit with 0 may hide a write that failed.
	e.excuseFullDisk(filepath.Dir(dir), r.supervisor.temp)
	if job.Collect != nil {
		job.Collect(dir)
	}
	return e, nil
}

func folderSize(dir string) int {
	size := 0
	_ = fs.WalkDir(os.DirFS(dir), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			size += int(info.Size())
		}
		return err
	})
	return size
}

// pipeRoom is how much a one-shot driver can print without waiting for us. Node.js drops what does not fit when it
// exits, so that a verdict would depend on how fast we read. Linux allows 1 MiB for a pipe, and 64 MiB for a user.
func (s *Supervisor) pipeRoom() int {
	room := 1 << 20
	for room > 64<<10 && room*s.Jobs > 16<<20 {
		room /= 2
	}
	return room
}

// await feeds a process its input, and reads its output until it ends.
func await(p *process, job Job, timer *timer) Execution {
	go func() {
		_, _ = io.WriteString(p.stdin, job.Input)
		_ = p.stdin.Close()
	}()
	stdout := boundedOutput{keep: keptFor(job.Expected), timer: timer}
	var stderr boundedLog
	var reading sync.WaitGroup
	reading.Go(func() { _, _ = io.Copy(&stderr, p.stderr) })
	reading.Go(func() {
		_, _ = io.CopyN(&stdout, p.stdout, MaxOutput+1)
		if stdout.written > MaxOutput {
			p.kill()
		}
	})
	<-p.exited
	timedOut := timer.stop()
	reading.Wait()

	e := Execution{Stdout: stdout.kept.String(), ExitCode: p.state.ExitCode()}
	e.Log = stderr.String()
	e.Overlong = stdout.written > stdout.keep
	e.Dropped = stdout.dropped.String()
	switch {
	case stdout.written > MaxOutput:
		e.Crash("stopped after printing more than %d MiB", MaxOutput>>20)
		e.Flooded = true
		e.Stdout = e.Stdout[:logEdge] + cutMark
	case timedOut:
		timer.blame(&e.Trace)
	case p.state.Success():
		timer.finished()
	case strings.TrimSpace(e.Log) == "":
		e.Exit = p.state.String()
		e.crashBecause(explainOutput(e.Stdout[max(0, len(e.Stdout)-logEdge):]))
	default:
		e.Exit = p.state.String()
		e.crashBecause(explainLog(e.Log))
	}
	return e
}

// boundedOutput keeps the start of what is written to it, and a hash of the rest.
type boundedOutput struct {
	keep  int
	timer *timer

	kept    bytes.Buffer
	dropped droppedHash
	written int
}

func (o *boundedOutput) Write(data []byte) (int, error) {
	o.timer.progressed.Store(true)
	o.written += len(data)
	room := min(len(data), o.keep-o.kept.Len())
	o.kept.Write(data[:room])
	if room < len(data) {
		o.dropped.add(data[room:])
	}
	return len(data), nil
}
