package bot

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
)

var (
	readTag    = regexp.MustCompile(`<(?:get |(bot |env ))([^<>=]*)([<>])`)
	writeTag   = regexp.MustCompile(`<set ([^<>=]+)=`)
	starTag    = regexp.MustCompile(`<(star\d*|formal|sentence|uppercase|lowercase|person|@)>`)
	onlyGet    = regexp.MustCompile(`^<get ([^<>]+)>$`)
	historyTag = regexp.MustCompile(`<(?:input|reply)(\d?)>`)
)

// uses says how a bot's source uses its variables and the history.
type uses struct {
	// read has the variables that it reads, and readStarts the starts of the names that it puts together.
	read       map[string]bool
	readStarts []string
	// tested has the variables of conditions and triggers, with the plain values that they are compared with.
	tested map[string][]string
	// history is how many turns back it looks.
	history int
}

func readUses(b *rivesource.Bot) *uses {
	u := &uses{read: map[string]bool{}, tested: map[string][]string{}}
	for _, t := range b.Triggers {
		for _, line := range t.Parts {
			u.add(line)
		}
	}
	return u
}

func (u *uses) add(line *rivesource.Command) {
	if !strings.Contains(line.Text, "<") {
		return
	}
	for _, tag := range readTag.FindAllStringSubmatch(line.Text, -1) {
		name := tag[1] + tag[2]
		u.read[name] = true
		if tag[3] == "<" && !slices.Contains(u.readStarts, name) {
			u.readStarts = append(u.readStarts, name)
		}
	}
	for _, tag := range historyTag.FindAllStringSubmatch(line.Text, -1) {
		back, _ := strconv.Atoi(tag[1]) // No digit means 1.
		u.history = max(u.history, back, 1)
	}
	left, _, right, _ := rivesource.Condition(line.Text)
	if line.Kind == '+' {
		left = line.Text
	} else if line.Kind != '*' {
		return
	}
	for _, tag := range readTag.FindAllStringSubmatch(left+right, -1) {
		name := tag[1] + tag[2]
		u.tested[name] = append(u.tested[name], plainValues(left, right)...)
	}
}

func plainValues(sides ...string) []string {
	return slices.DeleteFunc(sides, func(side string) bool { return side == "" || strings.ContainsAny(side, "<{") })
}

func (u *uses) isRead(name string) bool {
	return u.read[name] || slices.ContainsFunc(u.readStarts, func(s string) bool { return strings.HasPrefix(name, s) })
}

func (u *uses) isTested(name string) bool {
	_, ok := u.tested[name]
	return ok
}

// mostHints bounds the values that are tried in one trigger's wildcards.
const mostHints = 24

// hints returns texts for a trigger's wildcards that may turn a condition: its own, or one on a variable that it sets.
func (u *uses) hints(t *rivesource.Trigger, evaluate func(string) string) []string {
	var values, hints []string
	for _, line := range t.Parts {
		left, _, right, _ := rivesource.Condition(line.Text)
		if line.Kind == '*' && starTag.MatchString(left) {
			values = append(values, evaluate(right))
		} else if line.Kind == '*' && starTag.MatchString(right) {
			values = append(values, evaluate(left))
		}
		for _, tag := range writeTag.FindAllStringSubmatch(line.Text, -1) {
			values = append(values, u.tested[tag[1]]...)
		}
	}
	for _, value := range values {
		for _, hint := range around(strings.ToLower(value)) {
			if !slices.Contains(hints, hint) && len(hints) < mostHints {
				hints = append(hints, hint)
			}
		}
	}
	return hints
}

// around returns values that make each kind of comparison with a value true, that one first.
func around(value string) []string {
	if n, err := strconv.Atoi(value); err == nil {
		return []string{value, strconv.Itoa(n + 1), strconv.Itoa(n - 1)}
	}
	return []string{value, plainWords[0]}
}
