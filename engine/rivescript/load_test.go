package rivescript

import (
	"os"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
)

// FuzzLoad checks that a file gives located problems, or cases that each check something.
func FuzzLoad(f *testing.F) {
	f.Add("a: &a\n  utf8: true\n  tests:\n    - source: |\n        + a\n    - {input: 0, reply: [x, 1.50], assert: {k: v}}\n---\nb: {<<: *a, username: u}\n")
	f.Add("d: &d {k: v}\nt: {macros: js, tags: x, tests: [{source: s, set: *d, error: true}, {input: i, error: yes, username: o}]}")
	f.Add("t: &t [*t]")
	f.Fuzz(func(t *testing.T, text string) {
		cases, problems := Suite{}.Load(engine.Entry{FS: fstest.MapFS{"a.yml": {Data: []byte(text)}}, Path: "a.yml", Name: "a.yml"}, engine.Filter{})
		for _, problem := range problems {
			if problem.Line < 1 || problem.Message == "" {
				t.Fatalf("%+v is not located", problem)
			}
		}
		for _, loaded := range cases {
			c := loaded.(*Case)
			if len(c.request.Steps) != len(c.record.Steps) || !slices.ContainsFunc(c.record.Steps, func(s result.Step) bool { return len(s.Expected) > 0 }) {
				t.Fatalf("%s checks nothing, or its steps are out of step", c.record.Name)
			}
		}
	})
}

func TestTheSpecificationReadsTheSameInYAMLAndJSON(t *testing.T) {
	var read []*Case
	for _, name := range []string{"test-spec.yml", "test-spec.json"} {
		entry, err := engine.OnDisk("../../../shared/suites/rsts/tests/" + name)
		if os.IsNotExist(err) {
			t.Skip("needs the public suites in ../shared")
		}
		cases, problems := Suite{}.Load(entry, engine.Filter{})
		if len(cases) != 1 || len(problems) > 0 {
			t.Fatalf("%s has %d cases and %v", name, len(cases), problems)
		}
		read = append(read, cases[0].(*Case))
	}
	if !reflect.DeepEqual(read[0].request, read[1].request) || read[0].record.Hash != read[1].record.Hash {
		t.Errorf("they differ:\n%+v\n%+v", read[0].record.Steps, read[1].record.Steps)
	}
}
