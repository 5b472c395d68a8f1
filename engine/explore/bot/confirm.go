package bot

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

// macroPlays is how often a macro must give the same before a difference in it counts.
const macroPlays = 16

// example is a bot with no steering in it, on which a conversation was played again.
type example struct {
	files     []result.File
	isExcerpt bool
}

// confirm plays the simplest conversation of each difference and crash again, without the steering and as the only
// user, until each has shown again or has gone. It returns the judgement that then holds.
func (x *exploration) confirm(ctx context.Context) (judgement, error) {
	for {
		j := x.judge()
		doubtful := slices.DeleteFunc(x.witnesses(j), func(turn *step) bool { return x.examples[turn] != nil })
		if len(doubtful) == 0 || ctx.Err() != nil {
			return j, nil
		}
		x.Progress("Playing each difference again")
		before := x.answered()
		if err := x.catchUp(ctx, doubtful); err != nil {
			return j, err
		}
		if x.answered() > before {
			continue
		}
		// A large bot takes long to load, so all that an excerpt can show come first.
		for _, replay := range []func(context.Context, *step) error{x.replayExcerpt, x.replayWhole} {
			for _, turn := range doubtful {
				if x.examples[turn] != nil || ctx.Err() != nil {
					continue
				}
				if err := replay(ctx, turn); err != nil {
					return j, err
				}
			}
		}
	}
}

// catchUp has the interpreters that ran out of time play some turns, so that a vote does not depend on their speed.
// With a large bot, that would take all the time that is left.
func (x *exploration) catchUp(ctx context.Context, turns []*step) error {
	if isLarge(x.model.Files) {
		return nil
	}
	steerable := x.model.Steerable()
	return errors.Join(parallel.Each(x.players, func(p *player) error { return p.play(ctx, steerable, turns) })...)
}

// witnesses returns the turns that would be reported.
func (x *exploration) witnesses(j judgement) []*step {
	var turns []*step
	for _, c := range x.causes(j) {
		turns = append(turns, c.dissents[0].turn)
	}
	for _, c := range x.crashes(j) {
		turns = append(turns, c.dissents[0].turn)
	}
	return turns
}

// replay returns what each interpreter that played a turn answers with other files. It is nil if the time ran out.
func (x *exploration) replay(ctx context.Context, files []result.File, turn *step) (map[*player]answer, error) {
	players := slices.DeleteFunc(slices.Clone(x.players), func(p *player) bool {
		_, played := p.answers[turn]
		return !played || x.lostSource(p, turn)
	})
	transcripts := make([]transcript, len(players))
	err := parallel.For(len(players), len(players), func(i int) (err error) {
		transcripts[i], err = players[i].ask(ctx, files, []*step{turn}, false)
		return err
	})
	if err != nil || ctx.Err() != nil {
		return nil, err
	}
	answers := map[*player]answer{}
	for i, t := range transcripts {
		answers[players[i]] = t.answers[turn]
		if _, played := t.answers[turn]; !played {
			answers[players[i]] = answer{fault: t.loadFault + t.answers[t.faulty].fault}
		}
	}
	return answers, nil
}

func playsFor(turn *step) int {
	if turn.expected.Calls != nil {
		return macroPlays
	}
	return 1
}

func (x *exploration) isRepeat(p *player, turn *step, again answer) bool {
	first := p.answers[turn]
	return (first.fault == "") == (again.fault == "") && x.gist(turn, first) == x.gist(turn, again)
}

func (x *exploration) replayExcerpt(ctx context.Context, turn *step) error {
	files := []result.File{{Name: "excerpt.rive", Text: result.Text(x.excerpt(turn))}}
	for range playsFor(turn) {
		answers, err := x.replay(ctx, files, turn)
		if answers == nil {
			return err
		}
		for p, a := range answers {
			if !x.isRepeat(p, turn, a) {
				return nil
			}
		}
	}
	x.examples[turn] = &example{files: files, isExcerpt: true}
	return nil
}

// replayWhole has the last word, since it plays the bot as it was written but for the replies that were not picked.
func (x *exploration) replayWhole(ctx context.Context, turn *step) error {
	files := x.model.Narrowed(turn.picks)
	for range playsFor(turn) {
		answers, err := x.replay(ctx, files, turn)
		if answers == nil {
			return err
		}
		for p, a := range answers {
			if turn.expected.Calls != nil && !x.isRepeat(p, turn, a) {
				delete(p.answers, turn) // The macro gives something else each time.
			} else {
				p.answers[turn] = a
			}
		}
	}
	x.examples[turn] = &example{files: files}
	return nil
}

// excerpt returns the part of the bot that has a say in a conversation.
func (x *exploration) excerpt(c *step) string {
	triggers := map[*rivesource.Trigger]bool{}
	var words []string
	for _, turn := range c.turns() {
		expected := turn.ask(x.model)
		contenders := expected.Contenders
		for _, rival := range expected.Rivals {
			contenders = append(contenders, turn.ask(x.model, rival).Contenders...)
		}
		if turn.aimedAt != nil {
			contenders = append(contenders, turn.aimedAt)
		}
		for _, t := range contenders {
			triggers[t] = true
		}
		words = append(words, turn.message, x.model.Format(turn.message), expected.Text)
	}
	return x.model.Excerpt(triggers, c.picks, strings.Join(words, "\n"))
}

// confirmLoading loads, as they were saved, the files that an interpreter complained of.
// Its messages then have the true line numbers.
func (x *exploration) confirmLoading(ctx context.Context) error {
	return errors.Join(parallel.Each(x.players, func(p *player) error {
		numbers := slices.Sorted(maps.Keys(p.complaints))
		var files []result.File
		for _, n := range numbers {
			files = append(files, x.model.Files[n])
		}
		if p.loadFault != "" || len(files) == 0 {
			return nil
		}
		t, err := p.ask(ctx, files, nil, false)
		if err != nil || ctx.Err() != nil || t.loadFault != "" {
			return err
		}
		p.complaints = map[int][]string{}
		for i, messages := range t.complaints {
			p.complaints[numbers[i]] = messages
		}
		return nil
	})...)
}
