// Package rivesource reads a RiveScript bot with the file and line of each command, and writes copies of it that
// choose nothing at random. It accepts any text: only the interpreters say what is a syntax error.
package rivesource

import (
	"regexp"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// The topics that the language itself names.
const (
	DefaultTopic = "random"
	BeginTopic   = "__begin__"
)

// Bot is what a set of files defines.
type Bot struct {
	Files    []result.File
	Triggers []*Trigger
	// Topics are in the order of the source, after the default one.
	Topics                       []*Topic
	Vars, Globals, Subs, Persons map[string]string
	Arrays, DeletedArrays        map[string][]string
	Macros                       []Macro
	// Phrases has, under "sub" and "person", each phrase that was ever given a substitute.
	Phrases map[string][]string

	// commands has each file's commands, in order.
	commands [][]*Command
	topics   map[string]*Topic
	defining map[int]bool
}

// Command is a line with its continuations, or a whole object macro.
type Command struct {
	// Kind is its first character, such as '+'.
	Kind byte
	Text string
	// File is an index into Bot.Files.
	File, Line int
	// Trigger is the one that it is a part of, if any.
	Trigger *Trigger
	// Lines are as the file has them, and lineNumbers say where.
	Lines       []string
	lineNumbers []int
}

// Trigger is a + command with the commands below it.
type Trigger struct {
	*Command
	// Index is its place in Bot.Triggers.
	Index             int
	Topic             string
	Pattern, Previous string
	Weight            int
	Redirect          *Command
	Conditions        []*Command
	Replies           []*Command
	// Parts are all of its commands, the + first.
	Parts []*Command
}

// Topic is a group of triggers.
type Topic struct {
	Name string
	// Label is its first > command. The default topic may have none.
	Label              *Command
	Includes, Inherits []string
	Triggers           []*Trigger
}

// Macro is an object macro.
type Macro struct {
	*Command
	Name, Language string
}

// Read reads the files as one bot.
func Read(files []result.File) *Bot {
	b := &Bot{
		Files: files, Vars: map[string]string{}, Globals: map[string]string{}, Subs: map[string]string{},
		Persons: map[string]string{}, Arrays: map[string][]string{}, topics: map[string]*Topic{},
		defining: map[int]bool{}, Phrases: map[string][]string{}, DeletedArrays: map[string][]string{},
	}
	b.openTopic(DefaultTopic)
	for i, file := range files {
		commands := joinContinuations(split(i, string(file.Text)))
		b.commands = append(b.commands, commands)
		r := fileReader{bot: b, topic: b.Topic(DefaultTopic)}
		for _, c := range commands {
			r.read(c)
		}
	}
	return b
}

// Topic returns the topic of a name, or nil.
func (b *Bot) Topic(name string) *Topic { return b.topics[name] }

// Family returns a topic and all that it includes or inherits, with how many inheritances away each is.
func (b *Bot) Family(name string) (topics []*Topic, levels map[string]int) {
	levels = map[string]int{}
	var visit func(name string, level int)
	visit = func(name string, level int) {
		topic := b.Topic(name)
		known, met := levels[name]
		if topic == nil || met && known <= level {
			return
		}
		if !met {
			topics = append(topics, topic)
		}
		levels[name] = level
		for _, included := range topic.Includes {
			visit(included, level)
		}
		for _, inherited := range topic.Inherits {
			visit(inherited, level+1)
		}
	}
	visit(name, 0)
	return topics, levels
}

func (b *Bot) openTopic(name string) *Topic {
	if b.topics[name] == nil {
		b.topics[name] = &Topic{Name: name}
		b.Topics = append(b.Topics, b.topics[name])
	}
	return b.topics[name]
}

var (
	objectStart = regexp.MustCompile(`^>\s*object\b`)
	objectEnd   = regexp.MustCompile(`<\s*object`)
	condition   = regexp.MustCompile(`(?s)^(.+?)\s+(==|eq|!=|ne|<>|<=|>=|<|>)\s+(.*?)\s*=>\s*(.*)$`)
)

// split returns a file's commands, each with only the text of its first line.
func split(file int, text string) []*Command {
	var commands []*Command
	var inComment, inObject bool
	for i, raw := range strings.Split(text, "\n") {
		line := trim(raw)
		switch {
		case inObject:
			last := commands[len(commands)-1]
			last.Lines = append(last.Lines, raw)
			last.lineNumbers = append(last.lineNumbers, i+1)
			inObject = !objectEnd.MatchString(line)
		case strings.HasPrefix(line, "//"):
		case inComment || strings.HasPrefix(line, "/*"):
			inComment = !strings.Contains(line, "*/")
		case line == "" || line[0] == '#':
		default:
			commands = append(commands, &Command{
				Kind: line[0], Text: textOf(line), File: file, Line: i + 1, Lines: []string{raw}, lineNumbers: []int{i + 1},
			})
			inObject = objectStart.MatchString(line)
		}
	}
	return commands
}

func trim(line string) string { return strings.Trim(line, " \t\r\ufeff") }

// textOf returns what follows the command's character, without a comment.
func textOf(line string) string {
	text, _, _ := strings.Cut(line[1:], " //")
	return trim(text)
}

// Condition returns the parts of a * command. They are empty if it is malformed.
func Condition(text string) (left, operator, right, reply string) {
	parts := condition.FindStringSubmatch(text)
	if parts == nil {
		return "", "", "", ""
	}
	return parts[1], parts[2], parts[3], parts[4]
}

// Definition returns the parts of a ! command, such as "var", "name" and "Aiden".
func Definition(text string) (kind, name, value string) {
	left, value, _ := strings.Cut(text, "=")
	kind, name, _ = strings.Cut(trim(left), " ")
	return kind, trim(name), trim(value)
}

// Defines reports whether a file has a definition that other files can use.
func (b *Bot) Defines(file int) bool { return b.defining[file] }
