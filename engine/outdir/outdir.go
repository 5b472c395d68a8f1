// Package outdir replaces what Proofboard wrote in an output folder, and touches nothing else.
package outdir

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// SummaryName is the name of the summary that ink-proof's users read.
const SummaryName = "summary.json"

// FindingsFolder holds cases that people may go on to edit. An edited file there is theirs, and no longer ours.
const FindingsFolder = "findings"

const (
	// listName lists the files that we wrote. It is not hidden, because CI artifacts drop hidden files.
	listName      = "proofboard-files.txt"
	stagingPrefix = ".proofboard-staging-"
)

// Files returns the files that Proofboard wrote in dir, sorted.
func Files(dir string) []string {
	data, _ := os.ReadFile(filepath.Join(dir, listName))
	names := strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n")
	names = slices.DeleteFunc(names, func(name string) bool { return !filepath.IsLocal(name) })
	slices.Sort(names)
	return names
}

// Update is a new set of files in the making. It is safe for concurrent use.
type Update struct {
	ctx     context.Context
	staging string

	mu      sync.Mutex
	names   []string
	folders map[string]bool
}

// Put adds a file. name is relative, with slashes.
func (u *Update) Put(name string, data []byte) error {
	return u.Stream(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream adds a file that write fills.
func (u *Update) Stream(name string, write func(io.Writer) error) error {
	if err := u.admit(name); err != nil {
		return err
	}
	// O_EXCL also catches two names that differ only in case, where the file system takes them for one.
	file, err := os.OpenFile(filepath.Join(u.staging, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

func (u *Update) admit(name string) error {
	if !filepath.IsLocal(name) || strings.ContainsAny(name, "\r\n") {
		return fmt.Errorf("%q is not a name inside the output folder", name)
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.names = append(u.names, name)
	if folder := path.Dir(name); !u.folders[folder] {
		u.folders[folder] = true
		return os.MkdirAll(filepath.Join(u.staging, folder), 0o755)
	}
	return context.Cause(u.ctx)
}

// Write has fill make a new set of files, and only when all are complete puts them in place of the
// last set. If fill fails or ctx ends, the last set stays as it was.
func Write(ctx context.Context, dir string, fill func(*Update) error) error {
	if err := errors.Join(Check(dir), os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	removeAbandoned(dir)
	// Staging inside dir keeps the renames on one file system when dir is a mount point.
	staging, err := os.MkdirTemp(dir, stagingPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(staging) }()
	u := &Update{ctx: ctx, staging: staging, folders: map[string]bool{}}
	if err := fill(u); err != nil {
		return err
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	return u.commit(dir)
}

// isTemporary reports whether a name is that of a folder which a run removes again, unless it is killed.
func isTemporary(name string) bool {
	return strings.HasPrefix(name, stagingPrefix) || strings.HasPrefix(name, ScratchPrefix)
}

func removeAbandoned(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !isTemporary(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}
