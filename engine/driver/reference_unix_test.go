//go:build unix

package driver

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const runtimeLibrary = "ink-engine-runtime.dll"

// assembly is the part of a .NET library that states its name and version.
func assembly(name, version string) string {
	const gap = "\x00\x38\x08\x01"
	resource := "OriginalFilename\x00" + name + "\x00" + gap + "ProductVersion\x009.9.9" + gap + "Assembly Version\x00"
	return string(asUTF16(resource + version + ".0\x00"))
}

func TestAnInklecateOnPathIsTheReferenceOnlyIfItIs121(t *testing.T) {
	useNewCache(t)
	right := assembly(runtimeLibrary, "1.2.1")
	older := assembly(runtimeLibrary, "1.1.1")
	for name, c := range map[string]struct{ program, beside, version string }{
		"its library is beside it":          {"", right, "1.2.1"},
		"its library is packed into it":     {assembly("System.dll", "6.0.0") + right, "", "1.2.1"},
		"it is older":                       {"", older, "1.1.1"},
		"a newer library was put beside it": {older, right, "1.1.1"},
		"only another library is 1.2.1":     {assembly("other.dll", "1.2.1"), "", ""},
		"it is a wrapper":                   {"#!/bin/sh\n", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			// Package managers put a link on PATH.
			home := writeTree(t, map[string]string{"inklecate": c.program, runtimeLibrary: c.beside})
			link := filepath.Join(putOnPath(t, nil), "inklecate")
			if err := os.Symlink(filepath.Join(home, "inklecate"), link); err != nil {
				t.Fatal(err)
			}
			runner, told, err := tryStart(t, bundledCatalog(t), "inklecate_runtime")
			if err != nil {
				t.Fatal(err)
			}
			reference := c.version == "1.2.1"
			if runner.Version != c.version || runner.Reference != reference {
				t.Errorf("its version is %q, and its Reference is %v", runner.Version, runner.Reference)
			}
			if strings.Contains(told, "not taken for the reference") == reference {
				t.Errorf("the user is told %q", told)
			}
		})
	}
}

func TestAWorkerServesInPlaceOfAOneShotProgramWhereItCan(t *testing.T) {
	const builds = "libraries: [library]\ninstall: [[cp, library, built]]\n"
	for name, c := range map[string]struct {
		worker  string
		oneShot bool
		told    string
	}{
		"all is there":             {builds, false, "Installing mine"},
		"a library is missing":     {"libraries: [library, other]\n", true, ""},
		"its toolchain is missing": {builds + "needs: [{command: no-such-program}]\n", true, ""},
		"it does not build":        {"install: [[sh, -c, 'echo too old; exit 1']]\n", true, "runs one-shot"},
	} {
		t.Run(name, func(t *testing.T) {
			useNewCache(t)
			putOnPath(t, map[string]string{"player": "", "library": greeting(`"version": "7"`)})
			catalog := localCatalog(t, writeTree(t, map[string]string{
				"mine/driver.yml": oneShotRuntime + "run: [player]\nworker: ../fast",
				"fast/worker.yml": c.worker + "run: [sh, '{dir}/built']",
			}))
			runner, told, err := tryStart(t, catalog, "mine_runtime")
			if err != nil {
				t.Fatal(err)
			}
			if runner.OneShot != c.oneShot || !c.oneShot && runner.Version != "7" {
				t.Errorf("its version is %q, and its OneShot is %v", runner.Version, runner.OneShot)
			}
			if !strings.Contains(told, c.told) || c.told == "" && told != "" {
				t.Errorf("the user is told %q", told)
			}
		})
	}
}

func TestAWorkerIsBuiltAgainWhenALibraryChanges(t *testing.T) {
	useNewCache(t)
	catalog := localCatalog(t, writeTree(t, map[string]string{
		"mine/driver.yml": oneShotRuntime + "run: [player]\nworker: ../fast",
		"fast/worker.yml": "libraries: [library]\nrun: [sh, '{dir}/library']",
	}))
	for _, version := range []string{"1", "2"} {
		putOnPath(t, map[string]string{"player": "", "library": greeting(`"version": "` + version + `"`)})
		if got := mustStart(t, catalog, "mine_runtime").Version; got != version {
			t.Errorf("version %s runs in place of %s", got, version)
		}
	}
}
