package driver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
)

// MissingError says that a driver's toolchain is not on this machine.
type MissingError struct {
	// Install is what to install.
	Install string
}

func (e *MissingError) Error() string { return "needs " + e.Install }

// missing returns a MissingError for the first need that is not met. Probes start a process, so they are optional.
func (d *Driver) missing(ctx context.Context, probe bool) error {
	for _, n := range d.manifest.Needs {
		if n.Build && d.Installed() {
			continue
		}
		if !n.onPath() || probe && !d.passes(ctx, n.Probe) {
			return &MissingError{cmp.Or(n.Install, n.Command+" on PATH")}
		}
	}
	return nil
}

func (n need) onPath() bool {
	_, err := exec.LookPath(n.Command)
	return err == nil || n.Command == ""
}

func (d *Driver) passes(ctx context.Context, probe []string) bool {
	if len(probe) == 0 {
		return true
	}
	c, err := d.expand(probe, d.manifest.source, systemPython)
	return err == nil && runToEnd(ctx, c, io.Discard) == nil
}

// State describes in a few words whether the driver can run.
func (d *Driver) State(ctx context.Context) string {
	err := d.missing(ctx, true)
	if d.script != "" {
		_, err = scriptCommand(d.script)
	}
	switch {
	case err != nil:
		return fmt.Sprintf("unavailable: %v", err)
	case d.Installed():
		return "ready"
	case d.manifest.Join == joinInstalled && !d.everInstalled():
		return "not installed: installs when named"
	}
	return "not installed: installs on first use"
}
