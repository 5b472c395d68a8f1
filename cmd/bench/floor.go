package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/proofboard/proofboard/cmd/internal/bundle"
	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/session"
)

// replay is all that one driver was asked in a run.
type replay struct {
	args, env []string
	requests  [][]byte
	took      time.Duration
}

// rehearse makes a real run, which also installs its drivers, and notes what each was asked.
func rehearse(o session.Options, names ...string) (run *result.Run, replays []*replay, err error) {
	var mu sync.Mutex
	o.Names = names
	o.Jobs = runtime.NumCPU()
	o.Tap = func(args, env []string, request protocol.Request) {
		line, _ := json.Marshal(request) // A request always encodes.
		mu.Lock()
		defer mu.Unlock()
		i := slices.IndexFunc(replays, func(r *replay) bool { return slices.Equal(r.args, args) })
		if i < 0 {
			i, replays = len(replays), append(replays, &replay{args: args, env: env})
		}
		replays[i].requests = append(replays[i].requests, append(line, '\n'))
	}
	run, err = bundle.Program("bench", io.Discard, io.Discard).Run(context.Background(), o)
	if err != nil {
		return nil, nil, err
	}
	return run, replays, checkReplayable(run)
}

// workerFloor is the requests of a run piped into one process for each driver, on all cores, with nothing judged or written.
func workerFloor(cases, names []string) (side, error) {
	_, replays, err := rehearse(session.Options{Cases: cases}, names...)
	if err != nil {
		return side{}, err
	}
	requests := 0
	for _, r := range replays {
		requests += len(r.requests)
	}
	floor := side{"floor", func() (string, error) {
		// The slowest go first, so that no core idles at the end.
		slices.SortFunc(replays, func(a, b *replay) int { return int(b.took - a.took) })
		return fmt.Sprint(requests, " requests"), parallel.For(len(replays), runtime.NumCPU(), func(i int) error { return replays[i].run() })
	}}
	_, err = floor.do()
	return floor, err
}

func checkReplayable(run *result.Run) error {
	if run.Tally()[result.Timeout] > 0 {
		return errors.New("a case timed out, so the time would be that of the timeout; set PROOFBOARD_CACHE to a new folder, to leave out optional drivers")
	}
	if slices.ContainsFunc(run.Drivers, func(d result.Driver) bool { return d.Implementation == "inklecate" }) {
		return errors.New("inklecate is one-shot, which this floor leaves out; take it off PATH, and set PROOFBOARD_CACHE to a new folder")
	}
	return nil
}

func (r *replay) run() error {
	started := time.Now()
	for left := r.requests; len(left) > 0; {
		out, err := r.pipe(left)
		if err != nil {
			return err
		}
		out = bytes.ReplaceAll(out, []byte(`": "`), []byte(`":"`))
		answered := bytes.Count(out, []byte(`"event":"done"`)) + bytes.Count(out, []byte(`"event":"crash"`))
		left = left[min(answered+1, len(left)):] // The next request killed the worker.
	}
	r.took = time.Since(started)
	return nil
}

// pipe starts the driver with these requests as its whole input, and returns its output.
func (r *replay) pipe(requests [][]byte) ([]byte, error) {
	cmd := exec.Command(r.args[0], r.args[1:]...)
	cmd.Env, cmd.Stdin = slices.Concat(os.Environ(), r.env, []string{"TMPDIR=" + os.TempDir()}), bytes.NewReader(bytes.Join(requests, nil))
	out, err := cmd.Output()
	if len(out) == 0 {
		return nil, fmt.Errorf("%s did not start: %w", r.args[0], err)
	}
	return out, nil
}

// oneShotFloor starts ink-proof's drivers once for each case, on all cores, with nothing judged or written.
func (b *bench) oneShotFloor() side {
	program := bundle.Program("bench", io.Discard, io.Discard)
	roots, _, err := program.Roots([]string{b.checkout}, false)
	cases := program.Find(roots, []*driver.Driver{{Driver: result.Driver{Suite: "ink"}}}, engine.Filter{}).Cases
	start := func(role, input string, args ...string) {
		cmd := exec.Command(b.python, append([]string{filepath.Join(b.checkout, "drivers", "inkjs_v2.2.1_"+role+"_driver")}, args...)...)
		cmd.Stdin = strings.NewReader(input)
		_ = cmd.Run() // Some cases fail.
	}
	play := func(c *result.Case) {
		story := engine.LongPath(c.Path)
		if output := filepath.Join(b.scratch, c.Name+".json"); filepath.Ext(story) == ".ink" {
			start("compiler", "", "-o", output, story)
			if _, err := os.Stat(output); err != nil {
				return
			}
			story = output
		}
		start("runtime", string(c.Input), story)
	}
	return side{"floor", func() (string, error) {
		return fmt.Sprint(len(cases), " cases"), errors.Join(err, parallel.For(len(cases), runtime.NumCPU(), func(i int) error {
			play(cases[i].Record())
			return nil
		}))
	}}
}
