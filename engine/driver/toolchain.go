package driver

import (
	"context"
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	// compilersRecord is the file in an install that names the compilers that built it, one on each line.
	compilersRecord = ".compilers"
	versionTimeout  = 10 * time.Second
)

// tool is a toolchain, and the argument for which its program prints its version and does nothing else.
type tool struct{ name, flag string }

// runners are the programs that run a driver's code, by their names without a version.
var runners = map[string]tool{
	"bun":    {"Bun", "--version"},
	"deno":   {"Deno", "--version"},
	"java":   {"Java", "-fullversion"}, // Unlike -version, it starts no virtual machine.
	"lua":    {"Lua", "-v"},
	"luajit": {"LuaJIT", "-v"},
	"mono":   {"Mono", "--version"},
	"node":   {"Node.js", "--version"},
	"nodejs": {"Node.js", "--version"},
	"perl":   {"Perl", "-v"},
	"php":    {"PHP", "--version"},
	"python": {"Python", "--version"},
	"ruby":   {"Ruby", "--version"},
}

// compilers are the programs that an install may need, and whose version stays in what they build.
var compilers = map[string]tool{
	"cargo": {"Rust", "--version"},
	"c++":   {"GCC", "--version"},
	"cc":    {"GCC", "--version"},
}

var versionNumber = regexp.MustCompile(`^\d+(?:\.\d+)*|\d+(?:\.\d+)+`)

// describe asks the program that c names for its version. It returns nothing if the program will not say.
func (t tool) describe(ctx context.Context, c command) string {
	ctx, cancel := context.WithTimeout(ctx, versionTimeout)
	defer cancel()
	c.args = []string{c.args[0], t.flag}
	var output boundedLog
	if err := runToEnd(ctx, c, &output); err != nil {
		return ""
	}
	// Java puts its version in quotes, and a first release has no dot. Notices may come before it.
	text := output.String()
	if _, after, ok := strings.Cut(text, `version "`); ok {
		text = after
	}
	version := versionNumber.FindString(text)
	switch {
	case version == "":
		return ""
	case strings.Contains(text, "clang version"):
		return "Clang " + version
	}
	return t.name + " " + version
}

// recordCompilers notes in the install at root which compilers built it, since they may be gone when it runs.
func (d *Driver) recordCompilers(ctx context.Context, root string) error {
	var lines []string
	for _, name := range sortedKeys(compilers) {
		needed := slices.ContainsFunc(d.manifest.Needs, func(n need) bool { return n.Command == name })
		called := slices.ContainsFunc(d.release.Install, func(args []string) bool { return args[0] == name })
		if !needed && !called {
			continue
		}
		// rustup chooses a toolchain by the folder.
		c := command{args: []string{name}, dir: filepath.Join(root, d.manifest.folder)}
		lines = append(lines, compilers[name].describe(ctx, c))
	}
	return os.WriteFile(filepath.Join(root, compilersRecord), []byte(strings.Join(lines, "\n")), 0o644)
}

// findToolchain returns what a driver runs on and was built with, or nothing if neither is known.
func (d *Driver) findToolchain(ctx context.Context, start command) string {
	parts := append([]string{describeRunner(ctx, start)}, d.recordedCompilers()...)
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func describeRunner(ctx context.Context, start command) string {
	name := strings.TrimRight(programName(start.args[0]), "0123456789.")
	if runner, ok := runners[name]; ok {
		return runner.describe(ctx, start)
	}
	program, err := exec.LookPath(start.args[0])
	if err != nil {
		return ""
	}
	built, err := buildinfo.ReadFile(program)
	if err != nil {
		return ""
	}
	return "Go " + versionNumber.FindString(built.GoVersion)
}

func (d *Driver) recordedCompilers() []string {
	if len(d.release.Install) == 0 {
		return nil
	}
	root, err := d.installRoot()
	if err != nil {
		return nil
	}
	record, _ := os.ReadFile(filepath.Join(root, compilersRecord))
	return strings.Split(string(record), "\n")
}
