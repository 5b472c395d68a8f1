package rivemodel

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/result"
)

func modelOf(source string) *Model {
	return New(rivesource.NewDice(rivesource.Read([]result.File{{Text: result.Text(source)}}), 0), false)
}

func TestPredict(t *testing.T) {
	for name, test := range map[string]struct{ source, messages, want string }{
		"sorting":      {"+ *\n- Any.\n+ a *\n- Star.\n+ a #\n- Number.", "a 1", "Number."},
		"weight":       {"+ a b\n- Plain.\n+ a *{weight=2}\n- Heavy.", "a b", "Heavy."},
		"optional":     {"+ [the] (red|blue) bus [*]\n- <star>", "Blue bus, please!", "blue"},
		"array":        {"! array c = red\n^ sky blue|tan\n+ is (@c)\n- <formal>", "is sky blue", "Sky Blue"},
		"substitution": {"! sub i'm = i am\n! person i am = you are\n+ *\n- <person>", "I'm in", "you are in"},
		"previous":     {"+ a\n- Tea or milk?\n+ *\n% * or *\n- <botstar2>", "a|b", "milk"},
		"history":      {"+ <input1>\n- Again.\n+ *\n- New.", "a|a", "Again."},
		"counter":      {"+ a\n* <get n> >= 2 => Done.\n- <add n=1>More.", "a|a|a", "Done."},
		"begin":        {"> begin\n+ request\n- [{ok}]\n< begin\n+ a\n- {@b}!\n+ b\n- B", "a", "[B!]"},
		"inheritance":  {"> topic random inherits t\n+ *\n- Own.\n< topic\n> topic t\n+ a\n- Far.\n< topic", "a", "Own."},
		"continuation": {"! local concat = space\n+ a // Why.\n- One\n/* no\n*/\n^ two.", "a", "One two."},
		"long value":   {"! local concat = space\n! var v = one\n^ two\n+ a\n- <bot v>", "a", "one two"},
		"first topic":  {"+ a\n- <get topic>", "a", "random"},
		"escape":       {"+ a\\s\n^ b\n- Yes.", "a b", "Yes."},
		"alphabet":     {"+ (b|c)\n- B.\n+ (a|b)\n- A.", "b", "A."},
		"nested array": {"! array a = @b x\n! array b = y @a\n+ (@a)\n- <star>", "y", "y"},
		"no array":     {"+ [*] (hi|@gone) [*]\n- Hi.\n+ *\n- Other.", "a b", "Other."},
		"spaced":       {"+ a [ b | c ]\n- Yes.", "a c", "Yes."},
		"fraction":     {"+ a\n* 1.5 > 1.25 => More.\n- Less.", "a", "More."},
		"sentences":    {"+ a\n- {sentence}go. now? yes{/sentence}", "a", "Go. Now? Yes"},
		"definition":   {"+ a\n- {!var v = b}<bot v>", "a", "b"},
	} {
		m := modelOf(test.source)
		got := &Prediction{After: NewState("me")}
		for message := range strings.SplitSeq(test.messages, "|") {
			got = m.Predict(Question{State: got.After, Message: message})
		}
		if got.Text != test.want {
			t.Errorf("%s: the reply is %q, want %q", name, got.Text, test.want)
		}
	}
}

func TestShadow(t *testing.T) {
	for source, want := range map[string]bool{
		"+ a *{weight=2}\n+ a (b|c) *":        true,
		"+ a b{weight=2}\n+ a c\n+ a [b|c]":   false,
		"+ a _{weight=2}\n+ a *":              false,
		"+ a * *{weight=2}\n+ a *":            false,
		"+ a\n+ a":                            true,
		"+ a\n% b\n+ a":                       false,
		"+ <get name>{weight=2}\n+ undefined": false,
	} {
		m := modelOf(source)
		if got := m.Shadow(m.Bot.Triggers[len(m.Bot.Triggers)-1]) != nil; got != want {
			t.Errorf("%q: shadowed is %v", source, got)
		}
	}
}

// Whatever the source, the model ends, and the narrowed copy leaves no trigger a choice of replies.
func TestJumbledSource(t *testing.T) {
	starts := strings.Split("+ |+ |+ |- |- |- |* |@ |% |^ |> topic |< |! array a = |! var a = |! sub a = |> object ", "|")
	pieces := strings.Fields(`a a a b * # _ ( ) [ ] | @a (@a) {random} {/random} {@a} {@ } <@> <star> <get <set a= >
		== => {topic=a} <bot <input> <call> </call> {ok} {formal} {/formal} é \s {weight=2}`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var source strings.Builder
		for range 8 {
			source.WriteString("\n" + starts[random.IntN(len(starts))])
			for range random.IntN(5) {
				source.WriteString(pieces[random.IntN(len(pieces))] + " "[:random.IntN(2)])
			}
		}
		m := modelOf(source.String())
		m.Steerable()
		for _, trigger := range rivesource.Read(m.Narrowed(nil)).Triggers {
			if len(trigger.Replies) > 1 {
				t.Fatalf("a trigger keeps several replies in %q", source.String())
			}
		}
		for _, trigger := range m.Bot.Triggers {
			s := NewState("me")
			message := m.Message(trigger, s, Filling{Choose: random.IntN, Wildcard: func(byte) string { return "a" }})
			m.Predict(Question{State: s, Message: message, Thorough: true})
			m.Shadow(trigger)
			m.Excerpt(map[*rivesource.Trigger]bool{trigger: true}, nil, message)
		}
	}
}
