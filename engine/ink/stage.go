package ink

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	outputFile = "story.json"
	// maxCollected bounds all the files that a one-shot compiler leaves for its runtime.
	maxCollected = 4 * driver.MaxOutput
)

// stage writes files for a one-shot driver into a folder with the case's name, and returns that folder.
// It lies deep enough below dir for the files whose names climb out of it.
func stage(dir, name string, files []result.File) (string, error) {
	depth := 0
	for _, f := range files {
		depth = max(depth, strings.Count(f.Name, ".."))
	}
	folder := filepath.Join(dir, strings.Repeat("_/", depth), name)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	for _, f := range files {
		target := filepath.Join(folder, f.Name)
		err := os.MkdirAll(filepath.Dir(target), 0o755)
		if err == nil {
			err = os.WriteFile(target, []byte(f.Text), 0o644)
		}
		if err != nil {
			return "", fmt.Errorf("cannot stage the case: %w", err)
		}
	}
	return folder, nil
}

// stageSources stages a story, and returns the path of its main file. As in ink-proof, that path is absolute,
// while those of the JSON are relative.
func stageSources(dir, name string, files []result.File) (string, error) {
	folder, err := stage(dir, name, files)
	if err != nil {
		return "", err
	}
	return shortpath.Abs(filepath.Join(folder, StoryFile))
}

// collect reads a one-shot compiler's output folder. It returns nil if there is no bytecode in it.
func collect(dir string) (*Bytecode, error) {
	var bytecode *Bytecode
	var beside []result.File
	var total int64
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		file := filepath.Join(dir, name)
		info, statErr := os.Stat(file)
		if err != nil || statErr != nil || !info.Mode().IsRegular() {
			return nil // What the compiler removed or mangled, it did not write.
		}
		total += info.Size()
		if total > maxCollected || name == outputFile && info.Size() > driver.MaxOutput {
			return fmt.Errorf("wrote more than %d MiB of bytecode, or %d MiB in all", driver.MaxOutput>>20, maxCollected>>20)
		}
		data, err := os.ReadFile(file)
		if name == outputFile {
			bytecode = NewBytecode(string(data))
		} else {
			beside = append(beside, result.File{Name: name, Text: result.Text(data)})
		}
		return err
	})
	if bytecode != nil {
		bytecode.beside = beside
	}
	return bytecode, err
}
