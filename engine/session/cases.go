package session

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/report"
)

// find loads the selected cases that are for these drivers, and says where they are from.
func (s *session) find(chosen []*driver.Driver) error {
	own, bundled, err := s.program.Roots(s.options.Cases, s.options.Bundled)
	if err != nil {
		return err
	}
	s.found = s.program.Find(slices.Concat(own, bundled), chosen, s.options.Filter)
	source := describeRoots(own, bundled)
	if len(s.found.Cases) == 0 && len(s.found.Invalid) == 0 {
		matching := ""
		if filter := s.options.Filter.String(); filter != "" {
			matching = " and matches " + filter
		}
		return fmt.Errorf("no case is selected: none of %s is for these drivers%s", source, matching)
	}
	if source != s.source {
		s.source = source
		s.program.Terminal.Sayf("Using %s: %d selected.", source, len(s.found.Cases))
	}
	return nil
}

func describeRoots(own, bundled []engine.Entry) string {
	var paths, parts []string
	for _, root := range own {
		paths = append(paths, root.Shown)
	}
	if len(own) > 0 {
		parts = append(parts, "the cases in "+strings.Join(paths, ", "))
	}
	if len(bundled) > 0 {
		parts = append(parts, "the bundled cases")
	}
	return strings.Join(parts, " and ")
}

// needed returns the drivers that were named, or whose suite has a case.
func (s *session) needed(chosen []*driver.Driver) []*driver.Driver {
	if len(s.options.Names) > 0 {
		return chosen
	}
	hasCases := map[string]bool{}
	for _, c := range s.found.Cases {
		hasCases[c.Record().Suite] = true
	}
	return slices.DeleteFunc(slices.Clone(chosen), func(d *driver.Driver) bool { return !hasCases[d.Suite] })
}

// runnable returns the cases of this shard that the drivers can run, and says what that leaves out.
func (s *session) runnable() ([]engine.Case, error) {
	plan := s.plan()
	lacking := map[string]int{}
	var cases []engine.Case
	for _, c := range s.found.Cases {
		if lack := c.Lacks(plan.SetupFor(c).Drivers); lack != "" {
			lacking[lack]++
		} else {
			cases = append(cases, c)
		}
	}
	for _, lack := range slices.Sorted(maps.Keys(lacking)) {
		s.program.Terminal.Sayf("Left out %s, for want of %s.", report.Count(lacking[lack], "case"), lack)
	}
	if len(cases) == 0 && len(s.found.Invalid) == 0 {
		return nil, errors.New("no case can run on these drivers; proofboard --list-drivers shows the others")
	}
	return slices.DeleteFunc(cases, func(c engine.Case) bool { return !s.options.Shard.Has(c.Record().Name) }), nil
}
