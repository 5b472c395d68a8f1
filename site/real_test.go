package site

import (
	"cmp"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

// realArguments give a board with every kind of failure, on which a rerun is quick.
// Set PROOFBOARD_TEST_BOARD to other arguments, such as "--save-load --allow-macros", to follow a whole board.
const realArguments = "--save-load " +
	"--examples api-[e-l]|api-async|api-no-|api-patch|warning|fallback-[il]|" +
	"choice-t|error|.*save|text-[bc]|.*byte-order|[u-w].*yml|random " +
	"inkjs_v2.1.0 inkjs_v2.1.0_runtime inkjs_v2.4.0_runtime rivescript-go_v0.4.0 rivescript-js_v2.2.1"

// realFolder holds the program and the board that it wrote.
var realFolder string

func TestMain(m *testing.M) {
	var err error
	if realFolder, err = os.MkdirTemp("", "proofboard-site-"); err != nil {
		panic(err)
	}
	code := m.Run()
	_ = os.RemoveAll(realFolder)
	os.Exit(code)
}

var runReal = sync.OnceValues(func() (*result.Run, error) {
	build := exec.Command("go", "build", "-o", realFolder, "../cmd/proofboard")
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, out)
	}
	board := realArguments
	if _, err := exec.LookPath("mvn"); err == nil || os.Getenv("CI") == "true" {
		board += " blade-ink_v1.2.0_runtime" // It fails save checks.
	}
	arguments := strings.Fields("--exit-zero --timeout 5 " + cmp.Or(os.Getenv("PROOFBOARD_TEST_BOARD"), board))
	run := exec.Command(filepath.Join(realFolder, "proofboard"), arguments...)
	run.Dir = realFolder
	run.Env = append(os.Environ(), "GITHUB_ACTIONS=")
	if out, err := run.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, out)
	}
	return result.Read(filepath.Join(realFolder, "out", result.FileName))
})

// realRun is bundled cases on real implementations.
func realRun(t *testing.T) *result.Run {
	t.Helper()
	if testing.Short() {
		t.Skip("runs real drivers")
	}
	need(t, "go")
	need(t, "node")
	need(t, "npm")
	run, err := runReal()
	if err != nil {
		t.Fatal(err)
	}
	return run
}

var copyable = regexp.MustCompile(`(?s)<pre class="copy">(.*?)</pre>`)

// copied returns what the Copy buttons give within the result that a link to an id on a case page opens.
func copied(page, id string) []string {
	for entry := range strings.SplitSeq(html.UnescapeString(strings.ReplaceAll(page, "&lt;", "\x00")), "\n<details id=") {
		if !strings.HasPrefix(entry, `"`+id+`"`) && !strings.Contains(entry, ` id="`+id+`"`) {
			continue
		}
		var texts []string
		for _, block := range copyable.FindAllStringSubmatch(entry, -1) {
			texts = append(texts, strings.ReplaceAll(anyTag.ReplaceAllString(block[1], ""), "\x00", "<"))
		}
		return texts
	}
	return nil
}

// TestWhatIsCopiedReproducesTheFailure follows each link to a failure, and pastes the command and the report there.
func TestWhatIsCopiedReproducesTheFailure(t *testing.T) {
	need(t, "sh")
	run := realRun(t)
	files := render(t, run)
	b, err := newBoard(run)
	if err != nil {
		t.Fatal(err)
	}
	failures := 0
	for _, c := range b.cases {
		for i, r := range c.Results {
			if !b.showsBug(c, i) {
				continue
			}
			failures++
			id := b.culprit(c, i).anchor()
			if r.Check != "" {
				id = b.resultAnchor(r.Key)
			}
			t.Run(c.Name+" on "+r.String(), func(t *testing.T) {
				t.Parallel()
				texts := copied(files[c.Page], id)
				if len(texts) != 2 {
					t.Fatalf("#%s opens %q, and not a command and a report", id, texts)
				}
				wantFailure(t, t.TempDir(), texts[0], c, r)
				dir := t.TempDir()
				wantFailure(t, dir, followReport(t, dir, texts[1]), c, r)
			})
		}
	}
	if failures < 20 {
		t.Errorf("the board has only %d failures", failures)
	}
}

var reportBlock = regexp.MustCompile("(?m)^(File `([^`]+)`|To reproduce)(.*):\n\n(```+)\\w+\n")

// followReport does what a report says to do with its files, and returns its command.
func followReport(t *testing.T, dir, report string) (command string) {
	t.Helper()
	folder := filepath.Join(dir, exampleFolder)
	writeFile(t, filepath.Join(folder, ".keep"), "")
	for _, at := range reportBlock.FindAllStringSubmatchIndex(report, -1) {
		remark := report[at[6]:at[7]]
		text, _, _ := strings.Cut(report[at[1]:], "\n"+report[at[8]:at[9]]+"\n")
		switch {
		case at[4] < 0:
			command = text
		case strings.Contains(remark, "this command writes it"):
			if out, err := shell(t, folder, text); err != nil {
				t.Fatalf("%s: %v\n%s", text, err, out)
			}
		case strings.Contains(remark, "no final newline"), strings.Contains(remark, "empty"):
			writeFile(t, filepath.Join(folder, report[at[4]:at[5]]), text)
		default:
			writeFile(t, filepath.Join(folder, report[at[4]:at[5]]), text+"\n")
		}
	}
	if !strings.Contains(command, "--cases "+exampleFolder) && !strings.Contains(report, ", cut short") {
		t.Fatalf("the report has no example of its own:\n%s", report)
	}
	return command
}

func shell(t *testing.T, dir, command string) ([]byte, error) {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GITHUB_ACTIONS=", "PATH="+realFolder+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd.CombinedOutput()
}

// wantFailure runs a command, and checks that it plays one case, which fails as a result did.
func wantFailure(t *testing.T, dir, command string, c *testCase, want result.Result) {
	t.Helper()
	if c.OutcomeOf(want).Status == result.Timeout {
		command += " --timeout 5"
	}
	out, err := shell(t, dir, command)
	run, readErr := result.Read(filepath.Join(dir, rerunFolder, result.FileName))
	if err == nil || readErr != nil || len(run.Cases) != 1 {
		t.Fatalf("%s: %v, %v\n%s", command, err, readErr, out)
	}
	again := run.Cases[0]
	for _, r := range again.Results {
		sameDrivers := r.Runtime == want.Runtime && (r.Compiler == want.Compiler || r.Compiler == "" || r.Check != "")
		if sameDrivers && r.Check == want.Check && again.Signature(again.OutcomeOf(r)) == c.Signature(c.OutcomeOf(want)) {
			return
		}
	}
	t.Errorf("%s\ngives %+v\nwant  %+v", command, again.Outcomes, *c.OutcomeOf(want))
}
