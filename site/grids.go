package site

import (
	"html/template"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// grid is a table of how pairs of drivers did over all of a suite's scored cases.
type grid struct {
	ID, Title, Lead string
	Table           template.HTML
	// LeftOut are the runtimes that lack Capability.
	LeftOut    []*driver
	Capability string
}

// pair is a row and a column of a grid, by driver name.
type pair struct{ row, column string }

func (b *board) grids(su *suite) []grid {
	counts := map[result.Check]map[pair]score{"": {}, result.SaveLoad: {}, result.CrossSave: {}}
	for _, c := range su.Cases {
		for _, r := range c.Results {
			p := pair{r.Compiler, r.Runtime}
			if r.Check != "" {
				p.row = r.Saver
			}
			if r.Check == result.SaveLoad {
				p.row = ""
			}
			if cells := counts[r.Check]; cells != nil && c.Unscored == "" {
				s := cells[p]
				s.Add(statusVerdict(c.OutcomeOf(r).Status))
				cells[p] = s
			}
		}
	}
	compilers, runtimes := su.withRole(result.Compiler), su.withRole(result.Runtime)
	if len(runtimes) == 0 {
		return nil
	}
	var grids []grid
	if len(compilers) > 0 {
		grids = append(grids, grid{
			ID: "pairs", Title: "Compiler by runtime", Lead: "How many stories each pair gets right, whoever is to blame for the rest.",
			Table: pairTable("Compiler", compilers, runtimes, func(out *markup.Builder, compiler, runtime *driver) {
				counts[""][pair{compiler.Name, runtime.Name}].writeCell(out, su.filter("impl", compiler.slug+","+runtime.slug))
			}),
		})
	}
	if slices.Contains(b.Run.Scope.Checks, result.SaveLoad) {
		g := grid{ID: string(result.SaveLoad), Title: "Save and load", Capability: "save",
			Lead: "Each story is played again, saved and restored into a new story at every choice. The transcript must not change."}
		if able := g.admit(runtimes, counts[result.SaveLoad]); len(able) > 0 {
			var out markup.Builder
			out.Raw(string(tableHead("Check", able)), "<tbody><tr><th scope=row>Same transcript")
			for _, d := range able {
				counts[result.SaveLoad][pair{"", d.Name}].writeCell(&out, su.filter("impl", d.slug, "status", g.ID))
			}
			g.Table = out.HTML()
		}
		grids = append(grids, g)
	}
	if slices.Contains(b.Run.Scope.Checks, result.CrossSave) {
		g := grid{ID: string(result.CrossSave), Title: "Saves across runtimes", Capability: "portable-save",
			Lead: "The runtime of each row saves at a choice, and the runtime of each column finishes the story."}
		if able := g.admit(runtimes, counts[result.CrossSave]); len(able) > 0 {
			g.Table = pairTable("Saved by", able, able, func(out *markup.Builder, saver, loader *driver) {
				counts[result.CrossSave][pair{saver.Name, loader.Name}].writeCell(out, su.filter("impl", loader.slug, "status", g.ID))
			})
		}
		grids = append(grids, g)
	}
	return grids
}

// admit returns the runtimes that take part in a check, and notes the others as left out.
func (g *grid) admit(runtimes []*driver, cells map[pair]score) (able []*driver) {
	played := map[string]bool{}
	for p, s := range cells {
		if s.Total() > 0 {
			played[p.row], played[p.column] = true, true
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

func pairTable(corner string, rows, columns []*driver, cell func(b *markup.Builder, row, column *driver)) template.HTML {
	var b markup.Builder
	b.Raw(string(tableHead(corner, columns)), "<tbody>")
	for _, row := range rows {
		row.writeHeader(b.Raw("\n<tr>"), "row")
		for _, column := range columns {
			cell(&b, row, column)
		}
	}
	return b.HTML()
}
