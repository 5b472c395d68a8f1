//go:build unix

package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// checkUnpublished fails if a file below dir holds any of these texts.
func (p *project) checkUnpublished(dir string, texts ...string) {
	p.Helper()
	files := p.tree(dir)
	if len(files) == 0 {
		p.Fatalf("%s is empty", dir)
	}
	for name, content := range files {
		for _, text := range texts {
			if strings.Contains(content, text) {
				p.Errorf("%s holds %s", name, text)
			}
		}
	}
}

func TestNoFormOfASecretIsPublished(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right")
	p.env = append(p.env, "KEY=QZQZ\"é\nWVWV\\", "TOKEN=JXJXJXJX-0123456789", "BUILD=KYKYKYKY")
	// The key is escaped, and the log is cut in the middle of the token.
	const crash = `printf '%-8182s%s%20000s\n%s\n' 'QZQZ\"\u00e9\nWVWV\\' "$TOKEN" '' end; exit`
	p.addShellWorker(shellWorker("1.0+$BUILD", crash))
	p.expect(2, "sh_runtime", "--junit", "out/junit.xml", "--markdown", "out/report.md")
	p.checkUnpublished("out", "QZQZ", "WVWV", "JXJX", "KYKY")
	contains(t, p.read("out/results.json"), "$KEY", "1.0+$BUILD", "bytes left out")
}

func TestAnExplorationPublishesNoSecretAndNoPath(t *testing.T) {
	t.Parallel()
	for _, script := range []string{`echo "$TOKEN in $PWD" >&2; exit 1`, `echo "$TOKEN in $PWD"`} {
		p := fakeProject(t)
		p.env = append(p.env, "TOKEN=JXJXJXJX-0123456789")
		p.write("story.json", `{"inkVersion":21,"root":[["^Right.","\n","done",null],"done",null],"listDefs":{}}`)
		p.addShellScript(script)
		// The fake runtime reports no coverage, so the exploration is published but not trusted.
		p.expect(3, "explore", "story.json", "sh_runtime", "work_runtime", "--markdown", "out/report.md")
		p.checkUnpublished("out", "JXJX", p.dir)
		contains(t, p.read("out/results.json"), "$TOKEN in ")
	}
}

func TestABotsCrashPublishesNoSecret(t *testing.T) {
	t.Parallel()
	// Each step is answered, up to the first message.
	const script = `printf '\036{"protocol":1}\n'
frame() { printf '\036{"id":%d,"event":"%s"}\n' "$id" "$1"; }
while read -r request; do
	id=$((id + 1))
	for step in $(printf %s "$request" | grep -o '"do":"[a-z_]*'); do
		case $step in *input) echo "bad $TOKEN"; exit 1;; esac
		frame ok
	done
	frame done
done`
	p := newProject(t, map[string]string{
		"bot.rive": "+ hi\n- Hello.\n", "drivers/sh/run.sh": script,
		"drivers/sh/driver.yml": `{name: sh, suite: rivescript, roles: [interpreter], run: [sh, "{source}/run.sh"]}`,
	})
	p.env = append(p.env, "TOKEN=JXJXJXJX-0123456789")
	p.expect(0, "explore", "bot.rive", "sh", builtIn, "--baseline", "gate/known.yml", "--update-baseline")
	p.checkUnpublished("out", "JXJX")
	contains(t, p.read("gate/known.yml"), "bad $TOKEN")
}

func TestNoPathOfThisMachineIsPublished(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{
		"real/work/.keep": "", "real/x/a/bytecode.json": fakeBytecode("right"), "real/x/a/transcript.txt": "Right.\n",
		"real/x/broken/story.ink":      "",
		"real/tools/sh_runtime_driver": "#!/bin/sh\n" + `echo "$0 $PWD $(pwd -P)/$1" >&2; exit 1`,
	})
	p.link("real/work", "link")
	top := filepath.Base(filepath.Dir(p.dir))
	for _, dir := range []string{"real/work", "link"} {
		p.bash(dir, `PWD="$HERE" proofboard sh_runtime --cases ../x --drivers "$TOOLS" || [ $? = 3 ]`,
			"HERE="+p.path(dir), "TOOLS="+p.path("real/tools"))
		p.checkUnpublished("real/work/out", top)
		if scope := p.results("real/work/out").Scope; scope.Sources[0] != "../x" || scope.DriverDirs[0] != "../tools" {
			t.Errorf("from %s, the scope is %+v", dir, scope)
		}
	}
}

func TestAnnotationsNameOnlyFilesOfTheRepository(t *testing.T) {
	t.Parallel()
	failing := strings.Replace(greetings, "reply: Café.", "reply: Tea.", 1)
	p := newProject(t, map[string]string{
		"outside.yml": failing, "work/mine/.git": "", "work/mine/tests/own.yml": failing,
		"work/mine/half/story.ink": "", "work/other/.git": "", "work/other/other.yml": failing,
	})
	const command = "proofboard " + builtIn + " work --drivers ../../drivers --cases tests --cases half " +
		"--cases ../other --cases ../../outside.yml || true"
	p.write("drivers/work/driver.yml", fakeManifests["drivers/work/driver.yml"])
	out := p.bash("work/mine", command, "GITHUB_ACTIONS=true", "GITHUB_WORKSPACE="+p.path("work"), "GITHUB_STEP_SUMMARY=")
	files := regexp.MustCompile(`file=[^,]*`).FindAllString(out, -1)
	if !slices.Equal(files, []string{"file=tests/own.yml"}) || strings.Count(out, "::error ") != 4 {
		t.Errorf("want 4 annotations, and one with a file:\n%s", out)
	}
}

func TestJUnitClassNamesHaveNoDots(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{"a.yml": greetings})
	p.expect(0, builtIn, "--cases", "a.yml", "--junit", "junit.xml")
	var junit struct {
		Case struct {
			Class string `xml:"classname,attr"`
		} `xml:"testsuite>testcase"`
	}
	err := xml.Unmarshal([]byte(p.read("junit.xml")), &junit)
	if err != nil || junit.Case.Class != "rivescript-go_v0_4_0" {
		t.Errorf("the class is %q (%v)", junit.Case.Class, err)
	}
}

func TestTheActionKeepsTheCallersGo(t *testing.T) {
	t.Parallel()
	skipFor(t, lacking("bash"))
	script := scripts(t, "action.yml")["go"]
	for fake, want := range map[string]string{
		"echo go version go1.21.0 linux/amd64": "",
		"echo go version go1.20.3 linux/amd64": "install=true\nrestore=1.20.3\n",
		"exit 127":                             "install=true\n",
	} {
		p := newProject(t, map[string]string{"output": "", "bin/go": "#!/bin/sh\n" + fake})
		if err := os.Chmod(p.path("bin/go"), 0o755); err != nil {
			t.Fatal(err)
		}
		p.bash(".", script, "PATH="+p.path("bin"), "RUNNER_TEMP="+p.temp, "GITHUB_OUTPUT="+p.path("output"))
		if got := p.read("output"); got != want {
			t.Errorf("%s gives %q, want %q", fake, got, want)
		}
	}
}
