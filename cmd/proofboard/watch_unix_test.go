//go:build unix

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestWatch(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right", "wrong", "forgiven")
	p.write("library/code.txt", "one")
	p.write("drivers/work/driver.yml", fakeManifests["drivers/work/driver.yml"]+"watch: [../../library]\n")
	running := p.start("shot_runtime", "work_runtime", "--watch", "--serve", "0", "--jobs", "1")
	url := running.url(t)
	eventually(t, "it watches", func() bool { return strings.Contains(running.said(), "Watching") })
	// after makes an edit, and returns what the round that it caused said, and how many processes it started.
	after := func(edit func()) (string, int) {
		said, started := len(running.said()), p.processes()
		edit()
		eventually(t, "it has rerun", func() bool { return strings.Contains(running.said()[said:], "Watching") })
		return running.said()[said:], p.processes() - started
	}

	_, page := get(t, url)
	changes := regexp.MustCompile(`data-changes="(.*?)"`).FindStringSubmatch(page)
	if changes == nil || strings.Contains(p.read("out/index.html"), "_proofboard") {
		t.Fatal("the served page must reload, and the page on disk must not")
	}
	said, started := after(func() { p.write("bytecode/wrong/transcript.txt", "Wrong.\n") })
	if contains(t, said, "Rerunning 1 case."); started != 1 || p.results("out").Tally()[result.Success] != 6 {
		t.Errorf("an edit started %d processes and gave %v, want only the one-shot's, and 6 passes", started,
			p.results("out").Tally())
	}
	get(t, url+changes[1]) // This returns only for a page that is out of date.

	said, _ = after(func() { p.write("bytecode/right/metadata.json", `{"tags": [`) })
	contains(t, said, "invalid case bytecode/right/metadata.json:1")
	after(func() { p.write("bytecode/right/metadata.json", `{}`) })
	after(func() { p.write("bytecode/wrong/transcript.txt", "Neither.\n") })

	said, started = after(func() { p.write("library/code.txt", "two") })
	contains(t, said, "Rerunning 3 cases.", "Of 1 case that failed, 0 now pass.")
	if started != 1 || p.results("out").Tally().Total() != 6 {
		t.Errorf("a changed driver started %d processes and gave %v, want one fresh worker, and 6 results", started,
			p.results("out").Tally())
	}

	after(func() { _ = os.Rename(p.path("bytecode/wrong"), p.path("bytecode/.wrong")) })
	if tally := p.results("out").Tally(); tally[result.Success] != 4 || tally.Total() != 4 {
		t.Errorf("without the failing case, the results are %v", tally)
	}
	if code := running.stop(os.Interrupt); code != 0 {
		t.Errorf("the exit code is %d", code)
	}
	p.checkNothingLeft()
}
