package story

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/result"
)

// route is all that decides a playthrough.
type route struct {
	start, seed int
	// steps has one for each turn. The first is the story's opening, and takes no choice.
	steps []step
}

// step is a choice, with what the externals returned in the turn after it.
type step struct {
	// number counts from 1, among offered choices.
	number, offered int
	text            string
	answers         []bytecode.Answer
}

func (r route) lastTurn() int { return len(r.steps) - 1 }

// upTo returns the route that ends with a turn.
func (r route) upTo(turn int) route {
	r.steps = slices.Clip(r.steps[:turn+1])
	return r
}

func (r route) choices() []int {
	var numbers []int
	for _, s := range r.steps[min(1, len(r.steps)):] {
		numbers = append(numbers, s.number)
	}
	return numbers
}

func (r route) conditions() bytecode.Conditions {
	conditions := bytecode.Conditions{Start: r.start, Seed: r.seed}
	for _, s := range r.steps {
		conditions.Answers = append(conditions.Answers, s.answers...)
	}
	return conditions
}

// words returns the route as a finding shows it.
func (r route) words(story *bytecode.Story) []result.RouteStep {
	words := make([]result.RouteStep, len(r.steps))
	if start := story.Starts[r.start]; start != "" {
		words[0].Notes = []string{"the game starts at " + start}
	}
	for i, s := range r.steps {
		words[i].Text = s.text
		if i > 0 && strings.TrimSpace(s.text) == "" {
			words[i].Text = fmt.Sprintf("(choice %d, which has no text)", s.number)
		}
		words[i].Notes = append(words[i].Notes, answerWords(s.answers)...)
	}
	if len(words[0].Notes) == 0 {
		return words[1:]
	}
	return words
}

func answerWords(answers []bytecode.Answer) []string {
	var names, notes []string
	values := map[string][]string{}
	for _, a := range answers {
		if values[a.Name] == nil {
			names = append(names, a.Name)
		}
		values[a.Name] = append(values[a.Name], a.Value.Text)
	}
	for _, name := range names {
		notes = append(notes, name+"() returns "+strings.Join(values[name], ", then "))
	}
	return notes
}

// fingerprint stands for a choice's words in a token, which would otherwise be as long as the route.
func fingerprint(text string) string { return result.Hash(diff.Squash(text))[:3] }

// token returns the route as the value of --replay, such as seed7,hasKey=true,2of3:a1f. It leaves out the start.
func (r route) token() string {
	parts := []string{"seed" + strconv.Itoa(r.seed)}
	for i, s := range r.steps {
		if i > 0 {
			parts = append(parts, fmt.Sprintf("%dof%d:%s", s.number, s.offered, fingerprint(s.text)))
		}
		for _, a := range s.answers {
			parts = append(parts, a.Name+"="+url.QueryEscape(a.Value.Text))
		}
	}
	return strings.Join(parts, ",")
}

var (
	seedToken   = regexp.MustCompile(`^seed(\d{1,5})$`)
	choiceToken = regexp.MustCompile(`^([1-9]\d{0,5})of(\d{1,6}):([0-9a-f]{3})$`)

	errToken = errors.New("this is not a route; copy it whole from a finding's command")
)

// parseToken reads a token. The text of each step is only its fingerprint.
func parseToken(token string, story *bytecode.Story) (route, error) {
	parts := strings.Split(token, ",")
	seed := seedToken.FindStringSubmatch(parts[0])
	if seed == nil {
		return route{}, errToken
	}
	r := route{seed: digits(seed[1]) % bytecode.Seeds, steps: []step{{}}}
	for _, part := range parts[1:] {
		if choice := choiceToken.FindStringSubmatch(part); choice != nil {
			r.steps = append(r.steps, step{number: digits(choice[1]), offered: digits(choice[2]), text: choice[3]})
			continue
		}
		name, escaped, isAnswer := strings.Cut(part, "=")
		text, err := url.QueryUnescape(escaped)
		if !isAnswer || err != nil {
			return route{}, errToken
		}
		value, err := story.ParseValue(text)
		if err != nil {
			return route{}, err
		}
		last := &r.steps[r.lastTurn()]
		last.answers = append(last.answers, bytecode.Answer{Name: name, Value: value})
	}
	return r, nil
}

// digits returns the number that a pattern matched.
func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
