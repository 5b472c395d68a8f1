package story

import (
	"testing"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

func TestARuntimeIsNotTheSameForAgreeingWithItsOwnSaves(t *testing.T) {
	t.Parallel()
	o := optionsFor(t, inkjs(t, 0), "game.ink", "* Go -> END\n")
	for _, o.Replay = range []string{"", "seed0"} {
		rows := explored(t, Explorer{SaveLoad: true}, o).Rows
		if len(rows) != 2 || !rows[0].Alone || rows[1].Alone || rows[1].Played != 1 {
			t.Errorf("replaying %q, the rows are %+v", o.Replay, rows)
		}
	}
}

func TestARuntimeThatHadNoTimeStillBreaksATie(t *testing.T) {
	t.Parallel()
	x := &exploration{Options: optionsFor(t, inkjs(t, 0), "game.ink", "Right.\n")}
	if err := x.prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	quick := func(name string) *player {
		d := result.Driver{Name: name, Implementation: name}
		return &player{Runner: &driver.Runner{Driver: d}, row: &result.Row{}}
	}
	right := quick("right")
	wrong := quick("wrong")
	x.players = append(x.players, right, wrong)
	settle := func(timeIsUp bool, known ...*trouble) verdict {
		plays := map[*player]play{right: played("Right.\n"), wrong: played("Wrong.\n")}
		v, err := x.settle(t.Context(), route{steps: []step{{}}}, plays, timeIsUp, &troubleSet{list: known})
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	for _, timeIsUp := range []bool{false, true} {
		if v := settle(timeIsUp); v.standings[right] != same || v.standings[wrong] != differs {
			t.Errorf("time is up: %v; right has %d, wrong has %d", timeIsUp, v.standings[right], v.standings[wrong])
		}
	}
	if v := settle(true, settle(false).troubles...); len(v.standings) > 0 {
		t.Errorf("a path that was cut short counts: %+v", v)
	}
}
