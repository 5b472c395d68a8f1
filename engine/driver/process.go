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

// process is a running program with its descendants.
type process struct {
	// kill ends the program and its descendants. It may be called at any time.
	kill   func()
	exited chan struct{}
	// state is set once exited is closed.
	state *os.ProcessState
}

func startProcess(c command, stdin, stdout, stderr *os.File) (*process, error) {
	cmd := exec.Command(c.args[0], c.args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.dir, stdin, stdout, stderr
	cmd.Env = append(cmd.Environ(), c.env...)
	killTree, err := startTree(cmd)
	if err != nil {
		return nil, err
	}
	p := &process{kill: sync.OnceFunc(killTree), exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait()
		p.state = cmd.ProcessState
		p.kill()
		close(p.exited)
	}()
	return p, nil
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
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

// piped is a process whose stdout and stderr share a pipe. It has pipes of its own, because those
// of os/exec would wait for any child that the program left behind.
type piped struct {
	*process
	stdin, stdout *os.File
}

func startPiped(c command) (_ *piped, err error) {
	p := &piped{}
	var childIn, childOut *os.File
	defer func() { closeAll(childIn, childOut) }()
	if childIn, p.stdin, err = os.Pipe(); err == nil {
		p.stdout, childOut, err = os.Pipe()
	}
	if err == nil {
		p.process, err = startProcess(c, childIn, childOut, childOut)
	}
	if err != nil {
		p.closePipes()
		return nil, err
	}
	go func() {
		<-p.exited
		time.AfterFunc(drainTime, p.closePipes)
	}()
	return p, nil
}

// stop kills the process, waits for it and frees its pipes.
func (p *piped) stop() {
	p.kill()
	<-p.exited
	p.closePipes()
}

func (p *piped) closePipes() { closeAll(p.stdin, p.stdout) }

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

// runToEnd runs a command that takes no input, and fails unless it exits with 0.
func runToEnd(ctx context.Context, c command, output io.Writer) error {
	p, err := startPiped(c)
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
