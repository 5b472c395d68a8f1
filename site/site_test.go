package site

import (
	"bytes"
	"errors"
	"html"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

var anyTag = regexp.MustCompile(`<[^>]*>`)

// wantText checks that a page reads these phrases, in this order. Tags count as spaces.
func wantText(t *testing.T, files map[string]string, page string, phrases ...string) {
	t.Helper()
	rest := pageText(files[page])
	for _, phrase := range phrases {
		_, after, ok := strings.Cut(rest, phrase)
		if !ok {
			t.Errorf("%s lacks %q in:\n%s", page, phrase, shorten(rest, 1500))
			return
		}
		rest = after
	}
}

func pageText(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(page, " "))), " ")
}

func TestOverview(t *testing.T) {
	files := render(t, sampleRun())
	wantText(t, files, "index.html", "Ink is a language", "RiveScript is a language", "passes out of passes and failures",
		"14 Aug 2026, 09:30 UTC", "4.2 s on linux/amd64, 2 cores", "1 invalid case",
		"Ink runtimes 1 ref 1.2 Go reference 100% 4 pass Stories 3 of 3 Host API 1 of 1",
		"2 quill 1.10 Go 60.0% 3 pass 2 fail", "likely cause", "Stories 3 of 4 Host API 0 of 1 From 20.0%",
		"1 older version quill 1.9 Go 50.0% 2 pass 2 fail 1 unsupported", "2 cases where they disagree",
		"Ink compilers", "Reporting mistakes 0 of 1", "RiveScript interpreters 1 parrot",
		"1 regressed 1 fixed 1 changed", "regressed float-format quill 1.10 runtime pass → fail", "changed gone retired",
		"the case was edited",
		"absent 3 runtime java is not on PATH", `tests/typo.yml:4 unknown key "asert"`)
	if strings.Contains(files["index.html"], "Partial run") {
		t.Error("a full run says that it is partial")
	}
}

func TestEveryPageOfAPartialRunSaysSo(t *testing.T) {
	run := sampleRun()
	run.Scope.Filter, run.Scope.Shard = "--tags glue", &result.Shard{Index: 1, Count: 3}
	files := render(t, run)
	for name := range files {
		if strings.HasSuffix(name, ".html") {
			wantText(t, files, name, "Partial run These scores cover only shard 1 of 3 of the cases that match --tags glue")
		}
	}
}

func TestAnExplorationIsNoScore(t *testing.T) {
	run := sampleRun()
	run.Scope.Exploration = "Played 9 paths."
	files := render(t, run)
	wantText(t, files, "index.html", "Played 9 paths.", "the scores do not measure conformance",
		"An exploration of one story", "Findings", "float-format")
	if strings.Contains(files["index.html"], "Conformance") {
		t.Error("the overview speaks of conformance")
	}
	if strings.Contains(files[refRuntime+".svg"], badgeGreen) {
		t.Error("a badge is green")
	}
}

func TestMatrixAndFeatures(t *testing.T) {
	files := render(t, sampleRun())
	wantText(t, files, "matrix/ink.html", "Compilers Runtimes quill 1.10 ref 1.2 quill 1.10 quill 1.9 ref 1.2",
		"compiler-bug", "<> fail pass pass pass pass", "float-format", "<> pass pass fail crash pass",
		"suspect unscored suspect", "<> differs differs")
	wantText(t, files, "features/ink.html", "Flow Choices 2 cases 1 fail of 2 2 pass", "Glue 1 case 1 pass",
		"Logic Numbers with fractions",
		"Other tags variables 1 case 1 pass 1 pass 1 fail of 1 1 unsupported 1 pass",
		"Compiler by runtime", "quill 1.10 3 fail of 4 2 fail of 3 1 unsupported 1 fail of 4",
		"Same transcript 1 fail of 1 1 pass", "Left out for lacking the save capability: quill 1.9 runtime",
		"Saved by Runtimes quill 1.10 ref 1.2 quill 1.10 1 fail of 1 ref 1.2 1 pass",
		"Left out for lacking the portable-save capability: quill 1.9 runtime")
}

func TestTheMatrixOpensOnWhatDiffers(t *testing.T) {
	run := largeRun(40, 1, 1, 0, 10)
	text := pageText(render(t, run)["matrix/ink.html"])
	lastFailure := strings.LastIndex(text, "<> undecided")
	if lastFailure < 0 || lastFailure > strings.Index(text, "<> pass pass") {
		t.Errorf("a failure follows a case that all pass:\n%s", text)
	}
}

func TestCasePages(t *testing.T) {
	files := render(t, sampleRun())
	wantText(t, files, CasePath("float-format"), "quill 1.10 fail since 14 Aug 2026", "extra.ink A zeppelin",
		"B first divergence # tags", "2: Run A first divergence You hand over",
		"A Wrong output 2 results Blame: quill 1.10 runtime", "2 equal lines", "U+200B",
		"Diverges at line 6, after choice 1 (“Pay”)",
		"runtime’s fault 1.5 ms Known failure Uses the host's locale example.org/quill/issues/7",
		"proofboard --out out-rerun --examples 'float-format$' quill_v1.10 quill_v1.10_runtime",
		"B Crash 2 results Blame: quill 1.9 runtime TypeError: x is null",
		"Log at step (quill.js:40) Ended with exit status 1",
		"Pass 2 results", `"inkVersion":21`)
	if n := strings.Count(files[CasePath("float-format")], `<div class="diff">`); n != 2 {
		t.Errorf("four failures with two outputs have %d diffs", n)
	}
	wantText(t, files, CasePath("compiler-bug"),
		"Compile failed 3 results Blame: quill 1.10 compiler ERROR: 'story.ink' line 8")
	wantText(t, files, CasePath("suspect"), "Unscored The manual does not say.",
		"All implementations agree against the expected output")
	wantText(t, files, CasePath("rejected"), "must be rejected", "Accepted an invalid story",
		"the compiler accepted the story", "'rejected$' quill_v1.10")
	wantText(t, files, CasePath("I026"), "Flaky", "Sometimes: pass", "Sometimes: wrong output", "--repeat 20")
	wantText(t, files, CasePath("all-pass"), "Saves across runtimes: wrong output 1 result Blame: undecided",
		"--cross-save quill_v1.10 quill_v1.10_runtime ref_v1.2_runtime")
	wantText(t, files, CasePath("host-variables"), "Expected steps", "get coins 2.5 A first divergence",
		"get coins First wrong answer", "lacks the variables capability")
	wantText(t, files, CasePath("chat.yml#name"), "Expected conversation", "Call me Ada First wrong answer",
		"ERR: No Reply Matched Expected one of Bye. or So long.")
	wantText(t, files, CasePath("chat.yml#timeout"), "Call me Ada No answer: the play ended here", "--allow-macros")
	for name, page := range files {
		if strings.Contains(page, "All implementations agree against") && strings.HasPrefix(name, "case/") &&
			name != CasePath("suspect") {
			t.Errorf("%s is flagged, but its implementations do not all agree", name)
		}
	}
}

func TestOneImplementationIsNoConsensus(t *testing.T) {
	run := largeRun(1, 2, 3, 0, 1) // three versions of one runtime
	page := render(t, run)[CasePath(run.Cases[0].Name)]
	if !strings.Contains(page, "Wrong output") || strings.Contains(page, "agree against") {
		t.Error("one implementation's failures were taken for a consensus")
	}
}

func TestDriverPages(t *testing.T) {
	files := render(t, sampleRun())
	wantText(t, files, "driver/"+quillRuntime+".html", "60.0% 3 of 5", "Stories 75.0% 3 pass 1 fail",
		"2 failures,", "likely cause", "Save and load, not in the score", "Other answers to unscored cases", "suspect",
		"Weakest features Numbers with fractions 1 fail of 1", "Trend 80% 20%", "They disagree on 1 case", "I026")
	wantText(t, files, "driver/"+quillRuntime+".html", "float-format",
		"Expected ?> You hand over 2.5 coins and pass. but got ?> You hand over 2,5", "Known failure",
		"That case passes on ref 1.2 runtime", "Bug report", "Wrong output on `float-format`",
		"```diff", "-?> You hand over 2.5 coins")
	if text := pageText(files["driver/"+quillRuntime+".html"]); strings.Contains(text, "compiler-bug") {
		t.Error("a runtime's page lists a compiler's failure")
	}
	text := pageText(files["driver/"+refRuntime+".html"])
	if !strings.Contains(text, "Blame is undecided") || strings.Contains(text, "Bug report") {
		t.Error("a save that another runtime wrote is reported as the loader's bug")
	}
	wantText(t, files, "driver/absent_v3_runtime.html", "Unavailable java is not on PATH")
}

func TestScoresNeverLookBetterThanTheyAre(t *testing.T) {
	for _, test := range []struct {
		score                  result.Score
		partial                bool
		percent, value, colour string
	}{
		{result.Score{}, false, "–", "0/0", badgeGrey},
		{result.Score{Unsupported: 9}, false, "–", "0/0", badgeGrey},
		{result.Score{Undecided: 2}, false, "–", "0/0, 2 undecided", badgeRed},
		{result.Score{Passed: 5, Blocked: 1}, false, "100%", "5/5", badgeGreen},
		{result.Score{Passed: 5}, true, "100%", "5/5, partial run", badgeGrey},
		{result.Score{Passed: 9999, Failed: 1}, false, "99.9%", "9999/10000", badgeOlive},
		{result.Score{Passed: 8, Undecided: 2}, false, "80.0–100%", "8/8, 2 undecided", badgeAmber},
	} {
		d := &driver{Driver: &result.Driver{Name: "d"}, Score: score{Score: test.score}}
		value, colour := badgeValue(d, test.partial)
		if d.Score.Percent() != test.percent || value != test.value || colour != test.colour {
			t.Errorf("%+v reads %s, with the badge %s in %s", test.score, d.Score.Percent(), value, colour)
		}
	}
}

func TestSameResultsGiveSameSite(t *testing.T) {
	for _, run := range []*result.Run{sampleRun(), largeRun(60, 2, 4, 2, 5)} {
		var stored bytes.Buffer
		if err := run.Write(&stored); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), result.FileName)
		if err := os.WriteFile(path, stored.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
		reread, err := result.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		first := render(t, run)
		for range 3 {
			if !maps.Equal(first, render(t, reread)) {
				t.Fatal("the sites differ")
			}
		}
	}
}

func TestRenderErrors(t *testing.T) {
	full := errors.New("disk full")
	sample := sampleRun()
	if err := Render(sample, cause.Find(sample), func(string, []byte) error { return full }); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	twice, stranger := sampleRun(), sampleRun()
	twice.Cases[1].Name = twice.Cases[0].Name
	stranger.Cases[0].Results[0].Runtime = "stranger"
	for want, run := range map[string]*result.Run{"two cases named": twice, "not among the drivers": stranger} {
		err := Render(run, cause.Find(run), func(string, []byte) error { return nil })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
