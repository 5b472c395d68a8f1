package main

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

var summaryFile = flag.String("summary", "", "measure likely causes on this summary.json, not on rivescript-go alone")

// labelled is a failure with its true bug and its likely cause.
type labelled struct{ driver, bug, cause string }

func TestLikelyCausesMatchTheLabelledBugs(t *testing.T) {
	t.Parallel()
	path := *summaryFile
	if path == "" {
		p := newProject(t, nil)
		p.run("rivescript-go_v0.4.0")
		path = p.path("out/summary.json")
	}
	failures := labelledFailures(t, path)
	if len(failures) < 30 {
		t.Fatalf("only %d of the failures are labelled", len(failures))
	}
	byDriver := map[string][]labelled{}
	for _, f := range failures {
		byDriver[f.driver] = append(byDriver[f.driver], f)
	}
	for _, driver := range slices.Sorted(maps.Keys(byDriver)) {
		t.Logf("%s: F1 %.2f", driver, bCubed(byDriver[driver]))
	}
	f1 := bCubed(failures)
	t.Logf("all %d failures: F1 %.2f", len(failures), f1)
	if f1 < 0.85 {
		t.Errorf("the B-cubed F1 is %.2f, want 0.85", f1)
	}
}

func labelledFailures(t *testing.T, summaryPath string) []labelled {
	t.Helper()
	var bugs map[string][][]string
	var summary struct {
		Results []struct{ Example, Compiler, Runtime, Check, Blame, Cause string }
	}
	decodeFile(t, "testdata/bugs.yml", yaml.Unmarshal, &bugs)
	decodeFile(t, summaryPath, json.Unmarshal, &summary)
	failures := map[[2]string]labelled{}
	for _, r := range summary.Results {
		if (r.Blame == "") != (r.Cause == "") {
			t.Errorf("%s has the blame %q and the cause %q", r.Example, r.Blame, r.Cause)
		}
		driver := map[string]string{"compiler": r.Compiler, "runtime": r.Runtime}[r.Blame]
		for _, cases := range bugs[driver] {
			if r.Check == "" && slices.Contains(cases, r.Example) {
				failures[[2]string{driver, r.Example}] = labelled{driver, driver + " " + cases[0], r.Cause}
			}
		}
	}
	return slices.Collect(maps.Values(failures))
}

func decodeFile(t *testing.T, path string, decode func([]byte, any) error, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := decode(data, into); err != nil {
		t.Fatal(err)
	}
}

// bCubed is the harmonic mean of two averages over the failures: the share of a failure's group that has its bug,
// and the share of its bug that is in its group.
func bCubed(failures []labelled) float64 {
	ofBug := map[string]float64{}
	ofCause := map[string]float64{}
	ofBoth := map[labelled]float64{}
	for _, f := range failures {
		ofBug[f.bug]++
		ofCause[f.cause]++
		ofBoth[f]++
	}
	var precision, recall float64
	for _, f := range failures {
		precision += ofBoth[f] / ofCause[f.cause]
		recall += ofBoth[f] / ofBug[f.bug]
	}
	return 2 * precision * recall / (precision + recall) / float64(len(failures))
}

func TestReportsLeadWithTheCausesThatTheBaselineLacks(t *testing.T) {
	t.Parallel()
	p := newProject(t, nil)
	args := []string{"rivescript-go_v0.4.0", "--markdown", "report.md", "--baseline", "known.yml"}
	p.expect(0, append(args, "--examples", "unicode.yml#foreign_formal", "--update-baseline")...)
	examples := "unicode.yml#foreign_(formal|sentence)$|format.yml#escaped_(double_)?slash$"
	e := p.expect(1, append(args, "--examples", examples)...)
	for _, text := range []string{e.stderr, p.read("report.md")} {
		contains(t, text, "2 likely causes of 3 failures", "Characters are garbled", "new failure",
			"1 case, and 1 that the baseline knows")
		if strings.Contains(text, "foreign_formal") {
			t.Errorf("a known failure is reported:\n%s", text)
		}
		if strings.Index(text, "likely causes") > strings.Index(text, "wrong output on") {
			t.Errorf("the failures come before their causes:\n%s", text)
		}
	}
}
