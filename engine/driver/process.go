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
	kill func()
	// usage measures them.
	usage  func() usage
	exited chan struct{}
	// state is set once exited is closed.
	state *os.ProcessState
}

// sharedPipe is the room that gives stdout and stderr one pipe, so that their order is kept.
const sharedPipe = 0

// startProcess gives stdout and stderr a pipe each that holds room bytes, or else the sharedPipe.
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
	childOut, childErr, err = p.openOutput(room)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(c.args[0], c.args[1:]...)
	cmd.Dir = c.dir
	cmd.Stdin, cmd.Stdout, cmd.Stderr = childIn, childOut, childErr
	cmd.Env = append(cmd.Environ(), c.env...)
	killTree, err := startTree(cmd)
	if err != nil {
		return nil, err
	}
	p.usage = func() usage { return treeUsage(cmd.Process.Pid) }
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

// openOutput makes the pipes for stdout and stderr, and returns the child's ends.
func (p *process) openOutput(room int) (stdout, stderr *os.File, err error) {
	if room == sharedPipe {
		p.stdout, stdout, err = os.Pipe()
		return stdout, stdout, err
	}
	if p.stdout, stdout, err = roomyPipe(room); err != nil {
		return nil, nil, err
	}
	p.stderr, stderr, err = roomyPipe(room)
	return stdout, stderr, err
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

// runToEnd runs a command that takes no input, and fails unless it exits with 0.
func runToEnd(ctx context.Context, c command, output io.Writer) error {
	p, err := startProcess(c, sharedPipe)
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
