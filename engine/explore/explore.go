// Package explore holds what exploring a story and exploring a bot have in common: the options, the vote on who is
// right, the naming of findings, and watching. A Language does the walk. The outcome is published as any run is.
package explore

import (
	"context"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// Language explores one language's programs.
type Language interface {
	// Suite is the suite whose drivers it needs.
	Suite() engine.Suite
	// Files returns the files and folders that a subject is read from, as far as that can be told.
	Files(subject string) []string
	// Explore walks the subject. If its context ends, it returns that error.
	Explore(context.Context, Options) (Outcome, error)
}

// Limits bound an exploration. A Paths or Time of 0 is no limit.
type Limits struct {
	Paths int
	Time  time.Duration
	// Depth is the most choices or messages in one path.
	Depth int
	Seed  uint64
}

// Options describe one exploration.
type Options struct {
	// Subject is the path of the story or bot.
	Subject string
	Limits
	// Drivers are those of the language's suite. Named is true if the user chose them.
	Drivers []*driver.Runner
	Named   bool
	Jobs    int
	// Replay, if not empty, is the one route to play, as a finding's command gives it.
	Replay string
	// Flags are the words that a finding's command needs to find and run the same drivers.
	Flags []string
	// Progress shows one line on how the walk is going. It may be called often.
	Progress func(status string)
}

// Outcome is an exploration, with its files for the output folder.
type Outcome struct {
	Exploration *result.Exploration
	Files       []result.File
}

// Within returns a context that ends after a time, unless that is 0.
func Within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, limit)
}

// The reasons for which a walk stops, in either language.
const (
	OutOfTime  = "the time ran out"
	OutOfPaths = "the limit of --paths was reached"
)
