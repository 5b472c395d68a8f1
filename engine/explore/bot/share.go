package bot

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine/parallel"
)

// playAll has each interpreter hold the conversations, until ctx ends. A request holds its job slot to the end,
// so each interpreter gets a share of the time, and one that needs more goes on with what the others leave.
func (x *exploration) playAll(ctx context.Context) error {
	steerable := x.model.Steerable()
	for before := -1; ctx.Err() == nil && x.answered() > before; {
		before = x.answered()
		waiting := slices.DeleteFunc(slices.Clone(x.players), x.isDone)
		err := parallel.For(len(waiting), x.Jobs, func(i int) error {
			x.Progress(fmt.Sprintf("Holding %d conversations with %s", len(x.conversations), waiting[i].Name))
			share, cancel := shareOf(ctx, min(1, float64(x.Jobs)/float64(len(waiting)-i)))
			defer cancel()
			return waiting[i].play(share, steerable, x.conversations)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (x *exploration) isDone(p *player) bool { return len(p.toPlay(x.conversations)) == 0 }

func (x *exploration) answered() int {
	n := 0
	for _, p := range x.players {
		n += len(p.answers)
	}
	return n
}

// shareOf returns a context that ends after a part of the time that is left, if there is a limit.
func shareOf(ctx context.Context, part float64) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(part*float64(time.Until(deadline))))
}
