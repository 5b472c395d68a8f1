package rivemodel

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestText bounds a text that doubles at each step.
const longestText = 1 << 20

var (
	shortcuts = strings.NewReplacer(
		"<@>", "{@<star>}", "<person>", "{person}<star>{/person}", "<formal>", "{formal}<star>{/formal}",
		"<sentence>", "{sentence}<star>{/sentence}", "<uppercase>", "{uppercase}<star>{/uppercase}",
		"<lowercase>", "{lowercase}<star>{/lowercase}",
	)
	escapes     = strings.NewReplacer(`\s`, " ", `\n`, "\n", `\#`, "#")
	weightTag   = regexp.MustCompile(`\{weight=\d+\}`)
	starTag     = regexp.MustCompile(`<(star|botstar)(\d*)>`)
	historyTag  = regexp.MustCompile(`<(input|reply)(\d?)>`)
	formatTag   = regexp.MustCompile(`(?s)\{(person|formal|sentence|uppercase|lowercase)\}([^{]*)\{/\w+\}`)
	variableTag = regexp.MustCompile(`<(get|set|bot|env|add|sub|mult|div) ([^<>]*)>`)
	callTag     = regexp.MustCompile(`(?s)<call>\s*(\S*?)(?:\s.*?)?</call>`)
	topicTag    = regexp.MustCompile(`\{topic=([^}]*)\}`)
	redirectTag = regexp.MustCompile(`\{@([^}]*)\}`)
	sentence    = regexp.MustCompile(`[^\s.!?][^.!?]*`)
	defineTag   = regexp.MustCompile(`\{!\s*var (\w+)\s*=\s*([^}]*)\}`)
	wordStart   = regexp.MustCompile(`\S+`)
)

// fill returns a text with its tags carried out, in the order of the Working Draft.
func (t *turn) fill(text string, in scope) string {
	if !strings.ContainsAny(text, `<{\`) {
		return text
	}
	text = weightTag.ReplaceAllString(shortcuts.Replace(text), "")
	text = replace(starTag, text, func(tag []string) string {
		stars := in.stars
		if tag[1] == "botstar" {
			stars = in.botStars
		}
		if n := ordinal(tag[2]); n >= 1 && n <= len(stars) {
			return stars[n-1]
		}
		return Undefined
	})
	text = replace(historyTag, text, func(tag []string) string {
		t.out.UsesHistory = true
		return t.state.history(tag[1], ordinal(tag[2]))
	})
	text = escapes.Replace(strings.ReplaceAll(text, "<id>", t.state.User))
	text = replace(defineTag, text, func(tag []string) string { return t.set("bot "+tag[1], tag[2]) })
	for range defaultDepth {
		before := text
		text = replaceFirst(variableTag, text, t.variable)
		text = replace(formatTag, text, t.format)
		if text == before || len(text) > longestText {
			break
		}
	}
	text = replace(callTag, text, func(tag []string) string {
		t.out.Calls = append(t.out.Calls, tag[1])
		return ""
	})
	text = replace(topicTag, text, func(tag []string) string { return t.set("topic", tag[1]) })
	return replace(redirectTag, text, func(tag []string) string { return t.follow(in.line, tag[1]) })
}

func replace(tag *regexp.Regexp, text string, with func(parts []string) string) string {
	return tag.ReplaceAllStringFunc(text, func(found string) string { return with(tag.FindStringSubmatch(found)) })
}

func replaceFirst(tag *regexp.Regexp, text string, with func(parts []string) string) string {
	at := tag.FindStringIndex(text)
	if at == nil {
		return text
	}
	return text[:at[0]] + with(tag.FindStringSubmatch(text[at[0]:at[1]])) + text[at[1]:]
}

// ordinal reads the number of a tag such as <star2>.
func ordinal(digits string) int {
	n, _ := strconv.Atoi(cmp.Or(digits, "1")) // One that is too large names nothing.
	return n
}

func (t *turn) format(tag []string) string {
	switch kind, text := tag[1], tag[2]; {
	case variableTag.MatchString(text):
		return tag[0]
	case kind == "person":
		return t.persons.apply(text)
	case kind == "formal":
		return wordStart.ReplaceAllStringFunc(text, capitalised)
	case kind == "sentence":
		return sentence.ReplaceAllStringFunc(text, capitalised)
	case kind == "uppercase":
		return strings.ToUpper(text)
	default:
		return strings.ToLower(text)
	}
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func (t *turn) variable(tag []string) string {
	kind := tag[1]
	name, value, assigns := strings.Cut(tag[2], "=")
	name = strings.TrimSpace(name)
	initial := map[string]map[string]string{"bot": t.Vars, "env": t.Globals}[kind]
	fallback := cmp.Or(t.Fixed(initial[name]), Undefined)
	if initial != nil {
		name = kind + " " + name
	}
	switch {
	case kind == "get" && name == "topic":
		return t.get(name, t.state.Topic())
	case kind == "get" || !assigns:
		return t.get(name, fallback)
	case kind == "set" || initial != nil:
		return t.set(name, replace(formatTag, value, t.format))
	}
	old, errOld := strconv.Atoi(strings.Replace(t.get(name, "0"), Undefined, "0", 1))
	operand, errOperand := strconv.Atoi(strings.TrimSpace(value))
	if errOld != nil || errOperand != nil || kind == "div" && operand == 0 {
		return "[ERR: Math]"
	}
	results := map[string]int{
		"add": old + operand, "sub": old - operand, "mult": old * operand, "div": old / cmp.Or(operand, 1),
	}
	return t.set(name, strconv.Itoa(results[kind]))
}

func (t *turn) get(name, fallback string) string {
	t.out.Reads = append(t.out.Reads, name)
	if value, ok := t.state.Vars[name]; ok {
		return value
	}
	return fallback
}

// set returns the tag's own text, which is empty.
func (t *turn) set(name, value string) string {
	t.out.Writes = append(t.out.Writes, name)
	t.state.Vars[name] = value
	return ""
}
