package explore

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestMajority(t *testing.T) {
	for groups, want := range map[string]int{
		"js":               0,
		"js | java":        -1,
		"js js js | java":  -1,
		"js | java rust":   1,
		"a | b | c d":      2,
		"a b | c d | e":    -1,
		"js java rust | C": 1,
	} {
		var drivers [][]result.Driver
		for group := range strings.SplitSeq(groups, "|") {
			drivers = append(drivers, nil)
			for name := range strings.FieldsSeq(group) {
				d := result.Driver{Implementation: name, Reference: name == "C"}
				drivers[len(drivers)-1] = append(drivers[len(drivers)-1], d)
			}
		}
		if got := Majority(drivers); got != want {
			t.Errorf("%s: the winner is %d, want %d", groups, got, want)
		}
	}
}

func TestFindingsAreNamedInTheOrderOfTheSource(t *testing.T) {
	at := func(line int, kind, runtime string) *Found {
		f := &Found{Cause: kind + " in hall", Files: []result.File{{Name: "/a"}, {Name: "/b"}, {Name: ".yml"}}}
		f.Kind = kind
		f.Place = result.Location{File: "s.ink", Line: line}
		if runtime != "" {
			f.Involved = []result.Key{{Runtime: runtime}}
		}
		return f
	}
	outcome := Finish(&result.Exploration{Subject: "s.ink"}, []*Found{
		at(100, "dead end", ""), at(9, "dead end", ""), at(20, Crash, "js"), at(30, Crash, "java"), at(40, Crash, "js"),
	})
	var got []string
	for _, f := range outcome.Exploration.Findings {
		got = append(got, f.Name+" "+f.ID)
	}
	want := []string{
		"dead-end-1 s.ink: dead end in hall", "crash-1 s.ink: crash in hall", "crash-2 s.ink: crash in hall",
		"crash-3 s.ink: crash in hall (2)", "dead-end-2 s.ink: dead end in hall (2)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the findings are %q", got)
	}
	cases := outcome.Exploration.Findings[0].Cases
	if !slices.Equal(cases, []string{"findings/dead-end-1", "findings/dead-end-1.yml"}) ||
		outcome.Files[0].Name != "findings/dead-end-1/a" {
		t.Errorf("the cases are %q, and the first file is %s", cases, outcome.Files[0].Name)
	}
}

func TestARuntimeThatPlayedNothingIsNoPass(t *testing.T) {
	rows := []result.Row{{Played: 3}, {Skipped: "is too old"}}
	if x := Finish(&result.Exploration{Rows: rows}, nil).Exploration; x.Untrusted != "" {
		t.Errorf("it is untrusted, because %s", x.Untrusted)
	}
	rows = append(rows, result.Row{Key: result.Key{Runtime: "slow"}})
	if x := Finish(&result.Exploration{Rows: rows}, nil).Exploration; !strings.HasPrefix(x.Untrusted, "slow ") {
		t.Errorf("it is untrusted, because %q", x.Untrusted)
	}
}

func TestASaveEndsTheRoundAndStartsAnother(t *testing.T) {
	file := filepath.Join(t.TempDir(), "story.ink")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	rounds := 0
	err := Watch(ctx, t.TempDir(), func() []string { return []string{file} }, func(round context.Context) {
		rounds++
		if rounds == 2 {
			stop()
		} else if err := os.WriteFile(file, []byte("Hello."), 0o644); err != nil {
			t.Error(err)
			stop()
		}
		<-round.Done()
	})
	if err != nil || rounds != 2 {
		t.Errorf("there were %d rounds, and the error is %v", rounds, err)
	}
}
