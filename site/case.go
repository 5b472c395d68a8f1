package site

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/highlight"
	"github.com/proofboard/proofboard/site/internal/markup"
)

const (
	maxLinks = 20
	// failureCost is the most that the shortest explanation of a failure takes.
	failureCost = 4000
)

// casePage is what case.html shows.
type casePage struct {
	*testCase
	Board    *board
	Links    []string
	Verdicts []roleVerdicts
	Sources  []source
	// SourcesCut is true if whole files were left out.
	SourcesCut bool
	// A case has either ExpectedSteps or a Playthrough.
	ExpectedSteps         *stepList
	Playthrough           playthrough
	RawInput, RawExpected *excerpt
	Failures, Others      []outcomeView
	HasDiff               bool
	Pairs                 *table[verdictCell]
	Compiled              []compiled
}

// writeCase tries ever smaller budgets until the page fits. The first nearly always does.
func (s *site) writeCase(c *testCase) error {
	groups := c.groups()
	for room := fullBudget; ; room /= 2 {
		whole, err := s.compose(page{path: c.Page, template: "case", data: s.casePage(c, groups, room)})
		if err != nil {
			return err
		}
		if len(whole) <= maxPage || room == 0 {
			return s.put(c.Page, []byte(whole))
		}
	}
}

func (b *board) casePage(c *testCase, groups []*group, room budget) *casePage {
	p := &casePage{
		testCase: c, Board: b, Links: firstOf(c.Links, maxLinks), Verdicts: b.verdicts(c),
		RawInput: (room / 16).excerpt(c.Input), RawExpected: (room / 2).excerpt(c.Expected),
		Pairs: b.pairs(c), Compiled: b.compiled(c, room),
	}
	p.Sources, p.SourcesCut = c.sources(room)

	// departures has, by line or step, the letters of the failures that first go wrong there.
	departures := map[int][]string{}
	failing := 0
	for _, g := range groups {
		if g.letter != "" {
			failing++
		}
		if at := c.divergence(g.outcome); at >= 0 {
			departures[at] = append(departures[at], g.letter)
		}
	}
	p.HasDiff = len(departures) > 0
	if len(c.Steps) > 0 {
		p.ExpectedSteps = expectedSteps(c.Steps, departures, room)
	} else {
		p.Playthrough = c.expectedPlaythrough(departures, room)
	}

	reports := room
	explained := min(failing, int(room/failureCost))
	for i, g := range groups {
		switch {
		case i < explained:
			p.Failures = append(p.Failures, b.outcomeView(c, g, room.split(explained), &reports))
		case i < failing:
			p.Failures = append(p.Failures, b.outcomeView(c, g, 0, &reports))
		default:
			p.Others = append(p.Others, b.outcomeView(c, g, room/4, &reports))
		}
	}
	return p
}

type roleVerdicts struct {
	Role  result.Role
	Chips []chip
}

// chip is a driver's verdict on a case.
type chip struct {
	Cell   verdictCell
	Driver *driver
	// Since is the day on which the verdict last changed, if it ever did.
	Since string
}

func (b *board) verdicts(c *testCase) []roleVerdicts {
	var roles []roleVerdicts
	for column, standing := range c.standings {
		if standing.Verdict == "" {
			continue
		}
		d := c.Suite.Columns[column]
		if len(roles) == 0 || roles[len(roles)-1].Role != d.Role {
			roles = append(roles, roleVerdicts{Role: d.Role})
		}
		next := chip{Cell: b.verdictCell(c, d), Driver: d}
		if h := b.Run.History; h != nil && !h.LastChanged[c.Name][d.Name].IsZero() {
			next.Since = day(h.LastChanged[c.Name][d.Name])
		}
		last := &roles[len(roles)-1]
		last.Chips = append(last.Chips, next)
	}
	return roles
}

// sourceFiles are the case's files, or the sources that its steps load.
func (c *testCase) sourceFiles() []result.File {
	files := slices.Clone(c.Files)
	for i, step := range c.Steps {
		if step.Do == doSource {
			files = append(files, result.File{Name: "step-" + strconv.Itoa(i+1) + ".rive", Text: result.Text(step.Text)})
		}
	}
	return files
}

// source is as much of a file as fits, highlighted.
type source struct {
	Name  string
	Lines template.HTML
	Cut   bool
}

func (c *testCase) sources(room budget) (sources []source, cut bool) {
	for _, f := range c.sourceFiles() {
		if room <= 0 {
			return sources, true
		}
		room.spend(f.Name)
		kept := room.take(string(f.Text))
		sources = append(sources, source{name(f.Name), markup.Source(highlight.Source(f.Name, kept.Text)), kept.Cut})
	}
	return sources, false
}

// pairs is the compiler by runtime grid, for a case that more than one pair played.
func (b *board) pairs(c *testCase) *table[verdictCell] {
	cells := map[pair]verdictCell{}
	played := map[*driver]bool{}
	for _, r := range c.Results {
		if p, ok := b.pairOf(r); ok && r.Check == "" {
			status := c.OutcomeOf(r).Status
			cells[p] = verdictCell{statusVerdict(status), status.Label(), "#" + b.resultAnchor(r.Key)}
			played[p.Row] = true
			played[p.Column] = true
		}
	}
	if len(cells) < 2 {
		return nil
	}
	absent := func(d *driver) bool { return !played[d] }
	compilers := slices.DeleteFunc(slices.Insert(c.Suite.withRole(result.Compiler), 0, nil), absent)
	runtimes := slices.DeleteFunc(c.Suite.withRole(result.Runtime), absent)
	return new(newTable(compilers, runtimes, func(compiler, runtime *driver) verdictCell {
		return cells[pair{"", compiler, runtime}]
	}))
}

// compiled is one distinct output of the compilers.
type compiled struct {
	Number, Size int
	Compilers    string
	Recorded     bool
	JSON         excerpt
}

func (b *board) compiled(c *testCase, room budget) []compiled {
	var outputs []compiled
	for i, text := range c.Bytecode {
		var compilers []string
		recorded := false
		for _, r := range c.Results {
			if r.Bytecode != i+1 {
				continue
			}
			recorded = recorded || r.Recorded
			if d := b.driverByName[r.Compiler]; d != nil && !slices.Contains(compilers, d.Label) {
				compilers = append(compilers, d.Label)
			}
		}
		share := room.split(len(c.Bytecode))
		outputs = append(outputs, compiled{
			Number: i + 1, Size: len(text), Compilers: strings.Join(compilers, ", "), Recorded: recorded,
			JSON: share.take(string(text)),
		})
	}
	return outputs
}
