package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// TestMain puts this binary on PATH as proofboard, and as a driver that misbehaves on request.
func TestMain(m *testing.M) {
	if os.Getenv("GORACE") == "" {
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
	}
	// The tests must not write to the summary of a workflow that runs them.
	if filepath.Ext(strings.TrimSuffix(os.Args[0], ".exe")) == ".test" {
		_ = os.Unsetenv("GITHUB_ACTIONS")
	}
	testscript.Main(m, map[string]func(){"proofboard": main, "fakedriver": fakeDriver, "warpedbot": warpedBot})
}

func TestScripts(t *testing.T) {
	t.Parallel()
	cache, err := driver.CacheDir()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			// Real drivers need the user's toolchains and registry settings, and are installed once for all tests.
			env.Vars = append(append(os.Environ(), env.Vars...), "HOME="+os.Getenv("HOME"), "PROOFBOARD_CACHE="+cache)
			env.Values[testKey{}] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// needs PROGRAM... skips the script without them.
			"needs": func(ts *testscript.TestScript, _ bool, programs []string) {
				if reason := lacking(programs...); reason != "" && os.Getenv("CI") == "true" {
					ts.Fatalf("%s", reason)
				} else if reason != "" {
					ts.Value(testKey{}).(testscript.T).Skip(reason)
				}
			},
			// exits CODE ARG... runs proofboard, and checks its exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := strconv.Itoa(exitCode(ts.Exec("proofboard", args[1:]...))); got != args[0] {
					ts.Fatalf("the exit code is %s, want %s", got, args[0])
				}
			},
			// only PROGRAM leaves on PATH just the folder that holds it.
			"only": func(ts *testscript.TestScript, _ bool, args []string) {
				program, err := exec.LookPath(args[0])
				ts.Check(err)
				ts.Setenv("PATH", filepath.Dir(program))
			},
			// replace FILE OLD NEW edits a file.
			"replace": func(ts *testscript.TestScript, _ bool, args []string) {
				text := ts.ReadFile(args[0])
				if !strings.Contains(text, args[1]) {
					ts.Fatalf("%s does not hold %q", args[0], args[1])
				}
				ts.Check(os.WriteFile(ts.MkAbs(args[0]),
					[]byte(strings.ReplaceAll(text, args[1], strings.ReplaceAll(args[2], `\n`, "\n"))), 0o644))
			},
			// library PACKAGE DIR copies an installed npm package, to stand for a maintainer's working copy.
			"library": func(ts *testscript.TestScript, _ bool, args []string) {
				found, _ := filepath.Glob(filepath.Join(cache, "*", "*", "node_modules", args[0]))
				found = slices.DeleteFunc(found, func(dir string) bool { return strings.Contains(dir, "installing-") })
				if len(found) == 0 {
					ts.Fatalf("%s is not installed", args[0])
				}
				ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(found[0])))
			},
		},
	})
}

type testKey struct{}

func lacking(programs ...string) (reason string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			return "needs " + program + " on PATH"
		}
	}
	return ""
}

// skipFor skips a test for a reason, if there is one. In CI, nothing may be skipped.
func skipFor(t *testing.T, reason string) {
	t.Helper()
	if reason != "" && os.Getenv("CI") == "true" {
		t.Fatal(reason)
	} else if reason != "" {
		t.Skip(reason)
	}
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("takes long")
	}
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}

// project is a folder to run proofboard in, with a temporary folder of its own.
type project struct {
	*testing.T
	dir, temp string
	env       []string
}

func newProject(t *testing.T, files map[string]string) *project {
	t.Helper()
	p := &project{T: t, dir: t.TempDir(), temp: t.TempDir()}
	for name, text := range files {
		p.write(name, text)
	}
	return p
}

func (p *project) path(name string) string { return filepath.Join(p.dir, name) }

func (p *project) write(name, text string) {
	p.Helper()
	err := errors.Join(os.MkdirAll(filepath.Dir(p.path(name)), 0o755), os.WriteFile(p.path(name), []byte(text), 0o644))
	if err != nil {
		p.Fatal(err)
	}
}

func (p *project) read(name string) string {
	p.Helper()
	data, err := os.ReadFile(p.path(name))
	if err != nil {
		p.Fatal(err)
	}
	return string(data)
}

func (p *project) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = p.dir
	cmd.Env = append(append(cmd.Environ(), "TMPDIR="+p.temp), p.env...)
	return cmd
}

type ended struct {
	code           int
	stdout, stderr string
}

func (p *project) run(args ...string) ended {
	var stdout, stderr strings.Builder
	cmd := p.command("proofboard", args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	code := exitCode(cmd.Run())
	return ended{code, stdout.String(), stderr.String()}
}

// expect runs proofboard, and stops the test unless it exits with this code.
func (p *project) expect(code int, args ...string) ended {
	p.Helper()
	e := p.run(args...)
	if e.code != code {
		p.Fatalf("proofboard %s: the exit code is %d, want %d\n%s%s", strings.Join(args, " "), e.code, code, e.stdout,
			e.stderr)
	}
	return e
}

func (p *project) results(out string) *result.Run {
	p.Helper()
	run, err := result.Read(p.path(out))
	if err != nil {
		p.Fatal(err)
	}
	return run
}

// statuses returns a run's statuses by "case: drivers".
func statuses(run *result.Run) map[string]result.Status {
	all := map[string]result.Status{}
	for _, c := range run.Cases {
		for _, r := range c.Results {
			all[c.Name+": "+r.String()] = c.OutcomeOf(r).Status
		}
	}
	return all
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("missing %q in:\n%.3000s", want, text)
		}
	}
}
