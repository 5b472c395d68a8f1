package result

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// grid makes a case from rows of compilers a, b, ... by runtimes 0, 1, ...: . passes, x fails, c fails to compile, - is incompatible.
func grid(rows ...string) *Case {
	c := &Case{Outcomes: []Outcome{{Status: Success}, {Status: Fail}, {Status: CompilerCrashed, InCompiler: true}, {Status: Incompatible}}}
	for i, row := range rows {
		for j, cell := range row {
			c.Results = append(c.Results, Result{Key: Key{Compiler: string(rune('a' + i)), Runtime: string(rune('0' + j))}, Outcome: strings.IndexRune(".xc-", cell)})
		}
	}
	return c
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

// With bugs that do not interact, a sound driver never fails and a buggy one never passes.
func TestAnothersBugNeverLowersAScore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		buggy, drivers := map[string]bool{}, references[:random.IntN(3)]
		for _, name := range "abc012" {
			buggy[string(name)] = random.IntN(3) == 0
		}
		for _, d := range drivers {
			buggy[d.Name] = false
		}
		rows := make([]string, 1+random.IntN(3))
		for j := range 1 + random.IntN(3) {
			for i := range rows {
				rows[i] += map[bool]string{true: "x", false: "."}[buggy[string(rune('a'+i))] || buggy[string(rune('0'+j))]]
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
