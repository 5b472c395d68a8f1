package driver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// command is a program to start.
type command struct {
	args []string
	// env is added to our own environment.
	env []string
	// dir is the working folder, or empty for the caller's.
	dir string
}

// MissingError says that a driver's toolchain is not on this machine.
type MissingError struct {
	// Install is what to install.
	Install string
}

func (e *MissingError) Error() string { return "needs " + e.Install }

// systemPython finds the real interpreter once, because python3 may be a version manager's slow wrapper.
var systemPython = sync.OnceValues(func() (string, error) {
	name := "python3"
	if runtime.GOOS == "windows" {
		name = "python"
	}
	out, err := exec.Command(name, "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		return "", &MissingError{"Python 3"}
	}
	return strings.TrimSpace(string(out)), nil
})

// expand fills in the placeholders of a manifest's command, for a driver installed in dir.
func (d *Driver) expand(args []string, dir string, python func() (string, error)) (command, error) {
	exe := ""
	if runtime.GOOS == "windows" {
		exe = ".exe"
	}
	words := slices.Clone(args)
	for _, key := range sortedKeys(d.manifest.Env) {
		words = append(words, key+"="+d.manifest.Env[key])
	}
	values := []string{
		"{dir}", dir, "{source}", d.manifest.source, "{version}", d.release.Version,
		"{role}", string(d.Role), "{exe}", exe, "{pathsep}", string(os.PathListSeparator),
	}
	for placeholder, find := range map[string]func() (string, error){"{python}": python, "{proofboard}": os.Executable} {
		if strings.Contains(strings.Join(words, " "), placeholder) {
			value, err := find()
			if err != nil {
				return command{}, err
			}
			values = append(values, placeholder, value)
		}
	}
	replacer := strings.NewReplacer(values...)
	for i, word := range words {
		words[i] = replacer.Replace(word)
	}
	return command{args: words[:len(args):len(args)], env: words[len(args):]}, nil
}

// missing returns a MissingError for the first need that is not met. Probes start a process, so they are optional.
func (d *Driver) missing(ctx context.Context, probe bool) error {
	for _, n := range d.manifest.Needs {
		if n.Build && d.Installed() {
			continue
		}
		var err error
		if n.Command != "" {
			_, err = exec.LookPath(n.Command)
		}
		if err == nil && probe && len(n.Probe) > 0 {
			var c command
			if c, err = d.expand(n.Probe, d.manifest.source, systemPython); err == nil {
				err = runToEnd(ctx, c, io.Discard)
			}
		}
		if err != nil && n.Install != "" {
			return &MissingError{n.Install}
		} else if err != nil {
			return &MissingError{n.Command + " on PATH"}
		}
	}
	return nil
}

// scriptCommand returns how to start an ink-proof style driver. ink-proof runs every driver
// through Python, so a script may have no run bit and no #! line.
func scriptCommand(file string) (command, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return command{}, err
	}
	if bytes.IndexByte(data[:min(len(data), 64)], 0) >= 0 {
		if _, err := exec.LookPath(file); err != nil {
			return command{}, errors.New("it is a native program that may not be run; set its run bit with chmod +x")
		}
		return command{args: []string{file}}, nil
	}
	first, _, _ := strings.Cut(strings.TrimPrefix(string(data), "\ufeff"), "\n")
	interpreter := []string{"python3"}
	if line, ok := strings.CutPrefix(first, "#!"); ok && strings.TrimSpace(line) != "" {
		interpreter = strings.Fields(line)
	}
	if path.Base(interpreter[0]) == "env" && len(interpreter) > 1 && !strings.ContainsAny(interpreter[1][:1], "-") && !strings.Contains(interpreter[1], "=") {
		interpreter = interpreter[1:]
	}
	name := path.Base(interpreter[0])
	_, err = exec.LookPath(interpreter[0])
	if strings.HasPrefix(name, "python") && (err != nil || interpreter[0] == "python3" || interpreter[0] == "python") {
		interpreter[0], err = systemPython()
	} else if err != nil {
		err = &MissingError{interpreter[0] + ", which its #! line names"}
	}
	return command{args: append(interpreter, file)}, err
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
	case d.manifest.Join == joinInstalled:
		return "not installed: installs when named"
	}
	return "not installed: installs on first use"
}
