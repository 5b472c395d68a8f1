package session

import (
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// create writes edits that rest on nothing that was played. It writes none if a new file is there already.
func (p Program) create(edits []engine.Edit) error {
	for _, edit := range edits {
		if _, err := os.Lstat(engine.LongPath(edit.Path)); edit.New && err == nil {
			return fmt.Errorf("%s is there already; choose another name", edit.Path)
		}
	}
	for _, edit := range edits {
		newText := func(string) (string, error) { return edit.Text, nil }
		if err := textfile.Edit(engine.LongPath(edit.Path), newText); err != nil {
			return err
		}
		p.Terminal.Sayf("Wrote %s", edit.Path)
	}
	return nil
}

// caseFiles remembers a case's files as they were before it was played, so that no edit made meanwhile is lost.
type caseFiles struct {
	entry engine.Entry
	hash  string
}

func rememberFiles(entry engine.Entry) *caseFiles { return &caseFiles{entry, hashFiles(entry)} }

// apply writes an edit to one of the files, unless any of them has changed.
func (f *caseFiles) apply(edit engine.Edit) error {
	err := textfile.Edit(engine.LongPath(edit.Path), func(string) (string, error) {
		if hashFiles(f.entry) != f.hash {
			return "", fmt.Errorf("%s was edited while it played, so nothing is recorded; record it again", f.entry.Shown)
		}
		return edit.Text, nil
	})
	f.hash = hashFiles(f.entry)
	return err
}

func hashFiles(entry engine.Entry) string {
	var parts []string
	_ = fs.WalkDir(entry.FS, entry.Path, func(name string, file fs.DirEntry, err error) error {
		// An editor's hidden swap file is no edit.
		if err == nil && !strings.HasPrefix(file.Name(), ".") && !strings.HasSuffix(name, textfile.LockSuffix) {
			data, _ := textfile.ReadBytes(entry.FS, name)
			parts = append(parts, name, string(data))
		}
		return nil
	})
	return result.Hash(parts...)
}
