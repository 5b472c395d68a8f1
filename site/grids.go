package site

import (
	"cmp"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// grid is a table of how pairs of drivers did over all of a suite's scored cases.
type grid struct {
	table[scoreCell]
	// Check is empty for the ordinary plays.
	Check result.Check
	// LeftOut are the runtimes that lack Capability.
	LeftOut    []*driver
	Capability string
}

// ID is the grid's anchor.
func (g grid) ID() string { return cmp.Or(string(g.Check), "pairs") }

// pair is a cell of a grid: a compiler and a runtime, or under a check a saver and a loader.
// The row of recorded JSON is nil.
type pair struct {
	Check       result.Check
	Row, Column *driver
}

// pairOf returns false for a result that only one driver had a part in.
func (b *board) pairOf(r result.Result) (pair, bool) {
	p := pair{r.Check, b.driverByName[r.Compiler], b.driverByName[r.Runtime]}
	if r.Check != "" {
		p.Row = b.driverByName[cmp.Or(r.Saver, r.Runtime)]
	}
	return p, p.Column != nil && (p.Row != nil || r.Recorded)
}

// ID is the value of the matrix's filter for the pair.
func (p pair) ID() string {
	row := "~recorded" // No slug starts so.
	if p.Row != nil {
		row = p.Row.Slug
	}
	return slug(cmp.Or(string(p.Check), "play")) + "/" + row + "/" + p.Column.Slug
}

// link leads to the pair's cases, in the columns of its drivers.
func (p pair) link() string {
	drivers := slices.Compact(slices.DeleteFunc([]*driver{p.Row, p.Column}, func(d *driver) bool { return d == nil }))
	return p.Column.Suite.Filter("pair", p.ID(), "impl", slugs(drivers))
}

// pairScores holds how each pair did on a suite's scored cases.
type pairScores struct {
	// pairs are in the order in which they first occur.
	pairs  []pair
	scores map[pair]*result.Score
}

func (b *board) scorePairs(su *suite) pairScores {
	all := pairScores{scores: map[pair]*result.Score{}}
	for _, c := range su.Cases {
		for _, r := range c.Results {
			p, ok := b.pairOf(r)
			if !ok || c.Unscored != "" {
				continue
			}
			if all.scores[p] == nil {
				all.scores[p] = &result.Score{}
				all.pairs = append(all.pairs, p)
			}
			all.scores[p].Add(statusVerdict(c.OutcomeOf(r).Status))
		}
	}
	return all
}

func (all pairScores) cell(p pair) scoreCell {
	if all.scores[p] == nil {
		return scoreCell{}
	}
	return score{*all.scores[p], p.link()}.cell()
}

// involve reports whether a driver, or for nil recorded JSON, is in any pair of a check.
func (all pairScores) involve(check result.Check, d *driver) bool {
	return slices.ContainsFunc(all.pairs, func(p pair) bool { return p.Check == check && (p.Row == d || p.Column == d) })
}

func (b *board) grids(su *suite) []grid {
	runtimes := su.withRole(result.Runtime)
	if len(runtimes) == 0 {
		return nil
	}
	all := b.scorePairs(su)
	var grids []grid
	compilers := su.withRole(result.Compiler)
	if all.involve("", nil) {
		compilers = slices.Insert(compilers, 0, nil)
	}
	if len(compilers) > 0 {
		grids = append(grids, grid{table: newTable(compilers, runtimes, func(compiler, runtime *driver) scoreCell {
			return all.cell(pair{"", compiler, runtime})
		})})
	}
	for _, g := range []grid{
		{Check: result.SaveLoad, Capability: "save"}, {Check: result.CrossSave, Capability: "portable-save"},
	} {
		if slices.Contains(b.Run.Scope.Checks, g.Check) {
			g.fill(slices.Concat(runtimes, su.withRole(result.Interpreter)), all)
			grids = append(grids, g)
		}
	}
	return grids
}

// fill makes the table of a save check.
func (g *grid) fill(players []*driver, all pairScores) {
	var able []*driver
	for _, d := range players {
		if all.involve(g.Check, d) || slices.Contains(d.Capabilities, g.Capability) {
			able = append(able, d)
		} else {
			g.LeftOut = append(g.LeftOut, d)
		}
	}
	savers := able
	if g.Check == result.SaveLoad {
		savers = firstOf(able, 1) // Each runtime loads its own save, so one row serves.
	}
	g.table = newTable(savers, able, func(saver, loader *driver) scoreCell {
		if g.Check == result.SaveLoad {
			saver = loader
		}
		return all.cell(pair{g.Check, saver, loader})
	})
}
