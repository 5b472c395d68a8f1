// Package history keeps a compact record of full runs, and derives what the site shows of them.
// docs/formats.md describes the file.
package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Format is the version of the history records that this program writes.
const Format = 1

const fileName = "history.jsonl"

// record is one run. Cases and Verdicts hold only what differs from the records before it.
type record struct {
	Format  int       `json:"format"`
	Started time.Time `json:"started"`
	Sources []string  `json:"sources,omitempty"`
	// Count is the number of cases in the run.
	Count  int              `json:"count"`
	Scores map[string]score `json:"scores"`
	// Lineages names the implementation and role of each driver that is new.
	Lineages map[string]string `json:"lineages,omitempty"`
	// Cases has the hash of each case that is new or was edited.
	Cases map[string]string `json:"cases,omitempty"`
	// Verdicts has, by driver and then by verdict, the cases that newly have that verdict.
	Verdicts map[string]map[result.Verdict][]string `json:"verdicts,omitempty"`
}

// score is the cases passed, and the total.
type score [2]int

// History is the content of a history folder.
type History struct {
	path    string
	lines   [][]byte
	records []record
}

// Load reads the history in dir. A folder that does not exist yet has none.
func Load(dir string) (*History, error) {
	h := &History{path: filepath.Join(dir, fileName)}
	data, err := os.ReadFile(h.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the history: %w", err)
	}
	for i, line := range bytes.Split(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n")) {
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		var r record
		switch err := json.Unmarshal(line, &r); {
		case r.Format > Format:
			return nil, fmt.Errorf("%s:%d: %w", h.path, i+1, result.NewerFormat(r.Format, Format))
		case err != nil || r.Format < 1 || r.Started.IsZero():
			return nil, fmt.Errorf("%s:%d: this is not a history record; restore the file, or move it away to start afresh", h.path, i+1)
		}
		h.lines, h.records = append(h.lines, line), append(h.records, r)
	}
	return h, nil
}

// Save writes the history whole or not at all.
func (h *History) Save() error {
	return textfile.Replace(h.path, append(bytes.Join(h.lines, []byte("\n")), '\n'))
}
