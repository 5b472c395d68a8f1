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
	// keep is how many bytes of the answer to hold.
	keep  int
	reply chan Reply
	// used is the processor time of the last attempt.
	used time.Duration

	keying     sync.Once
	requestKey requestKey
}

// pool is the workers of one driver, and the calls that wait for them.
type pool struct {
	slots *slots
	// answer runs a call on a worker, or starts one if that is nil. It returns the worker, or nil if that has ended.
	answer func(*call, *worker, *slotHolder) (Reply, *worker)
	// startup is how long the first worker took to start.
	startup time.Duration
	maxSize int
	serving sync.WaitGroup

	mu      sync.Mutex
	waiting []*call
	idle    []*worker
	busy    int
	// size is how many workers may be busy at once.
	size int
	// mayGrow is true while a check of the backlog is due.
	mayGrow bool
	// wasted is the time that job slots stood idle while calls waited here.
	wasted time.Duration
}

func (p *pool) submit(c *call) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting = append(p.waiting, c)
	switch {
	case p.busy < p.size:
		p.serve()
	case !p.mayGrow && p.size < p.maxSize:
		p.checkBacklogLater()
	}
}

// serve has one more worker answer calls until none waits. It keeps its job slot meanwhile: workers that take turns at
// each request find the processor's caches cold, and leave cores idle between turns.
func (p *pool) serve() {
	var w *worker
	if last := len(p.idle) - 1; last >= 0 {
		w = p.idle[last]
		p.idle = p.idle[:last]
	}
	p.busy++
	p.serving.Go(func() {
		holder := slotHolder{slots: p.slots}
		defer holder.release()
		for c := p.next(w); c != nil; c = p.next(w) {
			var reply Reply
			reply, w = p.answer(c, w, &holder)
			c.reply <- reply
		}
	})
}

// next returns the oldest call. If there is none, it takes the worker back.
func (p *pool) next(w *worker) *call {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.waiting) == 0 {
		p.busy--
		if w != nil {
			p.idle = append(p.idle, w)
		}
		return nil
	}
	c := p.waiting[0]
	p.waiting[0] = nil
	p.waiting = p.waiting[1:]
	return c
}

// checkBacklogLater adds workers while calls wait. Starting and warming one costs as much as hundreds of requests, so
// the pool grows only when job slots have stood idle for that long.
func (p *pool) checkBacklogLater() {
	p.mayGrow = true
	before := p.slots.totalIdleTime()
	time.AfterFunc(max(p.startup/2, 5*time.Millisecond), func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if len(p.waiting) == 0 || p.size == p.maxSize {
			p.mayGrow = false
			return
		}
		p.wasted += p.slots.totalIdleTime() - before
		if p.wasted >= warmUpFactor*p.startup {
			p.wasted = 0
			p.size++
			p.serve()
		}
		p.checkBacklogLater()
	})
}

// close stops the workers. No call may be waiting.
func (p *pool) close() {
	p.serving.Wait()
	var stopping sync.WaitGroup
	for _, w := range p.idle {
		stopping.Go(w.stop)
	}
	p.idle = nil
	stopping.Wait()
}
