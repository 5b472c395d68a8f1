package bot

import (
	"fmt"
	"path"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// savedCase is a test in the RSTS format.
type savedCase struct {
	Description string      `yaml:"description"`
	Unscored    string      `yaml:"unscored,omitempty"`
	Username    string      `yaml:"username"`
	UTF8        bool        `yaml:"utf8,omitempty"`
	Macros      string      `yaml:"macros,omitempty"`
	Tests       []savedStep `yaml:"tests"`
}

type savedStep struct {
	Source string            `yaml:"source,omitempty"`
	Load   string            `yaml:"load,omitempty"`
	Set    map[string]string `yaml:"set,omitempty"`
	Input  *string           `yaml:"input,omitempty"`
	// Reply is a list, because a lone reply is trimmed when it is read.
	Reply []string `yaml:"reply,omitempty,flow"`
	Error bool     `yaml:"error,omitempty"`
}

// writeCases gives the first divergences and crashes an ordinary case, with the source on which they showed again.
func (x *exploration) writeCases(found []*explore.Found) error {
	explore.Sort(found)
	written := 0
	for _, f := range found {
		v := x.witness[f]
		if v == nil || x.examples[v.turn] == nil || written == explore.MaxCases {
			continue
		}
		written++
		if err := x.writeCase(f, v, x.examples[v.turn]); err != nil {
			return err
		}
	}
	return nil
}

func (x *exploration) writeCase(f *explore.Found, v *verdict, e *example) error {
	saved := x.caseOf(v)
	saved.Description = report.Code(f.Place.String() + ": " + f.Summary)
	name := ".yml"
	if e.isExcerpt {
		f.Shrunk = e.files[0].Text
		saved.Tests[0].Source = string(f.Shrunk)
	} else {
		name = "/case.yml"
		saved.Tests[0].Load = "bot"
		for i, file := range e.files {
			// The number keeps the order of loading.
			file.Name = fmt.Sprintf("/bot/%04d-%s", i+1, path.Base(file.Name))
			f.Files = append(f.Files, file)
		}
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(map[string]savedCase{f.Kind: saved}); err != nil {
		return fmt.Errorf("writing the case for %s: %w", f.Place, err)
	}
	f.Files = append(f.Files, result.File{Name: name, Text: result.Text(text.String())})
	return nil
}

// caseOf returns a verdict's conversation, after an empty step for the source.
func (x *exploration) caseOf(v *verdict) savedCase {
	saved := savedCase{Username: v.turn.user(), UTF8: x.UTF8, Tests: []savedStep{{}}}
	for _, turn := range v.turn.turns() {
		step := savedStep{Input: &turn.message, Set: map[string]string{}}
		for _, set := range turn.sets {
			step.Set[set.name] = set.value
		}
		saved.Tests = append(saved.Tests, step)
	}
	for _, p := range x.players {
		if _, played := v.standings[p]; played && v.turn.expected.Calls != nil {
			saved.Macros = p.options.Macros
		}
	}
	last := &saved.Tests[len(saved.Tests)-1]
	if len(v.sides) == 0 {
		last.Reply = []string{v.turn.expected.Text}
		saved.Unscored = "Needs a decision: no interpreter answered, and this reply is only what the source suggests."
		return saved
	}
	lead := v.sides[0]
	last.Error = lead.isError
	if !lead.isError {
		last.Reply = []string{lead.text}
	}
	if v.isTie {
		saved.Unscored = "Needs a decision: the interpreters disagree, and this is only what " +
			names(lead.players, "answers.", "answer.")
	}
	return saved
}
