//go:build unix

package main

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

type steps []struct{ ID, Run string }

// scripts returns the commands of a workflow's or an action's steps, by id.
func scripts(t *testing.T, file string) map[string]string {
	var parsed struct {
		Jobs map[string]struct{ Steps steps }
		Runs struct{ Steps steps }
	}
	data, _ := os.ReadFile(filepath.Join(root, file))
	if err := yaml.Unmarshal(data, &parsed); err != nil {
		t.Fatal(err)
	}
	all := parsed.Runs.Steps
	for _, job := range parsed.Jobs {
		all = append(all, job.Steps...)
	}
	byID := map[string]string{}
	for _, step := range all {
		byID[step.ID] = step.Run
	}
	return byID
}

func (p *project) bash(dir, script string, env ...string) string {
	p.Helper()
	cmd := p.command("bash", "-e", "-o", "pipefail", "-c", script)
	cmd.Dir, cmd.Env = p.path(dir), append(cmd.Env, env...)
	out, err := cmd.CombinedOutput()
	if err != nil || script == "" {
		p.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

func checkout(t *testing.T) string {
	dir, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestThePagesWorkflowTwice(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	skipFor(t, lacking("git", "bash"))
	step := scripts(t, ".github/workflows/pages.yml")
	p := newProject(t, map[string]string{"source/mine.yml": greetings})
	p.env = []string{"ROOT=" + checkout(t), "RUN_FLAGS=--cases mine.yml " + builtIn, "GOFLAGS=-trimpath -buildvcs=false"}
	const commit = "git add -A && git -c user.name=test -c user.email=test@example.org commit -qm change"
	p.bash("source", `cd "$ROOT"; `+
		`cp -R go.* assets bytecode cmd docs drivers engine ink site templates tests "$OLDPWD"; cd -; git init -q; `+commit)
	for _, clone := range []string{"first", "second"} {
		p.bash(".", "git clone -q source "+clone)
		for shard := range 3 {
			p.bash(clone, step["shard"], fmt.Sprint("SHARD=", shard+1), "SHARDS=3")
		}
		for _, id := range []string{"fetch-history", "merge", "push-history"} {
			p.bash(clone, step[id])
		}
		p.write("source/mine.yml", strings.Replace(greetings, "reply: Café.", "reply: Tea"+clone, 1))
		p.bash("source", commit)
	}
	history := p.bash("source", "git ls-tree --name-only history; git show history:history.jsonl")
	if strings.Count(history, "\n") != 3 {
		t.Errorf("the branch must hold one file of two records:\n%s", history)
	}
	server := httptest.NewServer(http.StripPrefix("/repo/", http.FileServer(http.Dir(p.path("second/out")))))
	defer server.Close()
	_, page := get(t, server.URL+"/repo/")
	_, changes, _ := strings.Cut(page, "since the last run")
	contains(t, changes, "mine.yml#greets")
	for _, link := range regexp.MustCompile(`(?:href|src)="([^":#?]+)[#?"]`).FindAllStringSubmatch(page, -1) {
		if status, _ := get(t, server.URL+"/repo/"+link[1]); status != http.StatusOK {
			t.Errorf("%s answers %d under a sub-path", link[1], status)
		}
	}
}

func TestTheAction(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	skipFor(t, lacking("bash", "tee"))
	step := scripts(t, "action.yml")
	p := newProject(t, map[string]string{"mine.yml": strings.Replace(greetings, "reply: Café.", "reply: Tea.", 1)})
	p.env = []string{
		"GITHUB_ACTION_PATH=" + checkout(t), "RUNNER_TEMP=" + p.temp, "GITHUB_OUTPUT=" + p.path("output"),
		"GOFLAGS=-trimpath -buildvcs=false",
		"PROOFBOARD_DRIVERS=" + builtIn, "PROOFBOARD_OUT=out", "PROOFBOARD_ARGS=--cases\n mine.yml", "PROOFBOARD_BASELINE=",
	}
	p.bash(".", step["build"])
	err := p.command("bash", "-e", "-c", step["run"]).Run()
	if exitCode(err) != 1 || p.read("output") != "passed=0/1 passed\n" {
		t.Errorf("a failure gave %v and the output %q", err, p.read("output"))
	}
	p.expect(0, builtIn, "--cases", "mine.yml", "--baseline", "known.yml", "--update-baseline")
	p.bash(".", step["run"], "PROOFBOARD_BASELINE=known.yml")
}

func TestTheUnpackedReleaseRunsInAnEmptyFolder(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	skipFor(t, lacking("bash", "tar"))
	p := newProject(t, nil)
	name := fmt.Sprintf("proofboard_v1.2.3_%s_%s", runtime.GOOS, runtime.GOARCH)
	p.env = []string{"ROOT=" + checkout(t), "NAME=" + name, "PLATFORM=" + runtime.GOOS + "/" + runtime.GOARCH}
	p.bash(".", `go -C "$ROOT" run ./cmd/release -out "$PWD/dist" -platforms "$PLATFORM" v1.2.3; `+
		`tar xf "dist/$NAME.tar.gz"; mkdir empty`)
	contains(t, p.read("dist/checksums.txt"),
		fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(p.read("dist/"+name+".tar.gz"))), name))
	contains(t, p.read(name+"/licences/gopkg.in/yaml.v3/LICENSE"), "MIT")
	// With nothing on PATH, this is a machine with no toolchain at all.
	out := p.bash("empty", `PATH= "../$NAME/proofboard" --version; `+
		`PATH= PROOFBOARD_CACHE=../cache "../$NAME/proofboard" --exit-zero`)
	contains(t, out, "proofboard v1.2.3", "Using the bundled cases", builtIn, " passed\n")
	contains(t, p.read("empty/out/index.html"), builtIn, "needs Node.js")
}
