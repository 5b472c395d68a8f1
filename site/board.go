package site

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

// board is a run with all that more than one page derives from it.
type board struct {
	Run *result.Run
	// Suites are those that have cases or drivers.
	Suites       []*suite
	drivers      []*driver
	cases        []*testCase
	driverByName map[string]*driver
	caseByName   map[string]*testCase
	judge        result.Judge
	// causes are found when a page first needs them, so that a preview of a case does not wait.
	causes func() *cause.Causes
	// rendered is the cache of Once.
	rendered sync.Map
}

type suite struct {
	Name, Title          string
	Matrix, FeaturesPath string
	// Columns are the drivers that ran, by role and name, with newer versions first.
	Columns []*driver
	Cases   []*testCase
	// features are those that have cases: the suite's own, and then any other tags.
	features []*feature
	drivers  []*driver
}

type driver struct {
	*result.Driver
	// Title and Release name it among drivers of its role, and Label among all. They are ready to show.
	Title, Release, Label string
	Slug, Path, Badge     string
	// Latest names the badge, and the place on the overview, of the implementation's newest version in this role.
	// It is empty for the other versions.
	Latest string
	Score  score
	Parts  []partScore
	Suite  *suite
	// column is its index in the suite's Columns, or -1 if it did not run.
	column int
}

func newBoard(run *result.Run) (*board, error) {
	b := &board{
		Run: run, judge: result.NewJudge(run.Drivers),
		causes:       sync.OnceValue(func() *cause.Causes { return cause.Find(run) }),
		driverByName: map[string]*driver{}, caseByName: map[string]*testCase{},
	}
	for _, s := range run.Suites {
		b.suite(s.Name).Title = name(cmp.Or(s.Title, s.Name))
	}
	for i := range run.Drivers {
		if err := b.addDriver(&run.Drivers[i]); err != nil {
			return nil, err
		}
	}
	for _, c := range run.Cases {
		if err := b.addCase(c); err != nil {
			return nil, err
		}
	}
	b.Suites = slices.DeleteFunc(b.Suites, func(s *suite) bool { return len(s.Cases)+len(s.drivers) == 0 })
	b.labelDrivers()
	b.markLatest()
	for _, s := range b.Suites {
		s.orderColumns()
	}
	study := func(i int) error { return b.study(b.cases[i]) }
	if err := parallel.For(len(b.cases), runtime.GOMAXPROCS(0), study); err != nil {
		return nil, err
	}
	for _, s := range b.Suites {
		s.countScores()
		s.countFeatures(run.Suites)
	}
	return b, nil
}

// suite returns the suite of that name, adding it if it is new.
func (b *board) suite(suiteName string) *suite {
	if i := slices.IndexFunc(b.Suites, func(s *suite) bool { return s.Name == suiteName }); i >= 0 {
		return b.Suites[i]
	}
	file := slug(suiteName) + ".html"
	s := &suite{Name: suiteName, Title: name(suiteName), Matrix: "matrix/" + file, FeaturesPath: "features/" + file}
	b.Suites = append(b.Suites, s)
	return s
}

func (b *board) addDriver(from *result.Driver) error {
	if b.driverByName[from.Name] != nil {
		return fmt.Errorf("the results have two drivers named %q", from.Name)
	}
	d := &driver{
		Driver: from, Title: name(cmp.Or(from.Implementation, from.Name)), Release: name(from.Version),
		Slug: slug(from.Name), Path: "driver/" + slug(from.Name) + ".html", Badge: badgePath(from.Name, b.Run.Drivers),
		Suite: b.suite(from.Suite), column: -1,
	}
	b.drivers = append(b.drivers, d)
	b.driverByName[d.Name] = d
	d.Suite.drivers = append(d.Suite.drivers, d)
	return nil
}

func (b *board) addCase(from *result.Case) error {
	if b.caseByName[from.Name] != nil {
		return fmt.Errorf("the results have two cases named %q", from.Name)
	}
	c := &testCase{Case: from, Suite: b.suite(from.Suite), Page: CasePath(from.Name)}
	if n := len(c.Suite.Cases); n > 0 {
		c.Previous = c.Suite.Cases[n-1]
		c.Previous.Next = c
	}
	b.cases = append(b.cases, c)
	b.caseByName[c.Name] = c
	c.Suite.Cases = append(c.Suite.Cases, c)
	return nil
}

// labelDrivers falls back on the name for drivers that implementation, version and role do not tell apart.
func (b *board) labelDrivers() {
	uses := map[string]int{}
	for _, d := range b.drivers {
		words := []string{d.Title, d.Release, name(string(d.Role))}
		if d.Role == result.Interpreter {
			words = words[:2]
		}
		d.Label = strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
		uses[d.Label]++
	}
	for _, d := range b.drivers {
		if uses[d.Label] > 1 {
			d.Title = name(d.Name)
			d.Label = d.Title
		}
	}
}

// lineage names an implementation in a role, whatever its version.
func (d *driver) lineage() string {
	unversioned, _ := result.SplitVersion(d.Name)
	return slug(d.Driver.Suite + "-" + string(d.Role) + "-" + cmp.Or(d.Implementation, unversioned))
}

// markLatest prefers a version that ran to a newer one that could not.
func (b *board) markLatest() {
	latest := map[string]*driver{}
	for _, d := range b.drivers {
		rival := latest[d.lineage()]
		switch {
		case rival == nil, rival.Unavailable != "" && d.Unavailable == "":
			latest[d.lineage()] = d
		case (rival.Unavailable == "") == (d.Unavailable == "") && result.CompareVersions(d.Version, rival.Version) > 0:
			latest[d.lineage()] = d
		}
	}
	for lineage, d := range latest {
		d.Latest = lineage
	}
}

func (s *suite) orderColumns() {
	slices.SortFunc(s.drivers, func(a, b *driver) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Implementation, b.Implementation),
			result.CompareVersions(b.Version, a.Version), cmp.Compare(a.Name, b.Name))
	})
	for _, d := range s.drivers {
		if d.Unavailable == "" {
			d.column = len(s.Columns)
			s.Columns = append(s.Columns, d)
		}
	}
}

// withRole returns the suite's columns that have the role.
func (s *suite) withRole(role result.Role) []*driver {
	return slices.DeleteFunc(slices.Clone(s.Columns), func(d *driver) bool { return d.Role != role })
}

// Versions returns the drivers of the same implementation and role that ran, newest first.
func (d *driver) Versions() []*driver {
	return slices.DeleteFunc(d.Suite.withRole(d.Role), func(v *driver) bool {
		return v != d && (v.Implementation != d.Implementation || d.Implementation == "")
	})
}
