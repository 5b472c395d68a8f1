package main

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/proofboard/proofboard/engine/textfile"
)

const (
	builtIn   = "rivescript-go_v0.4.0"
	greetings = `greets:
  tests:
    - source: |
        + hello
        - Café.
    - input: hello
      reply: Café.
`
)

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
}

func TestOrdinaryFilesGiveTheSameCases(t *testing.T) {
	t.Parallel()
	clean := map[string]string{
		"ink/a b é/story.ink": "right\n", "ink/a b é/input.txt": "1\n2\n", "ink/a b é/transcript.txt": "Right.\n",
		"ink/a b é/metadata.json": "{\n\"tags\": [\"é\"]\n}\n", "tests/a b é.yml": greetings,
	}
	selection := func(t *testing.T, files map[string]string) string {
		maps.Copy(files, fakeManifests)
		p := newProject(t, files)
		contains(t, p.expect(0, "shot", "shot_runtime", builtIn).stdout, "2/2 passed")
		run := p.results("out")
		return fmt.Sprint(run.Scope.Selection, run.Cases[0].Tags)
	}
	want := selection(t, maps.Clone(clean))
	for name, change := range map[string]func(string) string{
		"bom":              func(text string) string { return "\ufeff" + text },
		"crlf":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"cr":               func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"utf-16le":         utf16(unicode.LittleEndian),
		"utf-16be":         utf16(unicode.BigEndian),
		"no final newline": func(text string) string { return strings.TrimSuffix(text, "\n") },
		"spaced input":     func(text string) string { return strings.Replace(text, "1\n2\n", "\n 1 \n\n\t2\n\n", 1) },
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"ink/.DS_Store": "\x00", "ink/a b é/story.ink~": "", "tests/.a.yml.swp": "\x00",
				"tests/._a.yml": "\x00", "tests/#a.yml#": ":"}
			for file, text := range clean {
				files[file] = change(text)
			}
			if got := selection(t, files); got != want {
				t.Errorf("the cases hash to %s, want %s", got, want)
			}
		})
	}
}

func TestInvalidCasesAreNamedAndTheOthersRun(t *testing.T) {
	t.Parallel()
	step := func(lines string) string { return "t:\n  tests:\n    - source: \"+ a\\n- b\"\n" + lines }
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	problems := []struct{ file, text, at, message string }{
		{"tests/syntax.yml", "t:\n  tests:\n\t- input: a\n", ":3", "invalid YAML"},
		{"tests/test-key.yml", "t:\n  test: []\n", ":2", `unknown key "test"`},
		{"tests/asert.yml", step("    - asert: {a: b}\n"), ":4", `unknown key "asert"`},
		{"tests/twice.yml", greetings + greetings, ":8", "already taken by tests/twice.yml:1"},
		{"tests/two-keys.yml", step("    - input: a\n      reply: b\n      reply: c\n"), ":6", "appears twice"},
		{"tests/no-input.yml", step("    - input: a\n    - reply: b\n"), ":5", "reply has no input"},
		{"tests/null.yml", step("    - input: a\n      reply:\n"), ":5", "reply is null"},
		{"tests/null-item.yml", step("    - input: a\n      reply: [b, null]\n"), ":5", "reply is null"},
		{"tests/no-replies.yml", step("    - input: a\n      reply: []\n"), ":5", "empty list"},
		{"tests/braces.yml", step("    - input: a\n      reply: {b}\n"), ":5", "put it in quotes"},
		{"tests/nothing.yml", step("    - input: a\n"), ":1", "checks nothing"},
		{"tests/empty-assert.yml", step("    - assert: {}\n"), ":4", "names no variable"},
		{"tests/empty.yml", "", ":1", "holds no tests"},
		{"tests/latin1.yml", step("    - input: caf\xe9\n"), ":4", "not in UTF-8"},
		{"tests/deep.yml", "t: " + strings.Repeat("[", 100) + strings.Repeat("]", 100), ":1", "nested more than"},
		{"tests/cycle.yml", "t: &t [*t]", ":1", "alias holds itself"},
		{"tests/bomb.yml", bomb, "", "aliases expanded"},
		{"tests/huge.yml", strings.Repeat("#", textfile.MaxSize+1), ":1", "over the limit"},
		{"ink/json/metadata.json", "{\n  \"tags\": [\"a\",]\n}", ":2", "not valid JSON"},
		{"ink/type/metadata.json", "{\n  \"tags\": \"a\"\n}", ":2", "make it a list"},
		{"ink/expect/metadata.json", "{\n  \"expect\": \"error\"\n}", ":2", "compile-error"},
		{"ink/no-transcript/transcript.txt", "-", ":1", "the transcript is missing"},
		{"ink/no-story/story.ink", "-", ":1", "has no story"},
		{"ink/capital/Input.txt", "1", ":1", "rename it in lower case"},
		{"ink/action/steps.yml", "- continue: a\n- contineu: b\n", ":2", "has no action"},
		{"ink/key/steps.yml", "- continue: a\n  tag: [b]\n", ":2", `unknown key "tag"`},
		{"ink/value/steps.yml", "- continue: a\n- get: b\n", ":2", "needs value"},
		{"ink/choose/steps.yml", "- continue: a\n- choose: 0\n", ":2", "count from 1"},
		{"ink/load/steps.yml", "- continue: a\n- load: b\n", ":2", "nothing has been saved"},
		{"ink/unchecked/steps.yml", "- continue:\n", ":1", "check nothing"},
		{"bytecode/broken/bytecode.json", "{\n\"inkVersion\": 21,\n", ":2", "not valid JSON"},
		{"bytecode/sound/bytecode.json", fakeBytecode("right"), ":1", "already taken by ink/sound/story.ink"},
	}
	p := newProject(t, fakeManifests)
	p.write("ink/sound/story.ink", "right")
	p.write("ink/sound/transcript.txt", "Right.")
	for _, problem := range problems {
		folder := problem.file[:strings.LastIndex(problem.file, "/")]
		if strings.HasPrefix(folder, "ink/") {
			p.write(folder+"/story.ink", "right")
		}
		if folder != "tests" && !strings.HasSuffix(problem.file, ".yml") {
			p.write(folder+"/transcript.txt", "Right.")
		}
		if p.write(problem.file, problem.text); problem.text == "-" {
			_ = os.Remove(p.path(problem.file))
		}
	}
	e := p.expect(3, "shot", "shot_runtime", builtIn, "--exit-zero")
	contains(t, e.stdout, "2/2 passed")
	for _, problem := range problems {
		_, after, named := strings.Cut(e.stderr, "invalid case "+problem.file+problem.at+":")
		if line, _, _ := strings.Cut(after, "\n"); !named || !strings.Contains(line, problem.message) {
			t.Errorf("want %s%s with %q, and got %q", problem.file, problem.at, problem.message, line)
		}
	}
	contains(t, p.read("out/index.html"), "32 invalid cases")
	contains(t, p.read("out/invalid.html"), "tests/asert.yml", "bytecode/broken/bytecode.json")
}
