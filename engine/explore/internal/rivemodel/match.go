package rivemodel

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

// matcher tests texts against one pattern.
type matcher struct {
	pattern pattern
	// compiled is kept unless the pattern has a tag.
	compiled *regexp.Regexp
	// found remembers the matches of a pattern with an array, which may have thousands of items.
	found map[string][]string
}

func (m *Model) matcher(source string) *matcher {
	if m.matchers[source] == nil {
		m.matchers[source] = &matcher{pattern: parsePattern(source), found: map[string][]string{}}
	}
	return m.matchers[source]
}

// match returns what the wildcards caught, and whether the text matches.
func (m *Model) match(source, text string, s *State) (stars []string, ok bool) {
	if source == "*" {
		return []string{text}, true
	}
	if !strings.ContainsAny(source, "*#_([|@<") {
		return nil, source == text
	}
	p := m.matcher(source)
	compiled := p.compiled
	if compiled == nil {
		// As in the libraries, alternatives outside brackets are each anchored at one end only.
		expression := "^" + p.pattern.expression(func(part piece) []string { return m.items(part, s) }, true) + "$"
		compiled = m.compile(expression)
	}
	if !strings.Contains(source, "<") {
		p.compiled = compiled
	}
	found, known := p.found[text]
	if !known {
		found = compiled.FindStringSubmatch(text)
	}
	if p.compiled != nil && strings.Contains(source, "@") {
		p.found[text] = found
	}
	if found == nil {
		return nil, false
	}
	return found[1:], true
}

var matchesNothing = regexp.MustCompile(`a^`)

func (m *Model) compile(expression string) *regexp.Regexp {
	if m.expressions[expression] == nil {
		compiled, _ := regexp.Compile(expression) // It fails only if it is too large.
		m.expressions[expression] = cmp.Or(compiled, matchesNothing)
	}
	return m.expressions[expression]
}

// items returns the texts that an array or a tag in a trigger stands for.
func (m *Model) items(part piece, s *State) []string {
	if part.kind == '@' {
		return m.arrayItems(part.text, map[string]bool{})
	}
	return []string{m.strip(strings.ToLower(m.Evaluate(part.text, s)))}
}

// arrayItems returns an array's items, with those of each array that an item names and that is not yet met.
func (m *Model) arrayItems(name string, met map[string]bool) []string {
	met[name] = true
	items := make([]string, 0, len(m.Arrays[name]))
	for _, item := range m.Arrays[name] {
		inner, isArray := strings.CutPrefix(item, "@")
		switch {
		case !isArray || m.Arrays[inner] == nil:
			items = append(items, item)
		case !met[inner]:
			items = append(items, m.arrayItems(inner, met)...)
		}
	}
	return items
}

// list is triggers in the order in which they are tried, with an index by word.
type list struct {
	triggers []*rivesource.Trigger
	ranks    map[*rivesource.Trigger]rank
	// byWord holds each trigger's place under its rarest word, or under "" if it needs none.
	byWord map[string][]int
}

// rank orders triggers as the RiveScript Working Draft does. The least comes first.
type rank [5]int

func rankOf(t *rivesource.Trigger, level int) rank {
	words := len(strings.FieldsFunc(t.Pattern, func(r rune) bool { return strings.ContainsRune(" *#_|", r) }))
	kind := 0
	for i, mark := range []string{"_", "#", "*"} {
		if kind == 0 && strings.Contains(t.Pattern, mark) {
			kind = 2 + i
		}
	}
	switch {
	case kind > 0 && words == 0:
		kind += 3
	case kind == 0 && strings.Contains(t.Pattern, "["):
		kind = 1
	}
	return rank{-t.Weight, level, kind, -words, -len(t.Pattern)}
}

// newList returns a topic's triggers that have a % command, indexed by that, or else those that have none.
func (m *Model) newList(topic string, withPrevious bool) *list {
	l := &list{ranks: map[*rivesource.Trigger]rank{}, byWord: map[string][]int{}}
	family, levels := m.Family(topic)
	for _, relative := range family {
		for _, t := range relative.Triggers {
			if (t.Previous != "") == withPrevious {
				l.triggers = append(l.triggers, t)
				l.ranks[t] = rankOf(t, levels[relative.Name])
			}
		}
	}
	slices.SortStableFunc(l.triggers, func(a, b *rivesource.Trigger) int {
		first, second := l.ranks[a], l.ranks[b]
		return cmp.Or(slices.Compare(first[:], second[:]), cmp.Compare(a.Pattern, b.Pattern))
	})
	required := make([][]string, len(l.triggers))
	uses := map[string]int{}
	for i, t := range l.triggers {
		required[i] = m.matcher(cmp.Or(t.Previous, t.Pattern)).pattern.requiredWords()
		for _, word := range required[i] {
			uses[word]++
		}
	}
	for i, words := range required {
		rarest := ""
		if len(words) > 0 {
			rarest = slices.MinFunc(words, func(a, b string) int { return uses[a] - uses[b] })
		}
		l.byWord[rarest] = append(l.byWord[rarest], i)
	}
	return l
}

type listKey struct {
	topic        string
	withPrevious bool
}

func (m *Model) list(topic string, withPrevious bool) *list {
	key := listKey{topic, withPrevious}
	if m.lists[key] == nil {
		m.lists[key] = m.newList(topic, withPrevious)
	}
	return m.lists[key]
}

// candidates returns, in order, the triggers that a text may match.
func (l *list) candidates(text string) []*rivesource.Trigger {
	places := slices.Clone(l.byWord[""])
	for word := range strings.FieldsSeq(text) {
		places = append(places, l.byWord[word]...)
	}
	slices.Sort(places)
	var triggers []*rivesource.Trigger
	for _, place := range slices.Compact(places) {
		triggers = append(triggers, l.triggers[place])
	}
	return triggers
}

// Triggers returns the triggers without a % command that a user in a topic can reach.
func (m *Model) Triggers(topic string) []*rivesource.Trigger { return m.list(topic, false).triggers }

// FollowUps returns the triggers whose % command matches the last reply.
func (m *Model) FollowUps(s *State) []*rivesource.Trigger {
	l := m.list(s.Topic(), true)
	if len(l.triggers) == 0 {
		return nil
	}
	last := m.Format(s.history("reply", 1))
	return slices.DeleteFunc(l.candidates(last), func(t *rivesource.Trigger) bool {
		_, ok := m.match(t.Previous, last, s)
		return !ok
	})
}

// Tied reports whether only the alphabet orders two triggers. Some interpreters then order them at random.
func (m *Model) Tied(topic string, a, b *rivesource.Trigger) bool {
	ranks := m.list(topic, false).ranks
	return ranks[a] == ranks[b]
}
