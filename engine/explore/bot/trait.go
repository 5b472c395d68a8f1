package bot

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

// trait is something about a turn that could be why an interpreter answers otherwise. It has one of its fields.
type trait struct {
	// construct is a part of the language, such as "the <formal> tag", or the manner of a message.
	construct string
	trigger   *rivesource.Trigger
}

// The constructs of a turn in which an interpreter answers from another trigger that matches.
const (
	triggerOrder = "the order in which triggers are tried"
	topicOrder   = "the order of a topic's own, included and inherited triggers"
	repeatOrder  = "which of two equal triggers is kept"
)

var (
	replyConstruct   = regexp.MustCompile(`<(@|[a-z]+)\d?[ >]|\{(@|[a-z]+)|\(@|\\[sn#/]`)
	triggerConstruct = regexp.MustCompile(`\[\*\]|[*#_\[(@]|<[a-z]+|\{weight|[^\x00-\x7f]`)
	triggerWords     = map[string]string{
		"[*]": "[*] in a trigger", "[": "an optional", "(": "alternatives", "@": "an array in a trigger",
		"*": "the * wildcard", "#": "the # wildcard", "_": "the _ wildcard", "{weight": "a trigger's weight",
	}
)

// constructsOf names the parts of the language that some lines use.
func constructsOf(lines []*rivesource.Command) []string {
	var names []string
	for _, line := range lines {
		if len(line.Lines) > 1 {
			names = append(names, "a ^ continuation")
		}
		switch line.Kind {
		case '+', '?':
			names = append(names, triggerConstructs(line)...)
			continue
		case '@':
			names = append(names, "an @ redirect")
		case '*':
			_, operator, _, _ := rivesource.Condition(line.Text)
			names = append(names, "a condition with "+operator)
		}
		for _, tag := range replyConstruct.FindAllStringSubmatch(line.Text, -1) {
			switch {
			case tag[1] != "":
				names = append(names, "the <"+tag[1]+"> tag")
			case tag[2] != "":
				names = append(names, "the {"+tag[2]+"} tag")
			case tag[0] == "(@":
				names = append(names, "an array in a reply")
			default:
				names = append(names, "the "+tag[0]+" escape")
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func triggerConstructs(line *rivesource.Command) []string {
	var names []string
	if line.Trigger.Previous != "" {
		names = append(names, "a % line")
	}
	if line.Kind == '?' {
		return append(names, "a ? keyword")
	}
	for _, mark := range triggerConstruct.FindAllString(line.Text, -1) {
		name := cmp.Or(triggerWords[mark], "letters beyond ASCII in a trigger")
		if mark[0] == '<' {
			name = mark + "> in a trigger"
		}
		names = append(names, name)
	}
	return names
}

// traitsOf returns a turn's traits. Of two that explain as much, the earlier is the better explanation.
func traitsOf(turn *step) []trait {
	var traits []trait
	for _, line := range slices.Backward(turn.expected.Lines) {
		if !slices.Contains(traits, trait{trigger: line.Trigger}) {
			traits = append(traits, trait{trigger: line.Trigger})
		}
	}
	constructs := constructsOf(turn.expected.Lines)
	if t := turn.expected.Matched; t == nil {
		constructs = append(constructs, "a message that no trigger should match")
	} else if t.Topic != turn.expected.Topic {
		constructs = append(constructs, "a trigger of an included or inherited topic")
	}
	for _, construct := range constructs {
		traits = append(traits, trait{construct: construct})
	}
	return traits
}
