package rivescript

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/textfile"
)

const starterTest = `%s:
  description: What this case tests
  tags: []
  tests:
    - source: |
        + hello
        - Hello there.
    - input: Hello
`

// Scaffold implements engine.Suite.
// The new test has no reply, so that it is invalid and not a pass until one is recorded.
func (Suite) Scaffold(target string) (name string, edits []engine.Edit, err error) {
	file, test, _ := strings.Cut(target, "#")
	if !strings.Contains(file, "/") {
		file = "tests/" + file
	}
	if extension := path.Ext(file); extension != ".yml" && extension != ".yaml" {
		file += ".yml"
	}
	test = cmp.Or(test, strings.TrimSuffix(path.Base(file), path.Ext(file)))
	text, err := textfile.ReadPath(engine.LongPath(file))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", nil, textfile.InFile(file, err)
	}
	if tests, _ := readTests(text); tests.Has(test) {
		return "", nil, fmt.Errorf("%s already has a test %q; choose another name", file, test)
	}
	if text != "" {
		text = strings.TrimSuffix(text, "\n") + "\n\n"
	}
	key, err := yaml.Marshal(test)
	text += fmt.Sprintf(starterTest, strings.TrimSpace(string(key)))
	return file + "#" + test, []engine.Edit{{Path: file, Text: text}}, err
}
