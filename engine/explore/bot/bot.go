// Package bot explores a RiveScript bot. A model of the bot plans conversations. Each interpreter holds them with a
// copy in which the plan, and not chance, picks among replies. A difference is played again without that steering
// before it becomes a finding.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/rivescript"
)

// The parts of the time that is left that planning, and then playing, may take.
const (
	planShare = 0.2
	playShare = 0.85
	// largePlanShare is less, because the libraries play only a few of a large bot's conversations in a second.
	largePlanShare = 0.08
)

// Explorer implements explore.Language, with the options that only a bot has.
type Explorer struct {
	UTF8, AllowMacros bool
}

// Claims reports whether a path is a RiveScript file, or a folder that holds one.
func Claims(subject string) bool {
	found := rivescript.IsSourceFile(subject)
	// It fails for a file, which has nothing to walk.
	_ = fs.WalkDir(os.DirFS(subject), ".", func(name string, _ fs.DirEntry, _ error) error {
		if rivescript.IsSourceFile(name) {
			found = true
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// Suite implements explore.Language.
func (Explorer) Suite() engine.Suite { return rivescript.Suite{} }

// Files implements explore.Language.
func (Explorer) Files(subject string) []string { return []string{subject} }

// exploration is one exploration under way.
type exploration struct {
	Explorer
	explore.Options
	model         *rivemodel.Model
	players       []*player
	conversations []*step
	record        *result.Exploration
	// speaksOfErrors is true if the bot's own replies have the words of a library's errors.
	speaksOfErrors bool

	traits   map[*step][]trait
	rivals   map[reply]rivemodel.Rival
	examples map[*step]*example
	// witness has the turn that shows each divergence and crash.
	witness map[*explore.Found]*verdict
}

// Explore implements explore.Language.
func (e Explorer) Explore(ctx context.Context, o explore.Options) (explore.Outcome, error) {
	x := &exploration{
		Explorer: e, Options: o,
		traits: map[*step][]trait{}, rivals: map[reply]rivemodel.Rival{},
		examples: map[*step]*example{}, witness: map[*explore.Found]*verdict{},
	}
	limited, cancel := explore.Within(ctx, o.Time)
	defer cancel()
	if err := x.prepare(); err != nil {
		return explore.Outcome{}, err
	}
	j, err := x.run(limited)
	if err := cmp.Or(context.Cause(ctx), err); err != nil {
		return explore.Outcome{}, err
	}
	causes := x.causes(j)
	x.describe(j, causes)
	found, err := x.findings(j, causes)
	return explore.Finish(x.record, found), err
}

func (x *exploration) prepare() error {
	absolute, err := shortpath.Abs(x.Subject)
	if err != nil {
		return err
	}
	shown := engine.ShortPath(x.Subject)
	files, err := rivescript.ReadBot(os.DirFS(filepath.Dir(absolute)), filepath.Base(absolute), shown)
	if err != nil {
		return err
	}
	x.model = rivemodel.New(rivesource.NewDice(rivesource.Read(files), x.Seed), x.UTF8)
	x.speaksOfErrors = slices.ContainsFunc(x.model.Bot.Triggers, func(t *rivesource.Trigger) bool {
		return slices.ContainsFunc(t.Parts, func(c *rivesource.Command) bool { return errorWords.MatchString(c.Text) })
	})
	x.record = &result.Exploration{
		Subject: shown, Title: filepath.Base(absolute), Suite: x.Suite().Name(), Unit: "conversation", SectionUnit: "topic",
	}
	for _, interpreter := range x.Drivers {
		x.players = append(x.players, x.newPlayer(interpreter))
	}
	if len(x.players) == 0 {
		return errors.New("no RiveScript interpreter is ready; name one, such as rivescript-go")
	}
	return nil
}

func (x *exploration) run(ctx context.Context) (judgement, error) {
	if err := x.plan(ctx); err != nil {
		return judgement{}, err
	}
	playing, cancel := shareOf(ctx, playShare)
	defer cancel()
	if err := x.playAll(playing); err != nil {
		return judgement{}, err
	}
	if slices.ContainsFunc(x.players, func(p *player) bool { return !x.isDone(p) }) {
		x.record.Stopped = explore.OutOfTime
	}
	if err := x.confirmLoading(ctx); err != nil {
		return judgement{}, err
	}
	return x.confirm(ctx)
}

func (x *exploration) plan(ctx context.Context) error {
	if x.Replay == "" {
		x.Progress("Planning conversations")
		share := planShare
		if isLarge(x.model.Files) {
			share = largePlanShare
		}
		planning, cancel := shareOf(ctx, share)
		defer cancel()
		x.conversations, x.record.Stopped = plan(planning, x.model, x.Limits)
		return nil
	}
	c, err := parseToken(x.model, x.Replay)
	if err != nil {
		return err
	}
	c.markShadowed(x.model)
	x.conversations = []*step{c}
	x.record.Replayed = true
	x.record.Stopped = "it ends after " + report.Count(c.length, "message")
	return nil
}

func (x *exploration) describe(j judgement, causes []*cause) {
	for _, c := range causes {
		c.withholdBlame()
	}
	for _, p := range x.players {
		x.record.Rows = append(x.record.Rows, x.row(p, j))
	}
	for _, c := range x.conversations {
		faulted := slices.ContainsFunc(x.players, func(p *player) bool { return p.faultedIn(c) })
		if faulted || len(j.byTurn[c].standings) > 0 {
			x.record.Played++
		}
	}
	x.describeCoverage(j)
	x.describeMacros(j)
}

func (x *exploration) findings(j judgement, causes []*cause) ([]*explore.Found, error) {
	found := slices.Concat(x.rejections(), x.faults(j))
	for _, c := range causes {
		found = append(found, x.divergence(c))
	}
	for _, c := range x.crashes(j) {
		found = append(found, x.crash(c))
	}
	if x.Replay != "" {
		return append(found, x.topicFaultsOnReplay()...), nil
	}
	found = append(found, x.topicFaults()...)
	return found, x.writeCases(found)
}

func (x *exploration) notef(format string, args ...any) {
	x.record.Notes = append(x.record.Notes, fmt.Sprintf(format, args...))
}
