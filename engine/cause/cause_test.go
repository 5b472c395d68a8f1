package cause_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

// newRun returns a run of two runtimes, in which both pass 200 plain cases.
func newRun() *result.Run {
	run := &result.Run{Drivers: []result.Driver{
		{Name: "buggy", Role: result.Runtime},
		{Name: "sound", Role: result.Runtime},
	}}
	for i := range 200 {
		add(run, fmt.Sprint("plain-", i), "Hello.", "Hello.\n", result.Outcome{Status: result.Success})
	}
	return run
}

// add adds a case that "sound" passes, and in which "buggy" has this outcome.
func add(run *result.Run, name, source, expected string, o result.Outcome, tags ...string) *result.Case {
	c := &result.Case{
		Name:     name,
		Tags:     tags,
		Files:    []result.File{{Name: "story.ink", Text: result.Text(source)}},
		Expected: result.Text(expected),
		Outcomes: []result.Outcome{o, {Status: result.Success}},
		Results:  []result.Result{{Key: result.Key{Runtime: "buggy"}}, {Key: result.Key{Runtime: "sound"}, Outcome: 1}},
	}
	run.Cases = append(run.Cases, c)
	return c
}

func prints(output string) result.Outcome {
	return result.Outcome{Status: result.Fail, Output: result.Text(output)}
}

func crash(message, log string) result.Outcome {
	return result.Outcome{Status: result.RuntimeCrashed, Message: message, Log: result.Text(log)}
}

func names(g *cause.Group) string {
	var all []string
	for _, f := range g.Failures {
		all = append(all, f.Case.Name)
	}
	return strings.Join(all, " ")
}

func wantGroups(t *testing.T, groups []*cause.Group, want ...string) {
	t.Helper()
	var got []string
	for _, g := range groups {
		got = append(got, names(g))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the groups are %q, want %q", got, want)
	}
}

func TestGroupsComeInOrderOfHarmWithTheSmallestCaseFirst(t *testing.T) {
	run := newRun()
	add(run, "sum", "{1.5 + 1.5} apples", "3 apples\n", prints("3.0 apples\n"))
	add(run, "half", "{6 / 2.0}", "3\n", prints("3.0\n"))
	add(run, "large", "There are {50.0 * 2}.", "There are 100.\n", prints("There are 100.0.\n"))
	add(run, "odd", "{}", "x\n", crash("bad key", "")).Files[0].Name = "story.json"
	add(run, "north", "-> north", "N\n", crash("no knot 'north' at 12", ""))
	add(run, "south", "-> south ", "S\n", crash("no knot 'south' at 7", ""))
	groups := cause.Find(run).OfDriver("buggy")
	wantGroups(t, groups, "north south", "half sum large", "odd")
	floats := groups[1]
	if !strings.HasPrefix(floats.Title, "Whole floats print as 3.0") || fmt.Sprint(floats.PassedBy) != "[sound]" {
		t.Errorf("the group is %+v", floats)
	}
	if groups[0].Harm != cause.DoesNotLoad || groups[2].Harm != cause.OnlyBytecode {
		t.Errorf("the harms are %q and %q", groups[0].Harm, groups[2].Harm)
	}
}

func TestOneSymptomIsSplitByWhatTheCasesUse(t *testing.T) {
	run := newRun()
	for i := range 5 {
		c := add(run, fmt.Sprint("int", i), "{x}", "7\n", prints("40\n"))
		c.Bytecode = []result.Text{`{"root":["ev",7.5,"INT","out","/ev"]}`}
		c.Results[1].Bytecode = 1
		add(run, fmt.Sprint("turn", i), "Turn.", "7\n", prints("8\n"), "turns")
		c = add(run, fmt.Sprint("whole", i), "{x}", "7\n", result.Outcome{Status: result.Success})
		c.Bytecode = []result.Text{`{"root":["ev",7,"INT","out",2.5,"out","/ev"]}`}
		c.Results[1].Bytecode = 1
	}
	groups := cause.Find(run).OfDriver("buggy")
	wantGroups(t, groups, "int0 int1 int2 int3 int4", "turn0 turn1 turn2 turn3 turn4")
	if want := "Fails 5 of 5 cases that use INT on a float."; groups[0].Evidence[0] != want {
		t.Errorf("the evidence is %q, want %q", groups[0].Evidence, want)
	}
}

func TestCrashesAreToldApartByMessageAndPlace(t *testing.T) {
	run := newRun()
	for i := range 3 {
		add(run, fmt.Sprint("list", i), "A", "A\n", crash("null pointer", "\tat List.add(List.java:10)"), "lists")
		add(run, fmt.Sprint("save", i), "A", "A\n", crash("null pointer", "\tat Save.load(Save.java:99)"), "saves")
		add(run, fmt.Sprint("zero", i), "A", "A\n", crash("division by zero", ""), "lists")
	}
	groups := cause.Find(run).OfDriver("buggy")
	wantGroups(t, groups, "list0 list1 list2", "save0 save1 save2", "zero0 zero1 zero2")
	if !slices.Contains(groups[1].Evidence, "All 3 crash with this message, at Save.java:99.") {
		t.Errorf("the evidence is %q", groups[1].Evidence)
	}
}

func TestUnrelatedFailuresStayApart(t *testing.T) {
	run := newRun()
	add(run, "a", "Left. Right.", "Left.\n", prints("Right.\n"), "diverts")
	add(run, "b", "Up. Down.", "Up.\n", prints("Down.\n"), "threads")
	wantGroups(t, cause.Find(run).OfDriver("buggy"), "a", "b")
}

func TestTitlesGiveTheShapeOfTheEdit(t *testing.T) {
	for _, test := range []struct{ expected, actual, title string }{
		{"1.5 each", "1 each", "A fraction is lost: 1.5 becomes 1"},
		{"-3", "-4", "A number is one too low: -3 becomes -4"},
		{"0.1", "0.100000001", "A number has other digits: 0.1 becomes 0.100000001"},
		{"x true", "x 1", "Booleans print as numbers: true becomes 1"},
		{"true", "false", "A condition comes out the wrong way"},
		{"a b", "ab", "White space is missing"},
		{"a\nb", "a b", "A line break is missing"},
		{"one\ntwo", "two", "Output is missing"},
		{"Big", "big", "Letter case differs: “Big” becomes “big”"},
		{"cost 3", "3cost", "Text is out of order"},
		{"Hi", "{formal}hi", "A stray “{formal” is printed"},
		{"É", "\xc3", "Characters are garbled"},
		{"Hi", "RUNTIME ERROR: no flow", "Reports an error: no flow"},
		{"Hi", "?> RUNTIME ERROR: …", "Reports an error"},
		{"RUNTIME ERROR: …", "Hi", "An expected error is missing"},
	} {
		run := newRun()
		add(run, "case", "", "Same.\n"+test.expected+"\n", prints("Same.\n"+test.actual+"\n"))
		if got := cause.Find(run).OfDriver("buggy")[0].Title; got != test.title {
			t.Errorf("%q as %q has the title %q, want %q", test.expected, test.actual, got, test.title)
		}
	}
}

func TestOnlyFailuresThatCountAgainstADriverAreAmongItsCauses(t *testing.T) {
	run := newRun()
	open := add(run, "open", "A", "A\n", prints("B\n"))
	open.Unscored = "the manual is silent"
	saved := add(run, "saved", "A", "A\n", prints("B\n"))
	saved.Results[0].Check = result.SaveLoad
	undecided := add(run, "undecided", "A", "A\n", prints("B\n"))
	undecided.Results = []result.Result{{Key: result.Key{Compiler: "new", Runtime: "buggy"}}}
	causes := cause.Find(run)
	wantGroups(t, causes.OfDriver("buggy"))
	wantGroups(t, causes.OfChecks("buggy"), "saved")
	if g := causes.OfResult(undecided, 0); g == nil || g.Driver != "" {
		t.Errorf("the undecided failure is in %+v", g)
	}
	if causes.OfResult(open, 0) != nil || causes.OfResult(saved, 1) != nil {
		t.Error("an unscored case or a pass has a cause")
	}
}

func TestACompilersFailureIsShownAsMostRuntimesPlayIt(t *testing.T) {
	run := newRun()
	c := add(run, "case", "A B", "A\n", crash("panic", ""))
	c.Outcomes = append(c.Outcomes, prints("B\n"))
	c.Results = nil
	for runtime, outcome := range []int{0, 2, 2} {
		key := result.Key{Compiler: "bad", Runtime: fmt.Sprint("runtime", runtime)}
		c.Results = append(c.Results, result.Result{Key: key, Outcome: outcome})
		key.Compiler = "good"
		c.Results = append(c.Results, result.Result{Key: key, Outcome: 1})
	}
	if got := cause.Find(run).OfDriver("bad")[0].Title; got != "The text differs: “A” becomes “B”" {
		t.Errorf("the title is %q", got)
	}
}

func TestADriverThatFailsMostCasesInOneWayHasOneCause(t *testing.T) {
	for _, o := range []result.Outcome{crash("bad byte", ""), prints(""), prints("A \n"), prints("B\n")} {
		for _, size := range []struct{ passes, failures int }{{0, 4}, {0, 1000}, {200, 200}} {
			run := newRun()
			run.Cases = run.Cases[:size.passes]
			for i := range size.failures {
				add(run, fmt.Sprint(i), "Hello, A or B.", "A\n", o)
			}
			if n := len(cause.Find(run).OfDriver("buggy")); n != 1 {
				t.Errorf("%+v with %+v: there are %d groups", o, size, n)
			}
		}
	}
}

func randomRun(seed uint64) *result.Run {
	random := rand.New(rand.NewPCG(seed, 0))
	pieces := []string{
		"\n", " ", "  ", "\t", `"`, `\`, "{", "<get", "! ", "+ ", "3", ".0", "-", "true", "word", "INT", "\xff",
		"\x1b[2J", "é", ":", "[", "error: ", "RUNTIME ERROR", `"origins"`, `"list":`, "a.rs:1",
	}
	text := func() string {
		var b strings.Builder
		for range random.IntN(8) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		return b.String()
	}
	run := newRun()
	for i := range 1 + random.IntN(250) {
		outcomes := []result.Outcome{prints(text()), crash(text(), text()), {Status: result.Timeout}}
		c := add(run, fmt.Sprintf("case-%03d", i), text(), text(), outcomes[random.IntN(len(outcomes))], text())
		c.Files = append(c.Files, result.File{Name: "story.json", Text: result.Text(text())})
	}
	return run
}

func TestEveryFailureIsInOneGroupWithSafeText(t *testing.T) {
	for seed := range uint64(30) {
		run := randomRun(seed)
		causes := cause.Find(run)
		ids := map[string]bool{}
		failures := 0
		for _, g := range causes.OfDriver("buggy") {
			text := g.Title + strings.Join(g.Evidence, "")
			isSafe := utf8.ValidString(text) && !strings.ContainsAny(text, "\n\x1b")
			if ids[g.ID] || g.Title == "" || g.Evidence == nil || !isSafe {
				t.Errorf("seed %d: %+v", seed, g)
			}
			ids[g.ID] = true
			for _, f := range g.Failures {
				failures++
				if causes.OfResult(f.Case, f.Result) != g {
					t.Errorf("seed %d: %s is in two groups", seed, f.Case.Name)
				}
			}
		}
		if want := run.Scores()["buggy"].Failed; failures != want {
			t.Errorf("seed %d: the groups have %d failures, want %d", seed, failures, want)
		}
	}
}

func TestNamesDoNotAffectTheGroups(t *testing.T) {
	for seed := range uint64(10) {
		run := randomRun(seed)
		before := cause.Find(run)
		for i, c := range run.Cases {
			c.Name = fmt.Sprintf("renamed-%04d", i)
			c.Results[0].Runtime = "other"
		}
		var want []string
		for _, g := range before.OfDriver("buggy") {
			want = append(want, names(g))
		}
		wantGroups(t, cause.Find(run).OfDriver("other"), want...)
	}
}

func TestEvidenceCountsOnlyTheFailuresThatTheTitleDescribes(t *testing.T) {
	run := newRun()
	add(run, "a", "{5 / 2.0}", "2.5\n", prints("2\n"), "floats")
	add(run, "b", "{3 / 2.0}", "1.5\n", prints("1\n"), "floats")
	add(run, "c", "{7 / 2.0}", "3.5\n", prints("3\n"), "floats")
	add(run, "d", "{-4 / 2.0}", "-2\n", prints("-3\n"), "floats")
	groups := cause.Find(run).OfDriver("buggy")
	wantGroups(t, groups, "a b c d")
	g := groups[0]
	if !strings.HasPrefix(g.Title, "A fraction is lost") || !slices.Contains(g.Evidence, "3 of the 4 fail in this way.") {
		t.Errorf("%s: %q", g.Title, g.Evidence)
	}
}

func TestPartOfAWordIsNotNamedAsSyntax(t *testing.T) {
	run := newRun()
	add(run, "a", "{café}", "1\n", crash("no such thing", ""))
	add(run, "b", "{café} {café}", "1 1\n", crash("no such thing", ""))
	add(run, "c", "{tea} é", "1\n", result.Outcome{Status: result.Success})
	if g := cause.Find(run).OfDriver("buggy")[0]; strings.Contains(fmt.Sprint(g.Title, g.Evidence), "caf") {
		t.Errorf("%s: %q", g.Title, g.Evidence)
	}
}

func TestAFeatureIsNoEvidenceUnlessACasePassesWithoutIt(t *testing.T) {
	run := newRun()
	run.Cases = nil
	for i := range 3 {
		add(run, fmt.Sprint("sum-", i), "{1.5 + 1.5}", "3\n", prints("3.0\n"), "floats")
	}
	add(run, "untagged", "{1.5 + 1.5}", "3\n", prints("3.0\n"))
	g := cause.Find(run).OfDriver("buggy")[0]
	if said := g.Title + strings.Join(g.Evidence, " "); strings.Contains(said, "(") || strings.Contains(said, "Fails") {
		t.Errorf("it says %q", said)
	}
}
