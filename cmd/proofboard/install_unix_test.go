//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func installable(t *testing.T, manifest string) *project {
	p := fakeProject(t, "right")
	p.env = append(p.env, "PROOFBOARD_CACHE="+p.path("cache"))
	p.write("drivers/mine/driver.yml", "name: mine\nsuite: ink\nroles: [runtime]\nkind: one-shot\n"+manifest)
	return p
}

func TestTwoRunsInstallAtOnce(t *testing.T) {
	t.Parallel()
	// Each install waits for the other to have begun.
	p := installable(t, `
install: [[sh, -c, 'touch {source}/.$$; until [ $(ls -A {source} | wc -l) -gt 2 ]; do sleep 0.05; done;
  echo "echo Right." > run']]
run: [sh, "{dir}/run"]`)
	var runs sync.WaitGroup
	for _, out := range []string{"a", "b"} {
		runs.Go(func() {
			if e := p.run("mine_runtime", "--out", out); e.code != 0 {
				t.Errorf("the exit code is %d\n%s", e.code, e.stderr)
			}
		})
	}
	runs.Wait()
	if installs, _ := os.ReadDir(p.path("cache")); len(installs) != 1 {
		t.Errorf("the cache holds %v", installs)
	}
}

func TestAnInterruptedInstallIsNotTakenForAFinishedOne(t *testing.T) {
	t.Parallel()
	p := installable(t, `
install: [[sh, -c, 'echo "echo Half." > run; [ -e {source}/.again ] || { touch {source}/.again; exec sleep 60; };
  echo "echo Right." > run']]
run: [sh, "{dir}/run"]`)
	running := p.start("install", "mine_runtime")
	eventually(t, "it installs", func() bool { _, err := os.Stat(p.path("drivers/mine/.again")); return err == nil })
	running.stop(syscall.SIGKILL)
	contains(t, p.expect(0, "mine_runtime").stderr, "Installing mine")
	if e := p.expect(0, "mine_runtime"); strings.Contains(e.stderr, "Installing") {
		t.Error("it was installed twice")
	}
}

func TestAFailedInstallShowsTheClientsError(t *testing.T) {
	t.Parallel()
	p := installable(t, "install: [[sh, -c, 'echo no such $0; exit 4', package]]\nrun: [\"true\"]")
	contains(t, p.expect(3, "install", "mine_runtime").stderr, "no such package", "exit status 4",
		"proofboard install mine_runtime")
}

func TestDownload(t *testing.T) {
	t.Parallel()
	var archive bytes.Buffer
	zipped := zip.NewWriter(&archive)
	file, _ := zipped.Create("player")
	_, _ = file.Write([]byte("#!/bin/sh\necho Right.\n"))
	_ = zipped.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/v1/player.zip" && r.URL.Path != "/v1.2.1/inklecate_linux.zip" {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write(archive.Bytes())
	}))
	defer server.Close()
	downloading := func(address string) *project {
		return installable(t, fmt.Sprintf("download: {%s: {url: %q, sha256: %x}}\nrun: [\"{dir}/player\"]",
			runtime.GOOS, address, sha256.Sum256(archive.Bytes())))
	}
	downloading(server.URL+"/v1/player.zip").expect(0, "mine_runtime")

	p := downloading(server.URL + "/gone/v1/player.zip")
	contains(t, p.expect(3, "mine_runtime").stderr, "404", "PROOFBOARD_DOWNLOADS")
	p.env = append(p.env, "PROOFBOARD_DOWNLOADS="+server.URL)
	p.expect(0, "mine_runtime")
	if runtime.GOOS+runtime.GOARCH == "linuxamd64" {
		contains(t, p.expect(3, "install", "inklecate_v1.2.1").stderr, "SHA-256", "1997ff5b")
	}

	p = downloading(server.URL + "/gone/v1/player.zip")
	p.write("mirror/v1/player.zip", archive.String())
	p.env = append(p.env, "PROOFBOARD_DOWNLOADS=mirror")
	p.expect(0, "mine_runtime")
}
