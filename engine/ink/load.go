package ink

import (
	"cmp"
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
	// sources are set for a source case: its files as they were saved.
	sources []result.File
	// recorded is what the reference compiler made of them, if the case keeps that.
	recorded *Bytecode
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

var errNoTranscript = textfile.Errorf(1,
	"the transcript is missing; add transcript.txt with the expected output, or have proofboard record write it")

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
	if err == nil {
		err = l.recorded()
	}
	if err != nil {
		return nil, []result.Problem{l.at.Problem(err)}
	}
	l.c.setHashes()
	return []engine.Case{l.c}, nil
}

// NewCase returns a case that is not on disk. The record gives its name, story, input and transcript.
func NewCase(record result.Case) *Case {
	c := &Case{record: record, sources: record.Files}
	c.record.Suite = Suite{}.Name()
	c.record.Expected = result.Text(c.comparable(string(record.Expected)))
	c.setHashes()
	return c
}

// CaseFiles returns the files of the folder that holds such a case.
func CaseFiles(record result.Case) []result.File {
	described, _ := json.MarshalIndent(metadata{ // These types always encode.
		Description: record.Description,
		Tags:        append([]string{}, record.Tags...),
		Unscored:    record.Unscored,
		Expect:      record.Expect,
	}, "", "  ")
	return append(slices.Clone(record.Files),
		result.File{Name: InputFile, Text: record.Input},
		result.File{Name: TranscriptFile, Text: record.Expected},
		result.File{Name: MetadataFile, Text: result.Text(described) + "\n"})
}

func (c *Case) setHashes() {
	r := &c.record
	parts := append([]string{string(r.Input), string(r.Expected), r.Expect}, namesAndLines(r.Files)...)
	for _, step := range r.Steps {
		parts = append(parts, step.Do, step.Text, strings.Join(step.Expected, ""))
	}
	r.Hash = result.Hash(parts...)

	var saved []string
	for _, f := range c.sources {
		saved = append(saved, string(f.Text))
	}
	if bytecode := cmp.Or(c.bytecode, c.recorded); bytecode != nil {
		saved = append(saved, bytecode.Text+bytecode.patchedText())
	}
	r.BytesHash = result.Hash(saved...)
}

// namesAndLines returns files as parts of a hash that is the same however a checkout ends their lines.
func namesAndLines(files []result.File) []string {
	var parts []string
	for _, f := range files {
		parts = append(parts, f.Name, Lines(string(f.Text)))
	}
	return parts
}

// find points at at the first of these files that the case has, and returns its name, or "".
func (l *loader) find(names ...string) (string, error) {
	if i := slices.IndexFunc(names, l.folder.Has); i >= 0 {
		l.at = l.folder.Child(names[i])
		return names[i], nil
	}
	if other := l.folder.Spelled(names[0]); other != "" {
		l.at = l.folder.Child(other)
		return "", textfile.Errorf(1, "only some file systems take this for %s; rename it in lower case", names[0])
	}
	l.at = l.folder.Child(names[0])
	return "", nil
}

// read returns the first of these files that the case has. Without any, it returns an empty name.
func (l *loader) read(names ...string) (name, text string, err error) {
	name, err = l.find(names...)
	if name == "" {
		return "", "", err
	}
	text, err = l.at.Read()
	return name, text, err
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
	r.Description = m.Description
	r.Tags = m.Tags
	r.Expect = m.Expect
	if m.Unscored != "false" {
		r.Unscored = m.Unscored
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
		return false, textfile.Errorf(textfile.LineAt(text, strings.Index(text, `"hide"`)),
			`hide is the string "false", which ink-proof takes for a reason to hide; remove the quotes`)
	}
	return m.Hide == true || m.Hide == 1.0 || reason != "", nil
}

func (l *loader) program() error {
	name, err := l.find(programFiles...)
	if err != nil {
		return err
	}
	r := &l.c.record
	r.Path = l.at.Shown
	if name == "" {
		return textfile.Errorf(1, "the case has no story; add story.ink, or bytecode.json for a bytecode case")
	}
	if name != StoryFile {
		return l.bytecodeFile(name)
	}
	return l.sourceFiles()
}

// sourceFiles reads story.ink and these other sources.
func (l *loader) sourceFiles(others ...string) error {
	r := &l.c.record
	story, at, err := ReadSources(l.folder.Child(StoryFile), others...)
	l.at = at
	l.c.sources = story.Saved
	r.Files = story.Text
	for i, saved := range story.Saved {
		if saved.Text != r.Files[i].Text {
			r.Files[i].Saved = saved.Text
		}
	}
	return err
}

func (l *loader) bytecodeFile(name string) (err error) {
	if l.c.record.Expect == result.ExpectCompileError {
		return textfile.Errorf(1, "a bytecode case is not compiled; remove expect from metadata.json")
	}
	l.c.bytecode, err = l.readBytecode(name)
	return err
}

// readBytecode reads the file at l.at, and adds it to the case's files.
func (l *loader) readBytecode(name string) (*Bytecode, error) {
	var file Story
	if err := file.add(name, l.at); err != nil {
		return nil, err
	}
	l.c.record.Files = append(l.c.record.Files, file.Text...)
	bytecode := NewBytecode(string(file.Saved[0].Text))
	if bytecode.Version == 0 {
		return bytecode, textfile.DecodeJSON(string(file.Text[0].Text), new(json.RawMessage))
	}
	return bytecode, nil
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
	if name == "" {
		return l.inputAndTranscript()
	}
	if l.folder.Has(TranscriptFile) || r.Expect != "" {
		return textfile.Errorf(1,
			"a case with steps has no transcript.txt and no expect in its metadata; remove one or the other")
	}
	r.Script = result.Text(text)
	l.c.script, r.Steps, err = parseScript(text)
	switch {
	case err != nil:
		return err
	case r.OnlyCompiles() && l.c.bytecode != nil:
		return textfile.Errorf(r.Steps[0].Line, "a bytecode case is not compiled; give it a story.ink, or other steps")
	case l.c.script.has("patch"):
		return l.patch()
	}
	return nil
}

func (l *loader) inputAndTranscript() error {
	r := &l.c.record
	_, typed, err := l.read(InputFile)
	if err != nil {
		return err
	}
	var input strings.Builder
	for line := range strings.Lines(typed) {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			input.WriteString(trimmed + "\n")
		}
	}
	r.Input = result.Text(input.String())
	name, text, err := l.read(TranscriptFile)
	if err != nil {
		return err
	}
	if name == "" {
		return errNoTranscript
	}
	r.Expected = result.Text(l.c.comparable(text))
	if r.Expect != "" && !transcript.HasErrors(string(r.Expected)) {
		return textfile.Errorf(1, "the case expects a runtime error, "+
			"but no line here has RUNTIME ERROR: or RUNTIME WARNING:; add one, or remove expect")
	}
	return nil
}

func isInkFile(entry fs.DirEntry) bool { return strings.EqualFold(path.Ext(entry.Name()), ".ink") }
