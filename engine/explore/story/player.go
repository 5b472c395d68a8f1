package story

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// player is a runtime with the build that it plays. It is one row of the report.
type player struct {
	*driver.Runner
	build *build
	// saving is true if it saves and loads at every choice, and is compared with its twin, which does not.
	saving bool
	twin   *player
	row    *result.Row
	// turnTime is the duration of a turn in its last play.
	turnTime atomic.Int64
}

// play is what a player made of some choices.
type play struct {
	// turns has the opening, and one for each choice that was asked for. If the play failed, the last is at fault.
	turns []transcript.Turn
	// texts has each turn as it was printed.
	texts   []string
	outcome result.Outcome
	elapsed time.Duration
}

func (p play) failed() bool { return p.outcome.Status != result.Success }

// failedAt reports whether the runtime crashed or hung in a turn.
func (p play) failedAt(turn int) bool { return p.failed() && turn >= len(p.turns)-1 }

func (p play) text(turn int) string {
	if turn >= len(p.texts) {
		return ""
	}
	return p.texts[turn]
}

func (p play) turn(turn int) transcript.Turn {
	if turn >= len(p.turns) {
		return transcript.Turn{}
	}
	return p.turns[turn]
}

// choosePlayers pairs the builds with the runtimes, and gives the report its rows.
func (x *exploration) choosePlayers() error {
	var rows []result.Row
	for _, d := range x.Drivers {
		if d.Role == result.Compiler {
			continue
		}
		before := len(x.players)
		for _, b := range x.builds {
			if x.unfit(d, b) == "" {
				rows = append(rows, x.addPlayers(d, b)...)
			}
		}
		if len(x.players) == before {
			rows = append(rows, result.Row{Key: result.Key{Runtime: d.Name}, Skipped: x.whyLeftOut(d)})
		}
	}
	x.record.Rows = rows
	for _, p := range x.players {
		p.row = &rows[slices.IndexFunc(rows, func(r result.Row) bool { return r.Key == x.key(p) })]
	}
	if slices.ContainsFunc(x.players, func(p *player) bool { return p.build.story != nil }) {
		return nil
	}
	if len(rows) == 0 {
		return errors.New("exploring needs an Ink runtime; name one, such as inkjs_runtime")
	}
	return fmt.Errorf("exploring needs a runtime that reads the story's JSON, and %s %s",
		rows[0].Key, cmp.Or(rows[0].Skipped, "has a format of its own"))
}

func (x *exploration) addPlayers(d *driver.Runner, b *build) []result.Row {
	plain := &player{Runner: d, build: b}
	x.players = append(x.players, plain)
	rows := []result.Row{{Key: x.key(plain)}}
	if !x.SaveLoad {
		return rows
	}
	saving := &player{Runner: d, build: b, saving: true, twin: plain}
	if !d.Can("save") {
		return append(rows, result.Row{Key: x.key(saving), Skipped: "cannot save"})
	}
	x.players = append(x.players, saving)
	return append(rows, result.Row{Key: x.key(saving)})
}

// key names a player. It has the compiler only if there are several.
func (x *exploration) key(p *player) result.Key {
	key := result.Key{Runtime: p.Name}
	if len(x.builds) > 1 {
		key.Compiler = p.build.name()
	}
	if p.saving {
		key.Check = result.SaveLoad
	}
	return key
}

// unfit says why a driver cannot play a build, or returns "".
func (x *exploration) unfit(d *driver.Runner, b *build) string {
	switch {
	case d.Role != result.Runtime:
		return "plays source, not compiled JSON"
	case d.Format != b.format() && d.Format != "":
		return "has a format of its own, so it plays only if its compiler is named too"
	case d.Format != b.format():
		return "does not read this compiler's output"
	case !ink.Claims(d, b.compiled):
		return fmt.Sprintf("does not read bytecode of version %d", b.compiled.Version)
	case b.story == nil && x.builds[0].rewritten():
		return "has a format in which externals, randomness and the start cannot be controlled"
	}
	return ""
}

func (x *exploration) whyLeftOut(d *driver.Runner) string {
	own := slices.IndexFunc(x.builds, func(b *build) bool { return b.format() == d.Format })
	return x.unfit(d, x.builds[max(own, 0)])
}

// patient returns a context under which a request of so many turns is not taken for a hang for being long.
func (p *player) patient(ctx context.Context, turns int) context.Context {
	const margin = 4
	return driver.WithAllowance(ctx, time.Duration(p.turnTime.Load()*int64(turns)*margin))
}

// playOnce plays choices in one request. If that fails, the turns may stop short of the one at fault.
func (p *player) playOnce(ctx context.Context, code *ink.Bytecode, choices []int) play {
	input := transcript.FormatInput(choices)
	var played ink.Playthrough
	if p.saving {
		played = ink.PlaySaving(ctx, p.Runner, code, input)
	} else {
		played = ink.Play(ctx, p.Runner, caseName, code, input)
	}
	lines := transcript.Parse(string(played.Outcome.Output), input)
	got := play{
		turns: transcript.Turns(lines), texts: transcript.Split(lines), outcome: played.Outcome, elapsed: played.Elapsed,
	}
	if !got.failed() {
		p.turnTime.Store(int64(got.elapsed) / int64(len(got.turns)))
	}
	return got
}

// play plays choices, and finds the turn at fault if that fails.
func (p *player) play(ctx context.Context, code *ink.Bytecode, choices []int) play {
	return p.pinDown(ctx, code, choices, p.playOnce(p.patient(ctx, len(choices)+1), code, choices))
}

// pinDown finds the turn in which a play failed. A driver that hangs or dies may not have sent all that it printed,
// and one that ran out of time may only be slow. So it plays ever more of the choices, until they fail or are done.
func (p *player) pinDown(ctx context.Context, code *ink.Bytecode, choices []int, failed play) play {
	o := failed.outcome
	if !o.Endless() && (o.Status != result.RuntimeCrashed || o.Exit == "") || len(choices) < len(failed.turns) {
		return failed
	}
	prefix := func(n int) play { return p.playOnce(p.patient(ctx, n+1), code, choices[:n]) }
	// The fault is most often in the last turn, and each hang costs a timeout.
	if shorter := prefix(len(choices) - 1); !shorter.failed() && (!o.Endless() || shorter.elapsed < failed.elapsed/2) {
		return failingAfter(shorter, len(choices), failed)
	}
	const slow = 200 * time.Millisecond
	sound, soundTurns := failed, len(failed.turns)-1
	for stride, mayGrow := 1, true; ; {
		n := min(soundTurns-1+stride, len(choices))
		got := prefix(n)
		switch {
		case ctx.Err() != nil, !got.failed() && n == len(choices):
			return got
		case !got.failed():
			sound, soundTurns = got, n+1
			if mayGrow && got.elapsed > slow {
				stride *= 2
			}
		case stride == 1:
			return failingAfter(sound, soundTurns, got)
		default:
			stride, mayGrow = 1, false
		}
	}
}

// failingAfter returns the first turns of a sound play, followed by what a failed one has of the next.
func failingAfter(sound play, turns int, failed play) play {
	turns = min(turns, len(sound.turns))
	failed.turns = append(slices.Clone(sound.turns[:turns]), failed.turn(turns))
	failed.texts = append(slices.Clone(sound.texts[:turns]), failed.text(turns))
	return failed
}

// playRoute plays a route plainly.
func (p *player) playRoute(ctx context.Context, r route) play {
	return p.play(ctx, p.build.under(r), r.choices())
}
