package cause

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// describe makes a group of a finding, with all but its PassedBy.
func describe(x *index, s subject, f finding) *Group {
	slices.SortFunc(f.members, func(a, b *member) int {
		return cmp.Or(cmp.Compare(size(a.Case), size(b.Case)), cmp.Compare(a.Case.Name, b.Case.Name))
	})
	g := &Group{Driver: s.driver, Check: s.check, Harm: OnlyBytecode}
	for _, one := range f.members {
		g.Failures = append(g.Failures, one.Failure)
		g.Harm = min(g.Harm, harmOf(one.Failure, one.symptom))
	}
	g.ID = result.Hash(s.driver, string(s.check), f.members[0].Case.Name)[:12]
	typical, alike := commonest(f.members)
	g.Title = typical.title
	if topic := topicOf(x, f); topic != "" {
		g.Title += " (" + clip(topic, 60) + ")"
	}
	g.Evidence = evidence(x, f, typical, alike)
	return g
}

// size is how much a maintainer has to read to understand a case. Bytecode is harder to read than any short story.
func size(c *result.Case) int {
	n := len(c.Input)
	for _, file := range c.Files {
		n += len(file.Text)
		if isBytecode(file) {
			n += 1000
		}
	}
	for _, step := range c.Steps {
		n += len(step.Do) + len(step.Text)
	}
	return n
}

// commonest returns the symptom whose shape most members have, in its shortest wording, and how many have it.
func commonest(members []*member) (typical symptom, alike int) {
	type shape struct {
		class class
		name  string
	}
	counts := map[shape]int{}
	for _, one := range members {
		counts[shape{one.class, one.shape.name}]++
	}
	count := func(one *member) int { return counts[shape{one.class, one.shape.name}] }
	best := slices.MinFunc(members, func(a, b *member) int {
		return cmp.Or(cmp.Compare(count(b), count(a)), cmp.Compare(len(a.title), len(b.title)))
	})
	return best.symptom, count(best)
}

func topicOf(x *index, f finding) string {
	if f.feature >= 0 && len(f.members) > 1 {
		return x.features[f.feature].topic()
	}
	if len(f.members) == 1 {
		return strings.Join(f.members[0].Case.Tags[:min(len(f.members[0].Case.Tags), 2)], ", ")
	}
	return ""
}

func evidence(x *index, f finding, typical symptom, alike int) []string {
	n := len(f.members)
	if n == 1 {
		return []string{"No other failure is enough like it."}
	}
	var lines []string
	if f.feature >= 0 {
		phrase := clip(x.features[f.feature].phrase(), 80)
		lines = append(lines, fmt.Sprintf("Fails %d of %d cases that %s.", n, n+f.others+f.passes, phrase))
	}
	if alike == n {
		lines = append(lines, fmt.Sprintf("All %d fail in this way.", n))
	} else {
		lines = append(lines, fmt.Sprintf("%d of the %d fail in this way.", alike, n))
	}
	return lines
}
