//go:build unix

package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

// shellWorker is a runtime that gives this version, runs a line of shell for each request, and then answers "Right.".
func shellWorker(version, line string) string {
	return `printf '\036{"protocol":1,"version":"%s"}\n' "` + version + `"
frame() { printf '\036{"id":%d,"event":"%s"%s}\n' "$id" "$1" "$2"; }
while read -r request; do
	id=$((id + 1))
	` + line + `
	frame text ',"text":"Right.\n"'; frame choices; frame ok; frame done
done`
}

// addShellWorker adds the driver sh_runtime.
func (p *project) addShellWorker(script string) {
	p.write("drivers/sh/driver.yml", `{name: sh, suite: ink, roles: [runtime], run: [sh, "{source}/run.sh"]}`)
	p.write("drivers/sh/run.sh", script)
}

// addShellScript adds the one-shot driver sh_runtime.
func (p *project) addShellScript(script string) {
	p.write("drivers/sh_runtime_driver", "#!/bin/sh\n"+script)
}

func (p *project) link(target, name string) {
	p.Helper()
	if err := os.Symlink(target, p.path(name)); err != nil {
		p.Fatal(err)
	}
}

func needLinux(t *testing.T) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux")
	}
}

func TestOneShotDriversGetInkProofsPaths(t *testing.T) {
	t.Parallel()
	// Lua's require takes the JSON's path for a module's name, so it must be relative and have no other dot.
	const check = `case ${json%.json} in *.*) exit 1;; site/*) ;; *) exit 1;; esac;`
	p := newProject(t, map[string]string{
		"ink/a/story.ink": "Right.\n", "ink/a/transcript.txt": "Right.\n",
		"drivers/sh_compiler_driver": "#!/bin/sh\njson=$2;" + check + `echo '[]' >"$2"; (cd / && cat "$3") >"$2.txt"`,
	})
	p.addShellScript(`json=$1;` + check + `cat "$1.txt"`)
	p.expect(0, "sh", "sh_runtime", "--out", "site")
	p.expect(0, "sh", "sh_runtime", "--out", p.path("site"))
	if left, _ := filepath.Glob(p.path("site/*job*")); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestPathsAboveALinkedWorkingFolderLeadWhereTheShellsDo(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{
		"real/work/ink/a/story.ink": "Right.\n", "real/work/ink/a/transcript.txt": "Right.\n",
		"real/tools/sh_compiler_driver": "#!/bin/sh\n" + `cp "$3" "$2"`,
		"real/tools/sh_runtime_driver":  "#!/bin/sh\n" + `cat "$1"`,
	})
	p.link("real/work", "link")
	contains(t, p.bash(".", "cd link; proofboard sh sh_runtime --drivers ../tools --out ../site"), "1/1 passed")
}

func TestAScriptPairWithAPrivateFormatKeepsItsOwnFailures(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{
		"ink/a/story.ink": "Right.\n", "ink/a/transcript.txt": "Right.\n",
		"drivers/sh_compiler_compiler_driver": "#!/bin/sh\n" + `echo '[]' >"$2"; cp "$3" "$2.txt"`,
		"drivers/other_runtime_driver":        "#!/bin/sh\nexit 1",
		// The first release wrote this.
		"known.yml": "format: 1\nknown:\n" +
			"  - {case: a, compiler: sh_compiler, runtime: sh_runtime, status: COMPILER_NO_OUTPUT, signature: 163a7b3f}\n",
	})
	p.addShellScript("echo Wrong.")
	p.expect(1, "sh_compiler", "sh_runtime", "other_runtime")
	checkStatuses(t, p.results("out"), "sh_compiler + sh_runtime", map[string]result.Status{"a": result.Fail})
	checkStatuses(t, p.results("out"), "sh_compiler + other_runtime",
		map[string]result.Status{"a": result.CompilerNoOutput})

	gate := []string{"sh_compiler", "sh_runtime", "--baseline", "known.yml"}
	p.expect(0, gate...)
	p.expect(0, append(gate, "--update-baseline")...)
	p.addShellScript("echo Wrong in another way.")
	contains(t, p.expect(1, gate...).stderr, "fails differently")
}

func TestAnInterruptedFirstRunLeavesNoOutputFolder(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "hang")
	running := p.start("shot_runtime", "--timeout", "60")
	eventually(t, "a driver runs", func() bool { return p.processes() > 0 })
	running.stop(syscall.SIGTERM)
	if _, err := os.Stat(p.path("out")); err == nil {
		t.Error("out is left")
	}
}

const luaCrash = `printf 'lua: a.lua:1: no such knot\nstack traceback:\n\t[C]: in ?\n' >&2; exit 1`

func TestACrashIsHeadedByItsReason(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right")
	p.addShellScript(luaCrash)
	p.expect(2, "sh_runtime")
	if got := p.results("out").Cases[0].Outcomes[0].Message; got != "lua: a.lua:1: no such knot (exit status 1)" {
		t.Errorf("the message is %q", got)
	}
}

func TestAFullDiskIsNotTheDriversFault(t *testing.T) {
	t.Parallel()
	needLinux(t)
	const write = "LC_ALL=C cat /dev/zero >/dev/full || exit 1"
	oneShot, worker := fakeProject(t, "right"), fakeProject(t, "right")
	oneShot.addShellScript(write)
	worker.addShellWorker(shellWorker("1", write))
	for _, p := range []*project{oneShot, worker} {
		p.expect(3, "sh_runtime", "--exit-zero")
		checkStatuses(t, p.results("out"), "sh_runtime", map[string]result.Status{"right": result.InfraError})
	}
}

func TestABaselineOfTheFirstReleaseKnowsACrashByItsFormerHeadline(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right")
	p.addShellScript(luaCrash)
	p.write("known.yml", `format: 1
known:
  - case: right
    runtime: sh_runtime
    status: RUNTIME_CRASHED
    signature: f87905d7
`)
	p.expect(0, "sh_runtime", "--baseline", "known.yml")
}

func TestNohupProtectsARun(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right")
	p.addShellScript("kill -HUP $PPID; sleep 0.2; echo Right.")
	if out, err := p.command("nohup", "proofboard", "sh_runtime").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestALoopIsCutUnlessATimeoutIsGiven(t *testing.T) {
	t.Parallel()
	needLinux(t)
	skipIfShort(t)
	// The loop is in a child, as it is under a driver that is a script. It waits for the other case to be answered.
	const loop = `until [ -e answered ]; do sleep 0.1; done; sh -c 'while :; do :; done'; exit`
	p := fakeProject(t, "right", "loop")
	p.addShellScript(`if grep -q loop "$1"; then ` + loop + `; fi; echo Right.; touch answered`)
	for timeout, want := range map[string]string{"--timeout=3": "no answer within 3s", "--jobs=2": "processor time"} {
		p.expect(2, "sh_runtime", "--jobs=2", timeout)
		checkStatuses(t, p.results("out"), "sh_runtime", map[string]result.Status{"loop": result.Timeout})
		contains(t, caseNamed(t, p.results("out"), "loop").Outcomes[0].Message, want)
	}
}

func TestAWorkerThatHasGrownLargeIsReplaced(t *testing.T) {
	t.Parallel()
	needLinux(t)
	p := repeatedFakeProject(t, "right", 3)
	// The first request leaves a child that holds 300 MiB, and is blocked on its first write.
	const grow = `[ -e grown ] || { mkfifo grown; dd if=/dev/zero bs=300M count=1 >grown & exec 3<grown; head -c1 <&3; }`
	p.addShellWorker("touch pids/$$\n" + shellWorker("1", grow+"; sleep 0.1"))
	p.expect(0, "sh_runtime", "--jobs", "1", "--timeout", "60")
	if n := p.processes(); n != 2 {
		t.Errorf("there were %d workers, want the large one and one more", n)
	}
}

func TestWatchHearsOfAnImplementationWhereverItLies(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right")
	p.write("drivers/sh/driver.yml", "{name: sh, suite: ink, roles: [runtime], kind: one-shot, "+
		`run: [sh, -c, "cat build/lib/target/linked/answer"], watch: [../../build/lib]}`)
	p.write("real/answer", "Right.\n")
	build := func() {
		p.write("build/lib/target/other", "")
		p.link("../../../real", "build/lib/target/linked")
	}
	build()
	running := p.start("sh_runtime", "--watch")
	awaitStatus := func(status result.Status) {
		t.Helper()
		eventually(t, "the status is "+string(status), func() bool {
			run, err := result.Read(p.path("out"))
			return err == nil && statuses(run)["right: sh_runtime"] == status
		})
	}
	awaitStatus(result.Success)
	p.write("real/answer", "Wrong.\n")
	awaitStatus(result.Fail)
	_ = os.RemoveAll(p.path("build"))
	eventually(t, "it misses the build", func() bool { return strings.Contains(running.said(), "cannot read") })
	build()
	p.write("real/answer", "Right.\n")
	awaitStatus(result.Success)
}
