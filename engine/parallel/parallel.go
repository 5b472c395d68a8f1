// Package parallel runs loops on several goroutines.
package parallel

import (
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// For calls do with each number below n, in order, at most width at a time.
// It starts no more calls after an error, and returns the first.
func For(n, width int, do func(i int) error) error {
	var next atomic.Int64
	var workers errgroup.Group
	for range min(n, width) {
		workers.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := do(i); err != nil {
					next.Store(int64(n))
					return err
				}
			}
			return nil
		})
	}
	return workers.Wait()
}

// Each calls f for all items at once, and returns what the calls gave, in order.
func Each[In, Out any](items []In, f func(In) Out) []Out {
	outs := make([]Out, len(items))
	if len(items) == 1 {
		outs[0] = f(items[0])
		return outs
	}
	var calls sync.WaitGroup
	for i, item := range items {
		calls.Go(func() { outs[i] = f(item) })
	}
	calls.Wait()
	return outs
}
