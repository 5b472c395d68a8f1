package rivescript

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// IsSourceFile reports whether a name has one of the two extensions that the libraries load.
func IsSourceFile(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".rive" || extension == ".rs"
}

// ReadBot reads a RiveScript file, or all those below a folder in the order of their names. The files and errors
// are named as if that path were shownAs. Byte order marks and line ends stay, as they do when a library reads a file.
func ReadBot(fsys fs.FS, name, shownAs string) ([]result.File, error) {
	files, err := readSources(fsys, name, shownAs, nil)
	if err == nil && len(files) == 0 {
		return nil, fmt.Errorf("%s: this is neither a .rive file nor a folder that holds one", shownAs)
	}
	return files, err
}

func readSources(fsys fs.FS, name, shownAs string, ancestors []fs.FileInfo) ([]result.File, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, unreadable(shownAs, err)
	case !info.IsDir() && !IsSourceFile(name):
		return nil, nil
	case !info.IsDir():
		text, err := readSource(fsys, name)
		if err != nil {
			return nil, textfile.InFile(shownAs, err)
		}
		return []result.File{{Name: shownAs, Text: result.Text(text)}}, nil
	case slices.ContainsFunc(ancestors, func(above fs.FileInfo) bool { return os.SameFile(above, info) }):
		return nil, nil // A link back up the tree.
	}
	children, err := fs.ReadDir(fsys, name)
	if err != nil {
		return nil, unreadable(shownAs, err)
	}
	var files []result.File
	for _, child := range children {
		base := child.Name()
		if strings.HasPrefix(base, ".") || base == "node_modules" {
			continue
		}
		found, err := readSources(fsys, path.Join(name, base), path.Join(shownAs, base), append(ancestors, info))
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

func unreadable(shownAs string, err error) error {
	_, message := textfile.Locate(err)
	return fmt.Errorf("%s: %s", shownAs, message)
}

func readSource(fsys fs.FS, name string) (string, error) {
	data, err := textfile.ReadBytes(fsys, name)
	if err != nil {
		return "", err
	}
	text := string(data)
	if !utf8.ValidString(text) {
		line := textfile.LineAt(text, strings.IndexRune(text, utf8.RuneError))
		return "", textfile.Errorf(line, "RiveScript libraries read only UTF-8; save the file as UTF-8")
	}
	return text, nil
}

// LoadSteps returns the steps that load a bot into an interpreter: one for each file.
func LoadSteps(files []result.File, interpreter *driver.Runner) []protocol.Step {
	steps := streamSteps(files)
	for i := range steps {
		steps[i] = suited(steps[i], interpreter)
	}
	return steps
}

// streamSteps load each file as a document of its own, and sort the replies after the last.
func streamSteps(files []result.File) []protocol.Step {
	steps := make([]protocol.Step, len(files))
	for i, file := range files {
		steps[i] = protocol.Step{Do: "stream", Text: new(string(file.Text))}
		if i == len(files)-1 {
			steps[i].Do = "source"
		}
	}
	return steps
}

// suited lets a worker that cannot stream a file without sorting do both.
func suited(s protocol.Step, interpreter *driver.Runner) protocol.Step {
	if s.Do == "stream" && !interpreter.Can("stream") {
		s.Do = "source"
	}
	return s
}
