package story

import (
	"slices"
	"testing"
)

func TestLinesThatOnlyASuspectsTraceShowsAreReached(t *testing.T) {
	t.Parallel()
	x := &exploration{Options: optionsFor(t, inkjs(t, 0), "game.ink", "One.\nTwo.\n* Go\n  Three.\n")}
	if err := x.prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	crash := &trouble{sort: faultTrouble, route: route{steps: []step{{}}}}
	if _, _, err := x.confirm(t.Context(), &troubleSet{list: []*trouble{crash}}); err != nil {
		t.Fatal(err)
	}
	if got := x.sources()[0].Reached; !slices.Equal(got, []int{1, 2}) {
		t.Errorf("the lines %v are reached", got)
	}
}

func TestATraceFromASaveIsUsedOnlyIfPlainPlayAgrees(t *testing.T) {
	t.Parallel()
	const story = "EXTERNAL key()\n* Go\n- Hall.\n* Open\n- {key() == 3: -> vault}\n-> END\n== vault\nDark.\n"
	x := &exploration{Options: optionsFor(t, inkjs(t, 0), "game.ink", story)}
	if err := x.prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	_, troubles, err := x.searchAndConfirm(t.Context())
	if err != nil || len(troubles.list) != 1 {
		t.Fatalf("found %+v, with the error %v", troubles, err)
	}
	agreed := troubles.list[0]
	other := *agreed
	other.sides = []side{{players: x.players, play: played("Other words.\n")}}
	x.locateAll(t.Context(), []*trouble{agreed, &other})
	if agreed.traced == nil || other.traced != nil {
		t.Errorf("the traces from saves are %v and %v", agreed.traced, other.traced)
	}
	if agreed.place.Line != 8 || other.place.Line != 8 {
		t.Errorf("the places are %v and %v", agreed.place, other.place)
	}
}

func TestTagsOnAnEmptyLineAndARepeatedChoiceAreOdd(t *testing.T) {
	apart := played("One.\n\n# tags: x\nTwo.\n").turn(0).Outputs
	together := played("One.\nTwo.\n# tags: x\n").turn(0).Outputs
	if before, differ := oddTags(apart, together); !differ || before != len("One.") {
		t.Errorf("the tags differ after %d letters: %v", before, differ)
	}
	if got := oddChoice([]string{"Go", "Ask", "Ask"}, []string{"Go", "Ask"}); got != "Ask" {
		t.Errorf("the odd choice is %q", got)
	}
}

func TestADifferenceIsPlacedWhereItBegins(t *testing.T) {
	t.Parallel()
	x := &exploration{Options: optionsFor(t, inkjs(t, 0), "game.ink", "One.\nTwo. # loud\nThree.\n")}
	if err := x.prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	r := route{steps: []step{{}}}
	right := side{players: x.players, play: x.guide.playRoute(t.Context(), r)}
	for wrong, want := range map[string]int{
		"One.\nTwo.\nThree.\n":              2,
		"One.\nTwo.\nFour.\n":               2,
		"Won.\nTwo.\nThree.\n":              1,
		"One.\nTwo.\n# tags: loud\nFour.\n": 3,
	} {
		sides := []side{right, {players: x.players, play: played(wrong)}}
		hit, _ := x.locate(t.Context(), &trouble{sort: differenceTrouble, route: r, sides: sides})
		if got := x.placeOf(hit.Mark).Line; got != want {
			t.Errorf("%q is placed on line %d, want %d", wrong, got, want)
		}
	}
}
