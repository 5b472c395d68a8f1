package driver

import (
	"hash/maphash"
	"maps"
	"reflect"
	"sync"
	"time"
)

// costs is the processor time that requests needed, on any of a run's workers that finished them. It tells a small case
// that computes a lot, which a slow driver's other cases cannot. It leaves out requests that were too quick to measure.
type costs struct {
	mu   sync.Mutex
	most map[uint64]time.Duration
	// open holds the calls that are queued or running, each with a channel that is closed when it ends.
	open map[*call]chan struct{}
}

var costSeed = maphash.MakeSeed()

func (c *costs) note(request []byte, needed time.Duration) {
	key := maphash.Bytes(costSeed, request)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.most == nil {
		c.most = map[uint64]time.Duration{}
	}
	c.most[key] = max(c.most[key], needed)
}

func (c *costs) of(request []byte) time.Duration {
	key := maphash.Bytes(costSeed, request)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.most[key]
}

// track counts a call as open until end is called.
func (c *costs) track(opened *call) (end func()) {
	ended := make(chan struct{})
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.open == nil {
		c.open = map[*call]chan struct{}{}
	}
	c.open[opened] = ended
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.open, opened)
		close(ended)
	}
}

// cutTooSoon reports whether a call that ended as a loop deserves more time than it had. It waits for the other
// workers that have the same request, so that the verdict does not depend on which of them came first.
func (c *costs) cutTooSoon(cut *call) bool {
	c.mu.Lock()
	open := maps.Clone(c.open)
	c.mu.Unlock()
	for other, ended := range open {
		if reflect.DeepEqual(other.request, cut.request) {
			<-ended
		}
	}
	return slowerFactor*c.of(cut.timer.request) > cut.timer.used
}
