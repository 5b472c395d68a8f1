package baseline

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

// The samples stand for what users have stored. They must open whole in every later release, so they are never edited.
const (
	sample        = "testdata/baseline-format-1.yml"
	sampleResults = "../../result/testdata/results-format-1.json"
)

func copyOfSample(t *testing.T, old, now string) string {
	stored, _ := os.ReadFile(sample)
	path := filepath.Join(t.TempDir(), "known.yml")
	if err := os.WriteFile(path, []byte(strings.Replace(string(stored), old, now, 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheStoredSampleStillMatchesItsRun(t *testing.T) {
	path := copyOfSample(t, "", "")
	run, err := result.Read(sampleResults)
	b, loadErr := Load(path, false)
	if err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	if departures := b.Check(run); len(departures) > 0 || len(b.entries) < 3 {
		t.Errorf("%d entries give the departures %+v", len(b.entries), departures)
	}
	stored, _ := os.ReadFile(sample)
	err = errors.Join(b.Update(run), b.Save())
	if written, _ := os.ReadFile(path); err != nil || string(written) != string(stored) {
		t.Errorf("an update changed it (%v):\n%s", err, written)
	}
}

func TestAnySignatureAllowsOtherOutputButNoOtherStatus(t *testing.T) {
	run := func(o result.Outcome) *result.Run {
		return &result.Run{Cases: []*result.Case{{Name: "a", Outcomes: []result.Outcome{o}, Results: []result.Result{{Key: result.Key{Runtime: "r"}}}}}}
	}
	b, err := Load(copyOfSample(t, "known:", "known:\n  - {case: a, runtime: r, status: FAIL, signature: any}"), false)
	if err := errors.Join(err, b.Update(run(result.Outcome{Status: result.Fail, Output: "One."}))); err != nil {
		t.Fatal(err)
	}
	for status, want := range map[result.Status]int{result.Fail: 0, result.RuntimeCrashed: 1, result.Success: 1} {
		if departures := b.Check(run(result.Outcome{Status: status, Output: "Two."})); len(departures) != want {
			t.Errorf("%s gives the departures %+v", status, departures)
		}
	}
}

func TestALostCapabilityFailsTheGate(t *testing.T) {
	b, err := Load(copyOfSample(t, "", ""), false)
	if err != nil {
		t.Fatal(err)
	}
	run := &result.Run{Drivers: []result.Driver{{Name: "inkjs_v2.4.0_runtime", Capabilities: b.capabilities["inkjs_v2.4.0_runtime"][1:]}}}
	if departures := b.Check(run); len(departures) != 1 || b.Update(run) != nil || len(b.Check(run)) != 0 {
		t.Errorf("the departures are %+v, and after an update %+v", departures, b.Check(run))
	}
}

func TestLoadRefusesWhatItCannotTrust(t *testing.T) {
	for _, test := range []struct{ old, now, want string }{
		{"format: 1", "format: 2\nnovelty: true", "upgrade Proofboard"},
		{"format: 1", "", "no format version"},
		{"reason:", "raeson:", `unknown key "raeson"`},
		{"status: FAIL", "status: FINE", "needs case, status and signature"},
		{"known:", "known:\n  - {case: a, status: FAIL, signature: b}\n  - {case: a, status: FAIL, signature: c}", ":5: a on  is listed twice"},
	} {
		if _, err := Load(copyOfSample(t, test.old, test.now), true); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %q, got %v", test.now, err)
		}
	}
}
