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

func (b *board) grids(su *suite) []grid {
	runtimes := su.withRole(result.Runtime)
	if len(runtimes) == 0 {
		return nil
	}
	var grids []grid
	if compilers := su.withRole(result.Compiler); len(compilers) > 0 {
		counts := su.countPairs("")
		grids = append(grids, grid{table: newTable(compilers, runtimes, func(compiler, runtime *driver) scoreCell {
			return scoreCell{counts[pair{compiler.Name, runtime.Name}], su.Filter("impl", compiler.Slug+","+runtime.Slug)}
		})})
	}
	for _, g := range []grid{
		{Check: result.SaveLoad, Capability: "save"}, {Check: result.CrossSave, Capability: "portable-save"},
	} {
		if !slices.Contains(b.Run.Scope.Checks, g.Check) {
			continue
		}
		counts := su.countPairs(g.Check)
		able := g.admit(runtimes, counts)
		savers := able
		if g.Check == result.SaveLoad {
			savers = firstOf(able, 1) // Each runtime loads its own save, so one row serves.
		}
		g.table = newTable(savers, able, func(saver, loader *driver) scoreCell {
			if g.Check == result.SaveLoad {
				saver = loader
			}
			return scoreCell{counts[pair{saver.Name, loader.Name}], su.Filter("impl", loader.Slug, "status", g.ID())}
		})
		grids = append(grids, g)
	}
	return grids
}

// countPairs scores each compiler with each runtime, or under a check each saver with each loader.
func (s *suite) countPairs(check result.Check) map[pair]score {
	counts := map[pair]score{}
	for _, c := range s.Cases {
		for _, r := range c.Results {
			if r.Check != check || c.Unscored != "" {
				continue
			}
			p := pair{r.Compiler, r.Runtime}
			if check != "" {
				p.row = cmp.Or(r.Saver, r.Runtime)
			}
			count := counts[p]
			count.Add(statusVerdict(c.OutcomeOf(r).Status))
			counts[p] = count
		}
	}
	return counts
}

// admit returns the runtimes that take part in a check, and notes the others as left out.
func (g *grid) admit(runtimes []*driver, counts map[pair]score) (able []*driver) {
	played := map[string]bool{}
	for p, s := range counts {
		if s.Total() > 0 {
			played[p.row] = true
			played[p.column] = true
		}
	}
	for _, d := range runtimes {
		if played[d.Name] || slices.Contains(d.Capabilities, g.Capability) {
			able = append(able, d)
		} else {
			g.LeftOut = append(g.LeftOut, d)
		}
	}
	return able
}
