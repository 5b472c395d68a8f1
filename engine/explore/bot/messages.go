package bot

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

const (
	// mostWays bounds the plain messages that are tried for a trigger, and mostSamples those that are kept.
	mostWays    = 16
	mostSamples = 4
	// mostSubstitutions bounds the substitutions that are tried in a wildcard.
	mostSubstitutions = 12
)

var plainWords = []string{"walnut", "harbor", "violin", "lantern", "meadow", "pebble", "copper"}

// refill may replace the plain text of a kind of wildcard.
type refill func(kind byte, plain string) string

// message returns the nth way to match a trigger. fill may be nil.
func (p *planner) message(from *step, t *rivesource.Trigger, way int, fill refill) string {
	wildcards := 0
	return p.model.Message(t, from.expected.After, rivemodel.Filling{
		Choose: func(n int) int {
			if way < 3 {
				return []int{0, n - 1, 1 % n}[way]
			}
			return p.random.IntN(n)
		},
		Wildcard: func(kind byte) string {
			wildcards++
			text := plainWords[(wildcards+int(p.Seed%uint64(len(plainWords))))%len(plainWords)]
			switch {
			case kind == '#':
				text = strconv.Itoa(1 + wildcards)
			case kind == '*' && way >= mostSamples:
				text += strings.Repeat(" "+plainWords[way%len(plainWords)], 1+way%mostSamples)
			}
			if fill != nil {
				return fill(kind, text)
			}
			return text
		},
	})
}

func (p *planner) plainStep(from *step, t *rivesource.Trigger, way int) *step {
	return from.then(p.model, move{message: p.message(from, t, way, nil), aimedAt: t})
}

// aim plans the messages for one trigger.
func (p *planner) aim(from *step, t *rivesource.Trigger) {
	var tried []string
	good := -1
	for way := 0; way < mostWays && (good < 0 || way < mostSamples); way++ {
		message := p.message(from, t, way, nil)
		if slices.Contains(tried, message) {
			continue
		}
		tried = append(tried, message)
		s := from.then(p.model, move{message: message, aimedAt: t})
		isSample := way < mostSamples && (good >= 0 || s.expected.Matched == nil)
		p.consider(s, s.expected.Matched == t || isSample && p.within(1, t.Command, "sample", message))
		if s.expected.Matched == t && good < 0 {
			good = way
		}
	}
	if good < 0 {
		p.miss(from.then(p.model, move{message: tried[0], aimedAt: t}))
		return
	}
	p.settled[t] = true
	if strings.ContainsAny(t.Pattern, "*#_") {
		p.varyWildcards(from, t, good)
	}
	p.varyMessage(from, t, good)
}

// miss plans a message that should have matched a trigger but is not expected to. The interpreters may think otherwise.
func (p *planner) miss(s *step) {
	t := s.aimedAt
	shadow := p.model.Shadow(t)
	s.isShadowed = shadow.Has(s.expected.Matched)
	p.consider(s, s.isShadowed || p.within(1, t.Command, "missed", s.before.Topic()))
	if !s.isShadowed {
		return
	}
	p.settled[t] = true
	p.consider(s.parent.then(p.model, move{message: s.message, aimedAt: t, hoped: t}), true)
	// An interpreter may put the trigger before any one of those that shadow it.
	for _, rival := range shadow {
		if rival.Winner != s.expected.Matched {
			other := s.parent.then(p.model, move{message: rival.Message, aimedAt: t})
			other.isShadowed = true
			p.consider(other, true)
		}
	}
}

func (p *planner) varyWildcards(from *step, t *rivesource.Trigger, way int) {
	filled := func(manner, kinds, text string) *step {
		message := p.message(from, t, way, func(kind byte, plain string) string {
			if strings.IndexByte(kinds, kind) >= 0 {
				return text
			}
			return plain
		})
		return from.then(p.model, move{message: message, manner: manner, aimedAt: t})
	}
	evaluate := func(text string) string { return p.model.Evaluate(text, from.expected.After) }
	for _, hint := range p.uses.hints(t, evaluate) {
		s := filled("", "*#_", hint)
		p.consider(s, s.expected.Matched == t)
	}
	constructs := constructsOf(t.Parts)
	for _, f := range p.fillers() {
		if strings.ContainsAny(t.Pattern, f.kinds) && p.isNewPairing(f.manner+f.text, constructs) {
			p.consider(filled(f.manner, f.kinds, f.text), true)
		}
	}
	// A message that two triggers match shows whether the interpreters try them in the same order.
	others := p.model.Triggers(from.expected.After.Topic())
	if len(others) == 0 || !strings.Contains(t.Pattern, "*") {
		return
	}
	for range min(len(others)*2, mostWays) {
		other := others[p.random.IntN(len(others))]
		s := filled(twoTriggers, "*", p.message(from, other, 0, nil))
		if rivals := s.ask(p.model).Rivals; len(rivals) > 0 && rivals[0].Loser.Pattern != "*" &&
			!p.model.Tied(s.before.Topic(), rivals[0].Winner, rivals[0].Loser) {
			p.consider(s, true)
			return
		}
	}
}

// isNewPairing reports whether a manner of message has not yet been tried with one of a trigger's constructs.
func (p *planner) isNewPairing(manner string, constructs []string) bool {
	isNew := p.within(1, nil, "manner", manner)
	for _, construct := range constructs {
		isNew = p.within(1, nil, "manner", manner, construct) || isNew
	}
	return isNew
}

// filler is a text for some kinds of wildcard.
type filler struct{ manner, kinds, text string }

func (p *planner) fillers() []filler {
	fillers := []filler{
		{"several words in a wildcard", "*_", "old walnut tree"},
		{"a number in a wildcard", "*_", "42"},
		{"a word in place of a number", "#", "walnut"},
		{"a longer number", "#", "120"},
		{"a zero", "#", "0"},
		{"nothing in place of a wildcard", "*#_", ""},
		{"an apostrophe or a hyphen", "*_", "o'neil-smith"},
		{"a tag in a wildcard", "*", "<set walnut=yes>"},
	}
	if p.model.UTF8 {
		fillers = append(fillers,
			filler{"letters beyond ASCII", "*_", "Émilie"}, filler{"letters beyond ASCII", "*", "ёж 猫"})
	} else {
		fillers = append(fillers, filler{"letters beyond ASCII", "*", "café"})
	}
	if persons := p.model.Phrases["person"]; len(persons) > 0 {
		text := strings.Join(persons[:min(len(persons), mostSubstitutions)], " and ")
		fillers = append(fillers, filler{"words of ! person", "*", text})
	}
	return fillers
}

var firstWord = regexp.MustCompile(`^\S+`)

func (p *planner) varyMessage(from *step, t *rivesource.Trigger, way int) {
	message := p.message(from, t, way, nil)
	say := func(manner, text string) {
		p.consider(from.then(p.model, move{message: text, manner: manner, aimedAt: t}), true)
	}
	constructs := constructsOf([]*rivesource.Command{t.Command})
	for i, m := range []struct{ manner, text string }{
		{"capitals or punctuation", firstWord.ReplaceAllStringFunc(message, strings.ToUpper) + "?!"},
		{"capitals or punctuation", strings.Replace(message, " ", ", ", 1) + "."},
		{"extra spaces", " " + strings.ReplaceAll(message, " ", "  ") + " "},
		{"extra spaces", message + " ?"},
		{"a missing space", strings.Replace(p.message(from, t, 1, nil), " ", "", 1)},
		{"a longer last word", message + "ish"},
		{"an extra word", "so " + message},
	} {
		if p.isNewPairing(strconv.Itoa(i), constructs) {
			say(m.manner, m.text)
		}
	}
	subs := p.model.Phrases["sub"]
	for _, phrase := range subs {
		value := p.model.Subs[phrase]
		at := rivesource.IndexWords(message, value, 0)
		if at >= 0 && p.within(1, nil, "substitution", phrase) {
			say(substitution, message[:at]+phrase+message[at+len(value):])
		}
	}
	echoes := slices.ContainsFunc(t.Parts, func(c *rivesource.Command) bool { return strings.Contains(c.Text, "<star") })
	if !echoes || !strings.Contains(t.Pattern, "*") || !p.within(1, nil, "substitutions in a wildcard") {
		return
	}
	for _, i := range p.random.Perm(len(subs))[:min(len(subs), mostSubstitutions)] {
		phrase := subs[i]
		for _, text := range []string{phrase, phrase + " " + phrase, plainWords[0] + phrase + " " + phrase + "."} {
			say(substitution, p.message(from, t, way, func(byte, string) string { return text }))
		}
	}
}

// The manners of message that are used in more than one place.
const (
	substitution = "a substitution"
	twoTriggers  = "words that two triggers match"
)

// stray plans messages that are meant for no trigger.
func (p *planner) stray(from *step) {
	p.consider(from.then(p.model, move{message: "zqib zqab"}), true)
	if from.parent == nil {
		p.consider(from.then(p.model, move{message: "?", manner: "no words"}), true)
	}
}
