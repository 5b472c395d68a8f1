package outdir

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// entryPoints are moved last, so that nothing presents a new run before all its pages are there.
var entryPoints = []string{SummaryName, result.FileName, "index.html"}

// commit moves the staged files into dir, and removes those of ours that they do not replace.
func (u *Update) commit(dir string) error {
	// A Root follows no link out of the folder, whatever the list of files says.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	slices.Sort(u.names)
	old := slices.DeleteFunc(Files(dir), func(name string) bool { return isEditedFinding(root, name) })
	newFolders, files := u.moves(root)
	if err := checkOverwrites(root, files, old); err != nil {
		return err
	}
	kept := slices.Compact(slices.Sorted(slices.Values(slices.Concat(u.names, u.findingsToKeep(dir, old)))))

	// Both lists are written before anything moves. The first holds old and new, in case we are killed midway.
	during := path.Join(filepath.Base(u.staging), ".during")
	after := path.Join(filepath.Base(u.staging), ".after")
	if err := errors.Join(writeList(root, during, slices.Concat(old, kept)), writeList(root, after, kept)); err != nil {
		return err
	}
	if err := u.makeFolders(root, newFolders); err != nil {
		return err
	}
	if err := root.Rename(during, listName); err != nil {
		return err
	}
	if err := u.move(dir, slices.Concat(newFolders, files), old); err != nil {
		return err
	}
	for _, name := range old {
		if _, stays := slices.BinarySearch(kept, name); !stays {
			removeWithEmptyParents(root, name)
		}
	}
	return root.Rename(after, listName)
}

// findingsToKeep returns the old findings if the update only renders their run anew: results alone cannot remake them.
func (u *Update) findingsToKeep(dir string, old []string) []string {
	if run := runIn(dir); run == "" || run != runIn(u.staging) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(old), func(name string) bool { return topFolder(name) != FindingsFolder })
}

func writeList(root *os.Root, name string, files []string) error {
	return root.WriteFile(name, []byte(strings.Join(files, "\n")+"\n"), 0o644)
}

// moves splits the update into the top folders that are not there yet, which can move whole, and the other files.
func (u *Update) moves(root *os.Root) (newFolders, files []string) {
	isNew := map[string]bool{"": false}
	for _, name := range u.names {
		top := topFolder(name)
		if _, known := isNew[top]; !known {
			_, err := root.Lstat(top)
			isNew[top] = errors.Is(err, fs.ErrNotExist)
			if isNew[top] {
				newFolders = append(newFolders, top)
			}
		}
		if !isNew[top] {
			files = append(files, name)
		}
	}
	return newFolders, files
}

// makeFolders makes the folders for the files that move one by one.
func (u *Update) makeFolders(root *os.Root, newFolders []string) error {
	for _, folder := range slices.Sorted(maps.Keys(u.folders)) {
		if slices.Contains(newFolders, topFolder(folder+"/")) {
			continue
		}
		if err := root.MkdirAll(folder, 0o755); err != nil {
			return err
		}
	}
	return nil
}

func (u *Update) move(dir string, names, old []string) error {
	slices.SortStableFunc(names, func(a, b string) int {
		return slices.Index(entryPoints, a) - slices.Index(entryPoints, b)
	})
	for _, name := range names {
		if _, replaces := slices.BinarySearch(old, name); replaces && !slices.Contains(entryPoints, name) {
			_ = os.Remove(filepath.Join(dir, name)) // ext4 flushes a file to disk when it is renamed over another.
		}
		// makeFolders has shown that the folder is inside the root, and a plain rename is several times quicker.
		if err := os.Rename(filepath.Join(u.staging, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

func removeWithEmptyParents(root *os.Root, name string) {
	for ; name != "."; name = path.Dir(name) {
		if err := root.Remove(name); err != nil {
			return // A folder that still holds something is refused.
		}
	}
}

// topFolder returns the first folder of a path, or "" if it has none.
func topFolder(name string) string { return name[:max(strings.Index(name, "/"), 0)] }

func isEditedFinding(root *os.Root, name string) bool {
	if topFolder(name) != FindingsFolder {
		return false
	}
	file, err := root.Stat(name)
	list, listErr := root.Stat(listName)
	return err == nil && listErr == nil && file.ModTime().After(list.ModTime())
}
