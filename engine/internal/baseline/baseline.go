// Package baseline keeps the list of known failures, and checks runs against it. docs/formats.md describes the file.
package baseline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Format is the version of the baseline file that this program writes.
const Format = 1

// anySignature is what a user writes for a failure whose output varies from run to run.
const anySignature = "any"

const blank = `# Known failures. Add a reason and an issue link to any entry; --update-baseline keeps them.
format: 1
known: []
`

// Baseline is a list of known failures. It keeps the file's YAML tree, so that comments survive an update.
type Baseline struct {
	path     string
	document yaml.Node
	list     *yaml.Node
	entries  map[id]*entry
	// capabilities are those of each driver. Losing one turns passes into unsupported results, which have no entries.
	capabilities map[string][]string
}

type id struct {
	Case string
	result.Key
}

type entry struct {
	Case      string
	Compiler  string       `yaml:",omitempty"`
	Runtime   string       `yaml:",omitempty"`
	Check     result.Check `yaml:",omitempty"`
	Saver     string       `yaml:",omitempty"`
	Status    result.Status
	Signature string
	Reason    string `yaml:",omitempty"`
	Issue     string `yaml:",omitempty"`

	node *yaml.Node
}

func (e *entry) id() id {
	return id{e.Case, result.Key{Compiler: e.Compiler, Runtime: e.Runtime, Check: e.Check, Saver: e.Saver}}
}

// Load reads a baseline. With create, a file that does not exist is an empty baseline.
func Load(path string, create bool) (*Baseline, error) {
	text, err := textfile.ReadPath(path)
	if errors.Is(err, fs.ErrNotExist) && !create {
		return nil, fmt.Errorf("there is no baseline %s; add --update-baseline to record one", path)
	} else if errors.Is(err, fs.ErrNotExist) || err == nil && text == "" {
		text, err = blank, nil
	}
	b := &Baseline{path: path, entries: map[id]*entry{}, capabilities: map[string][]string{}}
	if err == nil {
		err = b.parse(text)
	}
	if err != nil {
		return nil, textfile.InFile(path, err)
	}
	return b, nil
}

func (b *Baseline) parse(text string) error {
	var file struct {
		Format       int
		Known        []*entry
		Capabilities map[string][]string
	}
	err := textfile.DecodeYAML(text, &file)
	switch {
	case file.Format > Format:
		return result.NewerFormat(file.Format, Format)
	case err != nil:
		return err
	case file.Format < 1:
		return errors.New("this is not a baseline: it has no format version")
	}
	maps.Copy(b.capabilities, file.Capabilities)
	if err := yaml.Unmarshal([]byte(text), &b.document); err != nil {
		return err
	}
	if b.list = valueOf(b.document.Content[0], "known"); b.list == nil || len(b.list.Content) != len(file.Known) {
		return errors.New("the baseline has no list of its own under known; add known: []")
	}
	for i, e := range file.Known {
		node := b.list.Content[i]
		if e == nil || e.Case == "" || e.Status.Label() == "" || valueOf(node, "status") == nil || valueOf(node, "signature") == nil {
			return textfile.Errorf(node.Line, "an entry needs case, status and signature; remove it, and record it again with --update-baseline")
		}
		if b.entries[e.id()] != nil {
			return textfile.Errorf(node.Line, "%s on %s is listed twice; remove one entry", e.Case, e.id().Key)
		}
		e.node, b.entries[e.id()] = node, e
	}
	return nil
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	fields, _ := textfile.Entries(mapping, "")
	field, _ := fields.Get(key)
	return field.Value
}

// Check marks the run's known failures, and returns how it departs from the baseline: a new
// failure is Regressed, one that now fails differently is Changed, and one that now passes is Fixed.
func (b *Baseline) Check(run *result.Run) []result.Difference {
	var departures []result.Difference
	for _, d := range run.Drivers {
		for _, capability := range b.capabilities[d.Name] {
			if d.Unavailable == "" && !slices.Contains(d.Capabilities, capability) {
				departures = append(departures, result.Difference{
					Kind: result.Regressed, Case: "the capability " + capability, Key: result.Key{Runtime: d.Name}, After: result.Unsupported,
				})
			}
		}
	}
	for _, c := range run.Cases {
		for i, r := range c.Results {
			o, known := c.OutcomeOf(r), b.entries[id{c.Name, r.Key}]
			d := result.Difference{Case: c.Name, Key: r.Key, After: o.Status}
			switch {
			case c.Unscored != "", known == nil && !recordable(o.Status):
				continue
			case known == nil:
				d.Kind = result.Regressed
			case o.Status == result.Success:
				d.Kind, d.Before = result.Fixed, known.Status
			case o.Status != known.Status || known.Signature != anySignature && c.Signature(o) != known.Signature:
				d.Kind, d.Before = result.Changed, known.Status
			default:
				c.Results[i].Known = &result.Known{Reason: known.Reason, Issue: known.Issue}
				continue
			}
			departures = append(departures, d)
		}
	}
	return departures
}

// recordable includes a refused bytecode version, so that a runtime which starts to refuse everything does not pass the gate.
func recordable(status result.Status) bool {
	return status != result.Success && status != result.Unsupported
}

// Update makes the baseline agree with the run. Entries for results that the run does not have stay.
func (b *Baseline) Update(run *result.Run) error {
	for _, c := range run.Cases {
		for _, r := range c.Results {
			if o := c.OutcomeOf(r); c.Unscored == "" && o.Status != result.InfraError {
				if err := b.record(id{c.Name, r.Key}, o.Status, c.Signature(o)); err != nil {
					return err
				}
			}
		}
	}
	for _, d := range run.Drivers {
		if len(d.Capabilities) > 0 {
			b.capabilities[d.Name] = d.Capabilities
		} else if d.Unavailable == "" {
			delete(b.capabilities, d.Name)
		}
	}
	return nil
}

// Save writes the baseline whole or not at all.
func (b *Baseline) Save() error {
	if err := b.writeCapabilities(); err != nil {
		return err
	}
	b.list.Kind, b.list.Tag, b.list.Style, b.list.Content = yaml.SequenceNode, "", 0, nil
	for _, key := range slices.SortedFunc(maps.Keys(b.entries), func(a, b id) int { return cmp.Or(cmp.Compare(a.Case, b.Case), a.Compare(b.Key)) }) {
		b.list.Content = append(b.list.Content, b.entries[key].node)
	}
	inlineAliases(&b.document)
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(&b.document), encoder.Close()); err != nil {
		return err
	}
	return textfile.Replace(b.path, text.Bytes())
}

func (b *Baseline) writeCapabilities() error {
	top := b.document.Content[0]
	node := valueOf(top, "capabilities")
	if node == nil && len(b.capabilities) == 0 {
		return nil
	} else if node == nil {
		node = &yaml.Node{}
		top.Content = append(top.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: "capabilities"}, node)
	}
	err := node.Encode(b.capabilities)
	for _, child := range node.Content {
		if child.Kind == yaml.SequenceNode {
			child.Style = yaml.FlowStyle
		}
	}
	return err
}

func (b *Baseline) record(key id, status result.Status, signature string) error {
	e := b.entries[key]
	switch {
	case !recordable(status):
		delete(b.entries, key)
		return nil
	case e == nil:
		e = &entry{Case: key.Case, Compiler: key.Compiler, Runtime: key.Runtime, Check: key.Check, Saver: key.Saver, Status: status, Signature: signature, node: &yaml.Node{}}
		b.entries[key] = e
		return e.node.Encode(e)
	case e.Signature == anySignature:
		signature = anySignature
	}
	e.Status, e.Signature = status, signature
	valueOf(e.node, "status").SetString(string(status))
	valueOf(e.node, "signature").SetString(signature)
	return nil
}

// inlineAliases copies anchored values to where they are used, because sorting or removing entries could part an alias from its anchor.
func inlineAliases(n *yaml.Node) {
	if n.Kind == yaml.AliasNode {
		*n = *n.Alias
	}
	n.Anchor = ""
	for _, child := range n.Content {
		inlineAliases(child)
	}
}
