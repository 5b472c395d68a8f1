package main

import (
	"maps"
	"reflect"
	"strings"
	"testing"
)

func TestThreeShardsMergedEqualOneRun(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right", "wrong", "forgiven", "nul", "silent", "throw", "too-new", "invalid-utf8")
	p.write("tests/a.yml", greetings)
	whole := p.expect(1, "shot_runtime", "work_runtime", builtIn, "--out", "whole")
	for _, i := range []string{"1", "2", "3"} {
		p.expect(0, "shot_runtime", "work_runtime", "--shard", i+"/3", "--exit-zero", "--out", i)
	}
	p.expect(0, builtIn, "--out", "other-machine")
	merged := p.expect(1, "merge", "3/results.json", "1/results.json", "other-machine", "2", "--out", "merged")
	want, got := p.results("whole"), p.results("merged")
	if merged.stdout != whole.stdout || !maps.Equal(statuses(want), statuses(got)) ||
		!reflect.DeepEqual(want.Scores(), got.Scores()) || got.Scope.Partial() {
		t.Errorf("merged: %s%v\nwhole: %s%v", merged.stdout, statuses(got), whole.stdout, statuses(want))
	}
	contains(t, p.expect(0, "compare", "whole", "merged").stdout,
		"0 regressed, 0 fixed, 0 changed, 0 added, 0 removed, 0 not run, 17 the same")

	contains(t, p.expect(3, "merge", "1", "3").stderr, "shard 2/3 is missing")
	contains(t, p.expect(3, "merge", "1", "2", "2", "3").stderr, "overlap")
	p.write("bytecode/right/transcript.txt", "Edited.")
	p.run("shot_runtime", "work_runtime", "--shard", "2/3", "--out", "edited")
	contains(t, p.expect(3, "merge", "1", "edited", "3").stderr, "differ")
	p.run("shot_runtime", "--out", "edited")
	contains(t, p.expect(3, "merge", "whole", "edited").stderr, "its case right differs")
	p.write("newer.json", strings.Replace(p.read("whole/results.json"), `"format":1`, `"format":2`, 1))
	contains(t, p.expect(3, "merge", "newer.json").stderr, "upgrade Proofboard")
}
