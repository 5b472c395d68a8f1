package textfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func fileWith(t *testing.T, content string) string {
	name := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func checkContent(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("the file has %q (%v), want %q", got, err, want)
	}
}

func TestEditKeepsHowAFileWasSaved(t *testing.T) {
	for before, want := range map[string]string{
		"a\n":                       "a\nb\n",
		"\ufeffa\r\n":               "\ufeffa\r\nb\r\n",
		"\xff\xfea\x00\r\x00\n\x00": "\xff\xfea\x00\r\x00\n\x00b\x00\r\x00\n\x00",
		"\xfe\xff\x00a\x00\n":       "\xfe\xff\x00a\x00\n\x00b\x00\n",
	} {
		name := fileWith(t, before)
		if err := Edit(name, func(text string) (string, error) { return text + "b\n", nil }); err != nil {
			t.Fatal(err)
		}
		checkContent(t, name, want)
	}
}

func TestAFailedRewriteLeavesTheFileAndNoLock(t *testing.T) {
	name := fileWith(t, "old")
	err := Rewrite(name, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return errors.New("the disk is full")
	})
	if files, _ := os.ReadDir(filepath.Dir(name)); err == nil || len(files) != 1 {
		t.Errorf("got %v, and the files %v", err, files)
	}
	checkContent(t, name, "old")
}

func TestALinkIsWrittenThroughEvenIfItDangles(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "link")
	if err := os.Symlink("target", link); err != nil {
		t.Skip("cannot make a link:", err)
	}
	if err := Replace(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	checkContent(t, filepath.Join(dir, "target"), "new")
}

func TestAnAbandonedLockIsNamed(t *testing.T) {
	lockPatience = 20 * time.Millisecond
	name := fileWith(t, "old")
	_ = os.WriteFile(name+LockSuffix, nil, 0o600)
	if err := Replace(name, []byte("new")); err == nil || !strings.Contains(err.Error(), "remove "+name+LockSuffix) {
		t.Errorf("got %v", err)
	}
	checkContent(t, name, "old")
}
