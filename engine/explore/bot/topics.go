package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

var topicChange = regexp.MustCompile(`\{topic=([^}]*)\}|<set topic=([^>]*)>|<set <|<call>`)

// exit is a tag that moves the user to a topic.
type exit struct {
	line *rivesource.Command
	// to is empty if the source does not show which topic, or whether it moves the user at all.
	to string
}

// exitsOf returns the ways out of a topic, with those that it includes or inherits.
func (x *exploration) exitsOf(name string) []exit {
	var exits []exit
	family, _ := x.model.Family(name)
	for _, topic := range family {
		for _, t := range topic.Triggers {
			for _, line := range t.Parts {
				exits = append(exits, x.exitsIn(line)...)
			}
		}
	}
	return exits
}

func (x *exploration) exitsIn(line *rivesource.Command) []exit {
	var exits []exit
	for _, at := range topicChange.FindAllStringSubmatchIndex(line.Text, -1) {
		to := string(topicChange.ExpandString(nil, "$1$2", line.Text, at))
		if strings.ContainsAny(to, "<{(") {
			to = ""
		}
		if line.Text[at[0]:at[1]] != "<call>" || x.mayChangeTopic(line.Text[at[1]:]) {
			exits = append(exits, exit{line, to})
		}
	}
	return exits
}

// mayChangeTopic reports whether a call could move the user: if its macro is the host's, or mentions a topic.
func (x *exploration) mayChangeTopic(call string) bool {
	name, _, _ := strings.Cut(strings.Replace(strings.TrimSpace(call), "<", " ", 1), " ")
	i := slices.IndexFunc(x.model.Macros, func(m rivesource.Macro) bool { return m.Name == name })
	return i < 0 || strings.Contains(strings.Join(x.model.Macros[i].Lines, "\n")+call, "topic")
}

// topicFaults returns the topics that cannot be entered, cannot be left or do not exist. The source alone shows these,
// and it is given the benefit of every doubt.
func (x *exploration) topicFaults() []*explore.Found {
	var found []*explore.Found
	add := func(kind string, line *rivesource.Command, topic, summary string) {
		f := x.findingAt(kind, line, x.routeTo(topic))
		f.Cause = kind + ": " + topic
		f.Summary = fmt.Sprintf(summary, topic)
		if i := slices.IndexFunc(found, func(known *explore.Found) bool { return known.Cause == f.Cause }); i >= 0 {
			x.alsoAt(found[i], line)
		} else {
			found = append(found, f)
		}
	}
	entered := []string{rivesource.DefaultTopic, rivesource.BeginTopic}
	beginExits := x.exitsOf(rivesource.BeginTopic)
	isUsed := map[string]bool{}
	isOpen := false
	for i := 0; i < len(entered); i++ {
		name := entered[i]
		family, _ := x.model.Family(name)
		for _, topic := range family {
			isUsed[topic.Name] = true
		}
		exits := x.exitsOf(name)
		for _, e := range exits {
			switch {
			case e.to == "":
				isOpen = true
			case x.model.Topic(e.to) == nil:
				add(missingTopic, e.line, e.to, "This moves the user to the topic %s, which the bot does not have.")
			case !slices.Contains(entered, e.to):
				entered = append(entered, e.to)
			}
		}
		leaves := func(e exit) bool { return e.to != name }
		if i > 1 && !slices.ContainsFunc(slices.Concat(exits, beginExits), leaves) {
			add(noWayOut, x.model.Topic(name).Label, name, "A user who gets into the topic %s stays there for good: "+
				"none of its replies sets another topic.")
		}
	}
	for _, topic := range x.model.Topics {
		if !isUsed[topic.Name] && !isOpen {
			add(noWayIn, topic.Label, topic.Name, "No reply that a user can reach leads to the topic %s, "+
				"and no topic in use includes or inherits it. Only the host could set it.")
		}
	}
	return found
}

// routeTo returns the first conversation that ends in a topic, or nil.
func (x *exploration) routeTo(topic string) *step {
	i := slices.IndexFunc(x.conversations, func(c *step) bool { return c.expected.After.Topic() == topic })
	if i < 0 {
		return nil
	}
	return x.conversations[i]
}

// topicFaultsOnReplay returns the faults of the topic in which the one conversation ends.
func (x *exploration) topicFaultsOnReplay() []*explore.Found {
	return slices.DeleteFunc(x.topicFaults(), func(f *explore.Found) bool { return f.Route == nil })
}
