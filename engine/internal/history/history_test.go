package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// runOn makes the run of a day. Of its cases, the first few fail.
func runOn(day int, driver string, cases, failing int) *result.Run {
	run := &result.Run{Started: time.Date(2030, 1, 1+day, 0, 0, 0, 0, time.UTC), Drivers: []result.Driver{{Name: driver}}}
	for i := range cases {
		status := result.Success
		if i < failing {
			status = result.Fail
		}
		c := &result.Case{Name: fmt.Sprint("case", i), Hash: "hash"}
		play(c, result.Key{Runtime: driver}, status)
		run.Cases = append(run.Cases, c)
	}
	return run
}

func play(c *result.Case, key result.Key, status result.Status) {
	c.Results = append(c.Results, result.Result{Key: key, Outcome: c.AddOutcome(result.Outcome{Status: status})})
}

func load(t testing.TB, dir string) *History {
	t.Helper()
	h, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// add stores runs, and returns the view of the last.
func add(t *testing.T, dir string, runs ...*result.Run) (view *result.History) {
	t.Helper()
	for _, run := range runs {
		h := load(t, dir)
		var err error
		view, err = h.View(run)
		if err := errors.Join(err, h.Add(run)); err != nil {
			t.Fatal(err)
		}
	}
	return view
}

func checkChanges(t *testing.T, view *result.History, want ...string) {
	t.Helper()
	var got []string
	for _, c := range view.Changes {
		got = append(got, strings.Join(strings.Fields(fmt.Sprintln(c.Kind, c.Case, c.Driver, c.Check, c.From, c.To)), " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the changes are %q, want %q", got, want)
	}
}

func TestChangesAndTrends(t *testing.T) {
	last := runOn(3, "js_v2", 3, 1)
	last.Cases[1].Hash = "edited"
	view := add(t, t.TempDir(), runOn(0, "js_v1", 3, 3), runOn(1, "js_v2", 3, 0), runOn(2, "js_v2", 3, 2), last, last)
	checkChanges(t, view, "fixed case1 js_v2 fail pass")
	if !view.Changes[0].CaseChanged {
		t.Error("the edit does not show")
	}
	if got := fmt.Sprint(view.Trends); got != "map[js_v2:[{0 3} {3 3} {1 3} {2 3}]]" {
		t.Errorf("the trends are %s", got)
	}
	for name, day := range map[string]int{"case0": 3, "case1": 4, "case2": 2} {
		if got := view.LastChanged[name]["js_v2"].Day(); got != day {
			t.Errorf("%s last changed on day %d, want %d", name, got, day)
		}
	}
}

func TestAnUpgradeShowsWhatItBroke(t *testing.T) {
	view := add(t, t.TempDir(), runOn(0, "js_v1.0", 2, 0), runOn(1, "js_v1.1", 2, 1))
	checkChanges(t, view, "changed js_v1.1", "regressed case0 js_v1.1 pass fail")
}

func TestWhatComesAndGoesShowsOnce(t *testing.T) {
	dir := t.TempDir()
	checkChanges(t, add(t, dir, runOn(0, "js", 1, 0), runOn(1, "js", 2, 0)), "added case1")
	checkChanges(t, add(t, dir, runOn(2, "js", 1, 0)), "removed case1")
	checkChanges(t, add(t, dir, runOn(3, "go", 1, 1)), "added go", "not run js")
	checkChanges(t, add(t, dir, runOn(4, "go", 1, 1)))
	checkChanges(t, add(t, dir, runOn(5, "js", 1, 1)), "not run go", "regressed case0 js pass fail")
}

func TestASaveCheckThatBreaksShows(t *testing.T) {
	checked := func(day int, status result.Status) *result.Run {
		run := runOn(day, "js", 1, 0)
		run.Scope.Checks = []result.Check{result.SaveLoad}
		play(run.Cases[0], result.Key{Runtime: "js", Check: result.SaveLoad}, status)
		return run
	}
	view := add(t, t.TempDir(), checked(0, result.Success), checked(1, result.Fail))
	checkChanges(t, view, "regressed case0 js save-load pass fail")
}

func TestAnotherAnswerIsAChangeAndUnscoredNeverARegression(t *testing.T) {
	next := runOn(1, "js", 2, 2)
	next.Cases[0].Outcomes[0].Output = "Another."
	next.Cases[1].Unscored = "Open."
	view := add(t, t.TempDir(), runOn(0, "js", 2, 1), next)
	checkChanges(t, view, "changed case0 js fail fail", "changed case1 js pass fail")
}

func TestAPartNeverPassesForAFullRun(t *testing.T) {
	dir := t.TempDir()
	add(t, dir, runOn(1, "js", 3, 0))
	for name, scope := range map[string]result.Scope{
		"filtered":    {Filter: "--tags a"},
		"sharded":     {Shard: &result.Shard{Index: 1, Count: 2}},
		"only a part": {Sources: []string{"one"}},
	} {
		run := runOn(2, "js", 1, 0)
		run.Scope = scope
		if !strings.Contains(fmt.Sprint(load(t, dir).Add(run)), name) {
			t.Errorf("a run that is %s was added", name)
		}
	}
	if !strings.Contains(fmt.Sprint(load(t, dir).Add(runOn(0, "js", 3, 0))), "older") {
		t.Error("an older run was added")
	}
}

func TestRunsAtOnceAreAllKept(t *testing.T) {
	dir := t.TempDir()
	var runs sync.WaitGroup
	for i := range 8 {
		h := load(t, dir)
		runs.Go(func() {
			if err := h.Add(runOn(0, fmt.Sprint("driver", i), 1, 0)); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	if view := add(t, dir, runOn(1, "js", 1, 0)); len(view.Runs) != 9 {
		t.Errorf("the history has %d runs", len(view.Runs))
	}
}

// The sample stands for what users have stored. It must open whole in every later release, so it is never edited.
func TestTheStoredSampleOpensWhole(t *testing.T) {
	stored, _ := os.ReadFile("testdata/format-1/history.jsonl")
	run, err := result.Read("../../result/testdata/results-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	path := filepath.Join(dir, FileName)
	_ = os.WriteFile(path, stored, 0o644)
	if view := add(t, dir, run); len(view.Changes) == 0 || fmt.Sprint(view) != fmt.Sprint(run.History) {
		t.Errorf("got %v\nwant %v", view, run.History)
	}
	run.Started = run.Started.Add(time.Hour)
	checkChanges(t, add(t, dir, run))
	first, _, _ := strings.Cut(string(stored), "\n")
	if written, _ := os.ReadFile(path); !strings.HasPrefix(string(written), first) {
		t.Errorf("the first record was changed:\n%s", written)
	}
	_ = os.WriteFile(path, append(stored, `{"format":3}`...), 0o644)
	if _, err := Load(dir); !strings.Contains(fmt.Sprint(err), "upgrade Proofboard") {
		t.Errorf("a newer format gave %v", err)
	}
}

// storeRuns writes a history in which the same few cases break and are mended, day after day.
func storeRuns(t testing.TB, days, cases, failing int) (dir string, size int) {
	var stored bytes.Buffer
	s := newState()
	for day := range days {
		r := s.recordOf(runOn(day, "js", cases, day%2*failing))
		s.apply(r)
		_ = json.NewEncoder(&stored).Encode(r)
	}
	dir = t.TempDir()
	_ = os.WriteFile(filepath.Join(dir, FileName), stored.Bytes(), 0o644)
	return dir, stored.Len()
}

func TestAThousandRunsStaySmall(t *testing.T) {
	dir, size := storeRuns(t, 1000, 20, 1)
	if view := add(t, dir, runOn(1000, "js", 20, 0)); size > 250_000 || len(view.Runs) != maxPoints {
		t.Errorf("the history has %d bytes, and a trend %d points", size, len(view.Runs))
	}
}

func BenchmarkAThousandRunsOfMuchChange(b *testing.B) {
	dir, _ := storeRuns(b, 1000, 2000, 2000)
	for b.Loop() {
		if _, err := load(b, dir).View(runOn(1000, "js", 2000, 0)); err != nil {
			b.Fatal(err)
		}
	}
}
