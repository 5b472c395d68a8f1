package rivesource

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// arrayBreak stands between the lines of an array, each of which is split by itself.
const arrayBreak = "\n"

var (
	weightTag = regexp.MustCompile(`\s*\{weight=(\d+)\}\s*`)
	joiners   = map[string]string{"space": " ", "newline": `\n`}
)

// joinContinuations makes each ^ command a part of the one before it.
func joinContinuations(commands []*Command) []*Command {
	var joined []*Command
	joiner := ""
	for _, c := range commands {
		if kind, name, value := Definition(c.Text); c.Kind == '!' && kind == "local" && name == "concat" {
			joiner = joiners[value]
		}
		if c.Kind != '^' || len(joined) == 0 {
			joined = append(joined, c)
			continue
		}
		last := joined[len(joined)-1]
		if last.Kind == '!' && strings.HasPrefix(last.Text, "array") {
			last.Text += arrayBreak
		} else {
			last.Text += joiner
		}
		last.Text += c.Text
		last.Lines = append(last.Lines, c.Lines...)
		last.lineNumbers = append(last.lineNumbers, c.Line)
	}
	return joined
}

// fileReader adds one file's commands to a bot.
type fileReader struct {
	bot     *Bot
	topic   *Topic
	trigger *Trigger
}

func (r *fileReader) read(c *Command) {
	switch c.Kind {
	case '!':
		kind, name, value := Definition(c.Text)
		r.bot.defining[c.File] = r.bot.defining[c.File] || kind != "version" && kind != "local"
		r.define(kind, name, value)
	case '>':
		r.label(c)
	case '<':
		r.topic = r.bot.Topic(DefaultTopic)
	case '+', '?':
		r.startTrigger(c)
	case '-', '*', '@', '%':
		if r.trigger != nil {
			r.trigger.add(c)
		}
	}
}

func (r *fileReader) define(kind, name, value string) {
	b := r.bot
	table := map[string]map[string]string{"var": b.Vars, "global": b.Globals, "sub": b.Subs, "person": b.Persons}[kind]
	switch {
	case name == "":
	case kind == "array" && value == "<undef>":
		b.DeletedArrays[name] = b.Arrays[name]
		delete(b.Arrays, name)
	case kind == "array":
		b.Arrays[name] = arrayItems(value)
	case value == "<undef>":
		delete(table, name)
	case table != nil:
		if _, known := table[name]; !known && (kind == "sub" || kind == "person") {
			b.Phrases[kind] = append(b.Phrases[kind], name)
		}
		table[name] = value
	}
}

func arrayItems(value string) []string {
	var items []string
	for line := range strings.SplitSeq(value, arrayBreak) {
		for _, item := range splitItems(line) {
			if item != "" {
				items = append(items, strings.ReplaceAll(item, `\s`, " "))
			}
		}
	}
	return items
}

// splitItems splits at bars, or at spaces if there is no bar.
func splitItems(text string) []string {
	if strings.Contains(text, "|") {
		return strings.Split(text, "|")
	}
	return strings.Fields(text)
}

func (r *fileReader) label(c *Command) {
	words := strings.Fields(c.Text)
	if slices.Equal(words, []string{"begin"}) {
		words = []string{"topic", BeginTopic}
	}
	if len(words) < 2 {
		return
	}
	if words[0] == "object" {
		language := strings.ToLower(strings.Join(words[2:], " "))
		r.bot.Macros = append(r.bot.Macros, Macro{Command: c, Name: words[1], Language: language})
	}
	if words[0] != "topic" {
		return
	}
	r.topic = r.bot.openTopic(words[1])
	if r.topic.Label == nil {
		r.topic.Label = c
	}
	list := new([]string)
	for _, word := range words[2:] {
		switch word {
		case "includes":
			list = &r.topic.Includes
		case "inherits":
			list = &r.topic.Inherits
		default:
			*list = append(*list, word)
		}
	}
}

func (r *fileReader) startTrigger(c *Command) {
	t := &Trigger{Command: c, Index: len(r.bot.Triggers), Topic: r.topic.Name}
	t.Pattern = strings.ReplaceAll(weightTag.ReplaceAllString(c.Text, ""), `\s`, " ")
	if c.Kind == '?' {
		t.Pattern = "[*] " + t.Pattern + " [*]"
	}
	if weight := weightTag.FindStringSubmatch(c.Text); weight != nil {
		t.Weight, _ = strconv.Atoi(weight[1]) // One that is too large becomes the largest.
	}
	t.add(c)
	r.trigger = t
	r.topic.Triggers = append(r.topic.Triggers, t)
	r.bot.Triggers = append(r.bot.Triggers, t)
}

func (t *Trigger) add(c *Command) {
	c.Trigger = t
	t.Parts = append(t.Parts, c)
	switch c.Kind {
	case '-':
		t.Replies = append(t.Replies, c)
	case '*':
		t.Conditions = append(t.Conditions, c)
	case '@':
		t.Redirect = c
	case '%':
		t.Previous = c.Text
	}
}

// Answers reports whether a command is a reply, a condition or a redirect.
func (c *Command) Answers() bool { return c.Kind == '-' || c.Kind == '*' || c.Kind == '@' }
