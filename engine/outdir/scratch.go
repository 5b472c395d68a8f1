package outdir

import (
	"os"
	"path/filepath"
	"sync"
)

// ScratchPrefix starts the name of a scratch folder. It has no dot, which Lua's require would take for a slash.
const ScratchPrefix = "proofboard-job-"

// Scratch lends folders inside an output folder. Once all are given back, the output folder is as it was, or absent if
// it was absent. It is safe for concurrent use.
type Scratch struct {
	Dir string

	mu   sync.Mutex
	lent int
	// made are Dir and those of its parents that were not there, innermost first.
	made []string
}

// Borrow returns a new folder, and the function that removes it.
func (s *Scratch) Borrow() (dir string, giveBack func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lent == 0 {
		s.made = absentFolders(s.Dir)
	}
	if err = os.MkdirAll(s.Dir, 0o755); err == nil {
		dir, err = os.MkdirTemp(s.Dir, ScratchPrefix)
	}
	if err != nil {
		s.tidy()
		return "", nil, err
	}
	s.lent++
	return dir, func() {
		_ = os.RemoveAll(dir)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.lent--
		s.tidy()
	}, nil
}

func (s *Scratch) tidy() {
	if s.lent > 0 {
		return
	}
	for _, dir := range s.made {
		_ = os.Remove(dir) // This refuses a folder that has been filled meanwhile.
	}
}

func absentFolders(dir string) []string {
	var absent []string
	for dir = filepath.Clean(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !os.IsNotExist(err) {
			break
		}
		absent = append(absent, dir)
	}
	return absent
}
