package rivescript

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/tests"
)

func bundledCases(t *testing.T) (all []*Case) {
	t.Helper()
	names, err := fs.Glob(tests.Files, "*.yml")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		cases, problems := Suite{}.Load(engine.Entry{FS: tests.Files, Path: name, Name: name}, engine.Filter{})
		if len(cases) == 0 || len(problems) > 0 {
			t.Fatalf("%s has %d cases and %v", name, len(cases), problems)
		}
		for _, c := range cases {
			all = append(all, c.(*Case))
		}
	}
	return all
}

// authority matches the links that docs/suites.md allows a scored answer to rest on.
var authority = regexp.MustCompile(`^https://github\.com/aichaos/(` + strings.Join([]string{
	`rivescript-wd/blob/master/WD\.rst#.+`,
	`rivescript-wd/blob/master/Pending%20Changes\.md#(utf-8-support|punctuation-.+|shortcut-tags-.+)`,
	`rsts/blob/master/tests/.+`,
	`rivescript-js/blob/master/docs/rivescript\.md#.+`,
	`rivescript-python/blob/master/rivescript/rivescript\.py`,
	`rivescript-(js|python)/commit/[0-9a-f]+`,
}, "|") + `)$`)

func TestAScoredCaseNamesItsAuthorityFirst(t *testing.T) {
	for _, c := range bundledCases(t) {
		if r := c.record; r.Unscored == "" && (len(r.Links) == 0 || !authority.MatchString(r.Links[0])) {
			t.Errorf("%s rests on %q", r.Name, r.Links)
		}
	}
}

func TestAScriptIsTheSameTestOnItsOwn(t *testing.T) {
	odd, problems := load(`# A comment.
shared: &steps
  - source: &source |2
       + indented
      - reply
  - {input: 1.50, reply: [" a", 007]}
"first: one": &first
  utf8: true
  tests: *steps

# About the next.
merged: {<<: *first, username: u}
plain:
  tests:
  - input: a
    reply: >
      folded

      text
# The end.
---
{a: {tests: [{input: a, reply: b}]}, b: {tests: [{input: c, reply: d}]}}
`, nil)
	if len(odd) != 5 {
		t.Fatal(problems)
	}
	cases := bundledCases(t)
	for _, c := range odd {
		cases = append(cases, c.(*Case))
	}
	for _, c := range cases {
		loaded := map[string]string{}
		for _, f := range c.record.Files {
			loaded["tests/"+f.Name] = string(f.Text)
		}
		again, problems := load(string(c.record.Script), loaded)
		if len(again) != 1 || again[0].Record().Hash != c.record.Hash {
			t.Errorf("%s reads otherwise (%v) from\n%s", c.record.Name, problems, c.record.Script)
		}
	}
}
