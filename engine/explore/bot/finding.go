package bot

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/result"
)

// findingAt starts a finding. line and c may be nil.
func (x *exploration) findingAt(kind string, line *rivesource.Command, c *step) *explore.Found {
	f := &explore.Found{Finding: result.Finding{Kind: kind, Place: x.place(line)}}
	if c == nil {
		return f
	}
	f.Count = 1
	f.Command = x.command(c)
	for _, turn := range c.turns() {
		f.Route = append(f.Route, result.RouteStep{Text: turn.message, Notes: x.notesOn(turn)})
	}
	return f
}

// notesOn says what else a turn takes than its message.
func (x *exploration) notesOn(turn *step) []string {
	var notes []string
	if turn.length == 1 && turn.user() != visitor {
		notes = append(notes, "the user's name is "+turn.user())
	}
	for _, set := range turn.sets {
		notes = append(notes, fmt.Sprintf("the host first sets %s to %s", set.name, set.value))
	}
	for _, line := range turn.expected.Lines {
		note := "chance picks " + x.place(line).String()
		if line.Kind == '-' && len(line.Trigger.Replies) > 1 && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}

// mostPlaces bounds a finding's other places.
const mostPlaces = 200

func (x *exploration) alsoAt(f *explore.Found, line *rivesource.Command) {
	if line != nil {
		alsoAt(f, x.place(line))
	}
}

func alsoAt(f *explore.Found, place result.Location) {
	i, known := slices.BinarySearchFunc(f.Also, place, func(a, b result.Location) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	if !known && place != f.Place && len(f.Also) < mostPlaces {
		f.Also = slices.Insert(f.Also, i, place)
	}
}

// place returns where a line is. With no line, it is the bot as a whole.
func (x *exploration) place(line *rivesource.Command) result.Location {
	if line == nil {
		return result.Location{File: x.record.Subject}
	}
	place := result.Location{File: x.model.Files[line.File].Name, Line: line.Line}
	if t := line.Trigger; t != nil && t.Topic != rivesource.DefaultTopic {
		place.Section = topicName(t.Topic)
	}
	return place
}

func topicName(name string) string {
	if name == rivesource.BeginTopic {
		return "begin"
	}
	return name
}

// nameOf names a trigger in words that moving it leaves alone.
func nameOf(t *rivesource.Trigger) string {
	name := "+ " + t.Pattern
	if t.Previous != "" {
		name += " % " + t.Previous
	}
	return name + " in " + topicName(t.Topic)
}

// withKeys adds the players' keys to a sorted list.
func withKeys(keys []result.Key, players ...*player) []result.Key {
	for _, p := range players {
		if i, known := slices.BinarySearchFunc(keys, p.key(), result.Key.Compare); !known {
			keys = slices.Insert(keys, i, p.key())
		}
	}
	return keys
}

// names lists players, followed by the form of a verb that fits their number.
func names(players []*player, singular, plural string) string {
	verb := plural
	if len(players) == 1 {
		verb = singular
	}
	return result.ListFewKeys(withKeys(nil, players...)) + " " + verb
}
