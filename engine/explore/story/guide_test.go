package story

import (
	"testing"
	"time"
)

func TestAStoryThatIsSlowToLoadGetsManyStretchesToARequest(t *testing.T) {
	const turns = 5 * time.Millisecond
	for load, least := range map[time.Duration]int{10 * time.Millisecond: 50, time.Second: 500} {
		g := guide{loadTime: load, stretchTime: load + turns}
		for range 6 {
			g.stretchTime = load/time.Duration(g.batchSize()) + turns
		}
		if size := g.batchSize(); size < least {
			t.Errorf("with a load of %v, a request has %d stretches", load, size)
		}
	}
	slowTurns := guide{loadTime: 10 * time.Millisecond, stretchTime: time.Second}
	if size := slowTurns.batchSize(); size != 1 {
		t.Errorf("a request has %d slow stretches, which the time limit would lose", size)
	}
}
