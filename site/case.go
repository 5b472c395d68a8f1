package site

import (
	"bytes"
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// casePage is what case.html shows.
type casePage struct {
	Title, Location, Unscored, Macros, Expect string
	Suite                                     *suite
	Suspect, HasDiff                          bool
	// Script names how the case reads: as a playthrough, a conversation or steps.
	Script                                  string
	Description, Tags, Links, Neighbours    template.HTML
	Verdicts, Sources, Expected, Input, Raw template.HTML
	Failures, Others, Pairs, Compiled       template.HTML
}

// writeCase tries ever smaller budgets until the page fits. The first nearly always does.
func (s *site) writeCase(c *testCase) error {
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	groups := c.groups()
	for room := fullBudget; ; room /= 2 {
		if err := s.compose(out, page{path: c.path, title: c.title, template: "case.html", data: s.casePage(c, groups, room)}); err != nil {
			return err
		}
		if out.Len() <= maxPage || room == 0 {
			return s.put(c.path, out.Bytes())
		}
	}
}

func (s *site) casePage(c *testCase, groups []*group, room budget) *casePage {
	p := &casePage{
		Title: c.title, Location: location(c.Path, c.Line), Unscored: line(c.Unscored), Macros: name(c.Macros), Expect: c.Expect,
		Suite: c.suite, Suspect: c.suspect, Description: c.description, Tags: c.tagLinks(), Links: c.contextLinks(),
		Neighbours: c.neighbours(), Verdicts: s.verdicts(c), Sources: c.sources(room), Pairs: s.pairs(c), Compiled: s.compiled(c, room),
	}
	p.Script, p.Expected = c.script(groups, room)
	if c.Input != "" {
		p.Input = textHTML(string(c.Input), room/16)
	}
	if c.Expected != "" {
		p.Raw = textHTML(string(c.Expected), room/2)
	}
	var failures, others markup.Builder
	failing := 0
	for failing < len(groups) && groups[failing].letter != "" {
		p.HasDiff = p.HasDiff || c.divergence(groups[failing].outcome) >= 0
		failing++
	}
	for _, g := range groups[:failing] {
		share := room.split(failing)
		if budget(failures.Len()) > 2*room {
			share = 0 // even the shortest diffs would not all fit
		}
		s.writeGroup(&failures, c, g, share)
	}
	for _, g := range groups[failing:] {
		s.writeGroup(&others, c, g, room/4)
	}
	p.Failures, p.Others = failures.HTML(), others.HTML()
	return p
}

func (c *testCase) tagLinks() template.HTML {
	var b markup.Builder
	for _, tag := range c.tags() {
		b.Raw(`<a class=tag href="`, c.suite.filter("tag", tag), `">`).Text(c.suite.featureByTag[tag].Title).Raw("</a> ")
	}
	return b.HTML()
}

// contextLinks shows as text any that is not a link to the web.
func (c *testCase) contextLinks() template.HTML {
	const maxLinks = 20
	var b markup.Builder
	for _, link := range firstOf(c.Links, maxLinks) {
		if webLink(link) == "" {
			b.Raw("<li>").Text(line(link))
		} else {
			b.Raw(`<li><a class=out href="`).Attr(link).Raw(`">`).Text(linkText(link)).Raw("</a>")
		}
	}
	return b.HTML()
}

func (c *testCase) neighbours() template.HTML {
	var b markup.Builder
	if c.previous != nil {
		b.Raw(`<a rel=prev href="`, up, c.previous.path, `">← Previous</a> `)
	}
	if c.next != nil {
		b.Raw(`<a rel=next href="`, up, c.next.path, `">Next →</a>`)
	}
	return b.HTML()
}

// verdicts lists each driver's standing by role, with the run in which it last changed.
func (b *board) verdicts(c *testCase) template.HTML {
	var out markup.Builder
	var role *result.Role
	for column, standing := range c.standings {
		if standing.Verdict == "" {
			continue
		}
		d := c.suite.Columns[column]
		if role == nil || *role != d.Role {
			role = &d.Role
			out.Raw("<dt>").Text(roleHeading(d.Role)).Raw("<dd>")
		}
		m := c.mark(standing)
		out.Raw(`<a class="chip `, string(m.Verdict), `" href="#`, d.anchor(), `"><b>`).Text(d.Title).Raw(" <small>").Text(d.Release).Raw("</small></b> ")
		m.write(&out)
		if h := b.Run.History; h != nil && !h.LastChanged[c.Name][d.Name].IsZero() {
			out.Raw(" <small>since ", day(h.LastChanged[c.Name][d.Name]), "</small>")
		}
		out.Raw("</a> ")
	}
	return out.HTML()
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

func (c *testCase) sources(room budget) template.HTML {
	var b markup.Builder
	for _, f := range c.sourceFiles() {
		if !room.spend(f.Name) {
			return b.Raw(cutNotice).HTML()
		}
		b.Raw("<h3>").Text(name(f.Name)).Raw("</h3>")
		writeSource(&b, f.Name, string(f.Text), &room)
	}
	return b.HTML()
}

// script shows what the case expects, with a flag where each failing group first departs from it.
func (c *testCase) script(groups []*group, room budget) (title string, _ template.HTML) {
	departures := map[int]string{}
	for _, g := range groups {
		if at := c.divergence(g.outcome); at >= 0 {
			departures[at] += `<a class=letter href="#outcome/` + g.letter + `">` + g.letter + "</a> "
		}
	}
	note := func(i int) string {
		if departures[i] == "" {
			return ""
		}
		return "<p class=diverges>" + departures[i] + "first divergence</p>"
	}
	var b markup.Builder
	if len(c.Steps) == 0 {
		writePlaythrough(&b, readPlaythrough(string(c.Expected), string(c.Input)), 0, room, note)
		return "playthrough", b.HTML()
	}
	writeExpectedSteps(&b, c.Steps, room, note)
	if len(c.Files) == 0 {
		return "conversation", b.HTML()
	}
	return "steps", b.HTML()
}

// pairs is the compiler by runtime grid, for a case that more than one pair played.
func (b *board) pairs(c *testCase) template.HTML {
	cells := map[pair]result.Result{}
	played := map[string]bool{}
	for _, r := range c.Results {
		if r.Check == "" && r.Compiler != "" && r.Runtime != "" {
			cells[pair{r.Compiler, r.Runtime}], played[r.Compiler], played[r.Runtime] = r, true, true
		}
	}
	if len(cells) < 2 {
		return ""
	}
	absent := func(d *driver) bool { return !played[d.Name] }
	compilers := slices.DeleteFunc(c.suite.withRole(result.Compiler), absent)
	runtimes := slices.DeleteFunc(c.suite.withRole(result.Runtime), absent)
	return pairTable("Compiler", compilers, runtimes, func(out *markup.Builder, compiler, runtime *driver) {
		r, ok := cells[pair{compiler.Name, runtime.Name}]
		if !ok {
			out.Raw("<td class=none>")
			return
		}
		status := c.OutcomeOf(r).Status
		out.Raw("<td class=", string(statusVerdict(status)), `><a href="#`, b.resultAnchor(r.Key), `">`, status.Label(), "</a>")
	})
}

// compiled shows each distinct output of the compilers once.
func (b *board) compiled(c *testCase, room budget) template.HTML {
	var out markup.Builder
	for i, text := range c.Bytecode {
		var compilers []string
		for _, r := range c.Results {
			if d := b.driverByName[r.Compiler]; r.Bytecode == i+1 && d != nil && !slices.Contains(compilers, d.Label) {
				compilers = append(compilers, d.Label)
			}
		}
		out.Raw(`<details id="compiled/`).Int(i + 1).Raw(`"><summary><span>`).Text(cmp.Or(strings.Join(compilers, ", "), "JSON"))
		out.Raw("</span> <small>", count(len(text), "byte"), "</small></summary>")
		writeText(&out, string(text), room.split(len(c.Bytecode)))
		out.Raw("</details>")
	}
	return out.HTML()
}
