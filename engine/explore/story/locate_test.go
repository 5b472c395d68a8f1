package story

import "testing"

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
