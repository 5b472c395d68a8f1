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
	sampleResults = "../result/testdata/results-format-1.json"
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
