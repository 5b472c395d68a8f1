package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/proofboard/proofboard/engine"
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
func rehearse(cases, names []string) ([]*replay, error) {
	var mu sync.Mutex
	var replays []*replay
	o := session.Options{Cases: cases}
	o.Names = names
	o.Jobs = runtime.NumCPU()
	o.Tap = func(args, env []string, request protocol.Request) {
		line, _ := json.Marshal(request) // A request always encodes.
		mu.Lock()
		defer mu.Unlock()
		i := slices.IndexFunc(replays, func(r *replay) bool { return slices.Equal(r.args, args) })
		if i < 0 {
			i = len(replays)
			replays = append(replays, &replay{args: args, env: env})
		}
		replays[i].requests = append(replays[i].requests, append(line, '\n'))
	}
	run, err := program().Run(context.Background(), o)
	switch {
	case err != nil:
		return nil, err
	case run.Tally()[result.Timeout] > 0:
		return nil, errors.New("a case timed out, and would never end in the floor")
	case len(replays) < len(names):
		return nil, errors.New("a driver is one-shot, which the floor leaves out; inklecate needs dotnet on PATH")
	}
	return replays, nil
}

// workerFloor is the requests of a run piped into one process for each driver, on all cores, with nothing judged.
func workerFloor(cases, names []string) (side, error) {
	replays, err := rehearse(cases, names)
	if err != nil {
		return side{}, err
	}
	requests := 0
	for _, r := range replays {
		requests += len(r.requests)
	}
	floor := side{name: "floor", isFloor: true, do: func() (string, error) {
		// The slowest go first, so that no core idles at the end.
		slices.SortFunc(replays, func(a, b *replay) int { return int(b.took - a.took) })
		err := parallel.For(len(replays), runtime.NumCPU(), func(i int) error { return replays[i].run() })
		return fmt.Sprint(requests, " requests"), err
	}}
	_, err = floor.do()
	return floor, err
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
	cmd.Env = slices.Concat(os.Environ(), r.env, []string{"TMPDIR=" + os.TempDir()})
	cmd.Stdin = bytes.NewReader(bytes.Join(requests, nil))
	out, err := cmd.Output()
	if len(out) == 0 {
		return nil, fmt.Errorf("%s did not start: %w", r.args[0], err)
	}
	return out, nil
}

// oneShotFloor starts ink-proof's drivers once for each case, on all cores, with nothing judged or written.
func (b *bench) oneShotFloor() side {
	roots, _, rootsErr := program().Roots([]string{b.checkout}, false)
	cases := inkCases(roots...)
	start := func(role, input string, args ...string) {
		script := filepath.Join(b.checkout, "drivers", "inkjs_v2.2.1_"+role+"_driver")
		cmd := exec.Command(b.python, append([]string{script}, args...)...)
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
	return side{name: "floor", isFloor: true, do: func() (string, error) {
		_ = parallel.For(len(cases), runtime.NumCPU(), func(i int) error {
			play(cases[i])
			return nil
		})
		return fmt.Sprint(len(cases), " cases"), rootsErr
	}}
}
