package result

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// runOf makes a run from rows such as "name js_v1:FAIL js_v2:SUCCESS".
func runOf(rows ...string) *Run {
	run := &Run{Format: Format}
	for _, row := range rows {
		words := strings.Fields(row)
		c := &Case{Name: words[0]}
		for _, word := range words[1:] {
			name, status, _ := strings.Cut(word, ":")
			c.Results = append(c.Results,
				Result{Key: Key{Runtime: name}, Outcome: c.AddOutcome(Outcome{Status: Status(status)})})
			if !slices.ContainsFunc(run.Drivers, func(d Driver) bool { return d.Name == name }) {
				implementation, version, _ := strings.Cut(name, "_v")
				run.Drivers = append(run.Drivers,
					Driver{Name: name, Implementation: implementation, Version: version, Role: Interpreter})
			}
		}
		run.Cases = append(run.Cases, c)
	}
	return run
}

func checkComparison(t *testing.T, before, after *Run, versions map[string]string, want string) {
	t.Helper()
	comparison, err := Compare(before.Snapshot(), after.Snapshot()), error(nil)
	if versions != nil {
		comparison, err = CompareDrivers(before, after, versions)
	}
	var got []string
	for _, d := range comparison.Differences {
		got = append(got, fmt.Sprint(d.Case, " ", d.Key, " ", d.Kind))
	}
	if err != nil || strings.Join(got, ", ") != want {
		t.Errorf("got %q, %v\nwant %s", got, err, want)
	}
}

func TestCompareFollowsAnUpgrade(t *testing.T) {
	checkComparison(t,
		runOf("a go:SUCCESS js_v1:SUCCESS", "b js_v1:FAIL", "c js_v1:FAIL", "d js_v1:SUCCESS", "f js_v1:SUCCESS",
			"g js_v1:FAIL"),
		runOf("a js_v2:FAIL", "b js_v2:SUCCESS", "c js_v2:RUNTIME_CRASHED", "e js_v2:FAIL", "f js_v2:UNSUPPORTED",
			"g js_v2:FAIL"), nil,
		"a go not run, a js_v2 regressed, b js_v2 fixed, c js_v2 changed, d js_v2 removed, e js_v2 added, "+
			"f js_v2 regressed")
}

func TestAStorySavedOtherwiseIsNotBlamedOnTheImplementation(t *testing.T) {
	before, after := runOf("a js:SUCCESS"), runOf("a js:FAIL")
	before.Cases[0].Files = []File{{Name: "story.ink", Text: "Hi"}}
	after.Cases[0].Files = []File{{Name: "story.ink", Text: "Hi", Saved: "\ufeffHi"}}
	older := before.Snapshot()
	if got := Compare(older, after.Snapshot()).Differences[0].Cause; got != "the case's encoding or line ends changed" {
		t.Errorf("the cause is %q", got)
	}
	older.Cases["a"].saved = ""
	if got := Compare(older, after.Snapshot()).Differences[0].Cause; strings.Contains(got, "encoding") {
		t.Errorf("where the older bytes are unknown, the cause is %q", got)
	}
}

func TestCompareTwoVersionsInOneRun(t *testing.T) {
	run := runOf("a go:FAIL js_v1:SUCCESS js_v2:FAIL", "b go:FAIL js_v1:FAIL js_v2:FAIL")
	checkComparison(t, run, run, map[string]string{"js_v1": "js_v2"}, "a js_v2 regressed")
	if _, err := CompareDrivers(run, run, map[string]string{"js_v1": "js_v3"}); err == nil {
		t.Error("a driver that did not run was accepted")
	}
}

func TestAnInvalidCaseIsNotRunAndNotRemoved(t *testing.T) {
	before, after := runOf("a go:SUCCESS", "b go:SUCCESS"), runOf("a go:SUCCESS")
	before.Cases[1].Path, after.Invalid = "tests/b.yml", []Problem{{File: "tests/b.yml"}}
	checkComparison(t, before, after, nil, "b go not run")
}

func TestAnotherToolchainIsNamedAsTheCause(t *testing.T) {
	before, after := runOf("a js:SUCCESS"), runOf("a js:FAIL")
	cause := func() string { return Compare(before.Snapshot(), after.Snapshot()).Differences[0].Cause }
	after.Drivers[0].Toolchain = "Node.js 22"
	if got := cause(); strings.Contains(got, "Node.js") {
		t.Errorf("where the older toolchain is unknown, the cause is %q", got)
	}
	before.Drivers[0].Toolchain = "Node.js 20"
	if got := cause(); got != "the toolchain went from Node.js 20 to Node.js 22" {
		t.Errorf("the cause is %q", got)
	}
}
