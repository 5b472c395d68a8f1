// Package filewatch tells when anything at or below some paths may have changed.
//
// The system watches folders, not paths: it goes on with a folder that was moved away, and knows nothing of one that
// takes its place. So a Watcher also watches each name on the way to a path, and starts afresh whenever a folder or a
// link comes or goes.
package filewatch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/internal/shortpath"
)

// settleTime lets an editor finish a save that takes several steps.
const settleTime = 10 * time.Millisecond

// Watcher follows paths, whether or not they exist yet.
type Watcher struct {
	outDir string
	// roots are the paths that are followed, as they were given.
	roots []string
	watches
	// err is why a part of the roots is not watched.
	err error
}

// watches is what the system has been asked to watch. Its paths are absolute, and lead through no link.
type watches struct {
	notifier           *fsnotify.Watcher
	workingDir, outDir string
	// folders are watched with all that they hold.
	folders map[string]bool
	// waypoints are the folders and links that lead to a root or to a link's target, and those ends themselves.
	waypoints map[string]bool
	// hasLinks is true if a file may be known by another path than the one that the system reports.
	hasLinks bool
}

// New returns a Watcher that ignores the output folder. It must be closed.
func New(outDir string) (*Watcher, error) {
	w := &Watcher{outDir: outDir}
	return w, w.restart()
}

// Close stops watching.
func (w *Watcher) Close() { _ = w.notifier.Close() }

// Follow adds paths to watch.
func (w *Watcher) Follow(paths []string) error {
	for _, path := range paths {
		if !slices.Contains(w.roots, path) {
			w.roots = append(w.roots, path)
			w.err = errors.Join(w.err, w.addRoot(path))
		}
	}
	return w.err
}

func (w *Watcher) restart() error {
	notifier, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		return err
	}
	if w.notifier != nil {
		w.Close()
	}
	w.watches = watches{
		notifier: notifier, outDir: shortpath.Real(w.outDir),
		folders: map[string]bool{}, waypoints: map[string]bool{},
	}
	w.workingDir, err = shortpath.WorkingDir()
	for _, root := range w.roots {
		err = errors.Join(err, w.addRoot(root))
	}
	return err
}

// Wait returns the paths that changed, once they have settled. It returns false when ctx ends.
func (w *Watcher) Wait(ctx context.Context) (changed []string, ok bool) {
	var settled <-chan time.Time
	outdated := false
	for {
		select {
		case <-ctx.Done():
			return nil, false
		case <-settled:
			if outdated {
				w.err = w.restart()
			}
			if outdated || w.hasLinks {
				return slices.Clone(w.roots), true
			}
			return slices.Compact(slices.Sorted(slices.Values(changed))), true
		case <-w.notifier.Errors: // Events were lost, so anything may have changed.
			outdated = true
			settled = time.After(settleTime)
		case event := <-w.notifier.Events:
			event.Name = filepath.Clean(event.Name)
			if event.Op != fsnotify.Chmod && w.covers(event.Name) {
				outdated = outdated || w.isOutdatedBy(event)
				changed = append(changed, event.Name)
				settled = time.After(settleTime)
			}
		}
	}
}

func (w *watches) covers(path string) bool {
	return w.waypoints[path] || w.folders[path] || w.folders[filepath.Dir(path)] && !w.ignores(path)
}

func (w *watches) ignores(path string) bool {
	return path == w.outDir || driver.IgnoredAt(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

// isOutdatedBy reports whether an event may have changed which folders need watching.
func (w *watches) isOutdatedBy(event fsnotify.Event) bool {
	if dir, _ := shortpath.WorkingDir(); dir != w.workingDir {
		return true
	}
	if event.Op == fsnotify.Write {
		return false
	}
	info, err := os.Lstat(event.Name)
	return w.waypoints[event.Name] || w.folders[event.Name] || err == nil && !info.Mode().IsRegular()
}

func (w *watches) addRoot(root string) error {
	abs, err := shortpath.Abs(root)
	if err == nil {
		err = w.addTree(w.addWay(abs))
	}
	if err != nil {
		return fmt.Errorf("cannot watch %s: %w", root, err)
	}
	return nil
}

// addWay watches each name on the way to a path, through any links, and returns where it ends.
func (w *watches) addWay(path string) string {
	parent := filepath.Dir(path)
	// The way to the working folder does not matter: we stay in it wherever it goes.
	if _, leadsHere := shortpath.Below(path, w.workingDir); leadsHere || parent == path {
		return path
	}
	parent = w.addWay(parent)
	path = filepath.Join(parent, filepath.Base(path))
	if w.waypoints[path] {
		return shortpath.Real(path)
	}
	w.waypoints[path] = true
	_ = w.notifier.Add(parent) // If it is not there yet, its own parent tells when it comes.
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	w.hasLinks = true
	if !filepath.IsAbs(target) {
		target = filepath.Join(parent, target)
	}
	w.addWay(filepath.Clean(target))
	return shortpath.Real(path)
}

// addTree watches a folder and those below it. Each is watched before it is listed, so that nothing new is missed.
func (w *watches) addTree(dir string) error {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() || w.folders[dir] {
		return nil
	}
	w.folders[dir] = true
	err := w.notifier.Add(dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil // Whoever reads the folder reports that.
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if err != nil || entry.Type().IsRegular() || w.ignores(path) {
			continue
		}
		if !entry.IsDir() {
			path = w.addWay(path)
		}
		err = w.addTree(path)
	}
	return err
}
