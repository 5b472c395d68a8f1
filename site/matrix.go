package site

import (
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// matrixRows is the length of a page of the matrix. Layout time limits it before size does.
const matrixRows = 250

// The flags of a row, which the status filter also takes.
const (
	flagUnscored = "unscored"
	flagSuspect  = "suspect"
	flagAllFail  = "all-fail"
)

// matrixPage is what matrix.html shows.
type matrixPage struct {
	sheet
	Suite *suite
	// Index is the script that holds the matrixIndex.
	Index  string
	Checks []result.Check
	Pairs  []pair
	// Troubled counts the cases that are listed first.
	Troubled int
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
	cases, troubled := su.troubledFirst()
	rows := make([]matrixRow, len(cases))
	for i, c := range cases {
		rows[i] = s.matrixRow(c, su.Columns)
	}
	rendered, err := executeEach("matrix row", rows)
	if err != nil {
		return err
	}
	p := matrixPage{Suite: su, Tags: firstOf(su.features, featureRows), Pairs: s.scorePairs(su).pairs, Troubled: troubled}
	if p.Index, err = s.writeSearchIndex(su, cases, p.Pairs, rendered); err != nil {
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

// troubledFirst lists the scored cases that some driver does not pass, then such unscored ones, and then the rest.
func (s *suite) troubledFirst() (cases []*testCase, troubled int) {
	var scored, unscored, rest []*testCase
	for _, c := range s.Cases {
		switch {
		case len(c.failedChecks) == 0 && !c.has(s.Columns, result.VerdictFail, result.VerdictUndecided):
			rest = append(rest, c)
		case c.Unscored == "":
			scored = append(scored, c)
		default:
			unscored = append(unscored, c)
		}
	}
	return slices.Concat(scored, unscored, rest), len(scored) + len(unscored)
}

func (b *board) matrixRow(c *testCase, columns []*driver) matrixRow {
	row := matrixRow{c, make([]verdictCell, len(columns))}
	for i, d := range columns {
		cell := b.verdictCell(c, d)
		switch cell.Verdict {
		case result.VerdictPass, result.VerdictUnsupported, agrees.Verdict:
			cell.Link = "" // So the Tab key stops only at what needs a look.
		default:
			cell.Link = "../" + c.Page + cell.Link
		}
		row.Cells[i] = cell
	}
	return row
}

func (c *testCase) allFailScored() bool { return c.AllFail && c.Unscored == "" }

// Flags are the words that stand beside the case's name.
func (c *testCase) Flags() []string {
	var flags []string
	if c.Unscored != "" {
		flags = append(flags, flagUnscored)
	}
	if c.allFailScored() {
		flags = append(flags, flagAllFail)
	}
	if c.Suspect {
		flags = append(flags, flagSuspect)
	}
	return flags
}
