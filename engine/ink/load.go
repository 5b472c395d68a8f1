package ink

import (
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
	"github.com/proofboard/proofboard/engine/transcript"
)

// Case is an Ink source case or a bytecode case.
type Case struct {
	record result.Case
	// bytecode is set for a bytecode case.
	bytecode *Bytecode
	// script is set for a case with host API steps.
	script *script
}

// Record implements engine.Case.
func (c *Case) Record() *result.Case { return &c.record }

type metadata struct {
	Description string   `json:"oneLineDescription"`
	Tags        []string `json:"tags"`
	Context     any      `json:"context,omitempty"`
	Hide        any      `json:"hide,omitempty"`
	Unscored    string   `json:"unscored,omitempty"`
	Expect      string   `json:"expect,omitempty"`
}

var errNoTranscript = textfile.Errorf(1, "the transcript is missing; add transcript.txt with the expected output, or have proofboard record write it")

// loader reads one case's folder. Its methods leave the file that an error is about in at.
type loader struct {
	folder, at engine.Entry
	c          *Case
}

// Load implements engine.Suite.
func (s Suite) Load(e engine.Entry, filter engine.Filter) ([]engine.Case, []result.Problem) {
	name := path.Base(e.Name)
	if !filter.Matches(name) {
		return nil, nil
	}
	l := loader{folder: e, c: &Case{record: result.Case{Name: name, Suite: s.Name()}}}
	hidden, err := l.metadata()
	if hidden {
		return nil, nil
	}
	if err == nil {
		err = l.program()
	}
	if err == nil {
		err = l.expectation()
	}
	if err != nil {
		return nil, []result.Problem{l.at.Problem(err)}
	}
	l.c.record.Hash = l.c.hash()
	return []engine.Case{l.c}, nil
}

// NewCase returns a case that is not on disk. The record gives its name, story, input and transcript.
func NewCase(record result.Case) *Case {
	c := &Case{record: record}
	c.record.Suite, c.record.Expected = Suite{}.Name(), result.Text(c.comparable(string(record.Expected)))
	c.record.Hash = c.hash()
	return c
}

// CaseFiles returns the files of the folder that holds such a case.
func CaseFiles(record result.Case) []result.File {
	described, _ := json.MarshalIndent(metadata{ // These types always encode.
		Description: record.Description, Tags: append([]string{}, record.Tags...), Unscored: record.Unscored, Expect: record.Expect,
	}, "", "  ")
	return append(slices.Clone(record.Files),
		result.File{Name: InputFile, Text: record.Input},
		result.File{Name: TranscriptFile, Text: record.Expected},
		result.File{Name: MetadataFile, Text: result.Text(described) + "\n"})
}

func (c *Case) hash() string {
	parts := []string{string(c.record.Input), string(c.record.Expected), c.record.Expect}
	for _, f := range c.record.Files {
		parts = append(parts, f.Name, Lines(string(f.Text)))
	}
	for _, step := range c.record.Steps {
		parts = append(parts, step.Do, step.Text, strings.Join(step.Expected, ""))
	}
	return result.Hash(parts...)
}

// read returns the first of these files that the case has. Without any, it returns an empty name.
func (l *loader) read(names ...string) (name, text string, err error) {
	i := slices.IndexFunc(names, l.folder.Has)
	l.at = l.folder.Child(names[max(i, 0)])
	if other := l.folder.Spelled(names[0]); i < 0 && other != "" {
		l.at = l.folder.Child(other)
		return "", "", textfile.Errorf(1, "only some file systems take this for %s; rename it in lower case", names[0])
	} else if i < 0 {
		return "", "", nil
	}
	text, err = l.at.Read()
	return names[i], text, err
}

func (l *loader) metadata() (hidden bool, err error) {
	name, text, err := l.read(MetadataFile)
	if name == "" || err != nil {
		return false, err
	}
	var m metadata
	if err := textfile.DecodeJSON(text, &m); err != nil {
		return false, err
	}
	if !slices.Contains([]string{"", result.ExpectCompileError, result.ExpectRuntimeError}, m.Expect) {
		return false, textfile.Errorf(textfile.LineAt(text, strings.Index(text, `"expect"`)),
			"expect is %q; use %q or %q", m.Expect, result.ExpectCompileError, result.ExpectRuntimeError)
	}
	r := &l.c.record
	r.Description, r.Tags, r.Unscored, r.Expect = m.Description, m.Tags, m.Unscored, m.Expect
	if m.Unscored == "false" {
		r.Unscored = ""
	}
	links, isList := m.Context.([]any)
	if !isList {
		links = []any{m.Context}
	}
	for _, link := range links {
		if link, ok := link.(string); ok {
			r.Links = append(r.Links, link)
		}
	}
	reason, _ := m.Hide.(string)
	if reason == "false" {
		return false, textfile.Errorf(textfile.LineAt(text, strings.Index(text, `"hide"`)), `hide is the string "false", which ink-proof takes for a reason to hide; remove the quotes`)
	}
	return m.Hide == true || m.Hide == 1.0 || reason != "", nil
}

func (l *loader) program() error {
	name, text, err := l.read(programFiles...)
	if err != nil {
		return err
	}
	r := &l.c.record
	r.Path = l.at.Shown
	switch name {
	case "":
		return textfile.Errorf(1, "the case has no story; add story.ink, or bytecode.json for a bytecode case")
	case StoryFile:
		r.Files, l.at, err = ReadStory(l.at)
		return err
	}
	if r.Expect == result.ExpectCompileError {
		return textfile.Errorf(1, "a bytecode case is not compiled; remove expect from metadata.json")
	}
	r.Files, l.c.bytecode = []result.File{{Name: name, Text: result.Text(text)}}, NewBytecode(text)
	if l.c.bytecode.Version == 0 {
		return textfile.DecodeJSON(text, new(json.RawMessage))
	}
	return nil
}

func (l *loader) expectation() error {
	r := &l.c.record
	if r.Expect == result.ExpectCompileError {
		return nil
	}
	name, text, err := l.read(stepsFiles...)
	if err != nil {
		return err
	}
	if name != "" {
		if l.folder.Has(TranscriptFile) || r.Expect != "" {
			return textfile.Errorf(1, "a case with steps has no transcript.txt and no expect in its metadata; remove one or the other")
		}
		l.c.script, r.Steps, err = parseScript(text)
		return err
	}
	if _, text, err = l.read(InputFile); err != nil {
		return err
	}
	var input strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			input.WriteString(line + "\n")
		}
	}
	r.Input = result.Text(input.String())
	if name, text, err = l.read(TranscriptFile); err != nil {
		return err
	}
	if name == "" {
		return errNoTranscript
	}
	if r.Expected = result.Text(l.c.comparable(text)); r.Expect != "" && !transcript.HasErrors(text) {
		return textfile.Errorf(1, "the case expects a runtime error, but no line here has RUNTIME ERROR: or RUNTIME WARNING:; add one, or remove expect")
	}
	return nil
}

func isInkFile(entry fs.DirEntry) bool { return strings.EqualFold(path.Ext(entry.Name()), ".ink") }
