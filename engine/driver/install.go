package driver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sync/singleflight"
)

// shownLines is how much of a failed install command's output is shown.
const shownLines = 20

// installing lets drivers that share an install root wait for one attempt, whether it succeeds or fails.
var installing singleflight.Group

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
	_, err, _ = installing.Do(root, func() (any, error) { return nil, d.installAt(ctx, root, progress) })
	if err != nil {
		return command{}, err
	}
	python := func() (string, error) { return recordedPython(root) }
	return d.expand(d.release.Run, filepath.Join(root, d.manifest.folder), python)
}

func (d *Driver) installAt(ctx context.Context, root string, progress io.Writer) error {
	if usable(root) {
		return nil
	}
	if err := d.missing(ctx, true); err != nil {
		return err
	}
	err := d.build(ctx, root, progress)
	switch {
	case errors.Is(err, errNoRelease):
		return fmt.Errorf("%s has no release %s in its registry", d.Implementation, d.release.Version)
	case err != nil:
		return fmt.Errorf("could not be installed: %w\nMend that, then run: proofboard install %s", err, d.Name)
	}
	return nil
}

// build installs into a temporary folder and renames it, so that root is either absent or complete.
func (d *Driver) build(ctx context.Context, root string, progress io.Writer) error {
	unfinished, err := beginInstall(root)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(unfinished) }()
	if err := d.stage(unfinished); err != nil {
		return err
	}
	dir := filepath.Join(unfinished, d.manifest.folder)
	if len(d.release.Download) > 0 {
		if err := d.download(ctx, dir, progress); err != nil {
			return err
		}
	}
	for _, args := range d.release.Install {
		if err := d.runInstallCommand(ctx, args, dir, progress); err != nil {
			return err
		}
	}
	if err := d.recordCompilers(ctx, unfinished); err != nil {
		return err
	}
	// The rename fails if another run finished the same install first, which serves as well.
	if err := os.Rename(unfinished, root); err != nil && !usable(root) {
		return err
	}
	return nil
}

// errNoRelease says that the registry does not have the version that the user named.
var errNoRelease = errors.New("no such release")

func (d *Driver) runInstallCommand(ctx context.Context, args []string, dir string, progress io.Writer) error {
	c, err := d.expand(args, dir, systemPython)
	if err != nil {
		return err
	}
	c.dir = dir
	shown := strings.Join(append([]string{filepath.Base(c.args[0])}, args[1:]...), " ")
	shown = strings.ReplaceAll(shown, "{version}", d.release.Version)
	_, _ = fmt.Fprintf(progress, "Installing %s: %.100s\n", d.Implementation, shown)
	var output boundedLog
	err = runToEnd(ctx, keptInPlace(c), &output)
	// npm exits with 0 on a full disk, and leaves files empty.
	if cause := lackOfRoom(output.String(), dir); cause != "" {
		return fmt.Errorf("%s had no room to write (%s); free some, or set PROOFBOARD_CACHE", shown, cause)
	}
	if err == nil {
		return nil
	}
	if d.unlisted && saysNoRelease(output.String(), d.release.Version) {
		return errNoRelease
	}
	lines := strings.Split(strings.TrimSpace(output.String()), "\n")
	last := lines[max(0, len(lines)-shownLines):]
	return fmt.Errorf("%s: %w\n%s", shown, err, strings.Join(last, "\n"))
}

// stage copies the driver's files into root, and records which Python they will run under.
func (d *Driver) stage(root string) error {
	files, err := d.manifest.files()
	if err != nil {
		return err
	}
	if d.mentions(d.release.Run, "{python}") {
		python, err := systemPython()
		if err != nil {
			return err
		}
		python, err = filepath.EvalSymlinks(python)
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
