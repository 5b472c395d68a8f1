package driver

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// keptInPlace overrides the settings of a user's pip or npm that would send a package somewhere other than the
// driver's folder, or nowhere. Flags and variables beat configuration files. Registries, proxies and certificates
// stay as the user set them, and the manifest's own flags come later, and so win.
func keptInPlace(c command) command {
	subcommand := slices.IndexFunc(c.args, func(arg string) bool { return arg == "install" || arg == "ci" })
	if subcommand < 1 {
		return c
	}
	var flags []string
	switch client := programName(c.args[subcommand-1]); {
	case client == "npm":
		flags = []string{
			"--global=false", "--location=project", "--dry-run=false", "--package-lock=true", "--package-lock-only=false",
		}
	case strings.HasPrefix(client, "pip") && slices.ContainsFunc(c.args, isTargetFlag):
		flags = []string{"--no-user", "--prefix="}
		if runtime.GOOS != "windows" {
			flags = append(flags, "--root=/")
		}
		// No flag turns these off. The first has two names.
		c.env = slices.Concat([]string{"PIP_REQUIRE_VIRTUALENV=0", "PIP_REQUIRE_VENV=0", "PIP_DRY_RUN=0"}, c.env)
	}
	c.args = slices.Concat(c.args[:subcommand+1], flags, c.args[subcommand+1:])
	return c
}

func isTargetFlag(arg string) bool { return arg == "-t" || strings.HasPrefix(arg, "--target") }

// programName is a program's name on any system.
func programName(program string) string {
	name := strings.ToLower(filepath.Base(program))
	return strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd")
}

// noRelease matches the line in which npm, pip, cargo or Maven says that the registry lacks a version.
var noRelease = regexp.MustCompile(`(?m)^.*(?:` + strings.Join([]string{
	`No matching version found for`,
	// Without a network, pip says "from versions: none".
	`Could not find a version that satisfies .*\(from versions: \d`,
	`failed to select a version for the requirement`,
	`could not be found in registry index`,
	`Could not find artifact`,
	`was not found in .* during a previous attempt`,
}, "|") + `).*$`)

// saysNoRelease reports whether a client's output says that there is no such version.
func saysNoRelease(output, version string) bool {
	// pip words it alike for a release that is there, but needs another Python.
	if strings.Contains(output, version+" Requires-Python") {
		return false
	}
	names := func(line string) bool { return strings.Contains(line, version) }
	return slices.ContainsFunc(noRelease.FindAllString(output, -1), names)
}
