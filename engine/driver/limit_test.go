package driver

import (
	"fmt"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

func callFor(program string) *call {
	return &call{request: protocol.Request{Program: program, Files: map[string]string{}}}
}

func TestWhenARequestIsCut(t *testing.T) {
	const second = time.Second
	for name, test := range map[string]struct {
		// needed is what the driver's other requests took, or 0 if there were none.
		needed time.Duration
		// neededElsewhere is what another driver took for the same request.
		neededElsewhere time.Duration
		// cores is the share of a core that each thread gets.
		cores            float64
		extraThreads     int
		size, steps      int
		answers, hasFlag bool
		extra, want      time.Duration
	}{
		"a small loop":                    {needed: 1, cores: 1, want: second},
		"a busy machine":                  {needed: 1, cores: 0.1, want: 8 * second},
		"many threads":                    {needed: 1, cores: 1, extraThreads: 7, want: second},
		"many threads on a busy machine":  {needed: 1, cores: 0.1, extraThreads: 7, want: 8 * second},
		"a slow driver":                   {needed: 3 * second, cores: 1, want: 7 * second},
		"a case that computes":            {needed: 1, cores: 1, neededElsewhere: second / 5, want: 6 * second},
		"a driver's first request":        {cores: 1, want: DefaultTimeout},
		"the same, on a busy machine":     {cores: 0.25, want: 4 * DefaultTimeout},
		"a large story":                   {needed: 1, cores: 1, size: 200 << 10, want: DefaultTimeout},
		"a few turns":                     {needed: 1, cores: 1, steps: 7, want: second},
		"many turns, answered at the end": {needed: 1, cores: 1, steps: 121, want: 12 * second},
		"a driver that waits":             {needed: 1, want: DefaultTimeout},
		"a driver that is printing":       {needed: 1, cores: 1, answers: true, want: DefaultTimeout},
		"an allowance":                    {needed: 1, cores: 1, extra: second, want: DefaultTimeout + second},
		"an explicit timeout":             {needed: 1, cores: 1, hasFlag: true, want: DefaultTimeout},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := &Runner{supervisor: &Supervisor{}}
			if test.hasFlag {
				r.supervisor.Timeout = DefaultTimeout
			}
			if test.needed > 0 {
				r.pace.note(test.needed)
				r.pace.note(1)
			}
			r.supervisor.costs.note(callFor("this").key(), test.neededElsewhere)
			r.supervisor.costs.note(callFor("another").key(), time.Minute)
			started := time.Now()
			p := &process{exited: make(chan struct{})}
			p.kill = func() { close(p.exited) }
			p.usage = func() usage {
				// What earlier requests used must not count.
				used := usage{processorTime: time.Hour, waitTime: time.Hour}
				threadTime := float64(1+test.extraThreads) * float64(time.Since(started))
				used.processorTime += time.Duration(test.cores * threadTime)
				if test.cores > 0 && test.cores < 1 {
					used.waitTime += time.Duration((1 - test.cores) * threadTime)
				}
				return used
			}
			ctx := t.Context()
			if test.extra > 0 {
				ctx = WithAllowance(ctx, test.extra)
			}
			l := r.limit(ctx)
			l.call = callFor("this")
			l.size = test.size
			l.steps = test.steps
			timer := startTimer(t.Context(), p, l)
			for !p.hasExited() {
				timer.progressed.Store(test.answers)
				time.Sleep(10 * time.Millisecond)
			}
			if took := time.Since(started).Round(second); !timer.stop() || took != test.want {
				t.Errorf("%s is cut after %v, want %v", name, took, test.want)
			}
		})
	}
}

func TestWhichRequestsAreKnownToBeHeavy(t *testing.T) {
	r := &Runner{supervisor: &Supervisor{}}
	for i, test := range []struct {
		name, program, lastEvent string
		want                     int
	}{
		{"a crash", "a", "crash", 0},
		{"an answer", "a", "done", 1},
		{"the same request under another id", "a", "done", 1},
		{"another request", "b", "done", 2},
	} {
		output, input, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		w := &worker{process: &process{kill: func() {}}, frames: protocol.NewReader(output), served: i}
		samples := 0
		w.usage = func() usage {
			samples++
			if samples == 2 {
				_, _ = fmt.Fprintf(input, "\x1e{\"id\": %d, \"event\": %q}\n", i+1, test.lastEvent)
			}
			return usage{processorTime: time.Duration(samples) * time.Millisecond}
		}
		c := &call{ctx: t.Context(), request: protocol.Request{Program: test.program}, keep: 1 << 10}
		w.ask(c, r.limit(t.Context()))
		closeAll(output, input)
		if got := len(r.supervisor.costs.most); got != test.want {
			t.Errorf("after %s, %d requests are known to be heavy, want %d", test.name, got, test.want)
		}
	}
}

func TestACutWaitsForOtherWorkersWithTheSameRequest(t *testing.T) {
	this := callFor("this")
	for neededElsewhere, wantAttempts := range map[time.Duration]int{0: 1, 10 * time.Millisecond: 1, time.Second: 2} {
		synctest.Test(t, func(t *testing.T) {
			s := &Supervisor{slots: newSlots(3)}
			runner := func(answer func(*call) Reply) *Runner {
				r := &Runner{supervisor: s}
				r.pool = pool{slots: s.slots, size: 1, maxSize: 1}
				r.pool.answer = func(c *call, _ *worker, _ *slotHolder) (Reply, *worker) { return answer(c), nil }
				return r
			}
			unrelated := runner(func(c *call) Reply {
				<-c.ctx.Done()
				return Reply{}
			})
			late := runner(func(*call) Reply {
				time.Sleep(time.Minute)
				s.costs.note(this.key(), neededElsewhere)
				return Reply{}
			})
			attempts := 0
			slow := runner(func(c *call) Reply {
				attempts++
				c.used = time.Second
				return Reply{Trace: Trace{Fault: TimedOut, looped: true}}
			})
			go unrelated.Ask(t.Context(), protocol.Request{Program: "another"}, 0)
			go late.Ask(t.Context(), this.request, 0)
			synctest.Wait()
			slow.Ask(t.Context(), this.request, 0)
			if attempts != wantAttempts {
				t.Errorf("%d attempts if another worker needs %v, want %d", attempts, neededElsewhere, wantAttempts)
			}
		})
	}
}
