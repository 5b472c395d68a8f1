package site

import (
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// part is a kind of case that makes up part of a score. The template "part" words it.
type part string

const (
	partStories       part = "stories"
	partConversations part = "conversations"
	partHostAPI       part = "host-api"
	partRejecting     part = "rejecting"
)

const inkSuite = "ink"

var partOrder = []part{partStories, partConversations, partHostAPI, partRejecting}

var conversationSteps = []string{doSource, "load", doInput, "set", "assert"}

func partOf(c *result.Case) part {
	callsHost := func(step result.Step) bool { return !slices.Contains(conversationSteps, step.Do) }
	switch {
	case c.OnlyCompiles():
		return partRejecting
	case len(c.Steps) == 0:
		return partStories
	case c.Suite == inkSuite, c.Macros != "", slices.ContainsFunc(c.Steps, callsHost):
		return partHostAPI
	}
	return partConversations
}

type partScore struct {
	Part  part
	Score score
}

// countScores gives each driver its score and, if its cases are of several kinds, the parts of that.
func (s *suite) countScores() {
	for _, d := range s.Columns {
		d.Score.link = s.Filter("impl", d.Slug)
		for _, p := range partOrder {
			d.Parts = append(d.Parts, partScore{p, score{link: s.Filter("part", string(p), "impl", d.Slug)}})
		}
		for _, c := range s.Cases {
			if verdict := c.standings[d.column].Verdict; c.Unscored == "" {
				d.Score.Add(verdict)
				d.Parts[slices.Index(partOrder, c.part)].Score.Add(verdict)
			}
		}
		d.Parts = slices.DeleteFunc(d.Parts, func(p partScore) bool { return p.Score.Given() == 0 })
		if len(d.Parts) < 2 {
			d.Parts = nil
		}
	}
}

// Parts are those that the suite's cases are in.
func (s *suite) Parts() []part {
	return slices.DeleteFunc(slices.Clone(partOrder), func(p part) bool {
		return !slices.ContainsFunc(s.Cases, func(c *testCase) bool { return c.part == p })
	})
}
