package driver

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

// slowPool answers each call in a second, with workers that take 100 ms to start. It notes the order of the calls.
type slowPool struct {
	pool
	started int
	order   []int
}

func newSlowPool(s *slots, jobs int) *slowPool {
	p := &slowPool{pool: pool{slots: s, startup: 100 * time.Millisecond, size: 1, maxSize: jobs}}
	p.answer = func(c *call, w *worker, holder *slotHolder) (Reply, *worker) {
		_ = holder.hold(c.ctx, 1)
		p.mu.Lock()
		p.order = append(p.order, c.request.ID)
		if w == nil {
			w = &worker{}
			p.started++
		}
		p.mu.Unlock()
		time.Sleep(time.Second)
		return Reply{}, w
	}
	return p
}

func (p *slowPool) ask(n int) {
	var calls []*call
	for id := range n {
		c := &call{ctx: context.Background(), request: protocol.Request{ID: id}, reply: make(chan Reply, 1)}
		p.submit(c)
		calls = append(calls, c)
	}
	for _, c := range calls {
		<-c.reply
	}
	p.serving.Wait()
}

func TestAPoolAnswersInOrderAndReusesItsWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newSlowPool(newSlots(1), 1)
		p.ask(3)
		p.ask(1)
		if !slices.Equal(p.order, []int{0, 1, 2, 0}) || p.started != 1 {
			t.Errorf("%d workers answered in the order %v", p.started, p.order)
		}
	})
}

func TestAPoolGrowsOnlyWhenItPays(t *testing.T) {
	for name, test := range map[string]struct{ jobs, taken, calls, want int }{
		"a short queue":        {jobs: 2, calls: 2, want: 1},
		"a long queue":         {jobs: 2, calls: 20, want: 2},
		"never past the jobs":  {jobs: 3, calls: 100, want: 3},
		"others use the slots": {jobs: 2, taken: 1, calls: 20, want: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			other := slotHolder{slots: newSlots(test.jobs)}
			_ = other.hold(t.Context(), int64(test.taken))
			p := newSlowPool(other.slots, test.jobs)
			p.ask(test.calls)
			if p.started != test.want {
				t.Errorf("%s: %d workers started, want %d", name, p.started, test.want)
			}
		})
	}
}

func TestSlotsAddUpTheirIdleTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		holder := slotHolder{slots: newSlots(3)}
		time.Sleep(time.Second)
		_ = holder.hold(t.Context(), 2)
		time.Sleep(10 * time.Second)
		holder.release()
		time.Sleep(time.Second)
		if got := holder.slots.totalIdleTime(); got != 16*time.Second {
			t.Errorf("the idle time is %v, want 3 + 10 + 3 seconds", got)
		}
	})
}

func TestTwoHoldersThatWantAllSlotsTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlots(2)
		first, second := &slotHolder{slots: s}, &slotHolder{slots: s}
		_ = first.hold(t.Context(), 1)
		_ = second.hold(t.Context(), 1)
		done := make(chan error)
		started := time.Now()
		for _, holder := range []*slotHolder{first, second} {
			go func() {
				err := holder.hold(t.Context(), 2)
				time.Sleep(time.Second)
				holder.release()
				done <- err
			}()
		}
		if a, b := <-done, <-done; a != nil || b != nil || time.Since(started) != 2*time.Second {
			t.Errorf("they got %v and %v after %v", a, b, time.Since(started))
		}
	})
}

func TestAWaitForSlotsEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlots(1)
		first, second := &slotHolder{slots: s}, &slotHolder{slots: s}
		_ = first.hold(t.Context(), 1)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := second.hold(ctx, 1); err == nil || second.held != 0 {
			t.Errorf("it holds %d slots, with the error %v", second.held, err)
		}
	})
}
