// Package rivemodel predicts what a RiveScript bot does with a message. It plans conversations, and tells which lines
// a reply came from. It never judges an interpreter: only the other interpreters do.
package rivemodel

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

const (
	// Undefined is the value of a variable that is not set.
	Undefined    = "undefined"
	defaultDepth = 50
	mostDepth    = 500
	historySize  = 9
)

// Model is not safe for concurrent use.
type Model struct {
	*rivesource.Dice
	UTF8          bool
	depth         int
	subs, persons substitutions
	lists         map[listKey]*list
	matchers      map[string]*matcher
	expressions   map[string]*regexp.Regexp
	formatted     map[string]string
}

// New returns the model of a bot.
func New(dice *rivesource.Dice, utf8 bool) *Model {
	depth, _ := strconv.Atoi(dice.Globals["depth"]) // Anything else leaves the default.
	return &Model{
		Dice: dice, UTF8: utf8, depth: min(cmp.Or(max(depth, 0), defaultDepth), mostDepth),
		subs: newSubstitutions(dice.Subs), persons: newSubstitutions(dice.Persons),
		lists: map[listKey]*list{}, matchers: map[string]*matcher{}, expressions: map[string]*regexp.Regexp{},
		formatted: map[string]string{},
	}
}

// State is what a bot knows at one point of a conversation. It does not change once it is made.
type State struct {
	User string
	// Vars has the user's variables, and the bot variables and globals that were set, as "bot NAME" and "env NAME".
	Vars map[string]string
	// inputs and replies start with the latest.
	inputs, replies []string
}

// NewState returns the state of a new user.
func NewState(user string) *State { return &State{User: user, Vars: map[string]string{}} }

// With returns the state with a variable set.
func (s *State) With(name, value string) *State {
	next := s.clone()
	next.Vars[name] = value
	return next
}

func (s *State) clone() *State {
	next := *s
	next.Vars = maps.Clone(s.Vars)
	return &next
}

// Topic returns the user's topic.
func (s *State) Topic() string { return cmp.Or(s.Vars["topic"], rivesource.DefaultTopic) }

func (s *State) history(kind string, n int) string {
	texts := s.inputs
	if kind == "reply" {
		texts = s.replies
	}
	if n < 1 || n > len(texts) {
		return Undefined
	}
	return texts[n-1]
}

func remembered(latest string, earlier []string) []string {
	return append([]string{latest}, earlier[:min(len(earlier), historySize-1)]...)
}

var (
	notPlain    = regexp.MustCompile(`[^a-z0-9 ]+`)
	punctuation = regexp.MustCompile(`[\\<>.,!?;:]+`)
)

// Format returns a message as triggers see it.
func (m *Model) Format(message string) string {
	if _, known := m.formatted[message]; !known {
		m.formatted[message] = m.strip(m.subs.apply(strings.ToLower(message)))
	}
	return m.formatted[message]
}

func (m *Model) strip(text string) string {
	if m.UTF8 {
		return singleSpaced(punctuation.ReplaceAllString(text, ""))
	}
	return singleSpaced(notPlain.ReplaceAllString(text, ""))
}

// substitutions replace whole words, the longest phrases first, and never what another has put in.
type substitutions struct {
	phrases []string
	values  map[string]string
}

func newSubstitutions(values map[string]string) substitutions {
	phrases := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
		return cmp.Or(strings.Count(b, " ")-strings.Count(a, " "), len(b)-len(a), cmp.Compare(a, b))
	})
	return substitutions{phrases, values}
}

func (s substitutions) apply(text string) string {
	for i, phrase := range s.phrases {
		if at := rivesource.IndexWords(text, phrase, 0); at >= 0 {
			rest := substitutions{s.phrases[i:], s.values}
			return rest.apply(text[:at]) + s.values[phrase] + rest.apply(text[at+len(phrase):])
		}
	}
	return text
}
