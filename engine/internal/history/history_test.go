package history

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// runOn makes the run of a day. Of its cases, the first few fail.
func runOn(day int, driver string, cases, failing int) *result.Run {
	run := &result.Run{Started: time.Date(2030, 1, 1+day, 0, 0, 0, 0, time.UTC), Drivers: []result.Driver{{Name: driver, Implementation: "js", Role: result.Interpreter}}}
	for i := range cases {
		status := result.Success
		if i < failing {
			status = result.Fail
		}
		run.Cases = append(run.Cases, &result.Case{
			Name: fmt.Sprint("case", i), Hash: "hash", Outcomes: []result.Outcome{{Status: status}}, Results: []result.Result{{Key: result.Key{Runtime: driver}}},
		})
	}
	return run
}

func add(t testing.TB, dir string, run *result.Run) error {
	h, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := h.Add(run); err != nil {
		return err
	}
	return h.Save()
}

func TestChangesAndTrends(t *testing.T) {
	dir := t.TempDir()
	last := runOn(3, "js_v2", 3, 1)
	last.Cases[1].Hash = "edited"
	for _, run := range []*result.Run{runOn(0, "js_v1", 3, 3), runOn(1, "js_v2", 3, 0), runOn(2, "js_v2", 3, 2), last, last} {
		if err := add(t, dir, run); err != nil {
			t.Fatal(err)
		}
	}
	view := last.History
	if want := []result.Change{{Case: "case1", Driver: "js_v2", From: "fail", To: "pass", CaseChanged: true}}; !slices.Equal(view.Changes, want) {
		t.Errorf("the changes are %+v", view.Changes)
	}
	if got := fmt.Sprint(view.Trends); got != "map[js_v2:[{0 3} {3 3} {1 3} {2 3}]]" {
		t.Errorf("the trends are %s", got)
	}
	if changed := view.LastChanged; changed["case0"]["js_v2"].Day() != 3 || changed["case1"]["js_v2"].Day() != 4 || changed["case2"] != nil {
		t.Errorf("the last changes are %v", changed)
	}
}

func TestAPartNeverPassesForAFullRun(t *testing.T) {
	dir := t.TempDir()
	if err := add(t, dir, runOn(1, "js", 3, 0)); err != nil {
		t.Fatal(err)
	}
	for name, scope := range map[string]result.Scope{"filtered": {Filter: "--tags a"}, "sharded": {Shard: &result.Shard{Index: 1, Count: 2}}, "only a part": {Sources: []string{"one"}}} {
		run := runOn(2, "js", 1, 0)
		if run.Scope = scope; !strings.Contains(fmt.Sprint(add(t, dir, run)), name) || run.History != nil {
			t.Errorf("a run that is %s was added", name)
		}
	}
}

// The sample stands for what users have stored. It must open whole in every later release, so it is never edited.
func TestTheStoredSampleOpensWhole(t *testing.T) {
	stored, _ := os.ReadFile("testdata/format-1/history.jsonl")
	run, err := result.Read("../../result/testdata/results-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	want, dir := fmt.Sprint(run.History), t.TempDir()
	_ = os.WriteFile(filepath.Join(dir, fileName), stored, 0o644)
	if err := add(t, dir, run); err != nil || len(run.History.Changes) == 0 || fmt.Sprint(run.History) != want {
		t.Errorf("got %v, %v\nwant %s", run.History, err, want)
	}
	_ = os.WriteFile(filepath.Join(dir, fileName), append(stored, `{"format":2}`...), 0o644)
	if _, err := Load(dir); !strings.Contains(fmt.Sprint(err), "upgrade Proofboard") {
		t.Errorf("a newer format gave %v", err)
	}
}

func TestAThousandRunsStaySmall(t *testing.T) {
	h := &History{path: filepath.Join(t.TempDir(), fileName)}
	var run *result.Run
	for day := range 1000 {
		if run = runOn(day, "js", 20, day%2); h.Add(run) != nil {
			t.Fatal("a full run was refused")
		}
	}
	if size := len(slices.Concat(h.lines...)); size > 200_000 || len(run.History.Runs) != maxPoints {
		t.Errorf("the history has %d bytes, and a trend %d points", size, len(run.History.Runs))
	}
}
