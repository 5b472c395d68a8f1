package driver

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

// DefaultTimeout is how long a request may take when the user sets no limit.
const DefaultTimeout = 20 * time.Second

const (
	// minLoopTime is the processor time that even the quickest driver may use without a sign of progress.
	minLoopTime = 800 * time.Millisecond
	// needFactor is how much more it may use, as a multiple of the most that one of its requests has needed.
	needFactor = 2
	// slowerFactor is how much slower than another driver it may be on the same request. Python is about 20 times as
	// slow as Rust at playing Ink.
	slowerFactor = 30
	// smallRequest is the size in bytes above which that time grows in step with the request.
	smallRequest = 4 << 10
	// fewSteps is the same for its number of steps. A driver may hold back its answer until the last, so a long play
	// can look like one long step.
	fewSteps = 8
	// sampleEvery is how often a process is measured. Most requests end before the first time.
	sampleEvery = 50 * time.Millisecond
)

type allowanceKey struct{}

// WithAllowance returns a context for requests that are known to be long. They get extra time beyond the timeout, and
// are never cut sooner as loops.
func WithAllowance(ctx context.Context, extra time.Duration) context.Context {
	return context.WithValue(ctx, allowanceKey{}, extra)
}

// usage is what a process and its descendants have used.
type usage struct {
	processorTime time.Duration
	// waitTime is how long their threads were ready to run while others had the processors.
	waitTime time.Duration
	memory   int64
}

// pace is the processor time that a driver has needed for the requests that it finished.
type pace struct {
	// most is 0 until one has finished.
	most atomic.Int64
}

func (p *pace) note(needed time.Duration) {
	for {
		most := p.most.Load()
		if p.most.CompareAndSwap(most, max(most, int64(needed), 1)) {
			return
		}
	}
}

// limit is how long a request may take.
type limit struct {
	timeout time.Duration
	// pace, if not nil, also ends a request that seems to loop, and has the timeout allow for a busy machine.
	pace  *pace
	costs *costs
	// call is nil for a one-shot driver, whose time is mostly start-up.
	call *call
	// size is that of the request, in bytes.
	size  int
	steps int
}

// loopTime returns the processor time after which the request is taken for an endless loop. There is none until the
// driver has finished a request, since it may be one that is slow to start.
func (l limit) loopTime() (_ time.Duration, known bool) {
	most := time.Duration(l.pace.most.Load())
	scale := max(1, float64(l.size)/smallRequest, float64(l.steps)/fewSteps)
	usual := time.Duration(scale * float64(minLoopTime+needFactor*most))
	if l.call == nil {
		return usual, most > 0
	}
	return max(usual, slowerFactor*l.costs.of(l.call.key())), most > 0
}

// timer kills a process when its limit is reached or its context ends.
type timer struct {
	limit
	// progressed is set by whoever reads a part of the answer.
	progressed atomic.Bool
	cancel     context.CancelFunc
	disarm     func() bool

	// firstSample starts sample, so that a quick request costs no goroutine.
	firstSample *time.Timer
	// These are set by sample, and may be read once sampled is closed.
	sampled chan struct{}
	used    time.Duration
	looped  bool
}

func startTimer(ctx context.Context, p *process, l limit) *timer {
	t := &timer{limit: l}
	if l.pace == nil {
		ctx, t.cancel = context.WithTimeout(ctx, l.timeout)
	} else {
		ctx, t.cancel = context.WithCancel(ctx)
		t.sampled = make(chan struct{})
		t.firstSample = time.AfterFunc(sampleEvery, func() { t.sample(ctx, p.usage) })
	}
	t.disarm = context.AfterFunc(ctx, p.kill)
	return t
}

// sample keeps two clocks that a busy machine does not advance. The timeout leaves out the wait for a processor, and a
// loop is told by processor time. A driver that goes on answering is never taken to loop: it will finish, or reach the
// limit on output.
func (t *timer) sample(ctx context.Context, measure func() usage) {
	defer close(t.sampled)
	ticker := time.NewTicker(sampleEvery)
	defer ticker.Stop()
	wait := func() bool {
		select {
		case <-ctx.Done():
			return false
		case <-ticker.C:
			return true
		}
	}
	last := measure()
	lastAt := time.Now()
	started := lastAt
	var waited, sinceProgress time.Duration
	for wait() {
		now := measure()
		elapsed := time.Since(lastAt)
		ran := max(now.processorTime-last.processorTime, 0)
		queued := max(now.waitTime-last.waitTime, 0)
		// Threads that collect garbage or compile alongside must not speed up the clock, even if they share a core.
		threads := max(1, float64(ran+queued)/float64(elapsed))
		used := time.Duration(float64(ran) / threads)
		waited += queued
		last = now
		lastAt = lastAt.Add(elapsed)

		t.used += used
		sinceProgress += used
		if t.progressed.Swap(false) {
			sinceProgress = 0
		}
		loopTime, known := t.loopTime()
		t.looped = known && sinceProgress > loopTime
		if t.looped || max(t.used, time.Since(started)-waited) > t.timeout {
			t.cancel()
			return
		}
	}
}

// stop lifts the limit, and reports whether it had been reached.
func (t *timer) stop() (reached bool) {
	reached = !t.disarm()
	t.cancel()
	if t.firstSample != nil && !t.firstSample.Stop() {
		<-t.sampled
	}
	return reached
}

// finished notes, after stop, that the driver saw the request through.
func (t *timer) finished() {
	if t.pace != nil {
		t.pace.note(t.used)
	}
}

// answered notes, after stop, that a worker gave a whole answer. A crash does not count: it may be how a loop ended.
func (t *timer) answered() {
	if t.costs != nil && t.used > 0 {
		t.costs.note(t.call.key(), t.used)
	}
}

// blame marks a trace, after stop, as having reached the limit.
func (t *timer) blame(trace *Trace) {
	trace.Fault = TimedOut
	trace.looped = t.looped
	trace.Message = fmt.Sprintf("no answer within %v", t.timeout)
	if t.looped {
		trace.Message = "seems to loop, using far more processor time than its other cases; --timeout allows more"
	}
}
