package story

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// played returns the play that printed a transcript. One that ends in CRASH or HANG failed there.
func played(text string, choices ...int) play {
	outcome := result.Outcome{Status: result.Success}
	for word, status := range map[string]result.Status{"CRASH": result.RuntimeCrashed, "HANG": result.Timeout} {
		if before, failed := strings.CutSuffix(text, word); failed {
			text = before
			outcome = result.Outcome{Status: status, Message: word}
		}
	}
	lines := transcript.Parse(text, transcript.FormatInput(choices))
	return play{turns: transcript.Turns(lines), texts: transcript.Split(lines), outcome: outcome}
}

func TestVote(t *testing.T) {
	const (
		menu  = "\n1: Go\n?> "
		stuck = "RUNTIME ERROR: ran out of content\n"
	)
	for name, test := range map[string]struct {
		// plays are those of a, b and c. With reference, a is the reference.
		plays     []string
		reference bool
		want      string
	}{
		"agreement": {plays: []string{menu + "x\n", menu + "x\n"}, want: "0 0"},
		"a tie":     {plays: []string{"49\n", "49.0\n"}, want: "2 2, divergence 0 of ab"},
		"a majority": {
			plays: []string{menu + "x\n", menu + "y\n", menu + "y\n"}, want: "3 0 0, divergence 1 of a blamed",
		},
		"the reference": {plays: []string{"x\n", "y\n", "y\n"}, reference: true, want: "0 3 3, divergence 0 of bc blamed"},
		"whitespace hides nothing": {
			plays: []string{"x y\n" + menu + "z\n", "x y\n" + menu + "z\n", "x  y\n" + menu + "q\n"},
			want:  "0 0 3, divergence 0 of c blamed, divergence 1 of c blamed",
		},
		"only whitespace": {plays: []string{"x\ny\n", "x y\n"}, want: "1 1, divergence 0 of ab"},
		"a dead end in any words": {
			plays: []string{menu + stuck, menu + "RUNTIME ERROR: no more\n"}, want: "0 0, dead end 1 of ",
		},
		"an error that only one has": {plays: []string{stuck, "\n"}, want: "2 2, divergence 0 of ab"},
		"a refused choice": {
			plays: []string{menu + "x\n", menu + "Choice out of range\n?> \n"}, reference: true,
			want: "0 3, divergence 1 of b blamed",
		},
		"one crash of three": {
			plays: []string{menu + "x\n", menu + "x\n", menu + "CRASH"}, want: "0 0 4, crash 1 of c blamed",
		},
		"one crash of two": {plays: []string{menu + "x\n", menu + "CRASH"}, want: "2 4, crash 1 of b"},
		"most crash":       {plays: []string{"x\n", "CRASH", "CRASH"}, want: "2 4 4, crash 0 of bc"},
		"all but the reference": {
			plays: []string{"x\n", "CRASH", "CRASH"}, reference: true, want: "0 4 4, crash 0 of bc blamed",
		},
		"a lone crash":     {plays: []string{"CRASH"}, want: "4, crash 0 of a"},
		"everyone's":       {plays: []string{"CRASH", "CRASH"}, want: "0 0, runtime error 0 of "},
		"the reference's":  {plays: []string{"CRASH", "x\n", "CRASH"}, reference: true, want: "0 2 0, runtime error 0 of "},
		"a slow reference": {plays: []string{"HANG", "x\n"}, reference: true, want: "4 2, crash 0 of a"},
		"a loop":           {plays: []string{menu + "HANG", menu + "HANG"}, want: "0 0, endless loop 1 of "},
	} {
		players, plays := playersWith(test.plays, test.reference)
		v := judge(route{steps: make([]step, 2)}, players, plays)
		if got := verdictText(v, players); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestSilenceAtDeadEndsIsOneCauseOnlyIfTheyAreFindingsToo(t *testing.T) {
	const stuck = "Dark.\nRUNTIME ERROR: ran out of content\n"
	for _, test := range []struct {
		plays []string
		want  string
	}{
		{[]string{stuck, stuck, "Dark.\n"}, silentEnd},
		{[]string{stuck, stuck, "Light.\n"}, ""},
		{[]string{stuck, "Dark.\n"}, ""},
		{[]string{stuck, "Dark.\n", "Dark.\n"}, ""},
	} {
		players, plays := playersWith(test.plays, false)
		v := judge(route{steps: make([]step, 1)}, players, plays)
		if got := v.troubles[0].difference.style; got != test.want {
			t.Errorf("%q differ in the style %q", test.plays, got)
		}
	}
}

// playersWith returns players a, b and so on, each of its own implementation, with the plays that printed these texts.
func playersWith(texts []string, firstIsReference bool) ([]*player, map[*player]play) {
	var players []*player
	plays := map[*player]play{}
	for i, text := range texts {
		d := result.Driver{Implementation: string(rune('a' + i)), Reference: firstIsReference && i == 0}
		players = append(players, &player{Runner: &driver.Runner{Driver: d}, build: &build{leads: true}})
		plays[players[i]] = played(text, 1)
	}
	return players, plays
}

func verdictText(v verdict, players []*player) string {
	var standings []standing
	for _, p := range players {
		standings = append(standings, v.standings[p])
	}
	text := strings.Trim(fmt.Sprint(standings), "[]")
	for _, t := range v.troubles {
		text += fmt.Sprintf(", %s %d of ", t.kind(), t.route.lastTurn())
		for _, p := range t.involved {
			text += p.Implementation
		}
		if slices.ContainsFunc(t.sides, func(s side) bool { return s.blamed }) {
			text += " blamed"
		}
	}
	return text
}

func TestDifference(t *testing.T) {
	for _, test := range []struct{ a, b, want string }{
		{"Hi.\nIt is 49.\nBye\n", "Hi.\nIt is 49.0.\nBye\n", "It is 49.|It is 49.0.|a number is written differently"},
		{"0.33333334\n", "0.3333333333\n", "0.33333334|0.3333333333|a number is written differently"},
		{"16777216\n", "16777217\n", "16777216|16777217|"},
		{"é\nà\n", "é\ná\n", "à|á|"},
		{"a\n", "a\nb\n", "|b|"},
		{"a b\n", "a\nb\n", "a b|a|line breaks differ"},
		{"a\n# tags: x\nb\n# tags: y\n", "a\nb\n# tags: x, y\n", "# tags: x|b|" + movedTags},
		{"a\n# tags: x\nb\n", "a\nb\n# tags: y\n", "# tags: x|b|"},
		{"a\n# tags: x\nb\n", "a\nc\n# tags: x\n", "# tags: x|c|"},
		{"a \n", "a\n", "a |a|spaces differ"},
	} {
		d := differenceOf(test.a, test.b)
		if got := d.lines[0] + "|" + d.lines[1] + "|" + d.style; got != test.want {
			t.Errorf("%q and %q differ by %q", test.a, test.b, got)
		}
	}
}

func TestATokenFindsItsChoicesAgain(t *testing.T) {
	story, err := bytecode.Prepare(`{"root":["done",null]}`, bytecode.Game{})
	if err != nil {
		t.Fatal(err)
	}
	odd, _ := story.ParseValue(`"a,b=c 'é'"`)
	answers := []bytecode.Answer{{Name: "ask", Value: odd}}
	r := route{seed: 7, steps: []step{{}, {number: 2, offered: 3, text: "Go on", answers: answers}}}
	read, err := parseToken(r.token(), story)
	if err != nil || read.seed != 7 || !slices.Equal(read.steps[1].answers, answers) {
		t.Fatalf("%s was read as %+v, with the error %v", r.token(), read, err)
	}
	for menu, want := range map[string]int{"A|Go on|C": 2, "Go  on|A": 1, "A|Go forth|C": 2, "A|C": 0, "Go on|Go on": 2} {
		if got := findChoice(strings.Split(menu, "|"), read.steps[1]); got != want {
			t.Errorf("in %s, it is choice %d", menu, got)
		}
	}
	if _, err := parseToken("seed1,2of", story); err == nil {
		t.Error("half a token was accepted")
	}
}

func TestTheShrinkerFollowsWordsAndSurvivesARefusal(t *testing.T) {
	wanted := route{steps: []step{{}, {number: 1, text: "Gone"}, {number: 3, text: "North"}, {number: 2, text: "Up"}}}
	for refusing, want := range map[bool][]int{false: {2, 1}, true: {2}} {
		r, _ := followWords(wanted, func(r route) play {
			turns := []transcript.Turn{{Choices: []string{"South", "North"}}}
			for _, number := range r.choices() {
				turns = append(turns, transcript.Turn{Choices: []string{"Up"}, Refused: refusing || number > 2})
			}
			input := transcript.ParseInput(transcript.FormatInput(r.choices()))
			return played(transcript.Format(turns, input), r.choices()...)
		})
		if !slices.Equal(r.choices(), want) {
			t.Errorf("refusing %v, it took %v", refusing, r.choices())
		}
	}
}
