package ink

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// includeLine may also match inside a block comment, which only sends a file that is not needed.
// Ink asks for no space after the keyword.
var includeLine = regexp.MustCompile(`(?m)(?:^|\*/)[ \t]*INCLUDE[ \t]*(\S.*?)[ \t]*(?://.*|/\*.*)?$`)

// Story is story.ink, followed by every file that it includes, each under the name that its INCLUDE line gives.
type Story struct {
	// Saved has the files' own bytes, for the drivers. Mending them would hide a compiler's bug.
	Saved []result.File
	// Text has them as UTF-8 with LF line ends, for people and for hashes.
	Text []result.File
}

// ReadSources reads a story from its main file. On an error, it also returns the file at fault.
// others name more files beside it to read, with what they include.
func ReadSources(main engine.Entry, others ...string) (story Story, at engine.Entry, err error) {
	if err := story.add(StoryFile, main); err != nil {
		return Story{}, main, err
	}
	for _, name := range others {
		other := main.Child("../" + name)
		if err := story.add(name, other); err != nil {
			return Story{}, other, err
		}
	}
	for i := 0; i < len(story.Text); i++ {
		for _, name := range includedBy(string(story.Text[i].Text)) {
			if slices.ContainsFunc(story.Text, func(f result.File) bool { return f.Name == name }) {
				continue
			}
			included := main.Child("../" + name)
			err := story.add(name, included)
			// Reporting a missing file is the compiler's job, and a case may test it.
			if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrInvalid) {
				return Story{}, included, err
			}
		}
	}
	return story, main, nil
}

func (s *Story) add(name string, file engine.Entry) error {
	saved, err := textfile.ReadBytes(file.FS, file.Path)
	if err != nil {
		return err
	}
	text, err := textfile.Decode(saved)
	if err != nil {
		return err
	}
	s.Saved = append(s.Saved, result.File{Name: name, Text: result.Text(saved)})
	s.Text = append(s.Text, result.File{Name: name, Text: result.Text(text)})
	return nil
}

// includedBy returns the names on a source's INCLUDE lines.
func includedBy(source string) []string {
	if !strings.Contains(source, "INCLUDE") {
		return nil
	}
	var names []string
	for _, match := range includeLine.FindAllStringSubmatch(source, -1) {
		name := match[1]
		// Sources get published, so only an Ink file is taken from outside the story's folder.
		if fs.ValidPath(path.Clean(name)) || !path.IsAbs(name) && path.Ext(name) == ".ink" {
			names = append(names, name)
		}
	}
	return names
}

// compileRequest asks a worker to compile a story, whose first file is the main one.
func compileRequest(files []result.File) protocol.Request {
	request := protocol.Request{
		Program: sourceText(files[0].Text),
		Files:   map[string]string{},
		Steps:   []protocol.Step{{Do: "compile"}},
	}
	for _, f := range files[1:] {
		request.Files[f.Name] = sourceText(f.Text)
	}
	return request
}

// sourceText returns a source as a worker gets it: untouched, unless it is UTF-16, which JSON cannot carry.
func sourceText(saved result.Text) string {
	if utf8.ValidString(string(saved)) {
		return string(saved)
	}
	return withoutBOM(string(saved))
}

// withoutBOM decodes a text as its byte order mark says, and drops the mark.
func withoutBOM(saved string) string {
	// The decoders replace what they cannot read, and never fail.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), saved)
	return text
}
