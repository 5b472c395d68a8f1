package driver

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/proofboard/proofboard/engine/result"
)

var suiteRoles = map[string][]result.Role{
	"ink":        {result.Compiler, result.Runtime, result.Interpreter},
	"rivescript": {result.Interpreter},
}

var bundledDrivers = os.DirFS("../../drivers")

// oneShotRuntime starts the manifest of the driver mine_runtime.
const oneShotRuntime = "name: mine\nsuite: ink\nroles: [runtime]\nkind: one-shot\n"

// writeTree writes executable files into a new folder.
func writeTree(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		f := file{data: []byte(text), executable: true}
		if err := f.writeTo(filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// useNewCache keeps the test away from the user's installs.
func useNewCache(t *testing.T) string {
	t.Helper()
	cache := t.TempDir()
	t.Setenv("PROOFBOARD_CACHE", cache)
	return cache
}

// localCatalog holds only the drivers in folder.
func localCatalog(t *testing.T, folder string) Catalog {
	t.Helper()
	catalog, err := Discover(fstest.MapFS{}, []string{folder}, suiteRoles)
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func bundledCatalog(t *testing.T) Catalog {
	t.Helper()
	catalog, err := Discover(bundledDrivers, nil, suiteRoles)
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

// catalogOf holds the drivers of one local manifest.
func catalogOf(t *testing.T, manifest string) Catalog {
	t.Helper()
	return localCatalog(t, writeTree(t, map[string]string{"mine/driver.yml": manifest}))
}

func namesOf(drivers []*Driver) string {
	var names []string
	for _, d := range drivers {
		names = append(names, d.Name)
	}
	return strings.Join(names, " ")
}

// tryStart starts a driver as a run does, and also returns what the user was told.
func tryStart(t *testing.T, catalog Catalog, name string) (*Runner, string, error) {
	t.Helper()
	named, err := catalog.Named([]string{name})
	if err != nil {
		return nil, "", err
	}
	var progress strings.Builder
	supervisor, err := NewSupervisor(Settings{Jobs: 1, Progress: &progress, Out: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(supervisor.Close)
	runner, err := supervisor.Start(t.Context(), named[0])
	return runner, progress.String(), err
}

func mustStart(t *testing.T, catalog Catalog, name string) *Runner {
	t.Helper()
	runner, _, err := tryStart(t, catalog, name)
	if err != nil {
		t.Fatal(err)
	}
	return runner
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("the error is %v, and should say %q", err, words)
	}
}

// needCommand skips the test unless a command succeeds. In CI, nothing may be skipped.
func needCommand(t *testing.T, program string, args ...string) {
	t.Helper()
	err := exec.Command(program, args...).Run()
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("needs %s: %v", program, err)
	}
	if err != nil {
		t.Skipf("needs %s: %v", program, err)
	}
}
