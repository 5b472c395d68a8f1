package result

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// runOfStatuses has one interpreter for each row of statuses, and one case for each column.
func runOfStatuses(statuses [][]Status) *Run {
	run := &Run{}
	for d := range statuses {
		run.Drivers = append(run.Drivers, Driver{Name: fmt.Sprint("d", d), Role: Interpreter})
	}
	for i := range statuses[0] {
		c := &Case{}
		for d, row := range statuses {
			outcome := c.AddOutcome(Outcome{Status: row[i]})
			c.Results = append(c.Results, Result{Key: Key{Runtime: run.Drivers[d].Name}, Outcome: outcome})
		}
		run.Cases = append(run.Cases, c)
	}
	return run
}

func TestClaimingLessNeverLiftsARank(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rankOfFirst := func(statuses [][]Status) int {
		places := runOfStatuses(statuses).Rankings()[0].Places
		return places[slices.IndexFunc(places, func(p Place) bool { return p.Name == "d0" })].Rank
	}
	for range 300 {
		statuses := make([][]Status, 4)
		for d := range statuses {
			for range 6 {
				statuses[d] = append(statuses[d], []Status{Success, Fail, Unsupported}[random.IntN(3)])
			}
		}
		before := rankOfFirst(statuses)
		statuses[0][random.IntN(6)] = Unsupported
		if after := rankOfFirst(statuses); after != 0 && after < before {
			t.Fatalf("rank %d became %d with %v", before, after, statuses)
		}
	}
}

func TestRankings(t *testing.T) {
	run := runOfStatuses([][]Status{
		{Success, Fail}, {Success, Success}, {Success, Unsupported}, {Fail, Fail}, {Success, Success},
	})
	run.Drivers[1].Implementation = "old"
	run.Drivers[1].Version = "1.9"
	run.Drivers[3].Implementation = "old"
	run.Drivers[3].Version = "1.10"
	run.Drivers = append(run.Drivers,
		Driver{Name: "own", Role: Compiler, Format: "own"},
		Driver{Name: "own_runtime", Role: Runtime, Format: "own"},
		Driver{Name: "absent", Role: Runtime, Unavailable: "no java"})
	var got []string
	for _, ranking := range run.Rankings() {
		for _, p := range ranking.Places {
			got = append(got, fmt.Sprint(ranking.Role, " ", p.Rank, " ", p.Compiler+"+"+p.Name, " ", p.Older))
		}
	}
	want := []string{
		"interpreter 0 +d1 true", "interpreter 1 +d4 false", "interpreter 2 +d0 false", "interpreter 2 +d2 false",
		"interpreter 4 +d3 false", "interpreter 0 own+own_runtime false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
