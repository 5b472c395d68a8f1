package ink

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
)

// includeLine may also match inside a block comment, which only sends a file that is not needed.
var includeLine = regexp.MustCompile(`(?m)(?:^|\*/)[ \t]*INCLUDE[ \t]+(.+?)[ \t]*(?://.*|/\*.*)?$`)

// ReadStory returns a story as story.ink, followed by every file that it includes, each under the
// name that its INCLUDE line gives. On an error, it also returns the file at fault.
func ReadStory(story engine.Entry) (files []result.File, at engine.Entry, err error) {
	text, err := story.Read()
	if err != nil {
		return nil, story, err
	}
	files = []result.File{{Name: StoryFile, Text: result.Text(text)}}
	for i := 0; i < len(files); i++ {
		if !strings.Contains(string(files[i].Text), "INCLUDE") {
			continue
		}
		for _, match := range includeLine.FindAllStringSubmatch(string(files[i].Text), -1) {
			name := match[1]
			// Sources get published, so only an Ink file is taken from outside the story's folder.
			if !fs.ValidPath(path.Clean(name)) && (path.IsAbs(name) || path.Ext(name) != ".ink") ||
				slices.ContainsFunc(files, func(f result.File) bool { return f.Name == name }) {
				continue
			}
			included := story.Child("../" + name)
			text, err := included.Read()
			if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
				continue // Reporting that is the compiler's job, and a case may test it.
			} else if err != nil {
				return nil, included, err
			}
			files = append(files, result.File{Name: name, Text: result.Text(text)})
		}
	}
	return files, story, nil
}
