package driver

import (
	"context"
	"sync"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

// warmUpFactor is the cost of a worker that runs at full speed, as a multiple of its start-up.
const warmUpFactor = 12

// call is a request that waits for its reply.
type call struct {
	ctx     context.Context
	request protocol.Request
	keep    int
	reply   chan Reply
}

// pool is the workers of one driver, and the calls that wait for them.
type pool struct {
	supervisor *Supervisor
	// answer runs a call on a worker, which may be nil. It returns the worker to use next, or nil.
	answer  func(*call, *worker, *lease) (Reply, *worker)
	startup time.Duration
	shifts  sync.WaitGroup

	mu      sync.Mutex
	waiting []*call
	// idle holds the workers that are not on a shift. A nil entry is leave to start one.
	idle     []*worker
	size     int
	watching bool
	// wasted is the time that job slots stood idle while calls waited here.
	wasted time.Duration
}

func (p *pool) submit(c *call) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting = append(p.waiting, c)
	if last := len(p.idle) - 1; last >= 0 {
		p.startShift(p.idle[last])
		p.idle = p.idle[:last]
	} else if !p.watching && p.size < p.supervisor.Jobs {
		p.watching = true
		p.watchBacklog()
	}
}

// startShift has a worker answer calls until none waits. It keeps its job slot meanwhile: workers that
// take turns at each request find the processor's caches cold, and leave cores idle between turns.
func (p *pool) startShift(w *worker) {
	p.shifts.Go(func() {
		slots := lease{slots: p.supervisor.slots}
		defer slots.release()
		for c := p.next(w); c != nil; c = p.next(w) {
			var reply Reply
			reply, w = p.answer(c, w, &slots)
			c.reply <- reply
		}
	})
}

// next returns the oldest call. If there is none, it takes the worker back.
func (p *pool) next(w *worker) *call {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.waiting) == 0 {
		p.idle = append(p.idle, w)
		return nil
	}
	c := p.waiting[0]
	p.waiting[0], p.waiting = nil, p.waiting[1:]
	return c
}

// watchBacklog adds workers while calls wait. Starting and warming one costs as much as hundreds
// of requests, so the pool grows only when job slots have stood idle for that long.
func (p *pool) watchBacklog() {
	before := p.supervisor.slots.wasted()
	time.AfterFunc(max(p.startup/2, 5*time.Millisecond), func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.watching = len(p.waiting) > 0 && p.size < p.supervisor.Jobs; !p.watching {
			return
		}
		if p.wasted += p.supervisor.slots.wasted() - before; p.wasted >= warmUpFactor*p.startup {
			p.size, p.wasted = p.size+1, 0
			p.startShift(nil)
		}
		p.watchBacklog()
	})
}

// close stops the workers. No call may be waiting.
func (p *pool) close() {
	p.shifts.Wait()
	var stopping sync.WaitGroup
	for _, w := range p.idle {
		if w != nil {
			stopping.Go(w.stop)
		}
	}
	p.idle = nil
	stopping.Wait()
}
