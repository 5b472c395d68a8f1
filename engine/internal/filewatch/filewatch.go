// Package filewatch tells when files may have changed.
package filewatch

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/proofboard/proofboard/engine/driver"
)

// settleTime lets an editor finish a save that takes several steps.
const settleTime = 10 * time.Millisecond

// Watcher tells when anything at or below some paths may have changed.
type Watcher struct {
	notifier *fsnotify.Watcher
	outDir   string
	// roots are the paths that are followed. Their parents are watched too, because a save often replaces a file.
	roots map[string]bool
}

// New returns a Watcher that ignores the output folder. It must be closed.
func New(outDir string) (*Watcher, error) {
	outDir, err := filepath.Abs(outDir)
	if err != nil {
		return nil, err
	}
	notifier, err := fsnotify.NewBufferedWatcher(256)
	return &Watcher{notifier, outDir, map[string]bool{}}, err
}

// Close stops watching.
func (f *Watcher) Close() { _ = f.notifier.Close() }

// Follow adds paths to watch.
func (f *Watcher) Follow(paths []string) error {
	for _, path := range paths {
		path, err := filepath.Abs(path)
		if err != nil {
			return err
		}
		if !f.roots[path] {
			f.roots[path] = true
			_ = f.notifier.Add(filepath.Dir(path)) // It may not exist yet.
			if err := f.addTree(path); err != nil {
				return fmt.Errorf("cannot watch %s: %w", path, err)
			}
		}
	}
	return nil
}

func (f *Watcher) addTree(root string) error {
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		dir := filepath.Join(root, name)
		switch {
		case err != nil, !entry.IsDir() && entry.Type()&fs.ModeSymlink == 0:
			return nil // It is a file, or went away meanwhile.
		case entry.IsDir() && (dir == f.outDir || name != "." && driver.Ignored(entry.Name())):
			return fs.SkipDir
		}
		if err := f.notifier.Add(dir); !os.IsNotExist(err) {
			return err
		}
		return nil
	})
}

// follows reports whether a path is at or below a root.
func (f *Watcher) follows(path string) bool {
	if path == f.outDir || strings.HasPrefix(path, f.outDir+string(filepath.Separator)) {
		return false
	}
	for ; !f.roots[path]; path = filepath.Dir(path) {
		if path == filepath.Dir(path) || driver.Ignored(filepath.Base(path)) {
			return false
		}
	}
	return true
}

// Wait returns the paths that changed, once they have settled. It returns false when ctx ends.
func (f *Watcher) Wait(ctx context.Context) (changed []string, ok bool) {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil, false
		case <-settled:
			return slices.Compact(slices.Sorted(slices.Values(changed))), true
		case <-f.notifier.Errors: // Events were lost, so anything may have changed.
			changed, settled = slices.AppendSeq(changed, maps.Keys(f.roots)), time.After(settleTime)
		case event := <-f.notifier.Events:
			if event.Op == fsnotify.Chmod || !f.follows(event.Name) {
				continue
			}
			if event.Has(fsnotify.Create) {
				_ = f.addTree(event.Name)
			}
			changed, settled = append(changed, event.Name), time.After(settleTime)
		}
	}
}
