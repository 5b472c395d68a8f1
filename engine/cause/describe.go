package cause

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// describe makes a group of a cluster's members, with all but its PassedBy.
func (m *model) describe(s subject, members []*member) *Group {
	slices.SortFunc(members, func(a, b *member) int {
		return cmp.Or(cmp.Compare(size(a.Case), size(b.Case)), cmp.Compare(a.Case.Name, b.Case.Name))
	})
	smallest := members[0].Case
	g := &Group{Driver: s.driver, Check: s.check, Harm: OnlyBytecode}
	g.ID = result.Hash(s.driver, string(s.check), smallest.Name)[:12]
	for _, one := range members {
		g.Failures = append(g.Failures, one.Failure)
		g.Harm = min(g.Harm, harmOf(one.Failure, one.symptom))
	}
	typical, alike := commonest(members)
	g.Title = typical.title
	if len(members) == 1 {
		g.Title += inBrackets(strings.Join(smallest.Tags[:min(len(smallest.Tags), 2)], ", "))
		g.Evidence = []string{"No other failure is enough like it."}
		return g
	}
	if id, having := m.hallmark(members); having > 0 {
		g.Evidence = append(g.Evidence, m.featureEvidence(id, having))
		if having*4 >= len(members)*3 {
			g.Title += inBrackets(m.index.features[id].topic())
		}
	}
	if alike > 1 {
		g.Evidence = append(g.Evidence, lookEvidence(members, typical, alike))
	}
	if g.Evidence == nil {
		g.Evidence = []string{"These failures are only loosely alike."}
	}
	return g
}

func inBrackets(topic string) string {
	if topic == "" {
		return ""
	}
	return " (" + clip(topic, 60) + ")"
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

// commonest returns the symptom whose claim most members have, in its commonest wording, and how many have it.
func commonest(members []*member) (typical symptom, alike int) {
	claims := map[symptom]int{}
	titles := map[string]int{}
	for _, one := range members {
		claims[one.claim()]++
		titles[one.title]++
	}
	best := slices.MaxFunc(members, func(a, b *member) int {
		return cmp.Or(claims[a.claim()]-claims[b.claim()], titles[a.title]-titles[b.title])
	})
	return best.symptom, claims[best.claim()]
}

func (s symptom) outline() symptom { return symptom{class: s.class, shape: trait{name: s.shape.name}} }

// claim is what failures must share for one title to be true of them all.
func (s symptom) claim() symptom {
	claim := s.outline()
	if s.class == wrongAnswer {
		// A number can differ in several ways, each with its own words before the example.
		claim.title, _, _ = strings.Cut(s.title, ": ")
	}
	return claim
}

// hallmark returns the feature that best tells the members from all other cases, and how many of them have it.
// That is 0 if no feature is worth naming.
func (m *model) hallmark(members []*member) (id int32, having int) {
	counts := map[int32]int{}
	for _, one := range members {
		for _, id := range one.features {
			counts[id]++
		}
	}
	best := 0.02
	for _, candidate := range slices.Sorted(maps.Keys(counts)) {
		n := counts[candidate]
		t := m.tallyOf(candidate)
		cover := float64(n) / float64(len(members))
		merit := cover * cover * float64(n) / float64(t.fails+t.passes) * m.index.features[candidate].clarity()
		// It explains nothing unless some case passes without it.
		setsApart := t.passes < m.passed
		if n > 1 && cover >= 0.5 && setsApart && merit > best {
			best = merit
			id = candidate
			having = n
		}
	}
	return id, having
}

func (m *model) featureEvidence(id int32, having int) string {
	t := m.tallyOf(id)
	phrase := clip(m.index.features[id].phrase(), 80)
	text := fmt.Sprintf("Fails %d of %d cases that %s", t.fails, t.fails+t.passes, phrase)
	if having < t.fails {
		text += fmt.Sprintf(", %d of them in this group", having)
	}
	return text + "."
}

func lookEvidence(members []*member, typical symptom, alike int) string {
	who := fmt.Sprintf("%d of the %d", alike, len(members))
	if alike == len(members) {
		who = fmt.Sprintf("All %d", alike)
	}
	elsewhere := func(one *member) bool { return one.outline() == typical.outline() && one.detail != typical.detail }
	switch {
	case typical.class == crashes && typical.detail.name != "" && !slices.ContainsFunc(members, elsewhere):
		return who + " crash with this message, at " + clip(typical.detail.name, 60) + "."
	case typical.shape.surprise == sameMessage:
		return who + " give this kind of message."
	}
	return who + " fail in this way."
}
