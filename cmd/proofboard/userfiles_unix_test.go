//go:build unix

package main

import (
	"os"
	"strings"
	"testing"
	"time"
)

// shell runs a command line, for its redirections, and returns the exit code.
func (p *project) shell(line string) int { return exitCode(p.command("sh", "-c", line).Run()) }

func TestAReportOnStdoutAddsToTheFileBehindIt(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{"a.yml": greetings, "notes.md": "My notes.\n"})
	run := "proofboard --cases a.yml " + builtIn
	p.shell(run + " --markdown /dev/stdout >> notes.md")
	p.shell(run + " --junit /dev/fd/3 3>> notes.md")
	notes := p.read("notes.md")
	contains(t, notes, "My notes.\n## Proofboard", " passed\n<?xml")
}

func TestAFullStdoutIsNoSuccess(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("needs /dev/full")
	}
	p := newProject(t, map[string]string{"a.yml": greetings})
	run := "--cases a.yml " + builtIn + " --baseline known.yml --update-baseline"
	for _, args := range []string{run, "compare out out", "--list-drivers", "--help", "--version"} {
		if code := p.shell("proofboard " + args + " > /dev/full"); code != 3 {
			t.Errorf("%s exits with %d", args, code)
		}
	}
	if _, err := os.Stat(p.path("known.yml")); err == nil {
		t.Error("the baseline was written")
	}
}

func TestRecordKeepsAnEditMadeWhileItPlays(t *testing.T) {
	t.Parallel()
	const test = `a: {tests: [{source: "+ a\n- A."}, {input: a}]}` + "\n"
	p := newProject(t, map[string]string{
		"a.yml": test,
		"drivers/late/driver.yml": "name: late\nsuite: rivescript\nroles: [interpreter]\n" +
			`run: [sh, -c, "touch started; until [ -e edited ]; do sleep 0.01; done; exec proofboard worker"]`,
	})
	recording := make(chan ended)
	go func() { recording <- p.run("record", "a.yml", "late") }()
	for p.shell("[ -e started ]") != 0 {
		time.Sleep(10 * time.Millisecond)
	}
	p.write("a.yml", test+"# An edit.\n")
	p.write("edited", "")
	e := <-recording
	if e.code != 3 || !strings.Contains(e.stderr, "edited while it played") || p.read("a.yml") != test+"# An edit.\n" {
		t.Errorf("record gave %+v, and left\n%s", e, p.read("a.yml"))
	}
}
