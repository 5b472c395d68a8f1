//go:build unix

package main

import (
	"os"
	"strings"
	"testing"
)

func TestWatchFollowsTheFilesThatATestLoads(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{
		"tests/a.yml":  "a: {tests: [load: ../brain, {input: hi, reply: Hello.}]}\n",
		"brain/a.rive": "+ *\n- Hello.\n",
		"other.rive":   "+ *\n- Hello.\n",
	})
	running := p.start("--cases", "tests", builtIn, "--watch")
	eventually(t, "it watches", func() bool { return strings.Contains(running.said(), "Watching") })
	for _, edit := range []struct {
		file, text string
		passes     bool
	}{
		{"brain/a.rive", "+ *\n- Pardon?\n", false},
		{"brain/added.rive", "+ hi\n- Hello.\n", true},
		{"tests/a.yml", "a: {tests: [load: ../other.rive, {input: hi, reply: Hello.}]}\n", true},
		{"other.rive", "+ *\n- Pardon?\n", false},
	} {
		before := len(running.said())
		p.write(edit.file, edit.text)
		eventually(t, "an edit of "+edit.file+" reruns the test", func() bool {
			rounds := strings.Split(running.said()[before:], "Watching")
			return len(rounds) > 1 && strings.Contains(rounds[len(rounds)-2], "✗") != edit.passes
		})
	}
	running.stop(os.Interrupt)
}
