package result

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// FileName is the name of the results file in an output folder.
const FileName = "results.json"

// Write stores the run with one case on each line, so that it is never held in memory twice.
func (r *Run) Write(w io.Writer) error {
	header := *r
	header.Cases = []*Case{}
	data, err := json.Marshal(header)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10)
	_, _ = out.Write(append(bytes.TrimSuffix(data, []byte("]}")), '\n'))
	encoder := json.NewEncoder(out)
	for i, c := range r.Cases {
		if i > 0 {
			_ = out.WriteByte(',')
		}
		if err := encoder.Encode(c); err != nil {
			return err
		}
	}
	_, _ = out.WriteString("]}\n")
	return out.Flush()
}

// Read loads a results file, or the one in an output folder.
func Read(path string) (*Run, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, FileName)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	run := &Run{}
	err = json.Unmarshal(data, run)
	if run.Format > Format {
		return nil, fmt.Errorf("%s: %w", path, NewerFormat(run.Format, Format))
	}
	if err == nil {
		err = run.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a Proofboard results file: %w", path, err)
	}
	run.classChanges()
	return run, nil
}

// classChanges gives a kind to the changes of a file from the first release, which stored none.
func (r *Run) classChanges() {
	if r.History == nil {
		return
	}
	unscored := map[string]bool{}
	for _, c := range r.Cases {
		unscored[c.Name] = c.Unscored != ""
	}
	for i, change := range r.History.Changes {
		if change.Kind == "" {
			blocked := change.From == VerdictBlocked || change.To == VerdictBlocked
			r.History.Changes[i].Kind = KindOf(change.From.Status(), change.To.Status(), unscored[change.Case] || blocked)
		}
	}
}

// NewerFormat is the error for a stored file that a later release wrote.
func NewerFormat(found, known int) error {
	return fmt.Errorf("it has format version %d, and this Proofboard reads up to %d; upgrade Proofboard", found, known)
}

// validate checks every reference, so that readers can index without fear.
func (r *Run) validate() error {
	if r.Format < 1 {
		return errors.New("it has no format version")
	}
	drivers := map[string]bool{}
	for _, d := range r.Drivers {
		drivers[d.Name] = true
	}
	for _, c := range r.Cases {
		if c == nil {
			return errors.New("a case is null")
		}
		if err := c.validate(drivers); err != nil {
			return err
		}
	}
	return nil
}

func (c *Case) validate(drivers map[string]bool) error {
	noOutcome := func(index int) bool { return index < 0 || index >= len(c.Outcomes) }
	noDriver := func(name string) bool { return !drivers[name] }
	for _, r := range c.Results {
		noBytecode := r.Bytecode < 0 || r.Bytecode > len(c.Bytecode)
		if noOutcome(r.Outcome) || slices.ContainsFunc(r.Variants, noOutcome) || noBytecode ||
			slices.ContainsFunc(r.Drivers(), noDriver) {
			return fmt.Errorf("a result of %q refers to something that the file does not hold", c.Name)
		}
	}
	for _, o := range c.Outcomes {
		if o.Status.Label() == "" || len(o.Steps) > len(c.Steps) {
			return fmt.Errorf("an outcome of %q has an unknown status or too many steps", c.Name)
		}
	}
	return nil
}

// Hash returns a short digest of a sequence of strings.
func Hash(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}
