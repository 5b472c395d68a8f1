package driver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/outdir"
	"github.com/proofboard/proofboard/engine/protocol"
)

// Settings say how drivers are run.
type Settings struct {
	// Jobs is the number of requests that may be in flight at once, over all drivers.
	Jobs int
	// Timeout is how long one request may take. With 0 that is DefaultTimeout, and an endless loop is cut sooner.
	Timeout time.Duration
	// Isolate gives every request a fresh worker.
	Isolate bool
	// Out is the output folder, beneath which one-shot drivers get their files. It is "out" if empty.
	Out string
	// Progress receives a line for each install step. It must be safe for concurrent use.
	Progress io.Writer
	// Tap, if not nil, sees each request with the command and environment of the worker that answered it. The
	// benchmark replays them.
	Tap func(args, env []string, request protocol.Request)
}

// Supervisor owns the processes and temporary files of one run.
type Supervisor struct {
	Settings
	slots   *slots
	costs   costs
	temp    string
	scratch outdir.Scratch

	mu      sync.Mutex
	runners []*Runner
	// driverPaths are the folders of the local drivers, which their messages may name.
	driverPaths []string
	// redactor is nil until it is needed, and again when driverPaths has grown.
	redactor *Redactor
}

// NewSupervisor returns a Supervisor, which must be closed.
func NewSupervisor(settings Settings) (*Supervisor, error) {
	temp, err := os.MkdirTemp("", "proofboard-")
	if err == nil {
		temp, err = shortpath.Abs(temp)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	s := &Supervisor{Settings: settings, slots: newSlots(settings.Jobs), temp: temp}
	s.scratch.Dir = cmp.Or(settings.Out, "out")
	if short := shortpath.Of(s.scratch.Dir); filepath.IsLocal(short) && !strings.HasPrefix(short, "~") {
		s.scratch.Dir = filepath.FromSlash(short)
	}
	return s, nil
}

// Start installs a driver if need be, and checks that it starts.
func (s *Supervisor) Start(ctx context.Context, d *Driver) (*Runner, error) {
	s.notePaths(d)
	d, c, err := d.prepare(ctx, s.Progress)
	if err != nil {
		return nil, err
	}
	// A driver's own temporary files go where Close removes them, even if it was killed.
	c.env = append([]string{s.marker(), "TMPDIR=" + s.temp, "TMP=" + s.temp, "TEMP=" + s.temp}, c.env...)
	r := &Runner{Driver: d.Driver, OneShot: d.OneShot, Bytecode: d.release.Bytecode, supervisor: s, command: c}
	if r.Hash, err = d.Fingerprint(); err != nil {
		return nil, err
	}
	if d.OneShot {
		_, err = exec.LookPath(c.args[0])
	} else {
		err = r.open(ctx)
	}
	if err != nil {
		return nil, cmp.Or(d.missing(ctx, true), fmt.Errorf("cannot start: %w", err))
	}
	if r.Toolchain == "" {
		r.Toolchain = d.findToolchain(ctx, c)
	}
	s.Redactor().redactDriver(&r.Driver, d.release.Version)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.runners = append(s.runners, r)
	return r, nil
}

func (s *Supervisor) notePaths(d *Driver) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, path := range d.Paths() {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			path = filepath.Dir(path)
		}
		if !slices.Contains(s.driverPaths, path) {
			s.driverPaths = append(s.driverPaths, path)
			s.redactor = nil
		}
	}
}

// jobFolder returns a fresh folder for a one-shot driver, and the function that removes it.
func (s *Supervisor) jobFolder() (dir string, giveBack func(), err error) {
	dir, giveBack, err = s.scratch.Borrow()
	if err != nil && s.Out == "" {
		// A command that has no output folder must also work where it cannot write one.
		return (&outdir.Scratch{Dir: s.temp}).Borrow()
	}
	return dir, giveBack, err
}

func (s *Supervisor) timeout() time.Duration { return cmp.Or(s.Timeout, DefaultTimeout) }

// Close ends every process and removes every temporary file.
func (s *Supervisor) Close() {
	var closing sync.WaitGroup
	for _, r := range s.runners {
		closing.Go(r.Close)
	}
	closing.Wait()
	killStrays(s.marker())
	_ = os.RemoveAll(s.temp)
}

func (s *Supervisor) marker() string { return "PROOFBOARD_RUN=" + s.temp }
