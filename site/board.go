package site

import (
	"cmp"
	"fmt"
	"html/template"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markdown"
)

// board is a run with all that more than one page derives from it. It does not change once it is made.
type board struct {
	Run *result.Run
	// Suites are those that have cases or drivers.
	Suites       []*suite
	drivers      []*driver
	cases        []*testCase
	driverByName map[string]*driver
	caseByName   map[string]*testCase
	judge        result.Judge
}

type suite struct {
	Title                string
	Matrix, FeaturesPath string
	// Columns are the drivers that ran, by role and name, with newer versions first.
	Columns []*driver
	Cases   []*testCase
	// features are those that have cases: the suite's own, and then any other tags.
	features []*feature
	name     string
	drivers  []*driver
}

type driver struct {
	*result.Driver
	// Title and Release name it among drivers of its role, and Label among all. They are ready to show.
	Title, Release, Label string
	Path, Badge           string
	Score                 score
	Suite                 *suite
	Slug                  string
	// column is its index in the suite's Columns, or -1 if it did not run.
	column int
}

type testCase struct {
	*result.Case
	// Title and Summary are the name and the description as plain text that is ready to show.
	Title, Summary string
	Description    template.HTML
	Page           string
	Suite          *suite
	Features       []*feature
	// standings has one for each of the suite's Columns.
	standings []result.Standing
	blames    []result.Blame
	// Suspect is true if all implementations agree on an answer that is not the expected one.
	Suspect        bool
	Previous, Next *testCase
}

func newBoard(run *result.Run) (*board, error) {
	b := &board{Run: run, judge: result.NewJudge(run.Drivers), driverByName: map[string]*driver{}, caseByName: map[string]*testCase{}}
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
	for _, s := range b.Suites {
		s.orderColumns()
	}
	err := parallel.For(1+len(b.cases), runtime.GOMAXPROCS(0), func(i int) error {
		if i > 0 {
			return b.study(b.cases[i-1])
		}
		for name, s := range run.Scores() {
			if d := b.driverByName[name]; d != nil {
				d.Score = score{s}
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, s := range b.Suites {
		s.countFeatures(run.Suites)
	}
	return b, nil
}

// suite returns the suite of that name, adding it if it is new.
func (b *board) suite(suiteName string) *suite {
	i := slices.IndexFunc(b.Suites, func(s *suite) bool { return s.name == suiteName })
	if i < 0 {
		file := slug(suiteName) + ".html"
		i, b.Suites = len(b.Suites), append(b.Suites, &suite{name: suiteName, Title: name(suiteName), Matrix: "matrix/" + file, FeaturesPath: "features/" + file})
	}
	return b.Suites[i]
}

func (b *board) addDriver(from *result.Driver) error {
	if b.driverByName[from.Name] != nil {
		return fmt.Errorf("the results have two drivers named %q", from.Name)
	}
	d := &driver{Driver: from, Suite: b.suite(from.Suite), Slug: slug(from.Name), Badge: badgePath(from.Name, b.Run.Drivers), column: -1}
	d.Path = "driver/" + d.Slug + ".html"
	d.Title, d.Release = name(cmp.Or(d.Implementation, d.Name)), name(d.Version)
	b.drivers, d.Suite.drivers, b.driverByName[d.Name] = append(b.drivers, d), append(d.Suite.drivers, d), d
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
	b.cases, c.Suite.Cases, b.caseByName[c.Name] = append(b.cases, c), append(c.Suite.Cases, c), c
	return nil
}

// labelDrivers falls back on the name for drivers that implementation, version and role do not tell apart.
func (b *board) labelDrivers() {
	label := func(d *driver) string {
		words := []string{d.Title, d.Release, name(string(d.Role))}
		if d.Role == result.Interpreter {
			words = words[:2]
		}
		return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
	}
	uses := map[string]int{}
	for _, d := range b.drivers {
		uses[label(d)]++
	}
	for _, d := range b.drivers {
		if d.Label = label(d); uses[d.Label] > 1 {
			d.Title, d.Label = name(d.Name), name(d.Name)
		}
	}
}

func (s *suite) orderColumns() {
	slices.SortFunc(s.drivers, func(a, b *driver) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Implementation, b.Implementation),
			compareVersions(b.Version, a.Version), cmp.Compare(a.Name, b.Name))
	})
	for _, d := range s.drivers {
		if d.Unavailable == "" {
			d.column, s.Columns = len(s.Columns), append(s.Columns, d)
		}
	}
}

// compareVersions compares the numbers in two versions, in order.
func compareVersions(a, b string) int {
	numbers := func(version string) (list []int) {
		for digits := range strings.FieldsFuncSeq(version, func(r rune) bool { return !unicode.IsDigit(r) }) {
			n, _ := strconv.Atoi(digits) // too many digits give the largest int, which sorts well
			list = append(list, n)
		}
		return list
	}
	return slices.Compare(numbers(a), numbers(b))
}

// withRole returns the suite's columns that have the role.
func (s *suite) withRole(role result.Role) []*driver {
	return slices.DeleteFunc(slices.Clone(s.Columns), func(d *driver) bool { return d.Role != role })
}

// study derives what the pages need to know of a case.
func (b *board) study(c *testCase) error {
	for _, r := range c.Results {
		for _, driverName := range [...]string{r.Compiler, r.Saver, r.Runtime} {
			if d := b.driverByName[driverName]; driverName != "" && (d == nil || d.Suite != c.Suite) {
				return fmt.Errorf("case %q has a result of %q, which is not among the drivers of its language", c.Name, driverName)
			}
		}
	}
	c.Title = name(c.Name)
	if c.Case.Description != "" {
		const maxDescription = 4000
		c.Description, c.Summary = markdown.Description(shorten(c.Case.Description, maxDescription))
		c.Summary = shorten(c.Summary, maxLine)
	}
	c.blames = b.judge.Blames(c.Case)
	c.standings = make([]result.Standing, len(c.Suite.Columns))
	for driverName, standing := range b.judge.Standings(c.Case) {
		if column := b.driverByName[driverName].column; column >= 0 {
			c.standings[column] = standing
		}
	}
	c.Suspect = b.allAgreeAgainst(c)
	return nil
}

// allAgreeAgainst reports whether several implementations played the case, and all gave one wrong answer.
func (b *board) allAgreeAgainst(c *testCase) bool {
	var answer *result.Outcome
	var players []string
	for _, r := range c.Results {
		o := c.OutcomeOf(r)
		if r.Check != "" || o.Status != result.Success && !o.Status.Failed() {
			continue
		}
		if answer = cmp.Or(answer, o); o.Status != result.Fail || o.Output != answer.Output || !slices.Equal(o.Steps, answer.Steps) {
			return false
		}
		if d := b.driverByName[cmp.Or(r.Runtime, r.Compiler)]; d != nil {
			players = append(players, cmp.Or(d.Implementation, d.Name))
		}
	}
	return len(slices.Compact(players)) > 1
}
