package main

import (
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// fakeProject has the fake drivers, and a bytecode case that expects "Right." for each behaviour.
func fakeProject(t *testing.T, behaviours ...string) *project {
	p := newProject(t, fakeManifests)
	p.write("pids/.keep", "")
	p.env = []string{"FAKE_PIDS=" + p.path("pids")}
	for _, behaviour := range behaviours {
		p.addFakeCase(behaviour, behaviour)
	}
	return p
}

// repeatedFakeProject has the fake drivers, and n cases with one behaviour.
func repeatedFakeProject(t *testing.T, behaviour string, n int) *project {
	p := fakeProject(t)
	for i := range n {
		p.addFakeCase(fmt.Sprint(i), behaviour)
	}
	return p
}

func (p *project) addFakeCase(name, behaviour string) {
	p.write("bytecode/"+name+"/bytecode.json", fakeBytecode(behaviour))
	p.write("bytecode/"+name+"/transcript.txt", "Right.\n")
}

// processes counts the fake drivers that have started.
func (p *project) processes() int {
	pids, _ := os.ReadDir(p.path("pids"))
	return len(pids) - 1 // One is .keep.
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

// checkNothingLeft fails if a driver's process or a temporary file outlives the run.
func (p *project) checkNothingLeft() {
	p.Helper()
	if left, _ := os.ReadDir(p.temp); len(left) > 0 {
		p.Errorf("temporary files are left: %v", left)
	}
	pids, _ := os.ReadDir(p.path("pids"))
	for _, pid := range pids[1:] {
		alive := func() bool {
			command, _ := os.ReadFile("/proc/" + pid.Name() + "/cmdline")
			return strings.Contains(string(command), "fakedriver")
		}
		for deadline := time.Now().Add(5 * time.Second); alive(); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				p.Fatalf("process %s is left", pid.Name())
			}
		}
	}
}

func checkStatuses(t *testing.T, run *result.Run, drivers string, want map[string]result.Status) {
	t.Helper()
	got := statuses(run)
	for name, status := range want {
		if key := name + ": " + drivers; got[key] != status {
			t.Errorf("%s is %q, want %s", key, got[key], status)
		}
	}
}

func caseNamed(t *testing.T, run *result.Run, name string) *result.Case {
	t.Helper()
	for _, c := range run.Cases {
		if c.Name == name {
			return c
		}
	}
	t.Fatalf("there is no case %s", name)
	return nil
}

var runtimeFaults = map[string]result.Status{
	"right": result.Success, "forgiven": result.Success, "no-final-newline": result.Success, "noisy": result.Success,
	"child": result.Success, "temp-file": result.Success, "poison": result.Success,

	"wrong": result.Fail, "wrong-with-warning": result.Fail, "invalid-utf8": result.Fail, "cut-character": result.Fail,
	"nul": result.Fail, "line-separator": result.Fail, "form-feed": result.Fail, "trailing-space": result.Fail,
	"extra-line": result.Fail, "silent": result.Fail, "long": result.Fail, "many-lines": result.Fail,
	"reworded-error": result.Fail,

	"hang": result.Timeout, "ignore-term": result.Timeout, "flood-stderr": result.Timeout,
	"flood": result.RuntimeCrashed, "right-then-fail": result.RuntimeCrashed, "abort": result.RuntimeCrashed,
	"quotes-too-new": result.RuntimeCrashed, "too-new": result.Incompatible,
}

var protocolFaults = []string{"mid-frame", "malformed", "misnumbered", "unknown-event", "early-done", "early-exit",
	"no-choices", "crash-event"}

func TestMisbehavingRuntime(t *testing.T) {
	t.Parallel()
	for _, driver := range []string{"shot_runtime", "work_runtime"} {
		t.Run(driver, func(t *testing.T) {
			t.Parallel()
			want := maps.Clone(runtimeFaults)
			if runtime.GOOS == "linux" {
				want["daemon"] = result.Success
			}
			if driver == "work_runtime" {
				for _, fault := range protocolFaults {
					want[fault] = result.RuntimeCrashed
				}
			}
			p := fakeProject(t, slices.Collect(maps.Keys(want))...)
			e := p.expect(1, driver, "--timeout", "5")
			checkStatuses(t, p.results("out"), driver, want)
			for _, name := range []string{"long", "many-lines"} {
				o := caseNamed(t, p.results("out"), name).Outcomes[0]
				if !o.Truncated || !strings.HasPrefix(string(o.Output), "A wrong line") {
					t.Errorf("%s must keep the start of its output, and has %.50q", name, o.Output)
				}
			}
			p.checkNothingLeft()
			if len(e.stderr) > 10_000 || len(p.read("out/results.json")) > 1<<20 {
				t.Errorf("the report has %d bytes and the results %d; floods must be cut", len(e.stderr),
					len(p.read("out/results.json")))
			}
			garbled := p.expect(1, driver, "--examples", "invalid-utf8|cut-character")
			contains(t, garbled.stderr, "Right.‹0xFF›", "Right.‹0xE2›‹0x82›")
		})
	}
}

func TestAWorkersDamageIsNotBlamedOnTheNextCase(t *testing.T) {
	t.Parallel()
	p := repeatedFakeProject(t, "poison", 4)
	contains(t, p.expect(0, "work_runtime", "--jobs", "1").stdout, "4/4 passed")
}

func TestInvalidBytesDoNotEqualTheReplacementCharacter(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "replacement")
	p.write("bytecode/replacement/transcript.txt", "\ufffd\n")
	contains(t, p.expect(1, "shot_runtime", "work_runtime").stdout, "0/2 passed")
	if c := p.results("out").Cases[0]; c.Outcomes[0].Output != "\xff\n" {
		t.Errorf("the stored output is %q", c.Outcomes[0].Output)
	}
}

func TestMisbehavingCompiler(t *testing.T) {
	t.Parallel()
	want := map[string]result.Status{
		"right": result.Success, "silent": result.CompilerNoOutput, "empty": result.CompilerNoOutput,
		"not-json":        result.CompilerNoOutput,
		"right-then-fail": result.CompilerCrashed, "abort": result.CompilerCrashed, "reject": result.CompilerCrashed,
		"hang": result.Timeout,
	}
	p := fakeProject(t)
	for behaviour := range want {
		p.write("ink/"+behaviour+"/story.ink", behaviour)
		p.write("ink/"+behaviour+"/transcript.txt", "Right.\n")
		// An earlier run's output must never stand in for the compiler's.
		p.write("ink/"+behaviour+"/story.json", fakeBytecode("right"))
	}
	p.expect(2, "shot", "work", "shot_runtime", "--timeout", "5")
	run := p.results("out")
	checkStatuses(t, run, "shot + shot_runtime", want)
	checkStatuses(t, run, "work + shot_runtime", want)
	scores := run.Scores()
	runtime, compiler := scores["shot_runtime"], scores["work"]
	if runtime != (result.Score{Passed: 1, Blocked: 7}) || compiler != (result.Score{Passed: 1, Failed: 7}) {
		t.Errorf("the runtime scores %+v and the compiler %+v; the compiler must take all the blame", runtime, compiler)
	}
	p.checkNothingLeft()
}

func TestACrashNeverSatisfiesAnExpectedError(t *testing.T) {
	t.Parallel()
	compile := map[string]result.Status{
		"reject": result.Success, "right": result.Fail, "throw": result.CompilerCrashed,
		"abort": result.CompilerCrashed, "silent": result.CompilerNoOutput,
	}
	play := map[string]result.Status{"reworded-error": result.Success, "forgiven": result.Fail,
		"right-then-fail": result.RuntimeCrashed}
	p := fakeProject(t, slices.Collect(maps.Keys(play))...)
	for behaviour := range compile {
		p.write("ink/"+behaviour+"/story.ink", behaviour)
		p.write("ink/"+behaviour+"/metadata.json", `{"expect": "compile-error"}`)
	}
	for behaviour := range play {
		p.write("bytecode/"+behaviour+"/metadata.json", `{"expect": "runtime-error"}`)
		p.write("bytecode/"+behaviour+"/transcript.txt", "Right.\nRUNTIME ERROR: in other words\n")
	}
	p.expect(1, "shot", "work", "shot_runtime", "work_runtime")
	for _, name := range []string{"shot", "work"} {
		checkStatuses(t, p.results("out"), name, compile)
		checkStatuses(t, p.results("out"), name+"_runtime", play)
	}
}

func TestARuntimeThatClaimsAVersionCannotRefuseIt(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "too-new", "right")
	p.write("bytecode/right/bytecode.json", strings.Replace(fakeBytecode("right"), "21", "22", 1))
	p.write("drivers/shot/driver.yml", fakeManifests["drivers/shot/driver.yml"]+"bytecode: [18, 21]\n")
	p.expect(2, "shot_runtime")
	checkStatuses(t, p.results("out"), "shot_runtime",
		map[string]result.Status{"too-new": result.RuntimeCrashed, "right": result.Incompatible})
}

func TestARuntimeThatIsTooOldForEveryCompilerIsToldWhatToName(t *testing.T) {
	t.Parallel()
	p := fakeProject(t)
	p.write("ink/a/story.ink", "right")
	p.write("ink/a/transcript.txt", "Right.\n")
	p.write("drivers/shot/driver.yml", fakeManifests["drivers/shot/driver.yml"]+"bytecode: [18, 19]\n")
	said := p.expect(2, "work", "shot_runtime", "work_runtime").stderr
	contains(t, said, "No compiler in this run writes a bytecode version for shot_runtime. Name a compiler")
}

func TestADriverThatNeverReadsItsInput(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right")
	p.write("bytecode/right/input.txt", strings.Repeat("1\n", 100_000))
	p.write("drivers/deaf/driver.yml", "name: deaf\nsuite: ink\nroles: [runtime]\nrun: [fakedriver, deaf]\n")
	p.expect(0, "shot_runtime")
	p.expect(2, "deaf_runtime", "--timeout", "1")
	checkStatuses(t, p.results("out"), "deaf_runtime", map[string]result.Status{"right": result.Timeout})
	p.checkNothingLeft()
}

func TestTimeInTheQueueDoesNotCount(t *testing.T) {
	t.Parallel()
	p := repeatedFakeProject(t, "slow", 14)
	for _, jobs := range []string{"1", "200"} {
		contains(t, p.expect(0, "shot_runtime", "work_runtime", "--jobs", jobs, "--timeout", "3").stdout, "28/28 passed")
	}
}

func TestIdleJobsGetMoreWorkers(t *testing.T) {
	t.Parallel()
	p := repeatedFakeProject(t, "await-twin", 4)
	contains(t, p.expect(0, "work_runtime", "--jobs", "2", "--timeout", "60").stdout, "4/4 passed")
	if n := p.processes(); n != 2 {
		t.Errorf("2 jobs had %d workers", n)
	}
	p.checkNothingLeft()
}

func TestAWorkerThatCannotStartIsOneError(t *testing.T) {
	t.Parallel()
	for hello, want := range map[string]string{
		"no module named ink": "ended before its hello frame",
		`<RS>{"protocol":2}`:  "speaks protocol 2",
		`<RS>{"id":1}`:        "must be a hello",
	} {
		p := fakeProject(t, "right", "wrong")
		p.write("drivers/bad/driver.yml",
			fmt.Sprintf("name: bad\nsuite: ink\nroles: [runtime]\nrun: [fakedriver, say, %q]\n", hello))
		if e := p.expect(3, "bad_runtime"); strings.Count(e.stderr, want) != 1 || e.stdout != "" {
			t.Errorf("want %q once, and no result:\n%s%s", want, e.stdout, e.stderr)
		}
	}
}

func TestAnEndlessBotCostsOnlyItsOwnResult(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{"a.yml": `
endless: {tests: [{source: "+ x\n- {@x} {@x}"}, {input: x, reply: done}]}
panics: {tests: [{source: "+ (hi\n- Hello."}, {input: hi, reply: Hello.}]}
sound: {tests: [{source: "+ x\n- Fine."}, {input: x, reply: Fine.}]}
`})
	p.expect(2, "--cases", "a.yml", "rivescript-go_v0.4.0", "--timeout", "3", "--jobs", "1")
	got := statuses(p.results("out"))
	if !got["a.yml#endless: rivescript-go_v0.4.0"].Failed() ||
		got["a.yml#panics: rivescript-go_v0.4.0"] != result.RuntimeCrashed ||
		got["a.yml#sound: rivescript-go_v0.4.0"] != result.Success {
		t.Errorf("got %v", got)
	}
}

func TestRepeatFindsAFlakyResult(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "alternate", "right", "wrong")
	e := p.expect(1, "work_runtime", "--repeat", "3")
	run := p.results("out")
	checkStatuses(t, run, "work_runtime",
		map[string]result.Status{"alternate": result.Flaky, "right": result.Success, "wrong": result.Fail})
	if variants := caseNamed(t, run, "alternate").Results[0].Variants; len(variants) != 2 {
		t.Errorf("the variants are %v", variants)
	}
	contains(t, e.stdout+e.stderr, "1/3 passed", "once: pass", "once: wrong output")
}

func TestIsolateGivesEachRequestAProcess(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right", "forgiven", "noisy")
	p.expect(0, "work_runtime", "--isolate", "--jobs", "1")
	if n := p.processes(); n != 3 {
		t.Errorf("3 requests had %d processes", n)
	}
}
