package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

// digest is a run's failures that the baseline does not know, with their likely causes.
type digest struct {
	// sections is empty if there is one failure, which says it all.
	sections []section
	// failures starts with the smallest case of each cause, so that the few diffs shown are of different bugs.
	failures []failure
}

// section is the likely causes of one driver's failures, the worst first.
type section struct {
	driver string
	check  result.Check
	causes []likelyCause
}

// likelyCause is a group with those of its cases that the baseline does not know, the smallest first.
type likelyCause struct {
	*cause.Group
	cases []*result.Case
}

func newDigest(run *result.Run, causes *cause.Causes) digest {
	d := digest{failures: failures(run)}
	if len(d.failures) < 2 {
		return d
	}
	// shownBy gives, for each case of a group, the index of a failure that shows it.
	shownBy := map[*cause.Group]map[*result.Case]int{}
	for at, f := range d.failures {
		groups := causes.OfResults(f.Case)
		for _, i := range f.results {
			if shownBy[groups[i]] == nil {
				shownBy[groups[i]] = map[*result.Case]int{}
			}
			if _, seen := shownBy[groups[i]][f.Case]; !seen {
				shownBy[groups[i]][f.Case] = at
			}
		}
	}
	var examples []int
	for _, group := range slices.SortedFunc(maps.Keys(shownBy), cause.Compare) {
		likely := likelyCause{Group: group}
		for _, f := range group.Failures {
			if _, unknown := shownBy[group][f.Case]; unknown {
				likely.cases = append(likely.cases, f.Case)
			}
		}
		d.add(likely)
		examples = append(examples, shownBy[group][likely.cases[0]])
	}
	slices.SortFunc(d.sections, func(a, b section) int {
		return cmp.Or(cmp.Compare(a.check, b.check), cmp.Compare(a.heading(), b.heading()))
	})
	d.failures = startingWith(examples, d.failures)
	return d
}

func (d *digest) add(likely likelyCause) {
	at := slices.IndexFunc(d.sections, func(s section) bool {
		return s.driver == likely.Driver && s.check == likely.Check
	})
	if at < 0 {
		at = len(d.sections)
		d.sections = append(d.sections, section{driver: likely.Driver, check: likely.Check})
	}
	d.sections[at].causes = append(d.sections[at].causes, likely)
}

// startingWith returns all the failures, with those at the given indexes first.
func startingWith(first []int, all []failure) []failure {
	var ordered []failure
	taken := make([]bool, len(all))
	take := func(at int) {
		if !taken[at] {
			taken[at] = true
			ordered = append(ordered, all[at])
		}
	}
	for _, at := range first {
		take(at)
	}
	for at := range all {
		take(at)
	}
	return ordered
}

// shown shares a limit on causes among the sections. It returns those of one, and how many it leaves out.
func (d digest) shown(s section, limit int) (causes []likelyCause, more int) {
	n := min(len(s.causes), max(limit/len(d.sections), 1))
	return s.causes[:n], len(s.causes) - n
}

func (s section) heading() string {
	heading := cmp.Or(s.driver, "undecided blame")
	if s.check != "" {
		heading += " (" + string(s.check) + ")"
	}
	return oneLine(heading)
}

func (s section) totals() string {
	n := 0
	for _, likely := range s.causes {
		n += len(likely.cases)
	}
	return Count(len(s.causes), "likely cause") + " of " + Count(n, "failure")
}

func (l likelyCause) size() string {
	size := Count(len(l.cases), "case")
	if known := len(l.Failures) - len(l.cases); known > 0 {
		size += fmt.Sprintf(", and %d that the baseline knows", known)
	}
	return size
}

// passedBy names who passes the first of the cases, if that is known.
func (l likelyCause) passedBy() string {
	if l.cases[0] != l.Failures[0].Case {
		return ""
	}
	return listSome(l.PassedBy, 2)
}
