package textfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Replace writes a file whole or not at all, making its folder if need be.
func Replace(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	mode := os.FileMode(0o644)
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(name, data, mode) // A device or a pipe must not be renamed over.
	} else if err == nil {
		mode = info.Mode()
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(name), "."+filepath.Base(name)+"-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Chmod(mode), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), name)
}

// ReadPath is Read for a path on disk.
func ReadPath(name string) (string, error) {
	return Read(os.DirFS(filepath.Dir(name)), filepath.Base(name))
}
