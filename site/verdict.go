package site

import "github.com/proofboard/proofboard/engine/result"

// mark is how a standing appears: the verdict gives its shape and colour, and the word may say more.
type mark struct {
	Verdict result.Verdict `json:"verdict"`
	Word    string         `json:"word"`
}

// On an unscored case no answer is known to be right or wrong, and these stand for a pass and a failure.
var (
	agrees  = mark{"agrees", "agrees"}
	differs = mark{"differs", "differs"}
)

func (c *testCase) mark(s result.Standing) mark {
	switch {
	case c.Unscored != "" && s.Verdict == result.VerdictPass:
		return agrees
	case c.Unscored != "" && (s.Verdict == result.VerdictFail || s.Verdict == result.VerdictUndecided):
		return differs
	case s.Verdict == result.VerdictFail:
		switch status := c.OutcomeOf(c.Results[s.Result]).Status; status {
		case result.RuntimeCrashed, result.Timeout, result.Flaky:
			return mark{s.Verdict, status.Label()}
		}
	}
	return mark{s.Verdict, string(s.Verdict)}
}

// verdictCell is empty if it has no Verdict. Link is relative to the page.
type verdictCell struct {
	Verdict    result.Verdict
	Word, Link string
}

// verdictCell shows how a driver did, and links within the case's page. A failed save check is in no score, but it
// is what a reader must see.
func (b *board) verdictCell(c *testCase, d *driver) verdictCell {
	for _, i := range c.failedChecks {
		r := c.Results[i]
		if r.Runtime != d.Name || c.standings[d.column].Verdict != result.VerdictPass {
			continue
		}
		cell := verdictCell{result.VerdictFail, "fails " + name(string(r.Check)), "#" + b.resultAnchor(r.Key)}
		if c.blames[i] == result.BlameUndecided {
			cell.Verdict = result.VerdictUndecided
		}
		return cell
	}
	m := c.mark(c.standings[d.column])
	return verdictCell{m.Verdict, m.Word, "#" + d.anchor()}
}

// statusVerdict gives a status the shape and colour of the verdict that it would lead to.
func statusVerdict(status result.Status) result.Verdict {
	switch {
	case status == result.Success:
		return result.VerdictPass
	case status.Failed():
		return result.VerdictFail
	}
	return result.VerdictUnsupported
}

// ending is how a play ended. The template of that name words it.
type ending struct {
	Check  result.Check
	Status result.Status
	// MustReject is true for a story that is invalid on purpose.
	MustReject bool
}

func (c *testCase) ending(r result.Result) ending {
	return ending{r.Check, c.OutcomeOf(r).Status, c.Expect == result.ExpectCompileError}
}
