package bot

import (
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/result"
)

// answered returns an exploration in which each interpreter gave these replies to "a 1", "a 2" and so on.
// An empty reply was not played.
func answered(replies ...[]string) *exploration {
	source := rivesource.Read([]result.File{{Text: "+ a *\n- Yes.\n"}})
	x := &exploration{
		model: rivemodel.New(rivesource.NewDice(source, 1), false), traits: map[*step][]trait{},
		rivals: map[reply]rivemodel.Rival{}, record: &result.Exploration{},
	}
	for i := range replies[0] {
		x.conversations = append(x.conversations, opening(visitor).then(x.model, move{message: "a " + "123"[i:i+1]}))
	}
	for i, texts := range replies {
		name := "wxyz"[i : i+1]
		p := x.newPlayer(&driver.Runner{Driver: result.Driver{Name: name, Implementation: name}})
		for turn, text := range texts {
			if text != "" {
				p.answers[x.conversations[turn]] = answer{text: text}
			}
		}
		x.players = append(x.players, p)
	}
	return x
}

func TestWitnessIsATurnThatAllPlayed(t *testing.T) {
	x := answered([]string{"No.", "No."}, []string{"Yes.", "Yes."}, []string{"", "Yes."})
	if causes := x.causes(x.judge()); len(causes) != 1 || causes[0].dissents[0].isTie {
		t.Errorf("a slow interpreter turns a majority into a tie: %d causes", len(causes))
	}
}

func TestRowsBlameNoOneForATiedFinding(t *testing.T) {
	x := answered([]string{"No.", "No."}, []string{"Yes.", "Yes."}, []string{"Maybe.", "Yes."})
	j := x.judge()
	x.describe(j, x.causes(j))
	if row := x.record.Rows[0]; row.Differs != 0 || row.Tied != 2 {
		t.Errorf("the row is %+v", row)
	}
}

func TestWhitespaceDoesNotSplitTheVote(t *testing.T) {
	x := answered([]string{"Red."}, []string{"Red."}, []string{"Blue."}, []string{"Blue. "})
	if v := x.judge().verdicts[0]; !v.isTie {
		t.Errorf("two against two is no tie: %+v", v.sides)
	}
}

func TestMinorityThatHasTheSourceToTheLetterIsNotBlamed(t *testing.T) {
	for _, majority := range []string{"yes.", "Yes. "} {
		x := answered([]string{majority}, []string{majority}, []string{"Yes."})
		if v := x.judge().verdicts[0]; !v.isContested {
			t.Errorf("%q outvotes the source", majority)
		}
	}
}

func TestVoteThatIsOnceContestedBlamesNoOne(t *testing.T) {
	x := answered([]string{"Red.", "Red."}, []string{"Red.", "Red."}, []string{"Blue.", "Yes."})
	j := x.judge()
	c := cause{dissents: []dissent{
		{verdict: j.verdicts[0], player: x.players[2]}, {verdict: j.verdicts[1], player: x.players[0]},
	}}
	c.sort()
	if !c.dissents[0].isContested {
		t.Error("the finding blames the interpreter that the source once bears out")
	}
}

func TestFindingOffItsRouteDoubtsItsLine(t *testing.T) {
	for before, want := range map[string]bool{"Yes.": false, "Lost.": true} {
		x := answered([]string{before}, []string{before})
		second := x.conversations[0].then(x.model, move{message: "a 2"})
		x.conversations = append(x.conversations, second)
		x.players[0].answers[second] = answer{text: "Red."}
		x.players[1].answers[second] = answer{text: "Blue."}
		summary := x.differenceSummary(x.causes(x.judge())[0])
		if strings.Contains(summary, "other lines") != want {
			t.Errorf("after %q, the summary is %q", before, summary)
		}
	}
}

func TestTieNamesThoseThatHadNoTime(t *testing.T) {
	for third, want := range map[string]bool{"": true, "Maybe.": false} {
		x := answered([]string{"No."}, []string{"Yes."}, []string{third})
		summary := x.differenceSummary(x.causes(x.judge())[0])
		if strings.Contains(summary, "y has not played it") != want {
			t.Errorf("with %q, the summary is %q", third, summary)
		}
	}
}
