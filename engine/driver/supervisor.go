package driver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

// Settings say how drivers are run.
type Settings struct {
	// Jobs is the number of requests that may be in flight at once, over all drivers.
	Jobs    int
	Timeout time.Duration
	// Isolate gives every request a fresh worker.
	Isolate bool
	// Progress receives a line for each install step. It must be safe for concurrent use.
	Progress io.Writer
	// Tap, if not nil, sees each request with the command and environment of the worker that answered it. The benchmark replays them.
	Tap func(args, env []string, request protocol.Request)
}

// Supervisor owns the processes and temporary files of one run.
type Supervisor struct {
	Settings
	slots *slots
	temp  string

	mu      sync.Mutex
	runners []*Runner
}

// NewSupervisor returns a Supervisor, which must be closed.
func NewSupervisor(settings Settings) (*Supervisor, error) {
	temp, err := os.MkdirTemp("", "proofboard-")
	if err == nil {
		temp, err = filepath.Abs(temp)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	return &Supervisor{Settings: settings, slots: newSlots(settings.Jobs), temp: temp}, nil
}

// Start installs a driver if need be, and checks that it starts.
func (l *Supervisor) Start(ctx context.Context, d *Driver) (*Runner, error) {
	d, c, err := d.prepare(ctx, l.Progress)
	if err != nil {
		return nil, err
	}
	// A driver's own temporary files go where Close removes them, even if it was killed.
	c.env = append([]string{l.marker(), "TMPDIR=" + l.temp, "TMP=" + l.temp, "TEMP=" + l.temp}, c.env...)
	r := &Runner{Driver: d.Driver, OneShot: d.OneShot, Bytecode: d.release.Bytecode, supervisor: l, command: c}
	if r.Hash, err = d.Fingerprint(); err != nil {
		return nil, err
	}
	toolchain := d.findToolchain(ctx, c)
	if d.OneShot {
		_, err = exec.LookPath(c.args[0])
	} else {
		err = r.open(ctx)
	}
	if err != nil {
		return nil, cmp.Or(d.missing(ctx, true), fmt.Errorf("cannot start: %w", err))
	}
	r.Toolchain = cmp.Or(r.Toolchain, toolchain())
	l.mu.Lock()
	defer l.mu.Unlock()
	l.runners = append(l.runners, r)
	return r, nil
}

// Close ends every process and removes every temporary file.
func (l *Supervisor) Close() {
	var closing sync.WaitGroup
	for _, r := range l.runners {
		closing.Go(r.Close)
	}
	closing.Wait()
	killStrays(l.marker())
	_ = os.RemoveAll(l.temp)
}

func (l *Supervisor) marker() string { return "PROOFBOARD_RUN=" + l.temp }
