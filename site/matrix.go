package site

import (
	"html/template"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// matrixRows is the length of a page of the matrix. Layout time limits it before size does.
const matrixRows = 250

// The flags of a row, which the status filter also takes.
const (
	flagUnscored = "unscored"
	flagSuspect  = "suspect"
)

type matrixPage struct {
	sheet
	Suite *suite
	Head  template.HTML
	// Index is the script that holds the matrixIndex.
	Index   string
	Checks  []result.Check
	Choices []choice
}

// choice is an option of the implementation filter. Its value lists slugs.
type choice struct{ Value, Label string }

func (s *site) writeMatrix(su *suite) error {
	if len(su.Cases) == 0 {
		return nil
	}
	index, err := s.writeSearchIndex(su)
	if err != nil {
		return err
	}
	rows := make([]template.HTML, len(su.Cases))
	for i, c := range su.Cases {
		rows[i] = c.matrixRow(su.Columns)
	}
	data := matrixPage{Suite: su, Head: tableHead("Case", su.Columns), Index: index, Choices: su.choices()}
	if len(su.withRole(result.Runtime)) > 0 {
		data.Checks = s.Run.Scope.Checks
	}
	for _, data.sheet = range paginate(su.Matrix, rows, matrixRows) {
		if err := s.write(page{path: data.path(), title: su.Title + " cases", section: su.Matrix, template: "matrix.html", data: data}); err != nil {
			return err
		}
	}
	return nil
}

// choices offers each driver, and all the versions of each implementation together.
func (s *suite) choices() []choice {
	var choices []choice
	for _, d := range s.Columns {
		if versions := d.versions(); len(versions) > 1 && versions[0] == d {
			choices = append(choices, choice{slugs(versions), d.Title + ", every " + name(string(d.Role))})
		}
		choices = append(choices, choice{d.slug, d.Label})
	}
	return choices
}

func slugs(drivers []*driver) string {
	list := make([]string, len(drivers))
	for i, d := range drivers {
		list[i] = d.slug
	}
	return strings.Join(list, ",")
}

// matrixRow must agree with the rows that assets/matrix.js makes.
func (c *testCase) matrixRow(columns []*driver) template.HTML {
	var b markup.Builder
	c.writeLink(b.Raw("<tr><th scope=row>"), up, "")
	for _, flag := range c.flags() {
		b.Raw(" <em class=flag>", flag, "</em>")
	}
	b.Raw(" <small>").Text(c.summary).Raw("</small>")
	for _, d := range columns {
		switch m := c.mark(c.standings[d.column]); m.Verdict {
		case "":
			b.Raw("<td class=none>")
		case result.VerdictPass, result.VerdictUnsupported:
			// Without a link, the Tab key stops only at what needs a look.
			b.Raw("<td class=", string(m.Verdict), ">", m.Word)
		default:
			b.Raw("<td class=", string(m.Verdict), `><a href="`, up, c.path, "#", d.anchor(), `">`, m.Word, "</a>")
		}
	}
	return b.HTML()
}

func (c *testCase) flags() []string {
	flags := []string{}
	if c.Unscored != "" {
		flags = append(flags, flagUnscored)
	}
	if c.suspect {
		flags = append(flags, flagSuspect)
	}
	return flags
}

// Tags returns the features for the filter's menu. The filter takes any tag, listed or not.
func (s *suite) Tags() []*feature { return firstOf(s.features, featureRows) }
