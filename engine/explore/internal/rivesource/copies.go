package rivesource

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// PickVariable is the user variable that chooses a trigger's variant in the steerable copy.
func PickVariable(t *Trigger) string { return "proofboardpick" + strconv.Itoa(t.Index) }

// Steerable returns a copy in which each trigger gives its first variant, or the one in its PickVariable.
// One load of it serves every conversation.
func (d *Dice) Steerable() []result.File {
	return d.rewrite(func(c *Command) []string {
		lines := d.narrow(c, nil)
		t := c.Trigger
		if t == nil || c != t.Parts[len(t.Parts)-1] {
			return lines
		}
		for i, v := range d.variants[t] {
			if i > 0 {
				lines = append(lines, d.written(v.Reply, fmt.Sprintf("* <get %s> == %d =>", PickVariable(t), i), v.Draw)...)
			}
		}
		return lines
	})
}

// Narrowed returns a copy in which each trigger has only the reply that is picked.
func (d *Dice) Narrowed(picks Picks) []result.File {
	return d.rewrite(func(c *Command) []string { return d.narrow(c, picks) })
}

// rewrite replaces each command's lines, and leaves all else as it was saved.
func (d *Dice) rewrite(replace func(*Command) []string) []result.File {
	files := slices.Clone(d.Files)
	for i, file := range files {
		lines := strings.Split(string(file.Text), "\n")
		for _, c := range d.commands[i] {
			replacement := replace(c)
			if slices.Equal(replacement, c.Lines) {
				continue
			}
			for _, n := range c.lineNumbers {
				lines[n-1] = ""
			}
			lines[c.Line-1] = strings.Join(replacement, "\n")
		}
		files[i].Text = result.Text(strings.Join(lines, "\n"))
	}
	return files
}

func (d *Dice) narrow(c *Command, picks Picks) []string {
	kind, _, _ := Definition(c.Text)
	switch {
	case c.Kind == '-' && c.Trigger != nil:
		if v := d.variants[c.Trigger][picks[c.Trigger]]; v.Reply == c {
			return d.written(c, "-", v.Draw)
		}
		return nil
	case c.Answers(), c.Kind == '!' && (kind == "var" || kind == "global"):
		return d.written(c, string(c.Kind), d.seed)
	}
	return slices.Clone(c.Lines)
}

// written returns a command's lines for one draw, with a head in place of its first character.
func (d *Dice) written(c *Command, head string, draw int) []string {
	if fixed := d.draw(c.Text, draw, c.Kind != '!'); fixed.text != c.Text {
		return append([]string{head + " " + fixed.text}, fixed.arrays...)
	}
	lines := slices.Clone(c.Lines)
	if head != string(c.Kind) {
		lines[0] = head + " " + trim(trim(lines[0])[1:])
	}
	return lines
}

// Excerpt returns one small document: some triggers as Narrowed has them, with the topics, macros and definitions
// that they or the words of a conversation mention.
func (d *Dice) Excerpt(triggers map[*Trigger]bool, picks Picks, words string) string {
	e := excerpt{Dice: d, triggers: triggers, picks: picks, mentions: strings.ToLower(words), topics: map[string]bool{}}
	e.words = e.mentions
	for t := range triggers {
		e.topics[t.Topic] = true
		for _, c := range t.Parts {
			e.mentions += "\n" + strings.ToLower(strings.Join(d.narrow(c, picks), "\n"))
		}
	}
	for _, topic := range d.Topics {
		if e.topics[topic.Name] || strings.Contains(e.mentions, "topic="+strings.ToLower(topic.Name)) {
			family, _ := d.Family(topic.Name)
			for _, relative := range family {
				e.topics[relative.Name] = true
			}
		}
	}
	var lines []string
	lastIsLocal := false
	for _, commands := range d.commands {
		kept, isLocal := e.ofFile(commands)
		if len(kept) == 0 {
			continue
		}
		if lastIsLocal {
			lines = append(lines, "! local concat = none")
		}
		lines = append(lines, kept...)
		lastIsLocal = isLocal
	}
	for i, line := range lines {
		lines[i] = trim(line)
		if objectStart.MatchString(lines[i]) {
			break // A macro's code may need its indentation.
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

type excerpt struct {
	*Dice
	triggers map[*Trigger]bool
	picks    Picks
	// words are those of the conversation, and mentions adds the triggers' source.
	words, mentions string
	topics          map[string]bool
}

// ofFile returns the lines that are kept of a file, and whether they set an option that holds only for that file.
func (e excerpt) ofFile(commands []*Command) (lines []string, isLocal bool) {
	locals := 0
	inTopic := false
	for _, c := range commands {
		keep := e.triggers[c.Trigger]
		words := append(strings.Fields(c.Text), "", "")
		switch {
		case c.Kind == '!' && words[0] == "local":
			keep = true
			locals++
		case c.Kind == '!':
			keep = e.needs(Definition(c.Text))
		case c.Kind == '>' && words[0] == "object":
			keep = strings.Contains(e.mentions, "<call>"+strings.ToLower(words[1]))
		case c.Kind == '>':
			inTopic = e.topics[words[1]] || words[0] == "begin" && e.topics[BeginTopic]
			keep = inTopic
		case c.Kind == '<':
			keep = inTopic
			inTopic = false
		}
		if keep {
			lines = append(lines, e.narrow(c, e.picks)...)
		}
	}
	if inTopic {
		lines = append(lines, "< topic")
	}
	if len(lines) == locals {
		return nil, false
	}
	return lines, locals > 0
}

func (e excerpt) needs(kind, name, _ string) bool {
	name = strings.ToLower(name)
	switch kind {
	case "array":
		return strings.Contains(e.mentions, "@"+name)
	case "var":
		return strings.Contains(e.mentions, "<bot "+name)
	case "global":
		return name == "depth" || strings.Contains(e.mentions, "<env "+name)
	case "person":
		return strings.Contains(e.mentions, "person") && IndexWords(e.mentions, name, 0) >= 0
	}
	return kind == "sub" && IndexWords(e.words, name, 0) >= 0
}

// IndexWords returns where a phrase first stands in a text with no letter or digit next to it, from an offset, or -1.
func IndexWords(text, phrase string, from int) int {
	isWord := func(i int) bool {
		return i >= 0 && i < len(text) && strings.IndexByte("abcdefghijklmnopqrstuvwxyz0123456789", text[i]) >= 0
	}
	for phrase != "" {
		i := strings.Index(text[from:], phrase)
		if i < 0 {
			break
		}
		i += from
		if !isWord(i-1) && !isWord(i+len(phrase)) {
			return i
		}
		from = i + 1
	}
	return -1
}
