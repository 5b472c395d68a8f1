// Package shortpath words paths for what gets published, so that they still lead to their files but do not describe
// this machine.
package shortpath

import (
	"os"
	"path"
	"path/filepath"
	"syscall"
)

// WorkingDir returns the working folder as the system knows it. $PWD may lead there through a link, and ".." does not
// go back through that link.
func WorkingDir() (string, error) { return syscall.Getwd() }

// Abs is filepath.Abs from WorkingDir.
func Abs(name string) (string, error) {
	if filepath.IsAbs(name) || filepath.VolumeName(name) != "" || name != "" && os.IsPathSeparator(name[0]) {
		return filepath.Abs(name)
	}
	dir, err := WorkingDir()
	return filepath.Join(dir, name), err
}

// Of returns a path relative to the working folder, with slashes. A path that would have to spell out the home folder
// starts with ~ instead.
func Of(name string) string {
	abs, _ := Abs(name)
	here, _ := WorkingDir()
	linked, _ := os.Getwd()
	for _, dir := range []string{here, linked} {
		if rel, ok := Below(dir, abs); ok && !isRoot(dir) {
			return rel
		}
	}
	for _, home := range Homes() {
		_, atHome := Below(home, here)
		if rel, ok := Below(home, abs); ok && !atHome {
			return path.Join("~", rel)
		}
	}
	if rel, err := filepath.Rel(here, abs); err == nil {
		return filepath.ToSlash(rel)
	}
	return filepath.ToSlash(abs) // It is on another drive.
}

// Homes returns the home folder as it is named and with its links followed, unless it is the root.
func Homes() []string {
	home, err := os.UserHomeDir()
	if err != nil || isRoot(home) {
		return nil
	}
	return []string{filepath.Clean(home), Real(home)}
}

// Real returns an absolute path with its links followed, as far as it exists.
func Real(name string) string {
	abs, _ := Abs(name)
	if resolved, err := filepath.EvalSymlinks(abs); err == nil {
		return resolved
	}
	if isRoot(abs) {
		return abs
	}
	return filepath.Join(Real(filepath.Dir(abs)), filepath.Base(abs))
}

// Below returns the way from dir to name, with slashes, if name is dir or lies beneath it.
func Below(dir, name string) (rel string, ok bool) {
	rel, err := filepath.Rel(dir, name)
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

func isRoot(dir string) bool { return dir == filepath.Dir(dir) }
