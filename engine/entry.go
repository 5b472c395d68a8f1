package engine

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Entry is a file or folder that may hold cases, on disk or in the binary.
type Entry struct {
	FS   fs.FS
	Path string
	// Name is the path below the folder that was searched, or the base name of what the user named.
	Name string
	// Shown is the path as reports give it.
	Shown string
	// Named is true if the user named this very entry.
	Named bool
	IsDir bool
	// Children are the entries of a folder.
	Children []fs.DirEntry

	// bundled is true for an entry in the binary.
	bundled bool
}

// OnDisk returns the entry for a path that the user gave.
func OnDisk(name string) (Entry, error) {
	abs, err := shortpath.Abs(name)
	if err != nil {
		return Entry{}, err
	}
	root := filepath.VolumeName(abs) + string(filepath.Separator)
	e := Entry{
		FS: os.DirFS(root), Path: path.Clean(filepath.ToSlash(abs[len(root):])),
		Name: filepath.Base(abs), Shown: ShortPath(abs), Named: true,
	}
	return e.open()
}

// Embedded returns the entry for a folder of one suite's cases in the binary.
func Embedded(name string, fsys fs.FS) (Entry, error) {
	return Entry{FS: fsys, Path: ".", Name: name, Shown: name, Named: true, bundled: true}.open()
}

func (e Entry) open() (Entry, error) {
	info, err := fs.Stat(e.FS, e.Path)
	e.IsDir = err == nil && info.IsDir()
	if e.IsDir {
		e.Children, err = fs.ReadDir(e.FS, e.Path)
	}
	return e, err
}

// Child returns the entry at a relative path, without reading it.
func (e Entry) Child(name string) Entry {
	child := Entry{
		FS: e.FS, Path: path.Join(e.Path, name),
		Name: path.Join(e.Name, name), Shown: path.Join(e.Shown, name), bundled: e.bundled,
	}
	if e.Named {
		child.Name = name
	}
	return child
}

// Has reports whether a folder has a child of this name.
func (e Entry) Has(name string) bool {
	return slices.ContainsFunc(e.Children, func(child fs.DirEntry) bool { return child.Name() == name })
}

// Spelled returns the name of a folder's child that is this one in any letter case, or "".
func (e Entry) Spelled(name string) string {
	for _, child := range e.Children {
		if strings.EqualFold(child.Name(), name) {
			return child.Name()
		}
	}
	return ""
}

// Read returns a file's text.
func (e Entry) Read() (string, error) { return textfile.Read(e.FS, e.Path) }

// Problem reports an error in this entry as an invalid case.
func (e Entry) Problem(err error) result.Problem {
	line, message := textfile.Locate(err)
	return result.Problem{File: e.Shown, Line: line, Message: message}
}

// ShortPath words a path for reports, which get published. It is relative to the working folder, or starts with ~.
func ShortPath(name string) string { return shortpath.Of(name) }

// LongPath undoes the ~ of ShortPath, which a quoted command leaves for us to expand.
func LongPath(name string) string {
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		return home + name[1:]
	}
	return name
}
