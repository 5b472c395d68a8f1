package driver

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
)

// minStartTimeout keeps a short --timeout, meant for cases, from failing a slow virtual machine's start.
const minStartTimeout = 10 * time.Second

// Runner is a driver that is installed and has shown that it starts. It is safe for concurrent use.
type Runner struct {
	// Driver has the version and capabilities that the worker itself gave.
	result.Driver
	OneShot bool
	// Bytecode is the oldest and newest version that a runtime claims, or empty if it makes no claim.
	Bytecode []int

	supervisor *Supervisor
	command    command
	pool       pool
	pace       pace

	lastRetried atomic.Pointer[string]
}

// Can reports whether the worker has a capability.
func (r *Runner) Can(capability string) bool { return slices.Contains(r.Capabilities, capability) }

// Redact returns something that the driver said, without this machine's secrets and folders.
func (r *Runner) Redact(text string) string { return r.supervisor.Redactor().Redact(text, nil) }

// open starts the first worker, and takes over what its hello says.
func (r *Runner) open(ctx context.Context) error {
	holder := slotHolder{slots: r.supervisor.slots}
	defer holder.release()
	w, took, err := r.start(ctx, &holder)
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
	r.Toolchain = Headline(w.hello.Toolchain)
	r.pool = pool{
		slots: r.supervisor.slots, answer: r.answer, startup: took,
		idle: []*worker{w}, size: 1, maxSize: r.supervisor.Jobs,
	}
	if r.supervisor.Isolate {
		r.pool.size = r.pool.maxSize // No worker is reused, so another costs nothing more.
	}
	return nil
}

// start gives a new worker a core to itself, so that its start-up is neither slowed nor mismeasured.
func (r *Runner) start(ctx context.Context, holder *slotHolder) (w *worker, took time.Duration, err error) {
	if err := holder.hold(ctx, holder.slots.perCore); err != nil {
		return nil, 0, err
	}
	started := time.Now()
	w, err = startWorker(ctx, r.command, max(r.supervisor.timeout(), minStartTimeout))
	return w, time.Since(started), err
}

// limit returns how long a request may take. Loops are cut early only if the user has set no timeout.
func (r *Runner) limit(ctx context.Context) limit {
	extra, isLong := ctx.Value(allowanceKey{}).(time.Duration)
	l := limit{timeout: r.supervisor.timeout() + extra}
	if r.supervisor.Timeout == 0 && !isLong {
		l.pace = &r.pace
		l.costs = &r.supervisor.costs
	}
	return l
}

// Ask sends a request to one of the driver's workers. Its clock starts once it has a worker and a job slot.
// expected is about the size of a right answer, or MaxOutput if that is unknown.
func (r *Runner) Ask(ctx context.Context, request protocol.Request, expected int) Reply {
	if request.Files == nil {
		request.Files = map[string]string{}
	}
	if r.supervisor.Tap != nil {
		r.supervisor.Tap(r.command.args, r.command.env, request)
	}
	c := &call{ctx: ctx, request: request, keep: keptFor(expected), reply: make(chan Reply, 1)}
	end := r.supervisor.costs.track(c)
	r.pool.submit(c)
	reply := <-c.reply
	end()
	if reply.looped && r.supervisor.costs.cutTooSoon(c) {
		r.pool.submit(c)
		reply = <-c.reply
	}
	return reply
}

func (r *Runner) answer(c *call, w *worker, holder *slotHolder) (Reply, *worker) {
	weight := int64(1)
	for {
		var err error
		if w == nil || w.broken || w.served == 0 && w.hasExited() {
			w, _, err = r.start(c.ctx, holder)
		}
		if err == nil {
			err = holder.hold(c.ctx, weight)
		}
		if err != nil {
			return Reply{Trace: NotRunBecause(err)}, w
		}
		reply := w.ask(c, r.limit(c.ctx))
		if reply.Fault == Crashed {
			reply.excuseFullDisk(r.supervisor.temp)
		}
		switch {
		case c.ctx.Err() == nil && holder.wasCrowded(reply.Trace): // After that, a new try would only lose the answers.
			weight = holder.slots.perCore
		case reply.Fault == Crashed && w.broken && w.served > 1:
			// An earlier request may have done the damage, so only a fresh worker's crash stands.
			r.lastRetried.Store(&reply.Message)
		case w.broken || r.supervisor.Isolate || w.hasGrownLarge():
			w.stop()
			return reply, nil
		default:
			return reply, w
		}
	}
}

// Retried returns the fault for which a request was last tried again on a fresh worker, if there was one since the
// last call.
func (r *Runner) Retried() error {
	if message := r.lastRetried.Swap(nil); message != nil {
		return errors.New(*message)
	}
	return nil
}

// EndsWithInput reports whether a fresh worker exits when its input ends.
func (r *Runner) EndsWithInput(ctx context.Context) (bool, error) {
	holder := slotHolder{slots: r.supervisor.slots}
	defer holder.release()
	w, _, err := r.start(ctx, &holder)
	if err != nil {
		return false, err
	}
	defer w.stop()
	timer := startTimer(ctx, w.process, limit{timeout: min(r.supervisor.timeout(), minStartTimeout)})
	_ = w.stdin.Close()
	_, _ = io.Copy(io.Discard, w.stdout)
	<-w.exited
	return !timer.stop(), nil
}

// Close stops the driver's workers. No request may be in flight.
func (r *Runner) Close() { r.pool.close() }
