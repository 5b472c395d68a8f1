package rivemodel

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/rivescript"
)

// mostRedirects bounds the work for one message.
const mostRedirects = 2000

// Prediction is what the model expects of one message.
type Prediction struct {
	Text  string
	After *State
	// Matched is the trigger that the message itself matched, or nil, and Topic is where the user then was.
	Topic   string
	Matched *rivesource.Trigger
	// Contenders are all the triggers that it or a redirect matches, and Rivals those of them that lost.
	// Only a thorough question has them.
	Contenders []*rivesource.Trigger
	Rivals     []Rival
	// Lines are the triggers, replies, conditions and redirects that made the reply, in order.
	Lines []*rivesource.Command
	// Picks has the variant of each trigger that had several.
	Picks         rivesource.Picks
	Reads, Writes []string
	// BeginReads is how many of the Reads came before the message was matched.
	BeginReads  int
	UsesHistory bool
	// Calls are the names of the macros that it calls. What they return is left out of Text.
	Calls []string
	// Dangling is a redirect, in words that the user has no part in, that no trigger but a lone * matches.
	Dangling *Dangling
	// Loop has the redirects that go round until the limit on depth.
	Loop []*rivesource.Command
}

// Rival is a trigger that matches, but is tried after another that does.
type Rival struct {
	Loser, Winner *rivesource.Trigger
	// Message is the text that both match: the user's, or a redirect's.
	Message string
}

// Dangling is a redirect to nothing.
type Dangling struct {
	Line          *rivesource.Command
	Target, Topic string
	// CatchAll is the lone * that takes it, if there is one.
	CatchAll *rivesource.Trigger
}

// Question is a message and what settles its reply.
type Question struct {
	State   *State
	Message string
	Picks   rivesource.Picks
	// Force has losers that are tried before all others, each for its own message only.
	Force    []Rival
	Thorough bool
}

// turn is one prediction under way.
type turn struct {
	*Model
	Question
	out   *Prediction
	state *State
	// stack has the redirects that are being followed.
	stack     []redirect
	redirects int
}

type redirect struct {
	line   *rivesource.Command
	target string
	vars   map[string]string
}

// scope is a line whose tags are being filled in, with what its trigger's wildcards caught.
type scope struct {
	line            *rivesource.Command
	stars, botStars []string
}

func (m *Model) newTurn(q Question) *turn {
	return &turn{Model: m, Question: q, out: &Prediction{Picks: rivesource.Picks{}}, state: q.State.clone()}
}

var earlyTag = regexp.MustCompile(`\{topic=[^}]*\}|<set [^<>]*>`)

// Predict answers a question.
func (m *Model) Predict(q Question) *Prediction {
	t := m.newTurn(q)
	message := m.Format(q.Message)
	text, begin := "{ok}", scope{}
	if found, stars := t.first(m.list(rivesource.BeginTopic, false).candidates("request"), "request"); found != nil {
		begin.stars = stars
		text = t.choose(found, &begin)
		text = earlyTag.ReplaceAllStringFunc(text, func(tag string) string { return t.fill(tag, begin) })
	}
	t.out.BeginReads = len(t.out.Reads)
	if strings.Contains(text, "{ok}") {
		text = strings.ReplaceAll(text, "{ok}", t.reply(message))
	}
	if begin.line != nil {
		text = t.fill(text, begin)
	}
	if m.Topic(t.state.Topic()) == nil {
		delete(t.state.Vars, "topic")
	}
	t.state.inputs = remembered(message, t.state.inputs)
	t.state.replies = remembered(text, t.state.replies)
	t.out.Text = text
	t.out.After = t.state
	return t.out
}

// Evaluate returns the value of a text with tags.
func (m *Model) Evaluate(text string, s *State) string {
	return m.newTurn(Question{State: s}).fill(text, scope{})
}

// first returns the first trigger that matches a message.
func (t *turn) first(triggers []*rivesource.Trigger, message string) (found *rivesource.Trigger, stars []string) {
	for _, trigger := range triggers {
		caught, ok := t.match(trigger.Pattern, message, t.state)
		if !ok {
			continue
		}
		if found == nil {
			found = trigger
			stars = caught
		} else {
			t.out.Rivals = append(t.out.Rivals, Rival{Loser: trigger, Winner: found, Message: message})
		}
		if !t.Thorough {
			break
		}
		t.out.Contenders = append(t.out.Contenders, trigger)
	}
	return found, stars
}

func (t *turn) reply(message string) string {
	topic := t.state.Topic()
	if t.Topic(topic) == nil {
		topic = rivesource.DefaultTopic
	}
	candidates := t.list(topic, false).candidates(message)
	isOwn := len(t.stack) == 0
	if isOwn {
		candidates = append(t.FollowUps(t.state), candidates...)
	}
	for _, forced := range t.Force {
		if i := slices.Index(candidates, forced.Loser); i >= 0 && forced.Message == message {
			candidates = slices.Insert(slices.Delete(candidates, i, i+1), 0, forced.Loser)
		}
	}
	found, stars := t.first(candidates, message)
	if isOwn {
		t.out.Matched = found
		t.out.Topic = topic
	} else if found == nil || found.Pattern == "*" {
		t.noteDangling(topic, found)
	}
	if found == nil {
		return rivescript.NoMatch
	}
	in := scope{stars: stars}
	if found.Previous != "" {
		in.botStars, _ = t.match(found.Previous, t.Format(t.state.history("reply", 1)), t.state)
	}
	text := t.choose(found, &in)
	return t.fill(text, in)
}

func (t *turn) noteDangling(topic string, catchAll *rivesource.Trigger) {
	last := t.stack[len(t.stack)-1]
	written := strings.ToLower(singleSpaced(t.Fixed(last.line.Text)))
	isInline := strings.Contains(strings.ReplaceAll(written, "{@ ", "{@"), "{@"+last.target+"}")
	isLiteral := written == last.target || isInline
	// A redirect to * asks for the catch-all.
	if isLiteral && last.target != "*" && t.out.Dangling == nil {
		t.out.Dangling = &Dangling{Line: last.line, Target: last.target, Topic: topic, CatchAll: catchAll}
	}
}

// choose returns a trigger's reply with its tags still in it, and puts that line in the scope.
func (t *turn) choose(trigger *rivesource.Trigger, in *scope) string {
	t.out.Lines = append(t.out.Lines, trigger.Command)
	t.out.UsesHistory = t.out.UsesHistory || historyTag.MatchString(trigger.Pattern)
	use := func(line *rivesource.Command, text string) string {
		in.line = line
		t.out.Lines = append(t.out.Lines, line)
		return text
	}
	if trigger.Redirect != nil {
		return use(trigger.Redirect, "{@"+t.Fixed(trigger.Redirect.Text)+"}")
	}
	for _, line := range trigger.Conditions {
		left, operator, right, reply := rivesource.Condition(t.Fixed(line.Text))
		in.line = line
		if holds(t.fill(left, *in), operator, t.fill(right, *in)) {
			return use(line, reply)
		}
	}
	variants := t.Variants(trigger)
	if len(variants) == 0 {
		return "ERR: No Reply Found"
	}
	pick := t.Picks[trigger]
	if len(variants) > 1 {
		t.out.Picks[trigger] = pick
	}
	return use(variants[pick].Reply, t.Text(variants[pick].Reply.Text, variants[pick].Draw))
}

func holds(left, operator, right string) bool {
	if left == "" {
		left = Undefined
	}
	if right == "" {
		right = Undefined
	}
	switch operator {
	case "==", "eq":
		return left == right
	case "!=", "ne", "<>":
		return left != right
	}
	a, errLeft := strconv.ParseFloat(left, 64)
	b, errRight := strconv.ParseFloat(right, 64)
	return errLeft == nil && errRight == nil &&
		(a < b && strings.Contains(operator, "<") || a > b && strings.Contains(operator, ">") ||
			a == b && strings.Contains(operator, "="))
}

// follow returns the reply to a redirect.
func (t *turn) follow(line *rivesource.Command, target string) string {
	next := redirect{line, strings.ToLower(strings.TrimSpace(target)), maps.Clone(t.state.Vars)}
	t.redirects++
	start := slices.IndexFunc(t.stack, func(r redirect) bool {
		return r.line == line && r.target == next.target && maps.Equal(r.vars, next.vars)
	})
	if start < 0 && len(t.stack) >= t.depth {
		start = slices.IndexFunc(t.stack, func(r redirect) bool { return r.line == line })
	}
	if start >= 0 && t.out.Loop == nil {
		for _, r := range t.stack[start:] {
			if !slices.Contains(t.out.Loop, r.line) {
				t.out.Loop = append(t.out.Loop, r.line)
			}
		}
	}
	if t.out.Loop != nil || len(t.stack) >= t.depth || t.redirects > mostRedirects || line == nil {
		return "ERR: Deep Recursion Detected"
	}
	t.stack = append(t.stack, next)
	defer func() { t.stack = t.stack[:len(t.stack)-1] }()
	return t.reply(next.target)
}
