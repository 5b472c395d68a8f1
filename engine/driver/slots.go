package driver

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// slots limits how much runs at once over all drivers, and adds up the time for which slots stand idle.
type slots struct {
	free *semaphore.Weighted
	// perCore is the number of slots that amount to one core.
	perCore int64

	mu   sync.Mutex
	idle int64
	// idleTime is the sum up to countedAt.
	idleTime  time.Duration
	countedAt time.Time
}

func newSlots(jobs int) *slots {
	return &slots{
		free:      semaphore.NewWeighted(int64(jobs)),
		perCore:   int64((jobs + runtime.NumCPU() - 1) / runtime.NumCPU()),
		idle:      int64(jobs),
		countedAt: time.Now(),
	}
}

// totalIdleTime returns the idle time of all slots so far.
func (s *slots) totalIdleTime() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.idleTime + time.Since(s.countedAt)*time.Duration(s.idle)
}

func (s *slots) addIdle(n int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	s.idleTime += now.Sub(s.countedAt) * time.Duration(s.idle)
	s.countedAt = now
	s.idle += n
}

// slotHolder is the slots that one goroutine holds. They must be released.
type slotHolder struct {
	slots *slots
	held  int64
}

// hold waits until it has exactly n slots. It first gives up any other number, so that two holders never wait for each
// other.
func (h *slotHolder) hold(ctx context.Context, n int64) error {
	if n == h.held {
		return ctx.Err()
	}
	h.release()
	if err := h.slots.free.Acquire(ctx, n); err != nil {
		return err
	}
	h.slots.addIdle(-n)
	h.held = n
	return nil
}

func (h *slotHolder) release() {
	h.slots.addIdle(h.held)
	h.slots.free.Release(h.held)
	h.held = 0
}

// wasCrowded reports whether a request ran out of time that our own other jobs may have taken, by outnumbering the
// cores. Such a request gets one more try, with a whole core's share of the slots.
func (h *slotHolder) wasCrowded(t Trace) bool {
	return t.Fault == TimedOut && !t.looped && h.held < h.slots.perCore
}
