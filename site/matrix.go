package site

import "github.com/proofboard/proofboard/engine/result"

// matrixRows is the length of a page of the matrix. Layout time limits it before size does.
const matrixRows = 250

// The flags of a row, which the status filter also takes.
const (
	flagUnscored = "unscored"
	flagSuspect  = "suspect"
)

// matrixPage is what matrix.html shows.
type matrixPage struct {
	sheet
	Suite *suite
	// Index is the script that holds the matrixIndex.
	Index  string
	Checks []result.Check
	// Tags are those in the filter's menu. The filter takes any tag, listed or not.
	Tags []*feature
}

type matrixRow struct {
	*testCase
	Cells []verdictCell
}

func (s *site) writeMatrix(su *suite) error {
	if len(su.Cases) == 0 {
		return nil
	}
	rows := make([]matrixRow, len(su.Cases))
	for i, c := range su.Cases {
		rows[i] = c.matrixRow(su.Columns)
	}
	rendered, err := executeEach("matrix row", rows)
	if err != nil {
		return err
	}
	p := matrixPage{Suite: su, Tags: firstOf(su.features, featureRows)}
	if p.Index, err = s.writeSearchIndex(su, rendered); err != nil {
		return err
	}
	if len(su.withRole(result.Runtime)) > 0 {
		p.Checks = s.Run.Scope.Checks
	}
	for _, p.sheet = range paginate(su.Matrix, rendered, matrixRows) {
		if err := s.write(page{path: p.path(), section: su.Matrix, template: "matrix", data: p}); err != nil {
			return err
		}
	}
	return nil
}

func (c *testCase) matrixRow(columns []*driver) matrixRow {
	row := matrixRow{c, make([]verdictCell, len(columns))}
	for i, d := range columns {
		m := c.mark(c.standings[d.column])
		row.Cells[i] = verdictCell{Verdict: m.Verdict, Word: m.Word}
		// Without a link, the Tab key stops only at what needs a look.
		if m.Verdict != result.VerdictPass && m.Verdict != result.VerdictUnsupported {
			row.Cells[i].Link = "../" + c.Page + "#" + d.anchor()
		}
	}
	return row
}

// Flags are the words that stand beside the case's name.
func (c *testCase) Flags() []string {
	var flags []string
	if c.Unscored != "" {
		flags = append(flags, flagUnscored)
	}
	if c.Suspect {
		flags = append(flags, flagSuspect)
	}
	return flags
}
