package driver

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// pythonRecord is the file in an install that names the interpreter that its packages were built for.
const pythonRecord = ".python"

// CacheDir returns the folder that drivers are installed into.
func CacheDir() (string, error) {
	if dir := os.Getenv("PROOFBOARD_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "proofboard"), err
}

// runsInPlace reports whether the driver is on disk already, with nothing to install.
func (d *Driver) runsInPlace() bool {
	m, r := d.manifest, d.release
	if len(r.Install) > 0 || len(r.Download) > 0 {
		return false
	}
	return m.source != "" || !strings.Contains(fmt.Sprint(r.Run, m.Env), "{dir}")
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
	recipe := strings.NewReplacer("{version}", d.release.Version, "{source}", d.manifest.source).
		Replace(fmt.Sprintf("%q %q %s", d.release.Install, d.release.Download, platform))
	parts := append(flatten(files), recipe)
	if len(d.release.Install) > 0 && len(d.manifest.Watch) > 0 {
		// The install may build the watched code, and a stale build would report on code that is gone.
		watched, err := d.watchedFiles()
		if err != nil {
			return "", err
		}
		parts = append(parts, watched...)
	}
	return filepath.Join(cache, d.manifest.Name+"-"+result.Hash(parts...)), nil
}

// Installed reports whether the driver can run without installing anything.
func (d *Driver) Installed() bool {
	if d.runsInPlace() {
		return true
	}
	root, err := d.installRoot()
	return err == nil && usable(root)
}

func usable(root string) bool {
	if python, err := os.ReadFile(filepath.Join(root, pythonRecord)); err == nil {
		root = string(python)
	}
	_, err := os.Stat(root)
	return err == nil
}

// installing holds a mutex for each install root, so that versions which share one install it once.
var installing sync.Map

// install installs the driver if it needs it, saying so on progress, and returns the command that starts it.
func (d *Driver) install(ctx context.Context, progress io.Writer) (command, error) {
	if err := d.missing(ctx, false); err != nil {
		return command{}, err
	}
	if d.script != "" {
		return scriptCommand(d.script)
	}
	if d.runsInPlace() {
		return d.expand(d.release.Run, d.manifest.source, systemPython)
	}
	root, err := d.installRoot()
	if err != nil {
		return command{}, err
	}
	lock, _ := installing.LoadOrStore(root, &sync.Mutex{})
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()
	if !usable(root) {
		if err := d.missing(ctx, true); err != nil {
			return command{}, err
		}
		if err := d.build(ctx, root, progress); err != nil {
			return command{}, fmt.Errorf("could not be installed: %w\nMend that, then run: proofboard install %s", err, d.Name)
		}
	}
	return d.expand(d.release.Run, filepath.Join(root, d.manifest.folder), func() (string, error) {
		python, err := os.ReadFile(filepath.Join(root, pythonRecord))
		return string(python), err
	})
}

// build installs into a temporary folder and renames it, so that root is either absent or complete.
func (d *Driver) build(ctx context.Context, root string, progress io.Writer) error {
	cache := filepath.Dir(root)
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return err
	}
	removeAbandoned(cache)
	if _, err := os.Stat(filepath.Join(root, pythonRecord)); err == nil && !usable(root) {
		_ = os.RemoveAll(root) // Its Python is gone.
	}
	temp, err := os.MkdirTemp(cache, "installing-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	if err := d.stage(temp); err != nil {
		return err
	}
	dir := filepath.Join(temp, d.manifest.folder)
	if len(d.release.Download) > 0 {
		if err := d.download(ctx, dir, progress); err != nil {
			return err
		}
	}
	for _, args := range d.release.Install {
		c, err := d.expand(args, dir, systemPython)
		if err != nil {
			return err
		}
		c.dir = dir
		shown := strings.Join(append([]string{filepath.Base(c.args[0])}, args[1:]...), " ")
		_, _ = fmt.Fprintf(progress, "Installing %s: %.100s\n", d.Implementation, shown)
		var output boundedLog
		if err := runToEnd(ctx, c, &output); err != nil {
			lines := strings.Split(strings.TrimSpace(output.String()), "\n")
			return fmt.Errorf("%s: %w\n%s", shown, err, strings.Join(lines[max(0, len(lines)-20):], "\n"))
		}
	}
	// The rename fails if another run finished the same install first, which serves as well.
	if err := os.Rename(temp, root); err != nil && !usable(root) {
		return err
	}
	return nil
}

// stage copies the driver's files into root, and records which Python they will run under.
func (d *Driver) stage(root string) error {
	files, err := d.manifest.files()
	if err != nil {
		return err
	}
	if strings.Contains(fmt.Sprint(d.release.Run, d.manifest.Env), "{python}") {
		python, err := systemPython()
		if err == nil {
			python, err = filepath.EvalSymlinks(python)
		}
		if err != nil {
			return err
		}
		files[pythonRecord] = file{data: []byte(python)}
	}
	for name, f := range files {
		if err := f.writeTo(filepath.Join(root, name)); err != nil {
			return err
		}
	}
	return nil
}

func (f file) writeTo(target string) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	mode := os.FileMode(0o644)
	if f.executable {
		mode = 0o755
	}
	return os.WriteFile(target, f.data, mode)
}

// removeAbandoned deletes what killed installs left behind. No install takes a day.
func removeAbandoned(cache string) {
	entries, _ := os.ReadDir(cache)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), "installing-") && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name()))
		}
	}
}
