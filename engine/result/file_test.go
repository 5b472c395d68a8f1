package result

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const sample = "testdata/results-format-1.json"

// The sample stands for what users have stored. It must open whole in every later release, so it is never edited.
func TestTheStoredSampleOpensWhole(t *testing.T) {
	run, err := Read(sample)
	if err != nil {
		t.Fatal(err)
	}
	var written bytes.Buffer
	stored, _ := os.ReadFile(sample)
	if err := run.Write(&written); err != nil {
		t.Fatal(err)
	}
	// Reading adds the kind of each change, and nothing else.
	got := regexp.MustCompile(`"kind":"(regressed|fixed)",`).ReplaceAll(written.Bytes(), nil)
	if !bytes.Equal(got, stored) {
		t.Errorf("reading and writing changed it:\n%s", got)
	}
}

func TestReadRefusesWhatItCannotTrust(t *testing.T) {
	stored, _ := os.ReadFile(sample)
	for _, test := range []struct{ old, now, want string }{
		{`{"format":1,`, `{"format":2,"tool":{},`, "upgrade Proofboard"},
		{`{"format":1,`, `{`, "no format version"},
		{`"outcome":0`, `"outcome":99`, "does not hold"},
		{`"status":"FAIL"`, `"status":"FINE"`, "unknown status"},
		{"]}\n", "", "not a Proofboard results file"},
	} {
		path := filepath.Join(t.TempDir(), FileName)
		_ = os.WriteFile(path, bytes.ReplaceAll(stored, []byte(test.old), []byte(test.now)), 0o644)
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s, got %v", test.now, err)
		}
	}
}
