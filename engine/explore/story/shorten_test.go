package story

import (
	"slices"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
)

// The key is needed, and so is one rest. Without the key, the door has a dead end of its own, on line 12.
const hubStory = `EXTERNAL lucky()
VAR key = false
-> hub
== hub
* [Map] -> hub
+ [Look] {lucky(): A coin.} -> hub
+ (rested) [Rest] -> hub
* [Key]
  ~ key = true
  -> hub
+ {rested} [Door] Locked.
  {key: -> vault}
== vault
Dark.
`

func TestDetoursAreCutOnlyWhileTheFindingStays(t *testing.T) {
	t.Parallel()
	runners := inkjs(t, 0)
	const long = "Look Rest Look Map Rest Key Look Rest Door"
	for story, want := range map[string]string{
		strings.Replace(hubStory, "-> vault}", "-> vault|-> hub}", 1): "Key Rest Door",
		hubStory: "",
	} {
		x := &exploration{Options: optionsFor(t, runners, "game.ink", story)}
		if err := x.prepare(t.Context()); err != nil {
			t.Fatal(err)
		}
		yes, _ := x.guide.story.ParseValue("true")
		r := route{steps: []step{{}}}
		for word := range strings.FieldsSeq(long) {
			s := step{number: 1, text: word}
			if word == "Look" {
				s.answers = []bytecode.Answer{{Name: "lucky", Value: yes}}
			}
			r.steps = append(r.steps, s)
		}
		numbered, _ := (&shortener{guide: x.guide, turnsLeft: 1000}).walk(t.Context(), r)
		plays, _ := playAll(t.Context(), x.players, numbered.route)
		found := x.findings(t.Context(), &troubleSet{list: judge(numbered.route, x.players, plays).troubles})
		if len(found) != 1 || found[0].Place.Line != 14 {
			t.Fatalf("found %+v", found)
		}
		var words []string
		for _, s := range found[0].Route {
			words = append(words, s.Text)
		}
		if want != "" && len(words) != len(strings.Fields(want)) || !slices.Contains(words, "Key") {
			t.Errorf("the route is %v, want one like %q", words, want)
		}
	}
}
