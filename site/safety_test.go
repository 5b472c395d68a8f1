package site

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markdown"
)

// markupText would show as an element, an attribute or a raw control character wherever it was not escaped.
const markupText = "\"'></pre></title><planted planted=\"1\">&lt;\x1b[31m\x00\xff\u202e\u2028```\n]]>{{.}}"

// hostileRun is sampleRun with markupText in every text, and links that a browser must not be offered.
func hostileRun() *result.Run {
	run := sampleRun()
	plant := func(texts ...*string) {
		for _, text := range texts {
			if *text != "" {
				*text += markupText
			}
		}
	}
	run.Scope = result.Scope{
		Sources: []string{markupText}, DriverDirs: []string{markupText}, Filter: markupText, Exploration: markupText,
		Checks: run.Scope.Checks,
	}
	plant(&run.Tool, &run.Machines[0], &run.Invalid[0].File, &run.Invalid[0].Message)
	for i := range run.Suites {
		s := &run.Suites[i]
		plant(&s.Name, &s.Title)
		for j := range s.Features {
			plant(&s.Features[j].Tag, &s.Features[j].Title, &s.Features[j].Group)
		}
	}
	for i := range run.Drivers {
		d := &run.Drivers[i]
		d.Toolchain = markupText
		plant(&d.Name, &d.Implementation, &d.Suite, &d.Version, &d.Language, &d.Unavailable)
		d.Homepage = "javascript:planted()"
		d.Issues = `https://example.org/"planted="1`
		d.Capabilities = []string{markupText}
	}
	for i := range run.History.Changes {
		plant(&run.History.Changes[i].Case, &run.History.Changes[i].Driver)
		run.History.Changes[i].Note = markupText
	}
	for _, c := range run.Cases {
		c.Name = "../" + c.Name
		c.Script = markupText
		c.RecordedBy = markupText
		c.Tags = append(c.Tags, "tag")
		c.Links = []string{
			"javascript:planted()", "//example.org/", "data:text/html,planted", `https://example.org/"><planted>`,
		}
		c.Description = "![image](https://example.org/planted.png) [link](javascript:planted()) " +
			"<javascript:planted()> &#x202e; "
		plant(&c.Name, &c.Suite, &c.Path, &c.Description, &c.Unscored, &c.Macros, &c.Tags[0], (*string)(&c.Input),
			(*string)(&c.Expected))
		for i := range c.Files {
			c.Files[i].Name, c.Files[i].Text = markupText+c.Files[i].Name, c.Files[i].Text+markupText
		}
		for i := range c.Steps {
			c.Steps[i].User = markupText
			plant(&c.Steps[i].Text)
			for j := range c.Steps[i].Expected {
				plant(&c.Steps[i].Expected[j])
			}
		}
		for i := range c.Bytecode {
			c.Bytecode[i] += markupText
		}
		for i := range c.Outcomes {
			o := &c.Outcomes[i]
			plant(&o.Message, &o.Exit, (*string)(&o.Output), (*string)(&o.Log))
			for j := range o.Steps {
				plant((*string)(&o.Steps[j].Text))
			}
		}
		for i := range c.Results {
			r := &c.Results[i]
			plant(&r.Compiler, &r.Runtime, &r.Saver)
			r.Known = &result.Known{Reason: markupText, Issue: "javascript:planted()"}
		}
	}
	return run
}

func TestTextStaysText(t *testing.T) {
	files := render(t, hostileRun())
	checkLinks(t, files)
	live := regexp.MustCompile(`<planted|<[^<>]*planted="`)
	for name, text := range files {
		if !fs.ValidPath(name) || strings.ContainsAny(name, `\:*?"<>|#% `) {
			t.Errorf("%q is not a safe file name", name)
		}
		if !strings.HasSuffix(name, ".html") && !strings.HasSuffix(name, ".svg") {
			continue
		}
		if found := live.FindString(text); found != "" {
			t.Errorf("%s has live markup: %s", name, found)
		}
		if plain := strings.ReplaceAll(text, "\t", ""); !utf8.ValidString(text) || diff.Visible(plain) != plain {
			before, invisible, _ := diff.CutInvisible(plain)
			t.Errorf("%s has a raw %s after %q", name, invisible, before[max(len(before)-80, 0):])
		}
		if strings.HasSuffix(name, ".svg") {
			checkXML(t, name, text)
		}
	}
	page := files[CasePath("../float-format"+markupText)]
	if !strings.Contains(page, `&lt;planted planted="1"&gt;&amp;lt;<span class=invisible>ESC</span>`) {
		t.Error("the planted text is not shown as it was written")
	}
}

func checkXML(t *testing.T, name, text string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
}

func TestNamesNeverCollide(t *testing.T) {
	names := []string{
		"a", "A", "ab", "aB", "Ab", "a b", "a-b", "a/b", `a\b`, "a#b", "a~1", "a.b", "A.b", "a.b#c", "a.b#C", "a.b~c",
		"a.b#1", "a~page2",
		"é", "e\u0301", "É", "K", "\u212a", "k", "\xff", "\xfe", ".", "..", "../index", "/", ".hidden", "index", "con",
		"CON", "nul.txt", "com1",
		strings.Repeat("x", 300), strings.Repeat("x", 301), strings.Repeat("X", maxSlug),
	}
	run := newRun()
	for _, name := range names {
		run.Drivers = append(run.Drivers, result.Driver{Name: name, Suite: "rivescript", Role: result.Interpreter})
		c := chatCase(name)
		play(c, result.Key{Runtime: name}, pass)
		run.Cases = append(run.Cases, c)
	}
	files := render(t, run)
	checkLinks(t, files)
	usable := regexp.MustCompile(`^([a-z]+/)?[\w~+-][\w~+.-]{0,150}$`)
	device := regexp.MustCompile(`(?i)(^|/)(con|nul|com1)\.`)
	for name := range files {
		if name != ".nojekyll" && (!usable.MatchString(name) || device.MatchString(name)) {
			t.Errorf("%q is not a usable file name everywhere", name)
		}
	}
}

func TestPathsAreReadable(t *testing.T) {
	for name, want := range map[string]string{
		"glue-in-choice": "case/glue-in-choice.html", "I026": "case/I026~1.html",
		"replies.yml#redirects": "case/replies.yml~redirects.html",
	} {
		if got := CasePath(name); got != want {
			t.Errorf("CasePath(%q) = %q, want %q", name, got, want)
		}
	}
	for _, name := range []string{"inklecate_v0.9.0+", "MyInk_v1.0_runtime"} {
		if got := badgePath(name, []result.Driver{{Name: name}}); got != name+".svg" {
			t.Errorf("the badge of %s is %s", name, got)
		}
	}
}

// TestCommandSurvivesTheShell has a real shell split the command, and checks that the pattern selects one name.
func TestCommandSurvivesTheShell(t *testing.T) {
	bash := need(t, "bash")
	for _, text := range []string{"plain", "a.yml#b", "it's $(echo) `x` \"y\" *;!", "é\\", "tab\there\n\x1b\xff\u202e"} {
		b := &board{Run: &result.Run{Scope: result.Scope{Sources: []string{text}, DriverDirs: []string{"my drivers"}}}}
		c := &testCase{Case: &result.Case{Name: text, Macros: "perl", Outcomes: []result.Outcome{pass}}}
		command := b.command(c, result.Result{
			Key: result.Key{Compiler: "-c", Saver: "s", Runtime: "r", Check: result.CrossSave},
		})
		if !isVisible(command) {
			t.Errorf("%q cannot be copied from a page", command)
		}
		out, err := exec.CommandContext(t.Context(), bash, "-c", `proofboard() { printf '%s\0' "$@"; }; `+command).Output()
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		args := strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
		want := []string{
			"--out", "out-rerun", "--cases", text, "--examples", args[5], "--drivers", "my drivers",
			"--cross-save", "--allow-macros", "--", "-c", "s", "r",
		}
		if !slices.Equal(args, want) {
			t.Errorf("%s\ngives %q", command, args)
		}
		pattern := regexp.MustCompile("^(?:" + args[5] + ")")
		if !pattern.MatchString(text) || pattern.MatchString(text+"2") {
			t.Errorf("%s does not select just %q", args[5], text)
		}
	}
}

func TestBugReportKeepsTextInCode(t *testing.T) {
	b, err := newBoard(hostileRun())
	if err != nil {
		t.Fatal(err)
	}
	code := regexp.MustCompile(`(?s)<code.*?</code>| id="[^"]*"`)
	for _, c := range b.cases {
		for i := range c.Results {
			if found := b.bugReport(c, i); found != nil {
				found.Cause = b.causes().OfResult(c.Case, i)
				found.AlsoFailing = []finding{{Case: c}}
				report, err := found.Markdown()
				if err != nil {
					t.Fatal(err)
				}
				page := markdown.Manual([]byte(report), func(string) string { return "" })
				prose := code.ReplaceAllString(string(page.Body), "")
				if strings.Contains(prose, "planted") || !strings.Contains(prose, "To reproduce") {
					t.Fatalf("text left its code block:\n%s", prose)
				}
			}
		}
	}
}
