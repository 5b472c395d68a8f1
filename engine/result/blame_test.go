package result

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
)

// grid makes a case from rows of compilers a, b, ... by runtimes 0, 1, ...
// In a row, . passes, x fails, c fails to compile and - is incompatible.
func grid(rows ...string) *Case {
	c := &Case{Outcomes: []Outcome{
		{Status: Success}, {Status: Fail}, {Status: CompilerCrashed, InCompiler: true}, {Status: Incompatible},
	}}
	for i, row := range rows {
		for j, cell := range row {
			key := Key{Compiler: string(rune('a' + i)), Runtime: string(rune('0' + j))}
			c.Results = append(c.Results, Result{Key: key, Outcome: strings.IndexRune(".xc-", cell)})
		}
	}
	return c
}

// recordedGrid is a grid with recorded JSON in place of the compiler a.
func recordedGrid(rows ...string) *Case {
	c := grid(rows...)
	for i := range len(rows[0]) {
		c.Results[i].Compiler = ""
		c.Results[i].Recorded = true
	}
	return c
}

var privatePair = []Driver{
	{Name: "a", Role: Compiler, Format: "own"}, {Name: "0", Role: Runtime, Format: "own"},
}

var references = []Driver{{Name: "a", Reference: true}, {Name: "0", Reference: true}}

func TestBlame(t *testing.T) {
	for _, test := range []struct {
		name       string
		drivers    []Driver
		rows, want string
	}{
		{"one pair cannot tell", nil, "x", "u"},
		{"a failed compile", nil, "cc ..", "cc .."},
		{"a runtime's bug", nil, ".x .x", ".r .r"},
		{"a compiler's bug", nil, ".. xx", ".. cc"},
		{"both have one", nil, ".x xx", ".r cu"},
		{"only together", nil, ".. .x", ".. .u"},
		{"an incompatible runtime is no evidence", nil, "x- x-", "u. u."},
		{"the reference plays that output", references, ".. .x", ".. .r"},
		{"bugs that cancel out", references, ".x x.", ".r c."},
		{"the reference compiler alone", references[:1], "x x", "r r"},
		{"the reference runtime alone", references[1:], "xx", "cc"},
		{"the reference fails the case", references, "xx xx", "uu uu"},
		{"a private format", privatePair, "x", "p"},
		{"a private compiler fails", privatePair, "c", "c"},
		{"two runtimes of a private format", privatePair, "x.", "r."},
	} {
		c := grid(strings.Fields(test.rows)...)
		got := ""
		for _, blame := range NewJudge(test.drivers).Blames(c) {
			got += (string(blame) + ".")[:1]
		}
		if got != strings.ReplaceAll(test.want, " ", "") {
			t.Errorf("%s: %s is blamed as %s, want %s", test.name, test.rows, got, test.want)
		}
	}
}

func TestRecordedJSONBlamesAsTheReferenceCompilerAndScoresNobody(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		rows := make([]string, 1+random.IntN(3))
		for range 1 + random.IntN(3) {
			for i := range rows {
				rows[i] += string(".x-"[random.IntN(3)])
			}
		}
		drivers := references[:1+random.IntN(2)]
		live := NewJudge(drivers).Standings(grid(rows...))
		recorded := NewJudge(drivers[1:]).Standings(recordedGrid(rows...))
		if live["a"].Verdict == VerdictFail {
			continue // Recorded JSON is nobody's to blame, so there the runtimes are undecided.
		}
		delete(live, "a")
		if !maps.Equal(live, recorded) {
			t.Fatalf("%v with %v gives %v live, and %v recorded", rows, drivers, live, recorded)
		}
	}
}

func TestAPrivatePairHasOneScore(t *testing.T) {
	drivers := []Driver{
		{Name: "own", Role: Compiler, Format: "own"}, {Name: "own_runtime", Role: Runtime, Format: "own"},
	}
	run := &Run{Drivers: drivers}
	for _, cell := range []string{".", "x", "c", "-"} {
		played := grid(cell)
		played.Results[0].Key = Key{Compiler: "own", Runtime: "own_runtime"}
		rejection := grid(cell)
		rejection.Expect = ExpectCompileError
		rejection.Results[0].Key = Key{Compiler: "own"}
		run.Cases = append(run.Cases, played, rejection)
	}
	want := Score{Passed: 2, Failed: 4, Unsupported: 2}
	if scores := run.Scores(); scores["own"] != want || scores["own_runtime"] != want {
		t.Errorf("the scores are %+v, want %+v for both", scores, want)
	}
}

// With bugs that do not interact, a sound driver never fails and a buggy one never passes.
func TestAnothersBugNeverLowersAScore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		buggy := map[string]bool{}
		drivers := references[:random.IntN(3)]
		for _, name := range "abc012" {
			buggy[string(name)] = random.IntN(3) == 0
		}
		for _, d := range drivers {
			buggy[d.Name] = false
		}
		rows := make([]string, 1+random.IntN(3))
		for j := range 1 + random.IntN(3) {
			for i := range rows {
				if buggy[string(rune('a'+i))] || buggy[string(rune('0'+j))] {
					rows[i] += "x"
				} else {
					rows[i] += "."
				}
			}
		}
		for name, standing := range NewJudge(drivers).Standings(grid(rows...)) {
			if standing.Verdict == VerdictFail && !buggy[name] || standing.Verdict == VerdictPass && buggy[name] {
				t.Fatalf("in %v with references %v and bugs %v, %s gets %s", rows, drivers, buggy, name, standing.Verdict)
			}
		}
	}
}

func TestSignatureIgnoresWhatIsIncidental(t *testing.T) {
	signature := func(message string) string {
		return (&Case{}).Signature(&Outcome{Status: RuntimeCrashed, Message: message, Log: Text(message)})
	}
	first := signature("nil pointer at 0xc000123 in /tmp/a/x.go:12 after 15ms (object@1b6d3586)")
	if first != signature(`nil pointer at 0x7ffe in C:\b\x.go:14 after 1.2s (object@4554617c)`) {
		t.Error("paths, addresses and timings must not count")
	}
	if first == signature("stack overflow at 0xc000123 in /tmp/a/x.go:12 after 15ms (object@1b6d3586)") {
		t.Error("another crash must count")
	}
}
