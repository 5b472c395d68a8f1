package bot

import (
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/rivescript"
)

// standing is how an interpreter did in one turn. The worse is the greater.
type standing int

const (
	uncompared standing = iota
	agrees
	// excused is a difference that may only follow from an earlier one.
	excused
	whitespaceOnly
	tied
	differs
	crashes
)

// verdict compares the answers to one turn.
type verdict struct {
	turn *step
	// sides starts with the majority. In a tie it starts with the side that did as expected, if one did.
	sides []side
	// isTie is also true if isContested is: only a minority did as expected. The model cannot blame, but can excuse.
	isTie, isContested bool
	// isAstray is true if neither this turn nor the one before it went as expected on any interpreter.
	isAstray  bool
	standings map[*player]standing
	// inStep has those whose next answer can be compared, because this one was as the first side's.
	inStep map[*player]bool
}

// side is a group of interpreters that answered alike.
type side struct {
	answer
	players []*player
}

// anError stands for every library's own words for an error.
const anError = "\x00error"

var (
	errorWords = regexp.MustCompile(`\bERR: |` +
		`(?i:no trigger matched|no reply found|yielded no reply|deep recursion detected)`)
	missingMacro = regexp.MustCompile(`ERR: (Object Not Found|No Object Handler)|^\[object |\[object \S+ not found`)
)

// gist returns what must be equal for two answers to agree.
func (x *exploration) gist(turn *step, a answer) string {
	// Some libraries give up the whole reply if a redirect in it matches nothing.
	if x.isFailure(a) && (a.text != rivescript.NoMatch || turn.expected.Dangling != nil) {
		return anError
	}
	return a.text
}

func (x *exploration) isFailure(a answer) bool {
	hasErrorWords := errorWords.MatchString(a.text) && !x.speaksOfErrors
	return a.fault != "" || a.isError || a.text == rivescript.NoMatch || hasErrorWords
}

// fits reports whether an answer is near enough to a prediction to have come from the same lines.
func (x *exploration) fits(a answer, expected *rivemodel.Prediction) bool {
	if x.isFailure(answer{text: expected.Text}) {
		return x.isFailure(a) && a.fault == ""
	}
	hasSameWords := strings.EqualFold(diff.Squash(a.text), diff.Squash(expected.Text))
	return !x.isFailure(a) && (expected.Calls != nil || hasSameWords)
}

// judgement has a verdict on each turn that was played, with the earlier turns of a conversation first.
type judgement struct {
	verdicts []*verdict
	byTurn   map[*step]*verdict
}

func (x *exploration) judge() judgement {
	j := judgement{byTurn: map[*step]*verdict{}}
	for _, c := range x.conversations {
		for _, turn := range c.turns() {
			if j.byTurn[turn] == nil {
				j.byTurn[turn] = x.judgeTurn(turn, j.byTurn[turn.parent])
				j.verdicts = append(j.verdicts, j.byTurn[turn])
			}
		}
	}
	return j
}

func (x *exploration) judgeTurn(turn *step, previous *verdict) *verdict {
	v := &verdict{turn: turn, standings: map[*player]standing{}, inStep: map[*player]bool{}}
	var voters, others []*player
	for _, p := range x.players {
		switch a, played := p.answers[turn]; {
		case !played || missingMacro.MatchString(a.text) && !x.needsNoMacro(turn):
		case a.fault != "":
			v.standings[p] = crashes
		case previous != nil && !previous.inStep[p], x.lostSource(p, turn):
			others = append(others, p)
		default:
			voters = append(voters, p)
		}
	}
	if len(voters) == 0 && len(others) > 0 {
		voters = others[:1]
		others = others[1:]
	}
	x.vote(v, voters)
	v.isAstray = previous != nil && !x.wentAsExpected(previous) && !x.wentAsExpected(v)
	for _, p := range others {
		v.standings[p] = excused
		if diff.Squash(x.gist(turn, p.answers[turn])) == diff.Squash(x.gist(turn, v.sides[0].answer)) {
			v.standings[p] = agrees
			v.inStep[p] = x.fits(p.answers[turn], turn.expected) // Two that are both astray may agree by chance.
		} else if x.lostSource(p, turn) && !x.lostSource(voters[0], turn) {
			v.standings[p] = differs
		}
	}
	if len(v.standings) == 1 && len(voters) == 1 {
		v.standings[voters[0]] = uncompared
	}
	return v
}

// wentAsExpected reports whether some interpreter gave the reply that the model expects.
func (x *exploration) wentAsExpected(v *verdict) bool {
	return slices.ContainsFunc(v.sides, func(s side) bool { return x.fits(s.answer, v.turn.expected) })
}

// needsNoMacro reports whether an interpreter has shown that a turn can be answered without a macro.
func (x *exploration) needsNoMacro(turn *step) bool {
	return turn.expected.Calls == nil && slices.ContainsFunc(x.players, func(p *player) bool {
		a, played := p.answers[turn]
		return played && !x.isFailure(a) && x.fits(a, turn.expected)
	})
}

func (v *verdict) onlySpacesDiffer(i int) bool {
	return !v.sides[i].isError && diff.Squash(v.sides[i].text) == diff.Squash(v.sides[0].text)
}

func (v *verdict) standingOf(i int) standing {
	switch {
	case i == 0 && !v.isTie:
		return agrees
	case i == 0:
		worst := agrees
		for other := 1; other < len(v.sides); other++ {
			worst = max(worst, v.standingOf(other))
		}
		return worst
	case v.onlySpacesDiffer(i):
		return whitespaceOnly
	case v.isTie:
		return tied
	}
	return differs
}

// row counts each conversation under the worst that an interpreter did in it.
func (x *exploration) row(p *player, j judgement) result.Row {
	row := result.Row{Key: p.key()}
	row.Alone = !slices.ContainsFunc(x.players, func(other *player) bool { return other != p && len(other.answers) > 0 })
	if p.loadFault != "" {
		row.Skipped = "could not load the bot"
		return row
	}
	counters := map[standing]*int{
		whitespaceOnly: &row.Whitespace, tied: &row.Tied, differs: &row.Differs, crashes: &row.Crashes,
	}
	for _, c := range x.conversations {
		worst := uncompared
		for _, turn := range c.turns() {
			worst = max(worst, j.byTurn[turn].standings[p])
		}
		last, answered := j.byTurn[c].standings[p]
		_, played := p.answers[c]
		switch {
		case worst == crashes || last != uncompared || answered && row.Alone:
			row.Played++
		case c.expected.Calls != nil || played && !answered:
			row.Uncompared++
			continue
		default:
			continue
		}
		if worst == excused {
			worst = tied
		}
		if counter := counters[worst]; counter != nil {
			*counter++
		}
	}
	return row
}
