package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// LockSuffix ends the name of the file that stands beside another while that is being written.
const LockSuffix = ".proofboard-lock"

// lockPatience is how long a writer waits for another. None holds a lock for more than a moment.
var lockPatience = 30 * time.Second

// Replace gives a file new content, as Rewrite does.
func Replace(name string, data []byte) error {
	return Rewrite(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Edit changes a file that people also edit. change gets its text as Read gives it, or "" if there is no such file.
// No other Proofboard writes the file meanwhile. It keeps its encoding and line ends, and is untouched if its text is.
func Edit(name string, change func(text string) (string, error)) error {
	unchanged := errors.New("unchanged")
	err := Rewrite(name, func(w io.Writer) error {
		before, err := ReadPath(name)
		exists := err == nil
		if !exists && !errors.Is(err, fs.ErrNotExist) {
			return InFile(name, err)
		}
		after, err := change(before)
		if err != nil {
			return err
		}
		if exists && after == before {
			return unchanged
		}
		stored, _ := os.ReadFile(name)
		return writeLike(w, after, stored)
	})
	if errors.Is(err, unchanged) {
		return nil
	}
	return err
}

// writeLike writes text with the byte order mark and line ends of a stored file.
func writeLike(w io.Writer, text string, stored []byte) error {
	marks := map[string]encoding.Encoding{
		"\xef\xbb\xbf": unicode.UTF8BOM,
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	kept := unicode.UTF8
	for mark, marked := range marks {
		if bytes.HasPrefix(stored, []byte(mark)) {
			kept = marked
		}
	}
	if decoded, _ := kept.NewDecoder().Bytes(stored); bytes.Contains(decoded, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	encoded, err := kept.NewEncoder().String(text)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, encoded)
	return err
}

// Rewrite has fill make a file's new content, and puts that in place whole or not at all. While fill runs, the old
// content is still there, and other writers wait. A stream, such as /dev/stdout, is added to and never replaced.
func Rewrite(name string, fill func(io.Writer) error) error {
	info, err := os.Stat(name)
	if err == nil && isStream(name, info) {
		return appendTo(name, info, fill)
	}
	if err == nil && info.Mode()&0o200 == 0 {
		return fmt.Errorf("%s is read-only", name)
	}
	name = linkTarget(name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	// As in Git, the new content's file is also the lock, and the rename that puts it in place unlocks.
	next, err := lock(name + LockSuffix)
	if err != nil {
		return err
	}
	err = fill(next)
	if err == nil && info != nil {
		err = next.Chmod(info.Mode())
	}
	err = errors.Join(err, next.Close())
	if err == nil {
		err = os.Rename(next.Name(), name)
	}
	if err != nil {
		_ = os.Remove(next.Name())
	}
	return err
}

func lock(name string) (*os.File, error) {
	deadline := time.Now().Add(lockPatience)
	for {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		if time.Now().After(deadline) {
			return nil, fmt.Errorf("another run is writing the file; if none is, remove %s", name)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// linkTarget follows links, also to a file that does not exist yet, so that a rename does not replace the link.
func linkTarget(name string) string {
	const maxLinks = 40
	for range maxLinks {
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(name)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		name = target
	}
	return name
}

// isStream reports whether a name is a device or a pipe, or stands for a file that is open already.
func isStream(name string, info fs.FileInfo) bool {
	isDescriptor := strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/")
	return !info.Mode().IsRegular() || isDescriptor || ownStream(info) != nil
}

// ownStream returns stdout or stderr, if that is this file.
func ownStream(info fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if open, err := stream.Stat(); err == nil && os.SameFile(open, info) {
			return stream
		}
	}
	return nil
}

func appendTo(name string, info fs.FileInfo, fill func(io.Writer) error) error {
	// Opened anew, it would have a position of its own, and the two would write over each other.
	if stream := ownStream(info); stream != nil {
		return fill(stream)
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Close())
}
