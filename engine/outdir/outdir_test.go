package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

type files = map[string]string

func results(started string) string {
	return fmt.Sprintf(`{"format":1,"tool":"v1","started":%q,"machines":[],"scope":{}}`, started)
}

func write(t *testing.T, dir string, set files) error {
	return Write(t.Context(), dir, func(u *Update) error {
		var err error
		for name, text := range set {
			err = errors.Join(err, u.Put(name, []byte(text)))
		}
		return err
	})
}

func mustWrite(t *testing.T, dir string, set files) {
	t.Helper()
	if err := write(t, dir, set); err != nil {
		t.Fatal(err)
	}
}

func place(t *testing.T, dir string, set files) {
	t.Helper()
	for name, text := range set {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func checkHolds(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == listName {
			return err
		}
		if children, _ := os.ReadDir(filepath.Join(dir, name)); entry.IsDir() && len(children) > 0 {
			return nil
		}
		data, _ := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return nil
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v (%v)", got, want, err)
	}
}

func TestAnUpdateReplacesOnlyOurFiles(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, dir, files{"index.html": "1", "a/b/stale": "1", "c/stale": "1"})
	place(t, dir, files{"c/mine": "mine"})
	mustWrite(t, dir, files{"index.html": "2", "d/new": "2"})
	want := files{"index.html": "2", "d/new": "2", "c/mine": "mine"}
	checkHolds(t, dir, want)

	for _, name := range []string{"c/mine", "../outside"} {
		if write(t, dir, files{"index.html": "3", name: "3"}) == nil {
			t.Errorf("%s was written", name)
		}
		checkHolds(t, dir, want)
	}
}

func TestAnotherProgramsFilesAreRefused(t *testing.T) {
	const inkProof = `{"metadata":{},"programs":[],"examples":[],"results":[]}`
	for _, theirs := range []files{
		{"results.json": `{"format":1,"scores":[7]}`},
		{"results.json": `[1]`},
		{"summary.json": `{"metadata":{},"results":[7]}`},
		{"summary.json": inkProof, "results.json": `{"format":"csv"}`},
	} {
		dir := t.TempDir()
		place(t, dir, theirs)
		if write(t, dir, files{"results.json": results("now"), "summary.json": "{}"}) == nil {
			t.Errorf("%v was taken for ours", theirs)
		}
		checkHolds(t, dir, theirs)
	}
}

func TestFindingsLastAsLongAsTheirRun(t *testing.T) {
	dir := t.TempDir()
	explored := files{"results.json": results("first"), "findings/a/story.ink": "story"}
	mustWrite(t, dir, explored)
	for range 2 {
		mustWrite(t, dir, files{"results.json": results("first")})
		checkHolds(t, dir, explored)
	}
	next := files{"results.json": results("second")}
	mustWrite(t, dir, next)
	checkHolds(t, dir, next)
}

func TestScratchFoldersLeaveNothing(t *testing.T) {
	top := t.TempDir()
	scratch := Scratch{Dir: filepath.Join(top, "a", "out")}
	_, giveFirstBack, firstErr := scratch.Borrow()
	second, giveSecondBack, secondErr := scratch.Borrow()
	if err := errors.Join(firstErr, secondErr, Check(scratch.Dir)); err != nil {
		t.Fatal(err)
	}
	giveFirstBack()
	place(t, second, files{"story.json": "{}"})
	giveSecondBack()
	checkHolds(t, top, files{".": ""})
}
