package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/result"
)

func (x *exploration) divergence(c *cause) *explore.Found {
	v := c.dissents[0].verdict
	f := x.findingOf(explore.Divergence, c)
	f.Cause = explore.Divergence + ": " + c.trait.construct
	if t := c.trait.trigger; t != nil {
		f.Cause = explore.Divergence + " at " + nameOf(t)
	}
	if c.dissents[0].isWhitespace() {
		f.Cause = "whitespace " + f.Cause
	}
	f.Summary = x.differenceSummary(c)
	if v.isTie {
		f.Involved = withKeys(f.Involved, v.sides[0].players...)
	}
	f.Sides = x.sidesOf(v)
	return f
}

// findingOf returns what a divergence and a crash have in common.
func (x *exploration) findingOf(kind string, c *cause) *explore.Found {
	first := c.dissents[0]
	f := x.findingAt(kind, x.lineOf(first, c.trait), first.turn)
	turns := map[*step]bool{}
	for _, d := range c.dissents {
		turns[d.turn] = true
		f.Involved = withKeys(f.Involved, d.player)
		x.alsoAt(f, x.lineOf(d, c.trait))
	}
	f.Count = len(turns)
	x.witness[f] = first.verdict
	return f
}

func (x *exploration) differenceSummary(c *cause) string {
	first := c.dissents[0]
	odd, lead := first.sides[first.side()], first.sides[0]
	summary := fmt.Sprintf("To “%s”, %s where %s.", first.turn.message, x.says(odd), x.says(lead))
	if first.isWhitespace() {
		summary = fmt.Sprintf("To “%s”, %s with other whitespace than %s.", first.turn.message,
			names(odd.players, "replies", "reply"), names(lead.players, "does", "do"))
	}
	if rival := x.rivalBehind(first.turn, odd.answer).Loser; rival != nil {
		summary += fmt.Sprintf(" The first comes from “+ %s” at %s.", rival.Text, x.place(rival.Command))
	}
	if c.trait.trigger == nil {
		summary += " The likely cause is " + c.trait.construct + "."
	}
	if first.isAstray {
		summary += " The conversation left the route that the source suggests, so the replies may come from other lines."
	}
	if first.isContested {
		summary += " The majority may not answer as the source means, so no one is blamed."
	} else if first.isTie {
		summary += " It is a tie, so no one is blamed."
	}
	return summary + x.absentVoters(first.turn) + x.doubt(first.turn)
}

// absentVoters names the interpreters that ran out of time before a turn.
func (x *exploration) absentVoters(turn *step) string {
	hadTime := func(p *player) bool { return len(p.toPlay([]*step{turn})) == 0 }
	absent := slices.DeleteFunc(slices.Clone(x.players), hadTime)
	if len(absent) == 0 {
		return ""
	}
	return " " + names(absent, "has", "have") + " not played it, for want of time, so a replay may change the vote."
}

func (x *exploration) doubt(turn *step) string {
	if x.examples[turn] == nil {
		return " There was no time left to play it again."
	}
	return ""
}

// says words what a side answered.
func (x *exploration) says(s side) string {
	if s.isError {
		return names(s.players, "reports", "report") + " the error “" + driver.Headline(s.text) + "”"
	}
	const longest = 80
	text := []rune(strings.Join(strings.Fields(x.model.AsWritten(s.text)), " "))
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return names(s.players, "replies", "reply") + " “" + string(text) + "”"
}

// sidesOf returns each interpreter's answer: first those that were compared, then the crashes.
func (x *exploration) sidesOf(v *verdict) []result.Side {
	var sides []result.Side
	for i, s := range v.sides {
		output := result.Text(x.model.AsWritten(s.text) + "\n")
		if s.isError {
			output = "error: " + output
		}
		sides = append(sides, result.Side{Keys: withKeys(nil, s.players...), Output: output, Blamed: i > 0 && !v.isTie})
	}
	for _, p := range x.players {
		if v.standings[p] == crashes {
			sides = append(sides, result.Side{Keys: []result.Key{p.key()}, Fault: p.answers[v.turn].fault, Blamed: true})
		}
	}
	return sides
}

var particulars = regexp.MustCompile("\\d+|'[^']*'|\"[^\"]*\"|`[^`]*`|/.*/")

// crashes groups the crashes by interpreter and message. Those in an endless recursion belong to that finding.
func (x *exploration) crashes(j judgement) []*cause {
	var causes []*cause
	for _, p := range x.players {
		byMessage := map[string]*cause{}
		for _, v := range j.verdicts {
			if v.standings[p] != crashes || x.isEndless(v) {
				continue
			}
			gist := crashGist(p.answers[v.turn])
			if byMessage[gist] == nil {
				byMessage[gist] = &cause{}
				causes = append(causes, byMessage[gist])
			}
			byMessage[gist].dissents = append(byMessage[gist].dissents, dissent{verdict: v, player: p})
		}
	}
	for _, c := range causes {
		c.sort()
	}
	return causes
}

func crashGist(a answer) string {
	if a.hung {
		return "a hang"
	}
	const longest = 60
	gist := []rune(particulars.ReplaceAllString(a.fault, "…"))
	return string(gist[:min(len(gist), longest)])
}

func (x *exploration) crash(c *cause) *explore.Found {
	first := c.dissents[0]
	a := first.player.answers[first.turn]
	verb := "crashes"
	if a.hung {
		verb = "hangs"
	}
	f := x.findingOf(explore.Crash, c)
	// A gist cuts the message and drops its numbers, after which no secret could be found in it.
	a.fault = first.player.Redact(a.fault)
	f.Cause = explore.Crash + ": " + crashGist(a)
	f.Summary = fmt.Sprintf("%s %s on “%s”: %s", first.player.Name, verb, first.turn.message, a.fault)
	f.Summary += x.doubt(first.turn)
	f.Sides = x.sidesOf(first.verdict)
	return f
}
