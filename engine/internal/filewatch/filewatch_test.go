//go:build unix

package filewatch

import (
	"context"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/proofboard/proofboard/engine/internal/shortpath"
)

func shell(t *testing.T, script string) {
	t.Helper()
	if out, err := exec.Command("sh", "-ec", script).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
}

// watch follows root in a new working folder, which setup fills.
func watch(t *testing.T, setup, root string) *Watcher {
	t.Helper()
	t.Chdir(t.TempDir())
	shell(t, "mkdir -p top/project; cd top/project;"+setup)
	t.Chdir("top/project")
	w, err := New("out")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	if err := w.Follow([]string{root}); err != nil {
		t.Fatal(err)
	}
	return w
}

func changes(t *testing.T, w *Watcher, patience time.Duration) []string {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	changed, _ := w.Wait(ctx)
	return changed
}

func TestEachChangeIsHeard(t *testing.T) {
	const edit = "echo >>a/b/c/file"
	const build = "mkdir -p a/b/c; touch a/b/c/file"
	for name, test := range map[string]struct {
		setup   string
		changes []string
	}{
		"a save that replaces the file": {build, []string{"touch new; mv new a/b/c/file", edit}},
		"a root that comes later":       {":", []string{"mkdir a", "mkdir a/b", build, edit}},
		"a parent that is replaced":     {build, []string{"mv a old", "cp -R old a", edit}},
		"a parent that comes back":      {build, []string{"mv a old", "mv old a", edit}},
		"a rebuilt folder":              {build, []string{"rm -r a", build, edit}},
		"a folder named target":         {"mkdir -p a/b/target/c", []string{"touch a/b/target/c/file"}},
		"a renamed working folder":      {build, []string{"mv ../project ../other;" + edit, edit}},
		"a renamed folder above":        {build, []string{"mv ../../top ../../other; mkdir a/b/d", "touch a/b/d/file"}},
		"a linked folder": {
			"mkdir -p a/b real/d; ln -s ../../real a/b/c", []string{"touch real/d/file", "rm -r real", "mkdir real", edit},
		},
		"a linked file": {
			"mkdir -p a/b/c real; touch real/file; ln -s ../../../real/file a/b/c/file",
			[]string{"touch new; mv new real/file", edit},
		},
		"a link that is turned": {
			"mkdir -p one/b/c two/b/c; ln -s one a", []string{edit, "rm a; ln -s two a", edit},
		},
		"links in a circle": {build + "; ln -s .. a/b/c/up; ln -s self a/b/self", []string{edit}},
	} {
		t.Run(name, func(t *testing.T) {
			w := watch(t, test.setup, "a/b")
			for _, change := range test.changes {
				shell(t, change)
				changed := changes(t, w, 10*time.Second)
				if !slices.ContainsFunc(changed, func(path string) bool {
					abs, _ := shortpath.Abs(path)
					root, _ := shortpath.Abs("a/b")
					_, inside := shortpath.Below(root, abs)
					return inside
				}) {
					t.Fatalf("after %q, the changes are %q", change, changed)
				}
				// An echo of this change must not pass for the next one.
				for changed != nil {
					changed = changes(t, w, 5*settleTime)
				}
			}
		})
	}
}

func TestOutputAndBuildFoldersAreNotHeard(t *testing.T) {
	w := watch(t, "mkdir -p lib/target lib/.git; touch lib/Cargo.toml file", ".")
	shell(t, "mkdir out; touch out/index.html lib/target/x lib/.git/x .file.swp ../beside; echo >>file")
	if changed := changes(t, w, 10*time.Second); !slices.Equal(changed, []string{shortpath.Real("file")}) {
		t.Errorf("the changes are %q, want only the file", changed)
	}
}
