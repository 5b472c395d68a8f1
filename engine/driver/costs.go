package driver

import (
	"crypto/sha256"
	"encoding/json"
	"maps"
	"sync"
	"time"
)

// costs is the processor time that requests needed, on any of a run's workers that finished them. It tells a small case
// that computes a lot, which a slow driver's other cases cannot. It leaves out requests that were too quick to measure.
type costs struct {
	mu   sync.Mutex
	most map[requestKey]time.Duration
	// open holds the calls that are queued or running, each with a channel that is closed when it ends.
	open map[*call]chan struct{}
}

// requestKey is equal for equal requests.
type requestKey [sha256.Size]byte

// key is worked out on first use, since most calls end too soon to need it.
func (c *call) key() requestKey {
	c.keying.Do(func() {
		line, _ := json.Marshal(c.request) // One that does not encode is never sent.
		c.requestKey = sha256.Sum256(line)
	})
	return c.requestKey
}

func (c *costs) note(key requestKey, needed time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.most == nil {
		c.most = map[requestKey]time.Duration{}
	}
	c.most[key] = max(c.most[key], needed)
}

func (c *costs) of(key requestKey) time.Duration {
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
		if other.key() == cut.key() {
			<-ended
		}
	}
	return slowerFactor*c.of(cut.key()) > cut.used
}
