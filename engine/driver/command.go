package driver

import (
	"os"
	"os/exec"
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

func exeSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}

// mentions reports whether a command, or the environment that it gets, holds a placeholder.
func (d *Driver) mentions(args []string, placeholder string) bool {
	holds := func(word string) bool { return strings.Contains(word, placeholder) }
	return slices.ContainsFunc(args, holds) || slices.ContainsFunc(d.environment(), holds)
}

func (d *Driver) environment() []string {
	var env []string
	for _, key := range sortedKeys(d.manifest.Env) {
		env = append(env, key+"="+d.manifest.Env[key])
	}
	return env
}

// expand fills in the placeholders of a manifest's command, for a driver installed in dir.
func (d *Driver) expand(args []string, dir string, python func() (string, error)) (command, error) {
	values := []string{
		"{dir}", dir,
		"{source}", d.manifest.source,
		"{version}", d.release.Version,
		"{role}", string(d.Role),
		"{exe}", exeSuffix(),
		"{pathsep}", string(os.PathListSeparator),
	}
	programs := map[string]func() (string, error){"{python}": python, "{proofboard}": os.Executable}
	for placeholder, find := range programs {
		if !d.mentions(args, placeholder) {
			continue
		}
		program, err := find()
		if err != nil {
			return command{}, err
		}
		values = append(values, placeholder, program)
	}
	replacer := strings.NewReplacer(values...)
	return command{args: replaceEach(args, replacer), env: replaceEach(d.environment(), replacer)}, nil
}

func replaceEach(words []string, replacer *strings.Replacer) []string {
	replaced := make([]string, len(words))
	for i, word := range words {
		replaced[i] = replacer.Replace(word)
	}
	return replaced
}
