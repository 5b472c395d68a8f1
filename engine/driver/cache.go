package driver

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// pythonRecord is the file in an install that names the interpreter that its packages were built for.
	pythonRecord = ".python"
	// unfinishedPrefix starts the name of an install that is under way.
	unfinishedPrefix = "installing-"
)

// CacheDir returns the folder that drivers are installed into.
func CacheDir() (string, error) {
	if dir := os.Getenv("PROOFBOARD_CACHE"); dir != "" {
		return shortpath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "proofboard"), err
}

// runsInPlace reports whether the driver is on disk already, with nothing to install.
func (d *Driver) runsInPlace() bool {
	if len(d.release.Install) > 0 || len(d.release.Download) > 0 {
		return false
	}
	return d.manifest.source != "" || !d.mentions(d.release.Run, "{dir}")
}

// installRoot returns where the driver is installed, under a hash of all that goes into it.
func (d *Driver) installRoot() (string, error) {
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	files, err := d.manifest.files()
	if err != nil {
		return "", err
	}
	recipe := fmt.Sprintf("%q %q %s", d.release.Install, d.release.Download, platform)
	recipe = strings.NewReplacer("{version}", d.release.Version, "{source}", d.manifest.source).Replace(recipe)
	parts := append(flatten(files), recipe)
	if len(d.release.Install) > 0 {
		// The install may build the watched code, and a stale build would report on code that is gone.
		watched, err := d.watchedFiles()
		if err != nil {
			return "", err
		}
		parts = append(parts, watched...)
	}
	return filepath.Join(cache, d.installPrefix()+result.Hash(parts...)), nil
}

func (d *Driver) installPrefix() string {
	if d.unlisted {
		return d.manifest.Name + "_v" + d.release.Version + "-"
	}
	return d.manifest.Name + "-"
}

// Installed reports whether the driver can run without installing anything.
func (d *Driver) Installed() bool {
	if d.runsInPlace() {
		return true
	}
	root, err := d.installRoot()
	return err == nil && usable(root)
}

// everInstalled also counts an install of the driver's earlier files, so that a change to them,
// such as a new Proofboard brings, does not drop it from the user's runs.
func (d *Driver) everInstalled() bool {
	if d.runsInPlace() {
		return true
	}
	cache, err := CacheDir()
	if err != nil {
		return false
	}
	entries, _ := os.ReadDir(cache)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		hash, ok := strings.CutPrefix(entry.Name(), d.installPrefix())
		return ok && len(hash) == len(result.Hash())
	})
}

// usable reports whether this user can read the install at root, and its Python, if it has one, is still there.
func usable(root string) bool {
	if _, err := os.ReadDir(root); err != nil {
		return false
	}
	python, err := recordedPython(root)
	if err != nil {
		return os.IsNotExist(err)
	}
	_, err = os.Stat(python)
	return err == nil
}

func recordedPython(root string) (string, error) {
	python, err := os.ReadFile(filepath.Join(root, pythonRecord))
	return string(python), err
}

// beginInstall clears the way for an install at root, and returns a new folder to make it in.
func beginInstall(root string) (string, error) {
	cache := filepath.Dir(root)
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", err
	}
	removeAbandoned(cache)
	if _, err := os.Lstat(root); err == nil && !usable(root) {
		if err := os.RemoveAll(root); err != nil {
			return "", fmt.Errorf("the copy in the cache cannot be used, or replaced: %w\n"+
				"Delete it, or set PROOFBOARD_CACHE to a folder of your own", err)
		}
	}
	// MkdirTemp would shut other users out, such as the one who runs an image that root built.
	unfinished := filepath.Join(cache, unfinishedPrefix+rand.Text()[:10])
	return unfinished, os.Mkdir(unfinished, 0o755)
}

// removeAbandoned deletes what killed installs left behind. No install takes a day.
func removeAbandoned(cache string) {
	entries, _ := os.ReadDir(cache)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), unfinishedPrefix) && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name()))
		}
	}
}
