package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/rivescript"
)

const (
	// mostInRequest keeps the answers to one request within what a driver may print.
	mostInRequest = 20_000
	// regrowth is how much larger each request is than the last, after a fault.
	regrowth = 16
	// largeBot is the size in bytes from which a bot may take longer than the timeout to load.
	largeBot = 256 << 10
	// largeAllowance is how much longer.
	largeAllowance = 10 * time.Minute
)

// player is an interpreter, with what it answered.
type player struct {
	*driver.Runner
	options protocol.Options
	// runs has the names of the macros that it runs.
	runs    map[string]bool
	answers map[*step]answer
	// complaints has, for each file, the errors that it reported.
	complaints map[int][]string
	// loadFault says how it crashed or hung as it loaded the bot.
	loadFault string
}

func (p *player) key() result.Key { return result.Key{Runtime: p.Name} }

// canPlay reports whether the interpreter runs each macro that a conversation calls.
func (p *player) canPlay(s *step) bool {
	return !slices.ContainsFunc(s.expected.Calls, func(name string) bool { return !p.runs[name] })
}

// answer is what an interpreter did with one message.
type answer struct {
	text    string
	isError bool
	// fault says how it crashed, or that it hung.
	fault string
	hung  bool
}

// transcript is what one request gave.
type transcript struct {
	answers    map[*step]answer
	complaints map[int][]string
	loadFault  string
	// faulty is the turn in which a fault came, if one did.
	faulty *step
}

// userSuffix makes each conversation of a request a new user's.
var userSuffix = regexp.MustCompile(`(?i)(` + visitor + `)0x\d+`)

// ask loads a bot and holds conversations with it. steer is true for the steerable copy.
// The transcript is cut short if ctx ends. An error means that the fault is ours or the machine's.
func (p *player) ask(ctx context.Context, files []result.File, conversations []*step, steer bool) (transcript, error) {
	request := protocol.Request{Options: p.options, Steps: rivescript.LoadSteps(files, p.Runner)}
	inputs := map[int]*step{}
	for i, c := range conversations {
		user := c.user()
		if len(conversations) > 1 {
			user += "0x" + strconv.Itoa(i)
		}
		for _, turn := range c.turns() {
			request.Steps = append(request.Steps, setSteps(user, turn, steer)...)
			inputs[len(request.Steps)] = turn
			request.Steps = append(request.Steps, protocol.Step{Do: "input", User: &user, Text: &turn.message})
		}
	}
	reply := p.Ask(allowing(ctx, files), request, driver.MaxOutput)
	t := transcript{answers: map[*step]answer{}, complaints: map[int][]string{}}
	for i, events := range reply.Steps {
		if i < len(files) {
			for _, e := range events.Of("error") {
				t.complaints[i] = append(t.complaints[i], e.Message)
			}
		}
		if turn := inputs[i]; turn != nil {
			t.add(turn, answerTo(request.Steps[i], events))
		}
	}
	switch {
	case reply.Fault == driver.NoFault || ctx.Err() != nil:
	case reply.Fault == driver.NotRun:
		return t, fmt.Errorf("%s could not be run: %s", p.Name, reply.Message)
	case len(reply.Steps) < len(files):
		t.loadFault = reply.Message
	case len(reply.Steps) < len(request.Steps):
		at := len(reply.Steps)
		for inputs[at] == nil {
			at++
		}
		t.answers[inputs[at]] = answer{fault: reply.Message, hung: reply.Fault == driver.TimedOut}
		t.faulty = inputs[at]
	}
	return t, nil
}

// add keeps the first answer to a turn that several conversations share.
func (t transcript) add(turn *step, a answer) {
	if _, known := t.answers[turn]; !known {
		t.answers[turn] = a
	}
}

func answerTo(sent protocol.Step, events protocol.Events) answer {
	var trace driver.Trace
	text, isError := rivescript.AnswerTo(sent, events, &trace)
	return answer{text: userSuffix.ReplaceAllString(text, "$1"), isError: isError, fault: trace.Message}
}

// setSteps set the variables that come before a turn: the host's, and those that steer its random choices.
func setSteps(user string, turn *step, steer bool) []protocol.Step {
	sets := slices.Clone(turn.sets)
	for t, pick := range turn.picks {
		if steer && pick != turn.parent.picks[t] {
			sets = append(sets, setting{rivesource.PickVariable(t), strconv.Itoa(pick)})
		}
	}
	slices.SortStableFunc(sets, func(a, b setting) int { return strings.Compare(a.name, b.name) })
	steps := make([]protocol.Step, len(sets))
	for i, set := range sets {
		value, _ := json.Marshal(set.value) // A string always encodes.
		steps[i] = protocol.Step{Do: "set", User: &user, Name: &set.name, Value: value}
	}
	return steps
}

func isLarge(files []result.File) bool {
	size := 0
	for _, file := range files {
		size += len(file.Text)
	}
	return size >= largeBot
}

func allowing(ctx context.Context, files []result.File) context.Context {
	if isLarge(files) {
		return driver.WithAllowance(ctx, largeAllowance)
	}
	return ctx
}

// toPlay returns the conversations that the interpreter has yet to hold.
func (p *player) toPlay(conversations []*step) []*step {
	return slices.DeleteFunc(slices.Clone(conversations), func(c *step) bool {
		_, played := p.answers[c]
		return played || p.loadFault != "" || !p.canPlay(c) || p.faultedIn(c)
	})
}

func (p *player) faultedIn(c *step) bool {
	return slices.ContainsFunc(c.turns(), func(turn *step) bool { return p.answers[turn].fault != "" })
}

// play holds conversations until ctx ends. They share one load of the bot, unless one of them ends it.
func (p *player) play(ctx context.Context, steerable []result.File, conversations []*step) error {
	size := mostInRequest
	for left := p.toPlay(conversations); len(left) > 0 && ctx.Err() == nil; left = p.toPlay(left) {
		batch := slices.DeleteFunc(slices.Clone(left), (*step).needsOwnBot)
		if len(batch) == 0 {
			batch = left[:1]
		}
		batch = batch[:min(len(batch), size)]
		t, err := p.ask(ctx, steerable, batch, true)
		if err != nil {
			return err
		}
		// The time may have gone on other conversations, and a worker that dies may not have sent all its answers.
		// So a fault stands only in a request of its own, and the requests then grow again.
		switch {
		case len(batch) > 1 && (t.faulty != nil || t.loadFault != ""):
			delete(t.answers, t.faulty)
			t.loadFault = ""
			size = 1
		case t.faulty != nil:
			size = mostInRequest
		default:
			size = min(size*regrowth, mostInRequest)
		}
		p.take(t)
	}
	return nil
}

func (p *player) take(t transcript) {
	if len(t.complaints) > 0 {
		p.complaints = t.complaints
	}
	p.loadFault = t.loadFault
	for turn, a := range t.answers {
		if _, known := p.answers[turn]; !known || a.fault != "" {
			p.answers[turn] = a
		}
	}
}
