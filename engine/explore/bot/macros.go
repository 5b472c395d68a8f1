package bot

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

func canRun(interpreter *driver.Runner, m rivesource.Macro) bool {
	return interpreter.Can("macros:" + m.Language)
}

// newPlayer lets an interpreter run the macros in its language, if the user allows that.
func (x *exploration) newPlayer(interpreter *driver.Runner) *player {
	p := &player{Runner: interpreter, runs: map[string]bool{}, answers: map[*step]answer{}}
	p.options.UTF8 = x.UTF8
	for _, m := range x.model.Macros {
		if x.AllowMacros && canRun(interpreter, m) && cmp.Or(p.options.Macros, m.Language) == m.Language {
			p.options.Macros = m.Language
			p.runs[m.Name] = true
		}
	}
	return p
}

var callTag = regexp.MustCompile(`<call>\s*([^\s<{]+)`)

// describeMacros lists the macros that the bot has, and those that it calls but leaves to its host.
func (x *exploration) describeMacros(j judgement) {
	table := result.Table{
		Title:   "Object macros",
		Columns: []string{"Macro", "Language", "Place", "Can run on", "Cannot run on", "Was run on"},
	}
	listed := map[string]bool{}
	var words []string
	add := func(m rivesource.Macro) {
		var can, cannot, ran []*player
		for _, p := range x.players {
			if !canRun(p.Runner, m) {
				cannot = append(cannot, p)
				continue
			}
			can = append(can, p)
			if slices.ContainsFunc(j.verdicts, func(v *verdict) bool {
				_, answered := v.standings[p]
				return answered && slices.Contains(v.turn.expected.Calls, m.Name)
			}) {
				ran = append(ran, p)
			}
		}
		language := cmp.Or(m.Language, "not given")
		table.Rows = append(table.Rows,
			[]string{m.Name, language, x.place(m.Command).String(), orNone(can), orNone(cannot), orNone(ran)})
		words = append(words, m.Name+" ("+language+") can run on "+orNone(can))
		listed[m.Name] = true
	}
	for _, m := range x.model.Macros {
		add(m)
	}
	for _, t := range x.model.Bot.Triggers {
		for _, line := range t.Parts {
			for _, call := range callTag.FindAllStringSubmatch(line.Text, -1) {
				if !listed[call[1]] {
					add(rivesource.Macro{Command: line, Name: call[1], Language: "the host's own"})
				}
			}
		}
	}
	if len(table.Rows) == 0 {
		return
	}
	x.record.Tables = append(x.record.Tables, table)
	const mostNamed = 8
	if len(words) > mostNamed {
		words = append(words[:mostNamed], "the page lists the rest")
	}
	x.notef("The bot has %s: %s.", report.Count(len(table.Rows), "object macro"), strings.Join(words, "; "))
	if !x.AllowMacros {
		x.notef("No macro was run, so no reply that calls one was compared. " +
			"If you trust the bot's code, pass --allow-macros.")
	}
}

func orNone(players []*player) string {
	return cmp.Or(result.ListKeys(withKeys(nil, players...)), "none")
}
