package bytecode

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Game is what a game does to its story, in the words of the command's flags.
type Game struct {
	// Starts are knots, such as cellar, cellar.door, fight(3) or the pattern scene_*.
	Starts []string
	// Sets are each NAME=VALUE, and Externals each NAME=VALUE,VALUE.
	Sets, Externals []string
	// Lenient leaves out what the story has no name for, which is otherwise an error.
	Lenient bool
}

// prelude returns the code that sets the game's variables and goes to its first knot. It fills in s.Starts.
func (s *Story) prelude(game Game) (string, error) {
	var code []string
	for _, set := range game.Sets {
		assignment, err := s.assignment(set)
		if err != nil && !game.Lenient {
			return "", fmt.Errorf("--set %s: %w", set, err)
		}
		code = append(code, assignment)
	}
	for _, pattern := range game.Starts {
		for _, start := range s.expand(pattern) {
			divert, err := s.divert(start)
			if err != nil && game.Lenient {
				continue
			}
			if err != nil {
				return "", fmt.Errorf("--start %s: %w", start, err)
			}
			if !slices.Contains(s.Starts, start) {
				code = append(code, when(expr("$start "+strconv.Itoa(len(s.Starts))+" =="), divert))
				s.Starts = append(s.Starts, start)
			}
		}
	}
	if len(s.Starts) == 0 {
		s.Starts = []string{""}
	}
	return join(code...), nil
}

func (s *Story) assignment(set string) (string, error) {
	name, text, ok := strings.Cut(set, "=")
	name = strings.TrimSpace(name)
	if !ok {
		return "", errors.New("write it as NAME=VALUE")
	}
	if !s.isGlobal[name] {
		return "", fmt.Errorf("the story has no VAR %s", name)
	}
	value, err := s.ParseValue(text)
	if err != nil {
		return "", err
	}
	// The variable's first value tells a word from a list item, and shows a slip such as True for true.
	declared := findUses(s).holder(name).assigned
	hasKind := func(k kind) bool { return slices.ContainsFunc(declared, func(v Value) bool { return v.kind == k }) }
	switch bare := !strings.Contains(text, `"`); {
	case bare && hasKind(stringKind) && !hasKind(value.kind):
		value = stringOf(text)
	case bare && value.kind == stringKind && len(declared) > 0 && !hasKind(stringKind):
		return "", fmt.Errorf("%s holds values such as %s; if you mean text, put it in double quotes",
			name, declared[0].Text)
	}
	return join(evaluate(value.code), store(name)), nil
}

// expand returns the knots that a pattern stands for: those that the story does not itself call or tunnel into.
func (s *Story) expand(pattern string) []string {
	if strings.Contains(pattern, "(") || !strings.Contains(pattern, "*") {
		return []string{pattern}
	}
	var matching []string
	for _, name := range s.knots(func(o *op, _ *container) bool { return o.has("f()") || o.has("->t->") }) {
		if matches, _ := path.Match(pattern, name); matches { // A malformed pattern matches nothing.
			matching = append(matching, name)
		}
	}
	if len(matching) == 0 {
		return []string{pattern}
	}
	return matching
}

func (s *Story) entries() []string {
	return s.knots(func(o *op, from *container) bool { return from.knot() != o.target.knot() && !o.has("CNT?") })
}

// knots returns the knots that a game can start at with no arguments, but for those that such an instruction leads to.
func (s *Story) knots(excludes func(o *op, from *container) bool) []string {
	excluded := map[string]bool{globalsName: true}
	goesOn := map[string]bool{}
	for _, c := range s.root.all() {
		for _, o := range c.ops {
			if o.target != nil && excludes(o, c) {
				excluded[o.target.knot()] = true
			}
			if o.word == "~ret" || o.word == "->->" {
				excluded[c.knot()] = true
			}
			// A function has no choice, and no divert out of itself.
			if o.word == "done" || o.word == "end" || o.has("*") || o.has("->") && o.leaves(c) {
				goesOn[c.knot()] = true
			}
		}
	}
	var names []string
	for _, knot := range s.root.named {
		if !excluded[knot.name] && goesOn[knot.name] && len(knot.parameters()) == 0 {
			names = append(names, knot.name)
		}
	}
	return names
}

func (o *op) leaves(from *container) bool {
	return o.has("var") || o.target != nil && o.target.knot() != from.knot()
}

func (s *Story) divert(start string) (string, error) {
	name, list, _ := strings.Cut(start, "(")
	name = strings.TrimSpace(name)
	target := s.find(name)
	if target == nil || name == globalsName {
		return "", fmt.Errorf("the story has no such knot%s", s.Suggestion("; it could start at "))
	}
	args, err := s.parseValues(strings.TrimSuffix(list, ")"))
	if err != nil {
		return "", err
	}
	if parameters := target.parameters(); len(parameters) != len(args) {
		slices.Reverse(parameters)
		return "", fmt.Errorf("give a value for each parameter, as in '%s(%s)'", name, strings.Join(parameters, ", "))
	}
	var code []string
	for _, arg := range args {
		code = append(code, evaluate(arg.code))
	}
	return join(join(code...), object("->", name)), nil
}

// Suggestion returns a few of the story's entries after an introduction, or "" if it has none.
func (s *Story) Suggestion(introduction string) string {
	const shown = 5
	if len(s.Entries) == 0 {
		return ""
	}
	names := slices.Clone(s.Entries)
	// The likeliest first knots go first.
	slices.SortStableFunc(names, func(a, b string) int { return unlikely(a) - unlikely(b) })
	if len(names) > shown {
		return fmt.Sprintf("%s%s and %d more", introduction, strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return introduction + strings.Join(names, ", ")
}

func unlikely(knot string) int {
	for _, word := range []string{"start", "begin", "main", "intro"} {
		if strings.Contains(strings.ToLower(knot), word) {
			return 0
		}
	}
	return 1
}

func (s *Story) fixedValues(game Game) (map[string][]Value, error) {
	called := map[string]bool{}
	for _, c := range s.root.all() {
		for _, o := range c.ops {
			called[o.name("x()")] = true
		}
	}
	fixed := map[string][]Value{}
	for _, external := range game.Externals {
		name, list, _ := strings.Cut(external, "=")
		name = strings.TrimSpace(name)
		values, err := s.parseValues(list)
		switch {
		case game.Lenient:
		case err != nil:
			return nil, fmt.Errorf("--external %s: %w", external, err)
		case len(values) == 0 || name == "":
			return nil, fmt.Errorf("--external %s: write it as NAME=VALUE, or NAME=VALUE,VALUE to try each", external)
		case !called[name]:
			return nil, fmt.Errorf("--external %s: the story calls no EXTERNAL %s", external, name)
		}
		fixed[name] = append(fixed[name], values...)
	}
	return fixed, nil
}
