package bot

import (
	"slices"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// describeCoverage counts a line as reached only if an interpreter gave the reply that the model expects of it.
func (x *exploration) describeCoverage(j judgement) {
	reached := map[*rivesource.Command]bool{}
	topics := map[string]bool{}
	for _, v := range j.verdicts {
		if !x.wentAsExpected(v) {
			continue
		}
		for _, line := range v.turn.expected.Lines {
			reached[line] = true
			topics[line.Trigger.Topic] = true
		}
	}
	sources := make([]result.Source, len(x.model.Files))
	for i, file := range x.model.Files {
		sources[i] = result.Source{Name: file.Name, Text: file.Text}
	}
	replies := map[bool]int{}
	for _, t := range x.model.Bot.Triggers {
		for _, line := range t.Parts {
			switch source := &sources[line.File]; {
			case line.Kind == '%':
			case reached[line]:
				source.Reached = append(source.Reached, line.Line)
			default:
				source.Missed = append(source.Missed, line.Line)
			}
			if line.Answers() {
				replies[reached[line]]++
			}
		}
	}
	for _, topic := range x.model.Topics {
		if label := topic.Label; label != nil && len(topic.Triggers) > 0 {
			section := result.Section{Name: topicName(topic.Name), Line: label.Line, Reached: topics[topic.Name]}
			sources[label.File].Sections = append(sources[label.File].Sections, section)
		}
	}
	x.record.Sources = sources
	if x.Replay != "" {
		return
	}
	x.notef("Of %s with a reply, a condition or a redirect, they reached %d.",
		report.Count(replies[true]+replies[false], "line"), replies[true])
	isRejected := slices.ContainsFunc(x.players, func(p *player) bool {
		return len(p.complaints) > 0 || p.loadFault != ""
	})
	if replies[true] == 0 && x.record.Stopped == exhausted && !isRejected {
		x.record.Untrusted = "it reached none of the bot's replies; explore the whole folder, " +
			"or pass --utf8 or --allow-macros if the bot needs it"
	}
}
