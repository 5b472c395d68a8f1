// Package baseline keeps the known failures and what else a gate covers, and checks runs against them.
// docs/formats.md describes the file.
package baseline

import (
	"errors"
	"fmt"
	"io/fs"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Format is the version of the baseline file that this program writes. Version 1 had no cover.
const Format = 2

// anySignature is what a user writes for a failure whose output varies from run to run.
const anySignature = "any"

const blank = `# Known failures. Add a reason and an issue link to any entry; --update-baseline keeps them.
format: 2
known: []
`

// Baseline is the content of a baseline file.
type Baseline struct {
	format int
	// known has the entries in the order of the file, and entries has them by result.
	known   []entry
	entries map[id]entry
	// capabilities are those that each driver declared.
	capabilities map[string][]string
	cover        cover
}

// id names one result.
type id struct {
	Case string
	result.Key
}

// drivers is a result.Key as the file spells it.
type drivers struct {
	Compiler string       `yaml:",omitempty"`
	Runtime  string       `yaml:",omitempty"`
	Check    result.Check `yaml:",omitempty"`
	Saver    string       `yaml:",omitempty"`
}

// entry is a known failure.
type entry struct {
	Case      string
	Drivers   drivers `yaml:",inline"`
	Status    result.Status
	Signature string
	Reason    string `yaml:",omitempty"`
	Issue     string `yaml:",omitempty"`
}

func (e entry) id() id { return id{e.Case, result.Key(e.Drivers)} }

func (e entry) state() result.State {
	if e.Signature == anySignature {
		return result.State{Status: e.Status}
	}
	return result.State{Status: e.Status, Signature: e.Signature}
}

// Load reads a baseline. With create, a file that does not exist is an empty baseline.
func Load(path string, create bool) (*Baseline, error) {
	text, err := textfile.ReadPath(path)
	missing := errors.Is(err, fs.ErrNotExist)
	if missing && !create {
		return nil, fmt.Errorf("there is no baseline %s; add --update-baseline to record one", path)
	}
	if err != nil && !missing {
		return nil, textfile.InFile(path, err)
	}
	b, err := parse(text)
	if err != nil {
		return nil, textfile.InFile(path, err)
	}
	return b, nil
}

func parse(text string) (*Baseline, error) {
	if text == "" {
		text = blank
	}
	var file struct {
		Format       int
		Known        []*entry
		Capabilities map[string][]string
		Covered      []group
	}
	err := textfile.DecodeYAML(text, &file)
	switch {
	case file.Format > Format:
		return nil, result.NewerFormat(file.Format, Format)
	case err != nil:
		return nil, err
	case file.Format < 1:
		return nil, errors.New("this is not a baseline: it has no format version")
	}
	_, fields, err := topLevel(text)
	if err != nil {
		return nil, err
	}
	list, ok := fields.Get("known")
	if !ok || len(list.Value.Content) != len(file.Known) {
		return nil, errors.New("the baseline has no list of its own under known; add known: []")
	}
	b := &Baseline{
		format: file.Format, entries: map[id]entry{}, capabilities: file.Capabilities, cover: coverOf(file.Covered),
	}
	for i, e := range file.Known {
		if err := b.add(e, list.Value.Content[i].Line); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (b *Baseline) add(e *entry, line int) error {
	if e == nil || e.Case == "" || e.Status.Label() == "" || e.Signature == "" {
		return textfile.Errorf(line,
			"an entry needs case, status and signature; remove it, and record it again with --update-baseline")
	}
	if _, twice := b.entries[e.id()]; twice {
		return textfile.Errorf(line, "%s on %s is listed twice; remove one entry", e.Case, e.id().Key)
	}
	b.known = append(b.known, *e)
	b.entries[e.id()] = *e
	return nil
}

// topLevel returns the mapping that a baseline's text holds, and its fields.
func topLevel(text string) (*yaml.Node, textfile.Fields, error) {
	documents, err := textfile.Documents(text)
	if err != nil {
		return nil, nil, err
	}
	fields, err := textfile.Entries(documents[0], "a baseline")
	return documents[0], fields, err
}
