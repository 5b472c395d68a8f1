package driver

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// drainTime is how long output is still read after a process has ended. It only runs out when a
// descendant has left the process tree and holds the pipe open.
const drainTime = 2 * time.Second

// process is a running program with its descendants. It uses pipes of its own, because those of
// os/exec would wait for any child that the program left behind.
type process struct {
	stdin, stdout *os.File
	// stderr is nil if it shares stdout's pipe.
	stderr *os.File
	// kill ends the program and its descendants. It may be called at any time.
	kill   func()
	exited chan struct{}
	// state is set once exited is closed.
	state *os.ProcessState
}

// startProcess gives stdout and stderr one pipe, or if room is not 0, a pipe each that holds that many bytes.
func startProcess(c command, room int) (_ *process, err error) {
	p := &process{exited: make(chan struct{})}
	var childIn, childOut, childErr *os.File
	defer func() {
		closeAll(childIn, childOut, childErr)
		if err != nil {
			p.closePipes()
		}
	}()
	if childIn, p.stdin, err = os.Pipe(); err != nil {
		return nil, err
	}
	if room == 0 {
		p.stdout, childOut, err = os.Pipe()
		childErr = childOut
	} else if p.stdout, childOut, err = roomyPipe(room); err == nil {
		p.stderr, childErr, err = roomyPipe(room)
	}
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(c.args[0], c.args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.dir, childIn, childOut, childErr
	cmd.Env = append(cmd.Environ(), c.env...)
	killTree, err := startTree(cmd)
	if err != nil {
		return nil, err
	}
	p.kill = sync.OnceFunc(killTree)
	go func() {
		_ = cmd.Wait()
		p.state = cmd.ProcessState
		p.kill()
		close(p.exited)
		time.AfterFunc(drainTime, p.closePipes)
	}()
	return p, nil
}

// stop kills the process, waits for it and frees its pipes.
func (p *process) stop() {
	p.kill()
	<-p.exited
	p.closePipes()
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) closePipes() { closeAll(p.stdin, p.stdout, p.stderr) }

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

// limit kills the process when the time runs out or ctx ends. The function that it returns
// lifts the limit, and reports whether it had been reached.
func (p *process) limit(ctx context.Context, timeout time.Duration) (lift func() (reached bool)) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	stop := context.AfterFunc(ctx, p.kill)
	return func() bool {
		defer cancel()
		return !stop()
	}
}

// runToEnd runs a command that takes no input, and fails unless it exits with 0.
func runToEnd(ctx context.Context, c command, output io.Writer) error {
	p, err := startProcess(c, 0)
	if err != nil {
		return err
	}
	defer p.stop()
	defer context.AfterFunc(ctx, p.kill)()
	_ = p.stdin.Close()
	_, _ = io.Copy(output, p.stdout)
	<-p.exited
	if !p.state.Success() {
		return errors.New(p.state.String())
	}
	return nil
}
