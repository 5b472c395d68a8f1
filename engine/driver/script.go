package driver

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// inkSuite is the only suite that has one-shot drivers.
const inkSuite = "ink"

var (
	scriptName    = regexp.MustCompile(`^(.+)_(compiler|runtime)_driver(?:\.exe)?$`)
	versionedName = regexp.MustCompile(`^(.+)_v(\d.*)$`)
)

// scriptDriver returns the one-shot driver at file, if it is named as ink-proof names them.
func scriptDriver(file string) *Driver {
	match := scriptName.FindStringSubmatch(filepath.Base(file))
	if match == nil {
		return nil
	}
	m := &manifest{Name: match[1], Suite: inkSuite, Kind: kindOneShot, Watch: []string{file}, source: filepath.Dir(file)}
	d := m.driver(release{}, result.Role(match[2]))
	d.script = file
	d.newest = true
	if versioned := versionedName.FindStringSubmatch(m.Name); versioned != nil {
		d.Implementation = versioned[1]
		d.Version = versioned[2]
	}
	return d
}

// scriptCommand returns how to start an ink-proof style driver. ink-proof runs every driver
// through Python, so a script may have no run bit and no #! line.
func scriptCommand(file string) (command, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return command{}, err
	}
	native := bytes.IndexByte(data[:min(len(data), 64)], 0) >= 0
	if native {
		if _, err := exec.LookPath(file); err != nil {
			return command{}, errors.New("it is a native program that may not be run; set its run bit with chmod +x")
		}
		return command{args: []string{file}}, nil
	}
	args := interpreterOf(string(data))
	program := args[0]
	_, err = exec.LookPath(program)
	found := err == nil
	switch {
	case program == "python", program == "python3", !found && strings.HasPrefix(path.Base(program), "python"):
		args[0], err = systemPython()
	case !found:
		err = &MissingError{program + ", which its #! line names"}
	}
	return command{args: append(args, file)}, err
}

// interpreterOf returns the words of a script's #! line, without an env that only searches PATH.
func interpreterOf(script string) []string {
	first, _, _ := strings.Cut(strings.TrimPrefix(script, "\ufeff"), "\n")
	line, ok := strings.CutPrefix(first, "#!")
	words := strings.Fields(line)
	if !ok || len(words) == 0 {
		return []string{"python3"}
	}
	if path.Base(words[0]) != "env" || len(words) == 1 {
		return words
	}
	if strings.HasPrefix(words[1], "-") || strings.Contains(words[1], "=") {
		return words
	}
	return words[1:]
}
