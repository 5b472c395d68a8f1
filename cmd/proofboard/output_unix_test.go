//go:build unix

package main

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

// tree returns every file below a folder of the project.
func (p *project) tree(dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(p.path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = p.read(dir + "/" + name)
		}
		return err
	})
	return files
}

// background is a proofboard that is still running.
type background struct {
	*exec.Cmd
	mu     sync.Mutex
	stderr strings.Builder
	read   chan struct{}
}

func (p *project) start(args ...string) *background {
	b := &background{Cmd: p.command("proofboard", args...), read: make(chan struct{})}
	pipe, err := b.StderrPipe()
	if err == nil {
		err = b.Start()
	}
	if err != nil {
		p.Fatal(err)
	}
	p.Cleanup(func() { b.stop(syscall.SIGTERM) })
	go func() {
		defer close(b.read)
		for lines := bufio.NewScanner(pipe); lines.Scan(); {
			b.mu.Lock()
			b.stderr.WriteString(lines.Text() + "\n")
			b.mu.Unlock()
		}
	}()
	return b
}

func (b *background) said() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.stderr.String()
}

func (b *background) stop(signal os.Signal) int {
	_ = b.Process.Signal(signal)
	<-b.read
	return exitCode(b.Wait())
}

// url waits for the server, and returns its address.
func (b *background) url(t *testing.T) string {
	eventually(t, "it serves", func() bool {
		return strings.Contains(b.said(), " until Ctrl-C") && strings.Contains(b.said(), "http://")
	})
	_, address, _ := strings.Cut(b.said(), "http://")
	return "http://" + strings.Fields(address)[0]
}

func get(t *testing.T, url string) (int, string) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(body)
}

func TestAnInterruptedRunLeavesTheLastReport(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		p := fakeProject(t, "right", "ignore-term")
		p.expect(0, "work_runtime", "--examples", "right")
		before := p.tree("out")
		running := p.start("shot_runtime", "work_runtime", "--timeout", "60", "--history", "history", "--junit",
			"junit.xml")
		eventually(t, "a driver runs", func() bool { return p.processes() > 2 })
		if code := running.stop(signal); code != exitInterrupted {
			t.Errorf("the exit code is %d\n%s", code, running.said())
		}
		_, err := os.Stat(p.path("junit.xml"))
		if !maps.Equal(before, p.tree("out")) || len(p.tree("history")) > 0 || err == nil {
			t.Error("the interrupted run wrote something")
		}
		p.checkNothingLeft()
	}
}

func TestAFullDiskLeavesTheLastReport(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right", "long")
	p.expect(0, "work_runtime", "--examples", "right")
	before := p.tree("out")
	// A limit on file size fails a write midway, as a full disk does.
	out, err := p.command("sh", "-c", "ulimit -f 40; exec proofboard work_runtime").CombinedOutput()
	if exitCode(err) != 3 || strings.Contains(string(out), "passed") || !maps.Equal(before, p.tree("out")) {
		t.Errorf("want exit code 3, no result and the old report; got %v\n%s", err, out)
	}
}

func TestTheServerGivesOutOnlyTheSite(t *testing.T) {
	t.Parallel()
	p := fakeProject(t, "right")
	p.expect(0, "work_runtime")
	p.write("secret.txt", "secret")
	p.write("out/notes.txt", "secret")
	running := p.start("work_runtime", "--serve", "0")
	url := running.url(t)
	status, page := get(t, url)
	if status != http.StatusOK || page != p.read("out/index.html") || !strings.HasPrefix(url, "http://localhost:") {
		t.Errorf("%s answers %d, or is not the site", url, status)
	}
	_ = os.Remove(p.path("out/summary.json"))
	_ = os.Symlink("../secret.txt", p.path("out/summary.json"))
	for _, path := range []string{"/notes.txt", "/../secret.txt", "/%2e%2e/secret.txt", "/summary.json", "/assets/",
		"/_proofboard/reload.js"} {
		if status, _ := get(t, url+path); status != http.StatusNotFound {
			t.Errorf("%s answers %d", path, status)
		}
	}
	if code := running.stop(os.Interrupt); code != 0 {
		t.Errorf("the exit code is %d, want the run's", code)
	}
}

func TestATakenPortIsNamedBeforeAnythingRuns(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	port := fmt.Sprint(taken.Addr().(*net.TCPAddr).Port)
	p := fakeProject(t, "right")
	contains(t, p.expect(3, "--serve", port, "work_runtime").stderr, "port "+port)
	if p.processes() > 0 {
		t.Error("a driver was started")
	}
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = "<script>alert(1)\x1b[2J`|&\""
	p := fakeProject(t, "markup", "environment")
	if err := os.Rename(p.path("bytecode/markup"), p.path("bytecode/"+markup)); err != nil {
		t.Fatal(err)
	}
	p.write("bytecode/"+markup+"/metadata.json",
		`{"oneLineDescription": "<script>alert(1)", "tags": ["<script>alert(1)"], "context": ["javascript:alert(1)"]}`)
	p.write("drivers/"+markup+"_runtime_driver",
		"#!/bin/sh\necho '<script>alert(1)' >&2; exec fakedriver one-shot runtime \"$@\"")
	p.env = append(p.env, "API_TOKEN=s3cr3t-t0k3n", "HOME="+p.temp+"-home", "GITHUB_ACTIONS=true",
		"GITHUB_WORKSPACE="+p.dir, "GITHUB_STEP_SUMMARY="+p.path("step.md"))
	e := p.expect(1, markup+"_runtime", "work_runtime", "--junit", "junit.xml", "--markdown", "report.md")

	for name, text := range p.tree("out") {
		if (strings.HasSuffix(name, ".html") || strings.HasSuffix(name, ".svg")) && (strings.Contains(text,
			"<script>alert") || strings.Contains(text, `href="javascript:`) || strings.Contains(text, "\x1b")) {
			t.Errorf("%s holds live markup", name)
		}
		if strings.Contains(text, "s3cr3t") || strings.Contains(text, p.temp) || strings.Contains(text, p.dir) {
			t.Errorf("%s holds an environment value or a path of this machine", name)
		}
	}
	for _, line := range strings.Split(e.stderr, "\n") {
		if strings.Contains(line, "\x1b") || !strings.HasPrefix(line, "::error ") &&
			(strings.Contains(line, "##[") || strings.HasPrefix(strings.TrimSpace(line), "::")) {
			t.Errorf("the terminal would obey %q", line)
		}
	}
	contains(t, e.stderr, "::error file=bytecode/environment/bytecode.json,line=1,title=environment::wrong output on ")
	var junit struct {
		Failures int `xml:"failures,attr"`
	}
	if err := xml.Unmarshal([]byte(p.read("junit.xml")), &junit); err != nil || junit.Failures != 4 {
		t.Errorf("the JUnit file has %d failures: %v", junit.Failures, err)
	}
	var html strings.Builder
	err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(p.read("report.md")), &html)
	if err != nil || strings.Contains(html.String(), "raw HTML omitted") {
		t.Errorf("the Markdown holds live markup: %v\n%s", err, p.read("report.md"))
	}
	if p.read("step.md") != p.read("report.md") {
		t.Error("the step summary is not the Markdown report")
	}
}
