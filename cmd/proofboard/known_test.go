package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

// shared returns a path in the folder of public suites, which is beside the project and no part of it.
func shared(t *testing.T, name string) string {
	path, _ := filepath.Abs(filepath.Join(root, "..", "shared", name))
	if _, err := os.Stat(path); err != nil {
		t.Skip("needs the public suites in ../shared")
	}
	return path
}

// failing returns the cases that each driver is blamed for, or that are undecided.
func failing(run *result.Run, verdict result.Verdict) map[string][]string {
	cases, judge := map[string][]string{}, result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		for driver, standing := range judge.Standings(c) {
			if standing.Verdict == verdict {
				cases[driver] = append(cases[driver], c.Name)
			}
		}
	}
	return cases
}

func TestInkjsOnThePublicSuite(t *testing.T) {
	t.Parallel()
	skipFor(t, lacking("node", "npm"))
	p := newProject(t, nil)
	contains(t, p.expect(1, "--cases", shared(t, "suites/ink-proof"), "inkjs_v2.4.0", "inkjs_v2.4.0_runtime").stdout,
		"132/136 passed\n")
	checkStatuses(t, p.results("out"), "inkjs_v2.4.0 + inkjs_v2.4.0_runtime",
		map[string]result.Status{"I026": result.Fail, "I121": result.Fail, "I131": result.RuntimeCrashed,
			"I133": result.Fail})
}

func TestTheReportedBugs(t *testing.T) {
	t.Parallel()
	skipFor(t, lacking("node", "npm", "perl"))
	skipFor(t, unready(t, "rivescript-perl"))
	const js1, js2, perl = "rivescript-js_v1.19.0", "rivescript-js_v2.2.1", "rivescript-perl"
	drivers := []string{
		"inkjs_v2.1.0", "inkjs_v2.2.1", "inkjs_v2.4.0", "inkjs_v2.1.0_runtime", "inkjs_v2.2.1_runtime",
		"inkjs_v2.4.0_runtime", js1, js2, perl, builtIn,
	}
	p := newProject(t, nil)
	p.expect(1, append(drivers, "--cases", shared(t, "reports"))...)
	got := map[string][]string{}
	for driver, cases := range failing(p.results("out"), result.VerdictFail) {
		for _, name := range cases {
			name, _, _ = strings.Cut(name, ".yml")
			got[name] = slices.Sorted(slices.Values(append(got[name], driver)))
		}
	}
	oldCompilers, oldRuntimes := drivers[:2], drivers[3:5]
	want := map[string][]string{
		"list-range-mixed-bounds": oldRuntimes, "list-contains-empty-list": oldRuntimes[:1],
		"whole-float-literal":        oldRuntimes,
		"tag-inside-choice-brackets": oldCompilers[:1], "greek-variable-name": oldCompilers,
		"latin1-knot-name": oldCompilers, "cjk-variable-name": oldCompilers,
		"equals-in-bot-variable": {js1, js2}, "sort-longer-first": {js1, js2}, "redirect-lowercased": {js1, js2},
		"equals-in-set-tag": {builtIn, js1, js2}, "inline-redirect-lowercased": {builtIn, js1, js2},
		"optional-beside-accent":          {builtIn, js1, js2},
		"previous-with-accented-variable": {builtIn, js1, perl}, "two-letter-wildcards": {js1, perl},
	}
	if !maps.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
	// Every pair fails this one, so without the reference nobody can be blamed.
	undecided := failing(p.results("out"), result.VerdictUndecided)["inkjs_v2.4.0"]
	if !slices.Equal(undecided, []string{"whole-float-divisor"}) {
		t.Errorf("undecided: %v", undecided)
	}
	p.expect(1, append(drivers, "--cases", shared(t, "reports"), "--isolate", "--out", "isolated")...)
	if !maps.Equal(statuses(p.results("out")), statuses(p.results("isolated"))) {
		t.Error("--isolate changed a verdict")
	}
}

// unready says why one of these drivers is not installed and ready, if one is not.
func unready(t *testing.T, names ...string) (reason string) {
	for line := range strings.Lines(newProject(t, nil).expect(0, "--list-drivers").stdout) {
		if words := strings.Fields(line); slices.Contains(names, words[0]) && words[len(words)-1] != "ready" {
			return "needs proofboard install " + words[0] + " (" + strings.Join(words[4:], " ") + ")"
		}
	}
	return ""
}

// namesOrCount gives failing cases as docs/implementations.md does.
func namesOrCount(cases []string) string {
	if len(cases) > 10 {
		return fmt.Sprintf("%d cases", len(cases))
	}
	return strings.Join(cases, " ")
}

// TestEveryImplementation checks each driver's plumbing, and the cases of the public suites that are its own fault.
func TestEveryImplementation(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	for driver, want := range map[string]string{
		"inkjs_v2.4.0":                "I121 I131 I133",
		"inkjs_v2.4.0_runtime":        "I026 I133",
		"blade-ink_v1.2.0_runtime":    "I026",
		"blade-ink-rs_v2.1.0":         "I002 I034 I081 I085",
		"blade-ink-rs_v2.1.0_runtime": "",
		"bink_v0.7.1_runtime":         "",
		"inkcpp_v0.1.12_runtime":      "",
		"inkpython_v0.1.0_runtime":    "I026 I133",
		"ink-engine_v1.0.0_runtime":   "23 cases",
		"brink_v0.0.17":               "I014 I131",
		"brink_v0.0.17_runtime":       "I014 I131",
		"inkling_v0.12.5":             "109 cases",
		builtIn:                       "",
		"rivescript-js_v2.2.1":        "",
		"rivescript-js_v1.19.0":       "",
		"rivescript-python_v1.15.0":   "",
		"rivescript-java_v0.11.0":     "",
		"rivescript-rust_v0.3.0":      "",
		"rivescript-perl":             "replies.yml#reply_arrays unicode.yml#wildcards",
	} {
		t.Run(driver, func(t *testing.T) {
			t.Parallel()
			suite, drivers := "suites/rsts", []string{driver}
			if !strings.HasPrefix(driver, "rivescript") {
				// Two compilers and a second runtime are enough to tell whose fault a failure is.
				suite, drivers = "suites/ink-proof",
					[]string{driver, "inkjs_v2.4.0", "blade-ink-rs_v2.1.0", "blade-ink-rs_v2.1.0_runtime"}
			}
			if strings.HasPrefix(driver, "brink") {
				// No other driver reads or writes its format.
				drivers = []string{"brink_v0.0.17", "brink_v0.0.17_runtime"}
			}
			skipFor(t, unready(t, drivers...))
			p := newProject(t, nil)
			p.expect(0, "check", driver)
			p.expect(0, append(drivers, "--cases", shared(t, suite), "--exit-zero")...)
			run := p.results("out")
			got := namesOrCount(failing(run, result.VerdictFail)[driver])
			if got != want || run.Scores()[driver].Passed == 0 {
				t.Errorf("it fails %q, want %q, and scores %+v", got, want, run.Scores()[driver])
			}
		})
	}
}
