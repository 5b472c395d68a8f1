package result

import "slices"

// Verdict is one driver's standing on one case, over all its partners.
type Verdict string

// The verdicts. The empty Verdict means that the driver did not run the case.
const (
	VerdictFail      Verdict = "fail"
	VerdictPass      Verdict = "pass"
	VerdictUndecided Verdict = "undecided"
	// VerdictBlocked means that the driver's partners failed, so it had no fair try.
	VerdictBlocked     Verdict = "blocked"
	VerdictUnsupported Verdict = "unsupported"
)

// verdictRank orders verdicts so that, of a driver's several results on a case, the highest stands.
var verdictRank = []Verdict{"", VerdictBlocked, VerdictUnsupported, VerdictUndecided, VerdictPass, VerdictFail}

// Standing is a verdict with the result that best shows it.
type Standing struct {
	Verdict Verdict
	// Result is an index into the case's Results.
	Result int
}

// outranks reports whether this verdict stands when a driver also has the other.
func (v Verdict) outranks(other Verdict) bool {
	return slices.Index(verdictRank, v) > slices.Index(verdictRank, other)
}

// Standings returns each driver's standing on a case, by name. Checks do not enter into it.
func (j Judge) Standings(c *Case) map[string]Standing {
	standings := map[string]Standing{}
	record := func(driver string, v Verdict, result int) {
		if driver != "" && v.outranks(standings[driver].Verdict) {
			standings[driver] = Standing{v, result}
		}
	}
	for i, blame := range j.Blames(c) {
		r := c.Results[i]
		if r.Check != "" {
			continue
		}
		status := c.OutcomeOf(r).Status
		record(r.Compiler, verdict(status, blame, BlameCompiler), i)
		record(r.Runtime, verdict(status, blame, BlameRuntime), i)
	}
	j.joinPairs(c, standings)
	return standings
}

// joinPairs gives a compiler and runtime with a private format one standing, since neither is of use without the other.
func (j Judge) joinPairs(c *Case, standings map[string]Standing) {
	for name, d := range j.private {
		if standing := standings[name]; standing.Verdict == VerdictBlocked {
			standings[name] = Standing{VerdictFail, standing.Result}
		}
		if d.Role != Runtime || d.Unavailable != "" || !c.OnlyCompiles() {
			continue
		}
		for _, r := range c.Results {
			if compiler := j.private[r.Compiler]; compiler.PairsWith(d) {
				standings[name] = standings[compiler.Name]
			}
		}
	}
}

// PairsWith reports whether two drivers are the compiler and runtime of one release with a private format.
// They have one score.
func (d Driver) PairsWith(other Driver) bool {
	sameRelease := d.Name+"_runtime" == other.Name || d.Name == other.Name+"_runtime"
	return sameRelease && d.Format != "" && d.Format == other.Format
}

func verdict(status Status, blame, side Blame) Verdict {
	switch {
	case status == Success:
		return VerdictPass
	case !status.Failed():
		return VerdictUnsupported
	case blame == side, blame == BlamePair:
		return VerdictFail
	case blame == BlameUndecided:
		return VerdictUndecided
	}
	return VerdictBlocked
}

// Score counts a driver's verdicts on scored cases.
type Score struct {
	Passed, Failed, Undecided, Blocked, Unsupported int
}

// Add counts one verdict.
func (s *Score) Add(v Verdict) {
	switch v {
	case VerdictPass:
		s.Passed++
	case VerdictFail:
		s.Failed++
	case VerdictUndecided:
		s.Undecided++
	case VerdictBlocked:
		s.Blocked++
	case VerdictUnsupported:
		s.Unsupported++
	}
}

// Total is the number of cases that the score is out of: those decided for or against the driver.
func (s Score) Total() int { return s.Passed + s.Failed }

// Scores returns each driver's score, by name.
func (r *Run) Scores() map[string]Score {
	judge := NewJudge(r.Drivers)
	scores := map[string]Score{}
	for _, c := range r.Cases {
		if c.Unscored != "" {
			continue
		}
		for driver, standing := range judge.Standings(c) {
			score := scores[driver]
			score.Add(standing.Verdict)
			scores[driver] = score
		}
	}
	return scores
}
