package outdir

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// Check returns an error unless dir is absent, empty, or the output of Proofboard or ink-proof.
func Check(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot use the output folder: %w", err)
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return isTemporary(e.Name()) || slices.Contains([]string{"lost+found", ".DS_Store", ".gitkeep"}, e.Name())
	})
	if len(entries) == 0 || len(Files(dir)) > 0 || runIn(dir) != "" || hasSummary(dir) {
		return nil
	}
	return fmt.Errorf("%s is not empty, and holds no %s or %s that Proofboard or ink-proof wrote; "+
		"give --out a new or empty folder", dir, result.FileName, SummaryName)
}

// checkOverwrites refuses to replace a file that neither we nor ink-proof wrote. old are those on our list, sorted.
func checkOverwrites(root *os.Root, names, old []string) error {
	isUnlistedSite := len(old) == 0 && hasSummary(root.Name())
	for _, name := range names {
		_, ours := slices.BinarySearch(old, name)
		ours = ours || isUnlistedSite
		if name == result.FileName {
			ours = runIn(root.Name()) != "" // Many programs write a file of this name, even where we once did.
		}
		if ours {
			continue
		}
		if _, err := root.Lstat(name); err == nil {
			return fmt.Errorf("%s is in the way, and is not as Proofboard wrote it; move it, or give --out another folder",
				filepath.Join(root.Name(), name))
		}
	}
	return nil
}

// runIn returns when the run started whose results are in dir, or "" if there are none of ours.
func runIn(dir string) string {
	fields := readFields(filepath.Join(dir, result.FileName), "format", "tool", "started", "machines", "scope")
	return string(fields["started"])
}

// hasSummary reports whether dir has ink-proof's summary, or our shorter one beside our results.
func hasSummary(dir string) bool {
	keys := []string{"metadata", "results"}
	if runIn(dir) == "" {
		keys = append(keys, "programs", "examples")
	}
	return readFields(filepath.Join(dir, SummaryName), keys...) != nil
}

// readFields reads a file's JSON object only as far as these keys. It returns nil if one of them is not there.
func readFields(name string, keys ...string) map[string]json.RawMessage {
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	decoder := json.NewDecoder(file)
	if token, _ := decoder.Token(); token != json.Delim('{') {
		return nil
	}
	fields := map[string]json.RawMessage{}
	for len(fields) < len(keys) {
		token, _ := decoder.Token()
		key, isKey := token.(string)
		var value json.RawMessage
		if !isKey || decoder.Decode(&value) != nil {
			return nil
		}
		if slices.Contains(keys, key) {
			fields[key] = value
		}
	}
	return fields
}
