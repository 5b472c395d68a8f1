// Package history keeps a compact record of full runs, and derives what the site shows of them.
// docs/formats.md describes the file.
package history

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Format is the version of the history records that this program writes. Version 1 had verdicts, but no results.
const Format = 2

// FileName is the name of the file in a history folder.
const FileName = "history.jsonl"

// History is what a history folder says. It does not hold the records, which may be many and long.
type History struct {
	path string
	// read describes the file as it was read. It is nil if there was none.
	read fs.FileInfo
	// earlier is what all records but the last say. The last is apart, because the same run may take its place.
	earlier state
	last    *record
	// lastOffset is where the last record starts in the file.
	lastOffset int64
}

// Load reads the history in dir. A folder that does not exist yet has none.
func Load(dir string) (*History, error) {
	h := &History{path: filepath.Join(dir, FileName), earlier: newState()}
	file, err := os.Open(h.path)
	if errors.Is(err, fs.ErrNotExist) {
		return h, nil
	}
	if err == nil {
		defer func() { _ = file.Close() }()
		h.read, err = file.Stat()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the history: %w", err)
	}
	return h, h.replay(bufio.NewReaderSize(file, 1<<20))
}

func (h *History) replay(lines *bufio.Reader) error {
	var offset int64
	for number := 1; ; number++ {
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("cannot read the history: %w", err)
		}
		if len(line) == 0 {
			return nil
		}
		if err := h.take(line, offset); err != nil {
			return fmt.Errorf("%s:%d: %w", h.path, number, err)
		}
		offset += int64(len(line))
	}
}

// take makes the record in a line the last.
func (h *History) take(line []byte, offset int64) error {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	if len(line) == 0 {
		return nil
	}
	r := &record{}
	err := json.Unmarshal(line, r)
	if r.Format > Format {
		return result.NewerFormat(r.Format, Format)
	}
	if err != nil || r.Format < 1 || r.Started.IsZero() {
		return errors.New("this is not a history record; restore the file, or move it away to start afresh")
	}
	if h.last != nil {
		h.earlier.apply(h.last)
	}
	h.last, h.lastOffset = r, offset
	return nil
}

// Current returns the history as its file is now, which another run may have added to.
func (h *History) Current() (*History, error) {
	info, err := os.Stat(h.path)
	if h.read != nil && err == nil && info.Size() == h.read.Size() && info.ModTime().Equal(h.read.ModTime()) {
		return h, nil
	}
	return Load(filepath.Dir(h.path))
}

// Refusal says why a run does not belong in the history.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// View returns what the site shows of the history once it has this run, or a Refusal. It changes nothing.
func (h *History) View(run *result.Run) (*result.History, error) {
	s, err := h.before(run)
	if err != nil {
		return nil, err
	}
	view := &result.History{Changes: s.changes(run)}
	if len(s.runs) > 0 {
		view.Previous = s.lastRun().Started
	}
	s.apply(s.recordOf(run))
	view.LastChanged = s.lastChanged(run)
	view.Runs, view.Trends = s.trends()
	return view, nil
}

// Add stores a run after those that the file has by now, or returns a Refusal.
func (h *History) Add(run *result.Run) error {
	return textfile.Rewrite(h.path, func(w io.Writer) error {
		h, err := h.Current()
		if err != nil {
			return err
		}
		s, err := h.before(run)
		if err != nil {
			return err
		}
		if err := h.copyRecords(w, run); err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(s.recordOf(run))
	})
}

// copyRecords writes the records that stand before a run's.
func (h *History) copyRecords(w io.Writer, run *result.Run) error {
	if h.last == nil {
		return nil
	}
	file, err := os.Open(h.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if _, err := io.CopyN(w, file, h.lastOffset); err != nil || h.endsWith(run) {
		return err
	}
	last, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s\n", bytes.TrimRight(last, "\n"))
	return err
}

// endsWith reports whether the last record is of this very run, as when the same results are merged again.
func (h *History) endsWith(run *result.Run) bool {
	isRecorded := func(d result.Driver) bool { return h.last.has(d.Name) }
	return h.last.Started.Equal(run.Started) && slices.Equal(h.last.Sources, run.Scope.Sources) &&
		slices.ContainsFunc(run.Drivers, isRecorded)
}

// before returns the state that a run follows, or a Refusal if the run cannot pass for the next full one.
func (h *History) before(run *result.Run) (state, error) {
	s := h.earlier.clone()
	if h.last != nil && !h.endsWith(run) {
		s.apply(h.last)
	}
	if run.Scope.Partial() {
		return s, Refusal("it was filtered or sharded")
	}
	if len(s.runs) == 0 {
		return s, nil
	}
	// Runs that overlap are recorded in the order in which they end.
	ended := run.Started.Add(time.Duration(run.Millis) * time.Millisecond)
	if ended.Add(publishingTime).Before(s.lastRun().Started) {
		return s, Refusal("it is older than the last recorded run")
	}
	hasNewCase := slices.ContainsFunc(run.Cases, func(c *result.Case) bool { return s.hashes[c.Name] == "" })
	if !slices.Equal(s.lastRun().Sources, run.Scope.Sources) && len(run.Cases) < s.lastRun().Count && !hasNewCase {
		return s, Refusal("its --cases are only a part of the last recorded run's")
	}
	return s, nil
}

// publishingTime is how long after its end a run may still be writing its site.
const publishingTime = time.Second
