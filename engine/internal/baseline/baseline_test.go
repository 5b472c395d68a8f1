package baseline

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

// The samples stand for what users have stored. They must open whole in every later release, so they are never edited.
const (
	sample        = "testdata/baseline-format-1.yml"
	sampleResults = "../../result/testdata/results-format-1.json"
)

func stored(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "known.yml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// runOf makes a run from rows such as "name js_v1:FAIL js_v2:SUCCESS".
func runOf(rows ...string) *result.Run {
	run := &result.Run{}
	for _, row := range rows {
		words := strings.Fields(row)
		c := &result.Case{Name: words[0]}
		for _, word := range words[1:] {
			name, status, _ := strings.Cut(word, ":")
			outcome := c.AddOutcome(result.Outcome{Status: result.Status(status)})
			c.Results = append(c.Results, result.Result{Key: result.Key{Runtime: name}, Outcome: outcome})
			if !slices.ContainsFunc(run.Drivers, func(d result.Driver) bool { return d.Name == name }) {
				run.Drivers = append(run.Drivers, result.Driver{Name: name})
			}
		}
		run.Cases = append(run.Cases, c)
	}
	return run
}

func scoped(scope result.Scope, rows ...string) *result.Run {
	run := runOf(rows...)
	run.Scope = scope
	return run
}

func update(t *testing.T, path string, run *result.Run) {
	t.Helper()
	if err := Update(path, run); err != nil {
		t.Fatal(err)
	}
}

// departures words how a run departs from the baseline at path.
func departures(t *testing.T, path string, run *result.Run) string {
	t.Helper()
	b, err := Load(path, false)
	if err != nil {
		t.Fatal(err)
	}
	var words []string
	for _, d := range b.Check(run).Departures {
		words = append(words, strings.TrimSpace(fmt.Sprint(d.Kind, " ", d.Case, " ", d.Key)))
	}
	return strings.Join(words, ", ")
}

func TestTheStoredSampleStillMatchesItsRun(t *testing.T) {
	path := stored(t, read(sample))
	run, err := result.Read(sampleResults)
	if err != nil {
		t.Fatal(err)
	}
	before := departures(t, path, run)
	update(t, path, run)
	if got := before + departures(t, path, run); got != "" {
		t.Errorf("the departures are %s", got)
	}
	if !strings.HasPrefix(read(path), strings.Replace(read(sample), "format: 1", "format: 2", 1)+"covered:") {
		t.Errorf("an update did more than add the cover:\n%s", read(path))
	}
}

func TestWhatLeavesTheCoverFailsTheGateUnlessTheUserLeftItOut(t *testing.T) {
	const a, b = "a go:SUCCESS js:FAIL", "b go:SUCCESS js:SUCCESS"
	tests := result.Scope{Sources: []string{"tests"}}
	path := stored(t, "")
	update(t, path, scoped(tests, a, b))
	with := func(scope result.Scope, rows ...string) *result.Run {
		scope.Sources = tests.Sources
		return scoped(scope, rows...)
	}
	unscored := scoped(tests, a, b)
	unscored.Cases[1].Unscored = "Open."
	const lost = "removed b go, removed b js"
	shard := &result.Shard{Index: 1, Count: 2}
	if !shard.Has("b") {
		shard.Index = 2
	}
	otherShard := &result.Shard{Index: 3 - shard.Index, Count: 2}
	for name, test := range map[string]struct {
		run  *result.Run
		want string
	}{
		"the same":         {scoped(tests, a, b), ""},
		"a new pass":       {scoped(tests, a, b, "c go:SUCCESS"), ""},
		"deleted":          {scoped(tests, a), lost},
		"unscored":         {unscored, lost},
		"unsupported":      {scoped(tests, a, "b go:UNSUPPORTED js:SUCCESS"), "regressed b go"},
		"moved, and lost":  {scoped(result.Scope{Sources: []string{"moved"}}, a), lost},
		"narrowed":         {scoped(result.Scope{Sources: []string{"tests/a.yml"}}, a), ""},
		"other cases":      {scoped(result.Scope{Sources: []string{"other"}}, "c go:SUCCESS"), "not run"},
		"filtered away":    {with(result.Scope{Filter: "a", Filtered: &result.Filtered{Examples: "a"}}, a), ""},
		"not filtered":     {with(result.Scope{Filter: "a", Filtered: &result.Filtered{Examples: "a|b"}}, a), lost},
		"without the tag":  {with(result.Scope{Filter: "a", Filtered: &result.Filtered{Untagged: []string{"b"}}}, a), ""},
		"in another shard": {with(result.Scope{Shard: otherShard}, a), ""},
		"in this shard":    {with(result.Scope{Shard: shard}, a), lost},
		"a named driver":   {scoped(tests, "a go:SUCCESS", "b go:SUCCESS"), ""},
		"a new case alone": {with(result.Scope{Filter: "c"}, "c go:SUCCESS"), ""},
		"other drivers":    {scoped(tests, "b perl:SUCCESS"), "not run"},
		"others, filtered": {with(result.Scope{Filter: "b"}, "b perl:SUCCESS"), "not run"},
		"others, sharded":  {with(result.Scope{Shard: shard}, "b perl:SUCCESS"), "not run"},
		"a lost default": {
			with(result.Scope{DefaultDrivers: true}, "a go:SUCCESS", "b go:SUCCESS"), "not run a js, not run b js",
		},
	} {
		if got := departures(t, path, test.run); got != test.want {
			t.Errorf("%s: the departures are %q, want %q", name, got, test.want)
		}
		updated := stored(t, read(path))
		update(t, updated, test.run)
		if got := departures(t, updated, test.run); got != "" {
			t.Errorf("%s: after an update, the departures are %q", name, got)
		}
		addsCase := strings.HasPrefix(name, "a new ")
		if got := departures(t, updated, scoped(tests, a, b)); test.want == "" && !addsCase && got != "" {
			t.Errorf("%s: after an update, the whole run departs by %q", name, got)
		}
	}
}

func TestAnEntryOfAnUnscoredCaseIsNotSaidToBeLeftOut(t *testing.T) {
	path := stored(t, "format: 1\nknown: [{case: a, runtime: go, status: FAIL, signature: any}]\n")
	run := runOf("a go:FAIL", "b go:SUCCESS")
	run.Cases[0].Unscored = "Open."
	update(t, path, run)
	b, _ := Load(path, false)
	if report := b.Check(run); report.Outside > 0 || len(report.Departures) > 0 {
		t.Errorf("the report is %+v", report)
	}
}

func TestAnUpdateKeepsTheEntriesOfAnUnavailableDriver(t *testing.T) {
	path := stored(t, "")
	defaults := result.Scope{DefaultDrivers: true}
	update(t, path, scoped(defaults, "a go:SUCCESS js:FAIL"))
	run := scoped(defaults, "a go:SUCCESS")
	run.Drivers = append(run.Drivers, result.Driver{Name: "js", Unavailable: "needs Node.js"})
	update(t, path, run)
	if got := departures(t, path, run); got != "not run a js" || !strings.Contains(read(path), "status: FAIL") {
		t.Errorf("the departures are %q, and the file is\n%s", got, read(path))
	}
}

func TestAGateWithoutACoverStaysGreenUnlessNothingOfItIsLeft(t *testing.T) {
	entry := func(name string) string {
		return "  - {case: " + name + ", runtime: go, status: FAIL, signature: any}\n"
	}
	path := stored(t, "format: 1\nknown:\n"+entry("a")+entry("deleted"))
	b, _ := Load(path, false)
	if report := b.Check(runOf("a go:FAIL")); len(report.Departures) > 0 || len(report.Stale) != 1 {
		t.Errorf("the report is %+v", report)
	}
	if got := departures(t, path, runOf("mine go:SUCCESS")); got != "removed a go, removed deleted go" {
		t.Errorf("the departures are %q", got)
	}
}

func TestAnUpgradeIsCheckedAgainstTheVersionBefore(t *testing.T) {
	path := stored(t, "")
	old := runOf("a js_v1.0:FAIL", "b js_v1.0:SUCCESS")
	old.Drivers[0].Capabilities = []string{"save"}
	update(t, path, old)
	path = stored(t, strings.Replace(read(path), "    status:", "    # Hard.\n    reason: Not yet\n    status:", 1))
	upgraded := runOf("a js_v1.1:FAIL", "b js_v1.1:UNSUPPORTED")
	if got := departures(t, path, upgraded); got != "regressed the capability save js_v1.1, regressed b js_v1.1" {
		t.Errorf("the departures are %q", got)
	}
	update(t, path, upgraded)
	if text := read(path); strings.Contains(text, "v1.0") || !strings.Contains(text, "js_v1.1\n    # Hard.\n    reason") {
		t.Errorf("the entry did not move:\n%s", text)
	}
}

func TestAFlakyResultMustVaryAsItDid(t *testing.T) {
	flaky := func(statuses ...result.Status) *result.Run {
		run := runOf("a go:FLAKY")
		c := run.Cases[0]
		for i, status := range statuses {
			variant := c.AddOutcome(result.Outcome{Status: status, Output: result.Text(fmt.Sprint(i))})
			c.Results[0].Variants = append(c.Results[0].Variants, variant)
		}
		return run
	}
	path := stored(t, "")
	update(t, path, flaky(result.Success, result.Fail))
	for run, want := range map[*result.Run]string{
		flaky(result.Fail, result.Success, result.Fail): "",
		flaky(result.Fail, result.Fail):                 "changed a go",
		flaky(result.Success, result.RuntimeCrashed):    "changed a go",
	} {
		if got := departures(t, path, run); got != want {
			t.Errorf("%+v: the departures are %q", run.Cases[0].Outcomes, got)
		}
	}
}

func TestAnySignatureAllowsOtherOutputButNoOtherStatus(t *testing.T) {
	path := stored(t, "format: 1\nknown:\n  - {case: a, runtime: go, status: FAIL, signature: any}\n")
	update(t, path, runOf("a go:FAIL"))
	for status, want := range map[string]string{"FAIL": "", "RUNTIME_CRASHED": "changed a go", "SUCCESS": "fixed a go"} {
		run := runOf("a go:" + status)
		run.Cases[0].Outcomes[0].Output = "Another."
		if got := departures(t, path, run); got != want {
			t.Errorf("%s gives the departures %q", status, got)
		}
	}
}

func TestAnUpdateChangesOnlyWhatItMust(t *testing.T) {
	const before = `# Ours.
format: 1 # Do not touch.

known:
    # About a.
    - case: a
      runtime: go
      status: RUNTIME_CRASHED # Since May.
      signature: 'any'
      # Last words on a.

    # About c.
    - case: c
      runtime: go
      status: FAIL
      signature: any
    - {case: d, runtime: go, status: FAIL, signature: any}
      # Last words on d.

# What they can do.
capabilities:
    # The first.
    go: [save] # For now.
    js:
        # Hard won.
        - save
        - tags
`
	path := stored(t, "\ufeff"+strings.ReplaceAll(before, "\n", "\r\n"))
	run := runOf("a go:FAIL js:SUCCESS", "b go:RUNTIME_TIMEOUT", "c go:SUCCESS", "d go:FAIL")
	run.Drivers[0].Capabilities = []string{"flows", "save"}
	run.Drivers[1].Capabilities = []string{"save"}
	update(t, path, run)
	signature := run.Cases[1].StateOf(run.Cases[1].Results[0]).Signature
	want := strings.NewReplacer(
		"format: 1", "format: 2", "RUNTIME_CRASHED", "FAIL", "[save]", "[flows, save]", "        - tags\n", "",
		"    # About c.\n    - case: c\n      runtime: go\n      status: FAIL\n      signature: any\n",
		"    - case: b\n      runtime: go\n      status: RUNTIME_TIMEOUT\n      signature: "+signature+"\n",
	).Replace(before)
	written := read(path)
	if !strings.HasPrefix(written, "\ufeff"+strings.ReplaceAll(want, "\n", "\r\n")+"covered:") {
		t.Errorf("got\n%s", written)
	}
	update(t, path, run)
	if read(path) != written {
		t.Errorf("a second update gave\n%s", read(path))
	}
}

func TestAnUpdateCopesWithAnyLayout(t *testing.T) {
	const entry = "case: a, runtime: go, status: FAIL, signature: x, reason: Kept"
	for _, text := range []string{
		"{format: 1, known: [{" + entry + "}]}",
		"---\nknown: [\n  {" + entry + "}\n]\nformat: 1\n...\n",
		"format: 1\nknown:\n- &first {" + entry + "}\n- {<<: *first, case: b}",
		"format: 1\ncapabilities:\nknown:\n-\n  " + strings.ReplaceAll(entry, ", ", "\n  "),
	} {
		path := stored(t, text)
		run := runOf("a go:RUNTIME_CRASHED", "b go:SUCCESS", "c go:FAIL")
		run.Drivers[0].Capabilities = []string{"macros:go"}
		update(t, path, run)
		if got := departures(t, path, run); got != "" || strings.Count(read(path), "Kept") != 1 {
			t.Errorf("%q departs by %q, and became\n%s", text, got, read(path))
		}
	}
}

func TestUpdatesAtOnceAreAllKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "known.yml")
	var updates sync.WaitGroup
	for i := range 8 {
		updates.Go(func() {
			if err := Update(path, runOf(fmt.Sprintf("a driver%d:FAIL", i))); err != nil {
				t.Error(err)
			}
		})
	}
	updates.Wait()
	if entries := strings.Count(read(path), "status: FAIL"); entries != 8 {
		t.Errorf("the baseline has %d entries", entries)
	}
}

func TestLoadRefusesWhatItCannotTrust(t *testing.T) {
	for _, test := range []struct{ old, now, want string }{
		{"format: 1", "format: 3\nnovelty: true", "upgrade Proofboard"},
		{"format: 1", "", "no format version"},
		{"reason:", "raeson:", `unknown key "raeson"`},
		{"status: FAIL", "status: FINE", "needs case, status and signature"},
		{"known:", "known:" + strings.Repeat("\n  - {case: a, status: FAIL, signature: b}", 2),
			":5: a on  is listed twice"},
	} {
		_, err := Load(stored(t, strings.Replace(read(sample), test.old, test.now, 1)), true)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %q, got %v", test.now, err)
		}
	}
}
