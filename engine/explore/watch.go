package explore

import (
	"context"
	"sync"

	"github.com/proofboard/proofboard/engine/internal/filewatch"
)

// Watch calls round, and again whenever one of the files is saved, until ctx ends. An exploration can be long,
// so a save ends the context of the round that is under way.
func Watch(ctx context.Context, outDir string, files func() []string, round func(context.Context)) error {
	watcher, err := filewatch.New(outDir)
	if err != nil {
		return err
	}
	defer watcher.Close()
	for ctx.Err() == nil {
		if err := watcher.Follow(files()); err != nil {
			return err
		}
		current, outdate := context.WithCancel(ctx)
		var exploring sync.WaitGroup
		exploring.Go(func() { round(current) })
		watcher.Wait(ctx)
		outdate()
		exploring.Wait()
	}
	return nil
}
