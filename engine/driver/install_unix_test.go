//go:build unix

package driver

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const installsAProgram = oneShotRuntime + "install: [[sh, -c, 'touch made; chmod +x made']]\nrun: ['{dir}/made']\n"

func TestAnInstallIsAsOpenAsTheUmaskAllows(t *testing.T) {
	for umask, want := range map[int]os.FileMode{0o022: 0o755, 0o077: 0o700} {
		useNewCache(t)
		catalog := catalogOf(t, installsAProgram)
		before := syscall.Umask(umask)
		_, _, err := tryStart(t, catalog, "mine_runtime")
		syscall.Umask(before)
		root, _ := catalog[0].installRoot()
		info, statErr := os.Stat(root)
		if err := errors.Join(err, statErr); err != nil {
			t.Fatal(err)
		}
		if info.Mode().Perm() != want {
			t.Errorf("with the umask %03o, the install is %v", umask, info.Mode())
		}
	}
}

func TestAnInstallThatCannotBeUsedIsNotReadyAndIsMadeAgain(t *testing.T) {
	for name, spoil := range map[string]func(root string) error{
		"it cannot be read": func(root string) error {
			return errors.Join(os.RemoveAll(root), os.WriteFile(root, nil, 0o644))
		},
		"its Python is gone": func(root string) error {
			return os.WriteFile(filepath.Join(root, pythonRecord), []byte("/no/such/python"), 0o644)
		},
	} {
		useNewCache(t)
		catalog := catalogOf(t, installsAProgram)
		mustStart(t, catalog, "mine_runtime")
		root, _ := catalog[0].installRoot()
		if err := spoil(root); err != nil {
			t.Fatal(err)
		}
		if state := catalog[0].State(t.Context()); state == "ready" {
			t.Errorf("it is ready, though %s", name)
		}
		mustStart(t, catalog, "mine_runtime")
	}
}

func TestAnInstallThatRanOutOfRoomIsNotKept(t *testing.T) {
	useNewCache(t)
	const asNpmDoes = "echo npm warn tar TAR_ENTRY_ERROR ENOSPC; touch made; chmod +x made"
	catalog := catalogOf(t, oneShotRuntime+"install: [[sh, -c, '"+asNpmDoes+"']]\nrun: ['{dir}/made']\n")
	_, _, err := tryStart(t, catalog, "mine_runtime")
	if err == nil || !strings.Contains(err.Error(), "no room to write (ENOSPC)") || catalog[0].Installed() {
		t.Errorf("the error is %v, and installed is %v", err, catalog[0].Installed())
	}
}

func TestASlowDriverStaysInRunsWhenItsFilesChange(t *testing.T) {
	useNewCache(t)
	const slow = installsAProgram + "join: installed\n"
	mustStart(t, catalogOf(t, strings.Replace(slow, "mine", "mine-rs", 1)), "mine-rs_runtime")
	if len(catalogOf(t, slow).Defaults(t.Context(), false)) != 0 {
		t.Error("it joins because a driver with a longer name is installed")
	}
	mustStart(t, catalogOf(t, slow), "mine_runtime")
	changed := catalogOf(t, slow+"# changed")
	if changed[0].Installed() || len(changed.Defaults(t.Context(), false)) != 1 {
		t.Error("it should join, and be installed afresh")
	}
}

func TestAChangeToWatchedCodeInstallsAfresh(t *testing.T) {
	useNewCache(t)
	folder := writeTree(t, map[string]string{
		"mine/driver.yml": installsAProgram + "watch: [../src]",
		"src/target/a":    "1",
	})
	catalog := localCatalog(t, folder)
	mustStart(t, catalog, "mine_runtime")
	if !catalog[0].Installed() {
		t.Fatal("it is not installed")
	}
	if err := os.WriteFile(filepath.Join(folder, "src/target/a"), []byte("2"), 0o644); err != nil {
		t.Fatal(err)
	}
	if catalog[0].Installed() {
		t.Error("the stale build is still in use")
	}
}

func TestAReleaseIsInstalledByNameOrSaidNotToExist(t *testing.T) {
	cache := useNewCache(t)
	catalog := localCatalog(t, writeTree(t, map[string]string{
		"mine/driver.yml": oneShotRuntime + `install: [[sh, get, "{version}"]]
run: ["{dir}/player-{version}"]
versions: [{version: 2.0.0}]
releases: {}`,
		"mine/get": `[ $1 = 1.5.0 ] && exec cp get player-$1; echo "No matching version found for mine@$1."; exit 1`,
	}))
	_, _, err := tryStart(t, catalog, "mine_v1.6.0_runtime")
	if err == nil || err.Error() != "mine has no release 1.6.0 in its registry" {
		t.Errorf("the error is %v", err)
	}
	if left, _ := os.ReadDir(cache); len(left) > 0 {
		t.Errorf("the cache holds %v", left)
	}
	if runner := mustStart(t, catalog, "mine_v1.5.0_runtime"); runner.Version != "1.5.0" {
		t.Errorf("its version is %s", runner.Version)
	}
}

func emptyWheel(t *testing.T) string {
	var wheel bytes.Buffer
	zipped := zip.NewWriter(&wheel)
	for name, text := range map[string]string{
		"toy.py":                   "",
		"toy-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: toy\nVersion: 1\n",
		"toy-1.dist-info/WHEEL":    "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
		"toy-1.dist-info/RECORD":   "",
	} {
		w, _ := zipped.Create(name)
		_, _ = w.Write([]byte(text))
	}
	if err := zipped.Close(); err != nil {
		t.Fatal(err)
	}
	return wheel.String()
}

func TestPipSettingsDoNotMisplaceAnInstall(t *testing.T) {
	needCommand(t, "python3", "-c", "import pip")
	folder := writeTree(t, map[string]string{
		"mine/toy-1-py3-none-any.whl": emptyWheel(t),
		"mine/driver.yml": oneShotRuntime + `run: [sh]
install:
  - ["{python}", -m, pip, install, --no-index, --target, packages, toy-1-py3-none-any.whl]
  - [ls, packages/toy.py]`,
	})
	elsewhere := t.TempDir()
	settings := map[string]string{
		"user": "1", "require-virtualenv": "true", "dry-run": "1", "prefix": elsewhere, "root": elsewhere,
	}
	t.Run("in the environment", func(t *testing.T) {
		useNewCache(t)
		for name, value := range settings {
			t.Setenv("PIP_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_")), value)
		}
		mustStart(t, localCatalog(t, folder), "mine_runtime")
	})
	t.Run("in pip.conf", func(t *testing.T) {
		useNewCache(t)
		conf := "[install]\n"
		for name, value := range settings {
			conf += fmt.Sprintf("%s = %s\n", name, value)
		}
		t.Setenv("PIP_CONFIG_FILE", filepath.Join(writeTree(t, map[string]string{"pip.conf": conf}), "pip.conf"))
		mustStart(t, localCatalog(t, folder), "mine_runtime")
	})
}

func TestNpmSettingsDoNotMisplaceAnInstall(t *testing.T) {
	needCommand(t, "npm", "--version")
	useNewCache(t)
	const npmrc = "global=true\nlocation=global\ndry-run=true\npackage-lock=false\npackage-lock-only=true\nprefix="
	folder := writeTree(t, map[string]string{
		"npmrc":                 npmrc + t.TempDir(),
		"mine/package.json":     `{"dependencies": {"toy": "file:toy"}}`,
		"mine/toy/package.json": `{"name": "toy", "version": "1.0.0"}`,
		"mine/driver.yml": oneShotRuntime + `run: [sh]
install:
  - [npm, install, --offline, --no-audit]
  - [npm, ci, --offline, --no-audit]
  - [ls, node_modules/toy/package.json]`,
	})
	t.Setenv("NPM_CONFIG_USERCONFIG", filepath.Join(folder, "npmrc"))
	mustStart(t, localCatalog(t, folder), "mine_runtime")
}
