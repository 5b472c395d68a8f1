// Package driver finds, installs and runs the programs that connect implementations to Proofboard.
package driver

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// Driver is one version of an implementation in one role, as found. Supervisor.Start makes it runnable.
type Driver struct {
	result.Driver
	// OneShot is true for a program that is started for each result, and false for a worker.
	OneShot bool
	// Local is true for a driver of the user's own.
	Local bool

	manifest *manifest
	release  release
	// newest is true if no later version in the manifest has this role.
	newest bool
	// unlisted is true for a release that the user named and the manifest does not list.
	unlisted bool
	// script is the path of an ink-proof style executable, which has no manifest of its own.
	script string
}

// Paths returns the files and folders on disk that make up a local driver.
func (d *Driver) Paths() []string {
	if d.script != "" {
		return []string{d.script}
	}
	m := d.manifest
	if m.source == "" {
		return nil
	}
	var paths []string
	for _, name := range slices.Concat(m.parts(), m.Watch) {
		paths = append(paths, m.onDisk(name))
	}
	return paths
}

// Fingerprint hashes all that the driver is made of, as it is on disk now.
func (d *Driver) Fingerprint() (string, error) {
	files, err := d.manifest.files()
	if err != nil {
		return "", err
	}
	watched, err := d.watchedFiles()
	if err != nil {
		return "", err
	}
	identity := []string{d.release.Version, string(d.Role)}
	return result.Hash(slices.Concat(flatten(files), watched, identity)...), nil
}

// watchedFiles returns the names and contents of the files that hold the implementation itself.
func (d *Driver) watchedFiles() ([]string, error) {
	var parts []string
	for _, name := range d.manifest.Watch {
		dir, base := filepath.Split(d.manifest.onDisk(name))
		files := map[string]file{}
		if err := readTree(os.DirFS(dir), base, files); err != nil {
			return nil, fmt.Errorf("cannot read %s, which the manifest names under watch: %w", name, err)
		}
		parts = append(parts, flatten(files)...)
	}
	return parts, nil
}

// prepare installs the driver if it needs it, saying so on progress. It returns the driver as it will run on this
// machine, which may be a worker in place of a one-shot program, and the command that starts it.
func (d *Driver) prepare(ctx context.Context, progress io.Writer) (*Driver, command, error) {
	program, err := d.install(ctx, progress)
	if err != nil {
		return nil, command{}, err
	}
	ready, start, err := d.preferWorker(ctx, program, progress)
	if err != nil {
		return nil, command{}, err
	}
	return ready.identified(program, progress), start, nil
}
