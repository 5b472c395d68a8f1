package outdir

import (
	"errors"
	"fmt"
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

func (u *Update) commit(dir string) error {
	// A Root follows no link out of the folder, whatever the list of files says.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	slices.Sort(u.names)
	old := slices.DeleteFunc(Files(dir), func(name string) bool { return edited(root, name) })
	newFolders, files := u.moves(root)
	if err := checkOverwrites(root, files, old); err != nil {
		return err
	}
	// Both lists are written before anything moves. The first holds old and new, in case we are killed midway.
	staging := filepath.Base(u.staging)
	during, after := path.Join(staging, ".during"), path.Join(staging, ".after")
	if err := errors.Join(
		root.WriteFile(during, []byte(strings.Join(slices.Concat(old, u.names), "\n")+"\n"), 0o644),
		root.WriteFile(after, []byte(strings.Join(u.names, "\n")+"\n"), 0o644),
	); err != nil {
		return err
	}
	for _, folder := range slices.Sorted(maps.Keys(u.folders)) {
		if slices.Contains(newFolders, topFolder(folder+"/")) {
			continue
		}
		if err := root.MkdirAll(folder, 0o755); err != nil {
			return err
		}
	}
	if err := root.Rename(during, listName); err != nil {
		return err
	}
	slices.SortStableFunc(files, func(a, b string) int { return slices.Index(entryPoints, a) - slices.Index(entryPoints, b) })
	for _, name := range slices.Concat(newFolders, files) {
		if _, replaces := slices.BinarySearch(old, name); replaces && !slices.Contains(entryPoints, name) {
			_ = os.Remove(filepath.Join(dir, name)) // ext4 flushes a file to disk when it is renamed over another.
		}
		// MkdirAll has shown that the folder is inside the root, and a plain rename is several times quicker.
		if err := os.Rename(filepath.Join(u.staging, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	for _, name := range old {
		if _, kept := slices.BinarySearch(u.names, name); !kept {
			// Remove refuses a folder that still holds something, which ends the climb.
			for name != "." && root.Remove(name) == nil {
				name = path.Dir(name)
			}
		}
	}
	return root.Rename(after, listName)
}

// moves splits the update into the top folders that are not there yet, which can move whole, and the files outside those.
func (u *Update) moves(root *os.Root) (newFolders, files []string) {
	isNew := map[string]bool{"": false}
	for _, name := range u.names {
		top := topFolder(name)
		if _, known := isNew[top]; !known {
			_, err := root.Lstat(top)
			if isNew[top] = errors.Is(err, fs.ErrNotExist); isNew[top] {
				newFolders = append(newFolders, top)
			}
		}
		if !isNew[top] {
			files = append(files, name)
		}
	}
	return newFolders, files
}

// topFolder returns the first folder of a path, or "" if it has none.
func topFolder(name string) string { return name[:max(strings.Index(name, "/"), 0)] }

func edited(root *os.Root, name string) bool {
	if !strings.HasPrefix(name, FindingsFolder+"/") {
		return false
	}
	file, err := root.Stat(name)
	list, listErr := root.Stat(listName)
	return err == nil && listErr == nil && file.ModTime().After(list.ModTime())
}

// checkOverwrites refuses to replace a file that neither we nor ink-proof wrote.
func checkOverwrites(root *os.Root, names, old []string) error {
	if len(old) == 0 && hasSummary(root.Name()) {
		return nil
	}
	for _, name := range names {
		if _, ours := slices.BinarySearch(old, name); ours || name == result.FileName && hasKeys(root.Name(), name, "format") {
			continue
		}
		if _, err := root.Lstat(name); err == nil {
			return fmt.Errorf("%s is in the way, and is not as Proofboard wrote it; move it, or give --out another folder", filepath.Join(root.Name(), name))
		}
	}
	return nil
}
