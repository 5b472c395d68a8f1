package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

// TestBrowser runs browsertest/site.test.mjs in headless Chromium,
// on a small site, a large one, one full of markup and a real one.
func TestBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	chromium := need(t, os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")

	dir := t.TempDir()
	for _, file := range []string{"package.json", "package-lock.json", "site.test.mjs"} {
		data, err := os.ReadFile(filepath.Join("browsertest", file))
		if err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(dir, file), string(data))
	}
	runs := map[string]*result.Run{
		"sample": sampleRun(), "large": largeRun(600, 1, 3, 0, 10), "hostile": hostileRun(), "real": realRun(t),
		"explored": exploredRun(""),
	}
	for folder, run := range runs {
		for name, data := range render(t, run) {
			writeFile(t, filepath.Join(dir, "sites", folder, name), data)
		}
	}
	for _, args := range [][]string{
		{"npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"},
		{"node", "--test", "--test-reporter=spec", "site.test.mjs"},
	} {
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "CHROMIUM="+chromium)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", args, err, out)
		}
	}
}

// need returns the path of the first of the programs that is installed.
// Without one it skips the test, or in CI fails it.
func need(t *testing.T, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("none of %q is on PATH", programs)
	}
	t.Skipf("none of %q is on PATH", programs)
	return ""
}

func writeFile(t *testing.T, path, data string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
}
