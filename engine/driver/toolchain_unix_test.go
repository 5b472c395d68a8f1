//go:build unix

package driver

import (
	"os"
	"runtime"
	"testing"
)

// putOnPath makes a folder of these files the first on PATH.
func putOnPath(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := writeTree(t, files)
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return dir
}

func printing(text string) string { return "#!/bin/sh\ncat <<'END'\n" + text + "\nEND\n" }

// greeting is a worker that sends a hello with these fields, and waits.
func greeting(fields string) string {
	return "#!/bin/sh\nprintf '\\036{\"protocol\": 1, " + fields + "}\\n'\nexec cat\n"
}

func TestTheToolchainIsThatOfTheProgramThatRuns(t *testing.T) {
	// Container images set this, and a version is no secret.
	t.Setenv("NODE_VERSION", "20.20.2")
	for _, c := range []struct{ program, prints, want string }{
		{"node", "v20.20.2", "Node.js 20.20.2"},
		{"python3.12", "Python 3.12.1", "Python 3.12.1"},
		{"java", `openjdk full version "17.0.15+6-Debian-1deb12u1"`, "Java 17.0.15"},
		{"java", "NOTE: Picked up JDK_JAVA_OPTIONS: -Xmx1.5g\nopenjdk full version \"21+35\"", "Java 21"},
		{"perl", "\nThis is perl 5, version 36, subversion 0 (v5.36.0) built for x86_64", "Perl 5.36.0"},
		{"lua5.3", "Lua 5.3.6  Copyright (C) 1994-2020", "Lua 5.3.6"},
		{"ruby", "no version here", ""},
		{"player", "1.2.3", ""},
	} {
		putOnPath(t, map[string]string{c.program: printing(c.prints)})
		catalog := localCatalog(t, writeTree(t, map[string]string{
			"mine/driver.yml":       oneShotRuntime + "run: [" + c.program + "]",
			"script_runtime_driver": "#!/usr/bin/env " + c.program + "\n",
		}))
		for _, d := range catalog {
			if got := mustStart(t, catalog, d.Name).Toolchain; got != c.want {
				t.Errorf("%s on %s has the toolchain %q, and should have %q", d.Name, c.program, got, c.want)
			}
		}
	}
}

func TestAGoProgramStatesItsOwnToolchain(t *testing.T) {
	got := mustStart(t, catalogOf(t, oneShotRuntime+"run: ['{proofboard}']"), "mine_runtime").Toolchain
	if got != "Go "+versionNumber.FindString(runtime.Version()) {
		t.Error(got)
	}
}

func TestAWorkerMayStateItsToolchain(t *testing.T) {
	putOnPath(t, map[string]string{"player": greeting(`"toolchain": "Godot 4.3"`)})
	catalog := catalogOf(t, "name: mine\nsuite: ink\nroles: [runtime]\nrun: [player]")
	if got := mustStart(t, catalog, "mine_runtime").Toolchain; got != "Godot 4.3" {
		t.Error(got)
	}
}

func TestTheCompilersAreThoseThatMadeTheInstall(t *testing.T) {
	useNewCache(t)
	catalog := catalogOf(t, oneShotRuntime+"needs: [{command: c++, build: true}]\ninstall: [[cargo, build]]\nrun: [sh]")
	for _, version := range []string{"1.88.0", "1.99.0"} {
		putOnPath(t, map[string]string{
			"cargo": printing("cargo " + version),
			"c++":   printing("Apple clang version 15.0.0"),
		})
		if got := mustStart(t, catalog, "mine_runtime").Toolchain; got != "Clang 15.0.0, Rust 1.88.0" {
			t.Errorf("with cargo %s, it is %s", version, got)
		}
	}
}
