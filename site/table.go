package site

import "github.com/proofboard/proofboard/engine/result"

// table has a column and a row for each of some drivers.
type table[Cell any] struct {
	Columns []*driver
	Rows    []tableRow[Cell]
}

type tableRow[Cell any] struct {
	// Driver is nil for the row of recorded JSON.
	Driver *driver
	Cells  []Cell
}

func newTable[Cell any](rows, columns []*driver, cell func(row, column *driver) Cell) table[Cell] {
	t := table[Cell]{Columns: columns}
	for _, row := range rows {
		cells := make([]Cell, len(columns))
		for i, column := range columns {
			cells[i] = cell(row, column)
		}
		t.Rows = append(t.Rows, tableRow[Cell]{row, cells})
	}
	return t
}

// tableHead puts drivers under their roles.
type tableHead struct {
	Corner  string
	Roles   []roleSpan
	Columns []*driver
}

type roleSpan struct {
	Role result.Role
	Span int
}

func newTableHead(corner string, columns []*driver) tableHead {
	h := tableHead{Corner: corner, Columns: columns}
	for i, d := range columns {
		if i == 0 || d.Role != columns[i-1].Role {
			h.Roles = append(h.Roles, roleSpan{Role: d.Role})
		}
		h.Roles[len(h.Roles)-1].Span++
	}
	return h
}
