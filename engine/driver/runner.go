package driver

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
)

// minStartTimeout keeps a short --timeout, meant for cases, from failing a slow virtual machine's start.
const minStartTimeout = 10 * time.Second

// warmUpFactor is the cost of a worker that runs at full speed, as a multiple of its start-up.
const warmUpFactor = 12

// Runner is a driver that is installed and has shown that it starts. It is safe for concurrent use.
type Runner struct {
	// Driver has the version and capabilities that the worker itself gave.
	result.Driver
	OneShot bool
	Format  string
	// Bytecode is the oldest and newest version that a runtime claims, or empty if it makes no claim.
	Bytecode []int

	lab     *Lab
	command command
	// seats holds an entry for each worker that is not busy. A nil entry is leave to start one.
	seats   chan *worker
	startup time.Duration

	lastRetried atomic.Pointer[string]

	mu        sync.Mutex
	seatCount int
	lastPoll  time.Time
	// wasted is the time that job slots stood idle while requests waited for this driver.
	wasted time.Duration
}

// Can reports whether the worker has a capability.
func (r *Runner) Can(capability string) bool { return slices.Contains(r.Capabilities, capability) }

// open starts the first worker, and takes over what its hello says.
func (r *Runner) open(ctx context.Context) error {
	w, took, err := r.start(ctx)
	if err != nil {
		return err
	}
	if w.hello.Version != "" {
		r.Version = Headline(w.hello.Version)
	}
	if len(w.hello.Bytecode) > 0 {
		r.Bytecode = w.hello.Bytecode
	}
	r.Capabilities = slices.Sorted(slices.Values(w.hello.Capabilities))
	r.seats, r.seatCount, r.startup = make(chan *worker, r.lab.Jobs), 1, took
	r.seats <- w
	for ; r.lab.Isolate && r.seatCount < r.lab.Jobs; r.seatCount++ {
		r.seats <- nil
	}
	return nil
}

func (r *Runner) start(ctx context.Context) (w *worker, took time.Duration, err error) {
	if err := r.lab.acquire(ctx, r.lab.coreShare()); err != nil {
		return nil, 0, err
	}
	defer r.lab.release(r.lab.coreShare())
	started := time.Now()
	w, err = startWorker(ctx, r.command, max(r.lab.Timeout, minStartTimeout))
	return w, time.Since(started), err
}

// Ask sends a request to one of the driver's workers. Its clock starts once it has a worker and a job slot.
// expected is about the size of a right answer, or MaxOutput if that is unknown.
func (r *Runner) Ask(ctx context.Context, request protocol.Request, expected int) Reply {
	if request.Files == nil {
		request.Files = map[string]string{}
	}
	if r.lab.Tap != nil {
		r.lab.Tap(r.command.args, r.command.env, request)
	}
	w, err := r.takeSeat(ctx)
	if err != nil {
		return Reply{Trace: NotRunBecause(err)}
	}
	defer func() {
		if w != nil && (w.broken || r.lab.Isolate) {
			w.stop()
			w = nil
		}
		r.seats <- w
	}()
	for weight := int64(1); ; {
		if w == nil || w.broken || w.served == 0 && w.hasExited() {
			if w, _, err = r.start(ctx); err != nil {
				return Reply{Trace: NotRunBecause(err)}
			}
		}
		if err := r.lab.acquire(ctx, weight); err != nil {
			return Reply{Trace: NotRunBecause(err)}
		}
		reply := w.ask(ctx, request, keptFor(expected), r.lab.Timeout)
		r.lab.release(weight)
		switch {
		case r.lab.wasCrowded(reply.Fault, weight):
			weight = r.lab.coreShare()
		case reply.Fault == Crashed && w.broken && w.served > 1:
			// An earlier request may have done the damage, so only a fresh worker's crash stands.
			r.lastRetried.Store(&reply.Message)
		default:
			return reply
		}
	}
}

// takeSeat waits for a worker. Starting and warming another costs as much as hundreds of
// requests, so the pool grows only when job slots have stood idle for that long while requests waited.
func (r *Runner) takeSeat(ctx context.Context) (*worker, error) {
	poll := max(r.startup/2, 5*time.Millisecond)
	for {
		select {
		case w := <-r.seats:
			return w, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(poll):
			if r.grow(poll) {
				return nil, nil
			}
		}
	}
}

func (r *Runner) grow(poll time.Duration) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	// Each waiting request polls, so the time since the last poll is counted once.
	waited := min(time.Since(r.lastPoll), poll)
	r.lastPoll = time.Now()
	r.wasted += waited * time.Duration(int64(r.lab.Jobs)-r.lab.busy.Load())
	if r.seatCount == r.lab.Jobs || r.wasted < warmUpFactor*r.startup {
		return false
	}
	r.seatCount++
	r.wasted = 0
	return true
}

// Retried returns the fault for which a request was last tried again on a fresh worker, if there was one since the last call.
func (r *Runner) Retried() error {
	if message := r.lastRetried.Swap(nil); message != nil {
		return errors.New(*message)
	}
	return nil
}

// EndsWithInput reports whether a fresh worker exits when its input ends.
func (r *Runner) EndsWithInput(ctx context.Context) (bool, error) {
	w, _, err := r.start(ctx)
	if err != nil {
		return false, err
	}
	defer w.stop()
	lift := w.limit(ctx, min(r.lab.Timeout, minStartTimeout))
	_ = w.stdin.Close()
	_, _ = io.Copy(io.Discard, w.stdout)
	<-w.exited
	return !lift(), nil
}

// Close stops the driver's workers. No request may be in flight.
func (r *Runner) Close() {
	var stopping sync.WaitGroup
	for len(r.seats) > 0 {
		if w := <-r.seats; w != nil {
			stopping.Go(w.stop)
		}
	}
	stopping.Wait()
}
