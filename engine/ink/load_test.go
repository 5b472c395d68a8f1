package ink

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
)

func load(t *testing.T, files map[string]string) ([]engine.Case, []result.Problem) {
	folder := fstest.MapFS{}
	for name, text := range files {
		if text != "" {
			folder[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	entry, err := engine.Embedded("case", folder)
	if err != nil {
		t.Fatal(err)
	}
	return Suite{}.Load(entry, engine.Filter{})
}

// FuzzLoad checks that a folder gives a case or a located problem, and the same case when saved on Windows.
func FuzzLoad(f *testing.F) {
	f.Add("INCLUDE b.ink\n* A\n", "", " 1\n\n", "A\nRUNTIME ERROR: x\n",
		`{"tags": ["a"], "expect": "runtime-error", "context": "x"}`, "")
	f.Add("", `{"inkVersion": 21, "root": []}`, "", "A", `{"hide": false}`, "")
	f.Add("A", "", "", "", "", `- {bind: f, returns: [1, 2.5, {list: [a.b]}], safe: true}
- &c {continue: A, calls: [{f: [x]}], observed: [{v: ~}]}
- *c
- choices: [a, {text: b, tags: [c]}]
- save: s
- load: s
- {call: f, args: [{divert: k}], value: true, text: t, error: no}
- {set: v, value: 1}
- {list: v, op: union, args: [{list: [a.b]}], value: {list: []}, warning: false}
- {bind: g, evaluates: f}
- start_save: true
- finish_save: t
- load_state: "{}"
- load: t
`)
	f.Add("A", "", "", "", "", "- {compile: warning, at: 'story.ink:1'}")
	f.Fuzz(func(t *testing.T, story, bytecode, input, transcript, metadata, steps string) {
		files := map[string]string{
			StoryFile: story, "b.ink": input, "bytecode.json": bytecode,
			InputFile: input, TranscriptFile: transcript, MetadataFile: metadata, "steps.yml": steps,
		}
		cases, problems := load(t, files)
		if len(cases)+len(problems) > 1 || len(problems) == 1 && (problems[0].Line < 1 || problems[0].Message == "") {
			t.Fatalf("got %d cases and %+v", len(cases), problems)
		}
		for name, text := range files {
			if text != "" && utf8.ValidString(text) && !strings.ContainsAny(text, "\r\x00\ufeff") {
				files[name] = bom + strings.ReplaceAll(text, "\n", "\r\n")
			}
		}
		again, _ := load(t, files)
		if !reflect.DeepEqual(published(cases), published(again)) {
			t.Fatal("a byte order mark and CRLF changed the case")
		}
	})
}

// published returns the cases without what tells of their very bytes.
func published(cases []engine.Case) []result.Case {
	var records []result.Case
	for _, c := range cases {
		record := *c.Record()
		record.BytesHash = ""
		for i := range record.Files {
			record.Files[i].Saved = ""
		}
		records = append(records, record)
	}
	return records
}

func TestIncludesAreFollowed(t *testing.T) {
	cases, _ := load(t, map[string]string{
		StoryFile: "INCLUDE parts/a b.ink // first\nINCLUDE missing.ink\nINCLUDE /etc/hostname\n", TranscriptFile: "x",
		"parts/a b.ink": "  INCLUDE c.txt\nINCLUDE parts/a b.ink", "c.txt": "C", "unused.ink": "U",
	})
	var names []string
	for _, f := range cases[0].Record().Files {
		names = append(names, f.Name)
	}
	if got := strings.Join(names, ", "); got != "story.ink, parts/a b.ink, c.txt" {
		t.Errorf("the files are %s", got)
	}
}
