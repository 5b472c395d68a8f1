package site

import (
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine/result"
)

// resultView is one entry in the list under an outcome.
type resultView struct {
	ID, Players, Took string
	Recorded          bool
	// Group is the same for the results of a failure, of which one is open at a time.
	Group string
	Open  bool
	// Anchors are those of the drivers whose verdicts it decided, so that a link opens their own command.
	Anchors []string
	Known   *result.Known
	// Blame is empty where only one driver played.
	Blame result.Blame
	// Command is empty if there was no room for it or for what follows.
	Command, Message, Exit string
	Log                    *excerpt
	Bytecode               int
	Report                 *bugReport
}

// resultViews opens the first failure, to show its log and command.
func (b *board) resultViews(c *testCase, g *group, room budget, reports *budget) []resultView {
	views := make([]resultView, len(g.results))
	for n, i := range g.results {
		r := c.Results[i]
		o := c.OutcomeOf(r)
		v := resultView{
			ID: b.resultAnchor(r.Key), Players: b.players(r.Key), Recorded: r.Recorded,
			Took:  duration(time.Duration(r.Micros) * time.Microsecond),
			Group: g.letter, Open: n == 0 && g.letter != "", Known: r.Known,
			Exit: name(o.Exit), Log: room.split(len(g.results)).excerpt(o.Log), Bytecode: r.Bytecode,
		}
		for column, standing := range c.standings {
			if standing.Verdict != "" && standing.Result == i {
				v.Anchors = append(v.Anchors, c.Suite.Columns[column].anchor())
			}
		}
		if r.Compiler != "" || r.Recorded || c.blames[i] == result.BlameUndecided {
			v.Blame = c.blames[i]
		}
		if g.letter == "" || o.Message != g.outcome.Message {
			v.Message = line(o.Message)
		}
		if room > 0 {
			v.Command = b.command(c, r)
		}
		if room > 0 && *reports > 0 && b.showsBug(c, i) {
			v.Report = b.bugReport(c, i)
			*reports -= v.Report.cost()
		}
		views[n] = v
	}
	return views
}

// showsBug reports whether a result is the one that stands for a driver's failure of the case or of a check.
func (b *board) showsBug(c *testCase, index int) bool {
	d := b.reportable(c, index)
	return d != nil && d.column >= 0 && (c.Results[index].Check != "" || c.standings[d.column].Result == index)
}

// players names the drivers of a result, in the order in which they acted.
func (b *board) players(k result.Key) string {
	var labels []string
	for _, driverName := range k.Drivers() {
		labels = append(labels, b.driverByName[driverName].Label)
	}
	return strings.Join(labels, " → ")
}
