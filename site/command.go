package site

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// flakyRepeats is how often to play a flaky result to see it vary again.
	flakyRepeats = "20"
	// rerunFolder keeps a pasted command from replacing the site that it was copied from.
	rerunFolder = "out-rerun"
)

// command returns a POSIX shell command that plays one result again.
func (b *board) command(c *testCase, r result.Result) string {
	var selection []string
	for _, source := range b.Run.Scope.Sources {
		selection = append(selection, "--cases", source)
	}
	if b.Run.Scope.Bundled {
		selection = append(selection, "--bundled")
	}
	selection = append(selection, "--examples", exactPattern(c.Name))
	r.Compiler = b.handiestCompiler(c, r)
	return b.commandFor(c, r, selection, r.Drivers())
}

// handiestCompiler spares a save check the reference compiler, which few have installed, if the same JSON can be
// had otherwise. It returns "" for recorded JSON.
func (b *board) handiestCompiler(c *testCase, r result.Result) string {
	isReference := func(r result.Result) bool { return r.Compiler != "" && b.driverByName[r.Compiler].Reference }
	if r.Check == "" || r.Bytecode == 0 || !isReference(r) {
		return r.Compiler
	}
	for _, other := range c.Results {
		if other.Bytecode == r.Bytecode && !isReference(other) {
			return other.Compiler
		}
	}
	return r.Compiler
}

// commandFor plays the selected cases on the drivers in the way that a result was played.
func (b *board) commandFor(c *testCase, r result.Result, selection, drivers []string) string {
	words := append([]string{"proofboard", "--out", rerunFolder}, selection...)
	for _, dir := range b.Run.Scope.DriverDirs {
		words = append(words, "--drivers", dir)
	}
	if r.Check != "" {
		words = append(words, "--"+string(r.Check))
	}
	if c.Macros != "" {
		words = append(words, "--allow-macros")
	}
	if slices.Contains(b.Run.Scope.Flags, "--isolate") {
		words = append(words, "--isolate")
	}
	if c.OutcomeOf(r).Status == result.Flaky {
		words = append(words, "--repeat", flakyRepeats)
	}
	if slices.ContainsFunc(drivers, func(d string) bool { return strings.HasPrefix(d, "-") }) {
		words = append(words, "--")
	}
	return report.Command(append(words, drivers...)...)
}

// exactPattern matches one name, and holds no character that would be lost in copying it.
func exactPattern(caseName string) string {
	quoted := regexp.QuoteMeta(caseName)
	if isVisible(quoted) {
		return quoted + "$"
	}
	var b strings.Builder
	for _, r := range quoted {
		if r == utf8.RuneError || !isVisible(string(r)) {
			fmt.Fprintf(&b, `\x{%x}`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String() + "$"
}

// writeCommand returns a POSIX shell command that writes a file byte for byte, and holds no invisible character.
func writeCommand(file, text string) string {
	var b strings.Builder
	if folder := path.Dir(file); folder != "." {
		b.WriteString("mkdir -p -- " + report.Command(folder) + " && ")
	}
	b.WriteString("printf %b '")
	quote := strings.NewReplacer(`\`, `\\`, "'", `'\''`)
	for text != "" {
		before, _, after := diff.CutInvisible(text)
		b.WriteString(quote.Replace(before))
		for _, c := range []byte(text[len(before) : len(text)-len(after)]) {
			fmt.Fprintf(&b, `\0%03o`, c)
		}
		text = after
	}
	return b.String() + "' > " + report.Command(file)
}

func isVisible(s string) bool { return diff.Visible(s) == s && !strings.Contains(s, "\n") }
