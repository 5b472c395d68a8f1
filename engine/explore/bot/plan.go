package bot

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

const (
	// mostAttempts bounds the states of one topic in which a trigger is tried in vain.
	mostAttempts = 8
	// mostValues bounds the values of one variable that are followed up in one topic, and mostMixes the combinations.
	mostValues = 30
	mostMixes  = 300
	// mostBorrowed is how many triggers of an included or inherited topic are tried in each topic that has them.
	mostBorrowed = 2
	// exhausted is why a walk stops when nothing else stops it.
	exhausted = "no other conversation would show anything new"
)

// planner derives conversations from the source, shortest first. It keeps one if it shows something new, and goes on
// from one if it leaves the bot in a new state.
type planner struct {
	model *rivemodel.Model
	uses  *uses
	explore.Limits
	ctx    context.Context
	random *rand.Rand

	plan, queue []*step
	// counts says how often each kind of thing has been met.
	counts map[novelty]int
	// firstUse has the first step in whose reply each trigger had a part.
	firstUse map[*rivesource.Trigger]*step
	// settled has the triggers that need no more messages.
	settled map[*rivesource.Trigger]bool
	// stateful has, for each topic, the steps that are worth repeating in another state.
	stateful map[string][]*step
}

// novelty is something to see once, or a few times. line may be nil.
type novelty struct {
	what string
	line *rivesource.Command
}

func keyOf(line *rivesource.Command, what ...any) novelty {
	return novelty{fmt.Sprintln(what...), line}
}

// plan returns the conversations, and why there are no more.
func plan(ctx context.Context, model *rivemodel.Model, limits explore.Limits) (steps []*step, stopped string) {
	p := &planner{
		model: model, uses: readUses(model.Bot), Limits: limits, ctx: ctx, random: rand.New(rand.NewPCG(limits.Seed, 0)),
		counts: map[novelty]int{}, firstUse: map[*rivesource.Trigger]*step{}, settled: map[*rivesource.Trigger]bool{},
		stateful: map[string][]*step{}, queue: []*step{opening(visitor)},
	}
	for len(p.queue) > 0 && p.stopped() == "" {
		next := p.queue[0]
		p.queue = p.queue[1:]
		p.expand(next)
		if len(p.queue) == 0 {
			p.forceConditions()
		}
	}
	// If the time runs out, plain messages are the ones to have played.
	isUnusual := map[bool]int{true: 1}
	slices.SortStableFunc(p.plan, func(a, b *step) int { return isUnusual[a.manner != ""] - isUnusual[b.manner != ""] })
	if reason := p.stopped(); reason != "" {
		return p.plan, reason
	}
	return p.plan, exhausted
}

func (p *planner) stopped() string {
	switch {
	case p.Paths > 0 && len(p.plan) >= p.Paths:
		return explore.OutOfPaths
	case p.ctx.Err() != nil:
		return explore.OutOfTime
	}
	return ""
}

// within counts a thing, and reports whether it has now been met at most so many times.
func (p *planner) within(most int, line *rivesource.Command, what ...any) bool {
	key := keyOf(line, what...)
	p.counts[key]++
	return p.counts[key] <= most
}

func (p *planner) expand(from *step) {
	state := from.expected.After
	topic := state.Topic()
	repeats := p.stateful[topic]
	triggers := slices.Clone(p.model.Triggers(topic))
	// A limit must leave a fair sample of a large bot.
	p.random.Shuffle(len(triggers), func(i, j int) { triggers[i], triggers[j] = triggers[j], triggers[i] })
	for _, t := range append(p.model.FollowUps(state), triggers...) {
		switch {
		case p.stopped() != "":
			return
		case rivemodel.IsDynamic(t) && from.parent == nil:
		case !p.settled[t] && p.within(mostAttempts, t.Command, "attempt", topic):
			p.aim(from, t)
		case rivemodel.IsDynamic(t):
			p.consider(p.plainStep(from, t, 0), false)
		case t.Topic != topic && p.within(1, t.Command, "borrowed by", topic):
			s := p.plainStep(from, t, 0)
			p.consider(s, s.expected.Matched == t && p.within(mostBorrowed, nil, "borrowed", topic, t.Topic))
		}
	}
	if p.within(1, nil, "strays", topic) {
		p.stray(from)
	}
	for _, earlier := range repeats {
		if p.mayDiffer(earlier, from) {
			again := earlier.move
			again.sets = nil
			p.consider(from.then(p.model, again), false)
		}
	}
}

// mayDiffer reports whether an earlier step's message could do something new after another step.
func (p *planner) mayDiffer(earlier, from *step) bool {
	changed := from.expected.Writes
	isChanged := func(name string) bool { return slices.Contains(changed, name) || slices.Contains(changed, "topic") }
	isTested := func(name string) bool { return name == "topic" || p.uses.isTested(name) }
	return earlier.expected.UsesHistory || slices.ContainsFunc(earlier.expected.Reads, isChanged) ||
		slices.ContainsFunc(changed, isTested) && slices.ContainsFunc(earlier.expected.Writes, isTested)
}

// consider plans a step if it is wanted or shows something new. It then tries the other variants of its replies.
func (p *planner) consider(s *step, wanted bool) {
	if p.stopped() != "" {
		return
	}
	if !p.loopsByChance(s) {
		p.keep(s, wanted)
	}
	if s.manner != "" {
		return
	}
	// All are claimed first, so that each trigger's variants are tried beside the others' first.
	var claimed []*rivesource.Trigger
	for _, line := range s.expected.Lines {
		t := line.Trigger
		_, fixed := s.parent.picks[t]
		if !fixed && line.Kind == '-' && p.within(1, t.Command, "variants", s.hoped == nil, s.expected.Matched == t) {
			claimed = append(claimed, t)
		}
	}
	for _, t := range claimed {
		for i := range p.model.Variants(t) {
			other := s.move
			other.picks = maps.Clone(s.picks)
			other.picks[t] = i
			if i != s.picks[t] {
				p.consider(s.parent.then(p.model, other), true)
			}
		}
	}
}

// loopsByChance reports whether a step is endless only because its random choices are held fixed.
func (p *planner) loopsByChance(s *step) bool {
	return slices.ContainsFunc(s.expected.Loop, func(line *rivesource.Command) bool {
		return line.Kind == '-' && len(p.model.Variants(line.Trigger)) > 1 || p.model.Fixed(line.Text) != line.Text
	})
}

func (p *planner) keep(s *step, wanted bool) {
	if s.hoped != nil {
		p.plan = append(p.plan, s)
		return
	}
	e := s.expected
	hasNewLine := false
	for _, line := range e.Lines {
		hasNewLine = p.within(1, line, "line") || hasNewLine
		if p.firstUse[line.Trigger] == nil {
			p.firstUse[line.Trigger] = s
		}
	}
	isNew := p.readsAnew(s) || hasNewLine || wanted
	leadsOn := s.length < p.Depth && e.Loop == nil && e.Calls == nil && (e.Dangling == nil || e.Dangling.CatchAll != nil)
	if leadsOn && (p.leavesNewState(s) || hasNewLine && e.UsesHistory) {
		p.queue = append(p.queue, s)
	}
	if !isNew {
		return
	}
	p.plan = append(p.plan, s)
	topic := s.before.Topic()
	// Any one message will do to repeat the begin block.
	isStateful := e.UsesHistory || len(e.Reads) > e.BeginReads || len(e.Writes) > 0 || len(p.stateful[topic]) == 0
	if isStateful && (hasNewLine || wanted && s.manner == "") {
		p.stateful[topic] = append(p.stateful[topic], s)
	}
}

// readsAnew reports whether a step's reply shows a variable or the history in a way that it has not yet.
func (p *planner) readsAnew(s *step) bool {
	e := s.expected
	if len(e.Lines) == 0 {
		return false
	}
	last := e.Lines[len(e.Lines)-1]
	isNew := e.UsesHistory && s.length <= p.uses.history+1 && p.within(1, last, "history", s.length)
	for _, name := range e.Reads[e.BeginReads:] {
		value, isSet := s.before.Vars[name]
		if isSet && p.within(1, last, "value", name, value) {
			isNew = p.within(2, last, "values", name) || isNew
		}
	}
	return isNew
}

func (p *planner) leavesNewState(s *step) bool {
	after := s.expected.After
	topic := after.Topic()
	isNew := p.within(1, nil, "topic", topic)
	if s.length <= p.uses.history {
		isNew = p.within(1, nil, "length", topic, s.length) || isNew
	}
	for _, t := range p.model.FollowUps(after) {
		isNew = !p.settled[t] && p.within(1, t.Command, "follow-up", topic) || isNew
	}
	for _, name := range s.expected.Writes {
		most := 2
		if p.uses.isTested(name) {
			most = mostValues
		}
		if p.uses.isRead(name) && p.within(1, nil, "value", topic, name, after.Vars[name]) {
			isNew = p.within(most, nil, "values", topic, name) || isNew
		}
	}
	tested := maps.Clone(after.Vars)
	maps.DeleteFunc(tested, func(name, _ string) bool { return !p.uses.isTested(name) })
	isNewMix := len(tested) > 0 && p.within(1, nil, "mix", topic, tested)
	return isNew || isNewMix && p.within(mostMixes, nil, "mixes")
}

// forceConditions reaches the conditions that no conversation has made true, in the way that the bot's host could:
// by setting a variable, or with the user's name.
func (p *planner) forceConditions() {
	for _, t := range p.model.Bot.Triggers {
		s := p.firstUse[t]
		for _, line := range t.Conditions {
			if s == nil || !p.within(1, line, "forced") || p.reached(line) {
				continue
			}
			left, _, right, _ := rivesource.Condition(line.Text)
			for _, value := range around(p.model.Evaluate(right, s.before)) {
				if forced := p.force(s, left, value); forced != nil && !p.reached(line) {
					p.consider(forced, false)
				}
			}
		}
	}
}

func (p *planner) reached(line *rivesource.Command) bool { return p.counts[keyOf(line, "line")] > 0 }

// force returns a step as it would be if a tag had a value, or nil if the host has no say in that tag.
func (p *planner) force(s *step, tag, value string) *step {
	if name := onlyGet.FindStringSubmatch(tag); name != nil {
		m := s.move
		m.sets = append(slices.Clone(m.sets), setting{name[1], value})
		return s.parent.then(p.model, m)
	}
	if tag != "<id>" || value == rivemodel.Undefined || value == "" {
		return nil
	}
	forced := opening(value)
	for _, turn := range s.turns() {
		forced = forced.then(p.model, turn.move)
	}
	return forced
}
