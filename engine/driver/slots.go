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

	mu       sync.Mutex
	idle     int64
	since    time.Time
	idleTime time.Duration
}

func newSlots(jobs int) *slots {
	perCore := (jobs + runtime.NumCPU() - 1) / runtime.NumCPU()
	return &slots{free: semaphore.NewWeighted(int64(jobs)), perCore: int64(perCore), idle: int64(jobs), since: time.Now()}
}

// count changes the number of idle slots, and returns the idle time of all slots so far.
func (s *slots) count(change int64) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	s.idleTime += now.Sub(s.since) * time.Duration(s.idle)
	s.idle, s.since = s.idle+change, now
	return s.idleTime
}

func (s *slots) wasted() time.Duration { return s.count(0) }

// lease is the slots that one goroutine holds. It must be released.
type lease struct {
	*slots
	held int64
}

// hold waits until the lease has exactly n slots. It first gives up any other number, so that two leases never wait for each other.
func (l *lease) hold(ctx context.Context, n int64) error {
	if n == l.held {
		return ctx.Err()
	}
	l.release()
	err := l.free.Acquire(ctx, n)
	if err == nil {
		l.count(-n)
		l.held = n
	}
	return err
}

func (l *lease) release() {
	l.count(l.held)
	l.free.Release(l.held)
	l.held = 0
}

// wasCrowded reports whether a fault is a timeout that our own other jobs may have caused, by
// outnumbering the cores. Such a request gets one more try, with a whole core's share of the slots.
func (l *lease) wasCrowded(fault Fault) bool { return fault == TimedOut && l.held < l.perCore }
