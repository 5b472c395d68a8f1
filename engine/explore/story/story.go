// Package story explores an Ink story. One runtime, the guide, searches a probed copy for paths that reach new lines.
// Every runtime then plays those paths plainly, and only what plain play shows is a finding.
package story

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// A turn with more than firstJumps diverts and calls is taken for a loop. If plain play gets through it,
	// the search starts again and allows mostJumps.
	firstJumps = 10_000
	mostJumps  = 1_000_000
	// searchShare is the part of the time that the search gets, if its paths are then compared.
	searchShare = 3
)

// Explorer implements explore.Language, with the options that only a story has.
type Explorer struct {
	// Starts, Sets and Externals are the values of --start, --set and --external.
	Starts, Sets, Externals []string
	SaveLoad, Shrink        bool
}

// Suite implements explore.Language.
func (Explorer) Suite() engine.Suite { return ink.Suite{} }

// Files implements explore.Language.
func (Explorer) Files(path string) []string {
	files := []string{path}
	if s, err := readSubject(path); err == nil {
		files = append(files, s.paths...)
	}
	return files
}

// exploration is one exploration under way.
type exploration struct {
	Explorer
	explore.Options
	subject *subject
	builds  []*build
	players []*player
	guide   *guide
	record  *result.Exploration
	// searched is nil for a replay.
	searched *tree
	// refusals are the findings of compilers that cannot compile the story.
	refusals []*explore.Found
}

// Explore implements explore.Language.
func (e Explorer) Explore(ctx context.Context, o explore.Options) (explore.Outcome, error) {
	x := &exploration{Explorer: e, Options: o}
	err := x.prepare(ctx)
	var found []*explore.Found
	if err == nil {
		found, err = x.run(ctx)
	}
	if err = cmp.Or(context.Cause(ctx), err); err != nil {
		return explore.Outcome{}, err
	}
	return explore.Finish(x.record, append(found, x.refusals...)), nil
}

func (x *exploration) game() bytecode.Game {
	return bytecode.Game{Starts: x.Starts, Sets: x.Sets, Externals: x.Externals}
}

func (x *exploration) prepare(ctx context.Context) (err error) {
	x.subject, err = readSubject(x.Subject)
	if err != nil {
		return err
	}
	x.record = &result.Exploration{
		Subject: x.subject.paths[0], Title: x.subject.title(), Suite: ink.Suite{}.Name(), Unit: "path", SectionUnit: "knot",
	}
	x.Progress("Compiling")
	if err := x.compile(ctx); err != nil {
		return err
	}
	if err := x.choosePlayers(); err != nil {
		return err
	}
	return x.chooseGuide(ctx)
}

func (x *exploration) run(ctx context.Context) ([]*explore.Found, error) {
	if x.Replay != "" {
		return x.replay(ctx)
	}
	s, troubles, err := x.searchAndConfirm(ctx)
	if err != nil {
		return nil, err
	}
	if err := x.compare(ctx, s, troubles); err != nil {
		return nil, err
	}
	x.markLoneRow()
	x.describe(s)
	return x.findings(ctx, troubles), nil
}

// searchAndConfirm searches, and returns the troubles that the guide met and plain play confirms.
func (x *exploration) searchAndConfirm(ctx context.Context) (*search, *troubleSet, error) {
	limit := x.Time
	if len(x.players) > 1 {
		limit /= searchShare
	}
	s := newSearch(x.guide, x.Limits, x.Progress)
	limited, cancel := explore.Within(ctx, limit)
	defer cancel()
	if err := s.run(limited); err != nil {
		return nil, nil, err
	}
	if len(s.paths) == 0 {
		return nil, nil, fmt.Errorf("%s did not reach the story's first choice in %v; raise --time",
			x.guide.Name, limit.Round(time.Millisecond))
	}
	x.searched = s.tree
	troubles, falseLoop, err := x.confirm(ctx, s.suspects)
	if err == nil && falseLoop && x.guide.jumps < mostJumps {
		x.guide.jumps = mostJumps
		return x.searchAndConfirm(ctx)
	}
	return s, troubles, err
}

func (x *exploration) notef(format string, args ...any) {
	x.record.Notes = append(x.record.Notes, fmt.Sprintf(format, args...))
}

// command returns the command that replays a trouble.
func (x *exploration) command(t *trouble) string {
	r := t.route
	words := []string{"proofboard", "explore", x.record.Subject}
	saveLoad := false
	for _, p := range t.witnesses() {
		saveLoad = saveLoad || p.saving
		for _, name := range []string{p.build.name(), p.Name} {
			if name != "" && !slices.Contains(words[3:], name) {
				words = append(words, name)
			}
		}
	}
	words = append(words, x.Flags...)
	if saveLoad {
		words = append(words, "--save-load")
	}
	if start := x.guide.story.Starts[r.start]; start != "" {
		words = append(words, "--start", start)
	}
	for _, set := range x.Sets {
		words = append(words, "--set", set)
	}
	for _, external := range x.Externals {
		words = append(words, "--external", external)
	}
	token := r.token()
	if t.place.Section != "" {
		token += sectionToken + t.place.Section
	}
	return report.Command(append(words, "--replay", token)...)
}

// couldNotRun returns an error if a play failed through our fault or the machine's.
func couldNotRun(ctx context.Context, p *player, o result.Outcome) error {
	if o.Status != result.InfraError || ctx.Err() != nil {
		return nil
	}
	return errors.New(p.Name + " could not be run: " + strings.TrimSpace(o.Message))
}
