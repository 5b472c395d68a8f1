package site

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// matrixIndex is what filtering needs to know of a suite. assets/matrix.js declares the same shapes.
type matrixIndex struct {
	Columns []indexColumn `json:"columns"`
	// Marks are what the letters of a row's cells stand for, from "a".
	Marks []mark `json:"marks"`
	// Rows and Sources name the scripts that hold the indexRows and the sourceTexts.
	Rows    []string `json:"rows"`
	Sources []string `json:"sources"`
}

type indexColumn struct {
	Slug string `json:"slug"`
	// Title, Release and Role head the column.
	Title   string `json:"title"`
	Release string `json:"release"`
	Role    string `json:"role"`
}

type indexRow struct {
	Name    string   `json:"name"`
	Path    string   `json:"path"`
	Summary string   `json:"summary,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	Flags   []string `json:"flags,omitempty"`
	Cells   string   `json:"cells"`
	// Checks has, for each check that failed, the columns of the runtimes that could not finish.
	Checks map[result.Check][]int `json:"checks,omitempty"`
}

// sourceText is the text to search for a row, or a part of it.
type sourceText struct {
	Row  int    `json:"row"`
	Text string `json:"text"`
}

// writeSearchIndex writes the data that lets one page filter all of a suite's cases, and returns the name of
// its first script. It is scripts rather than JSON because a page at a file:// URL may not fetch.
func (s *site) writeSearchIndex(su *suite) (string, error) {
	index := matrixIndex{Columns: []indexColumn{}, Marks: []mark{}}
	for _, d := range su.Columns {
		index.Columns = append(index.Columns, indexColumn{d.slug, d.Title, d.Release, roleHeading(d.Role)})
	}
	var rows, sources []any
	for i, c := range su.Cases {
		rows = append(rows, s.indexRow(c, &index))
		for _, text := range splitText(c.searchText()) {
			sources = append(sources, sourceText{i, text})
		}
	}
	stem := slug(su.name)
	var err error
	if index.Rows, err = s.writeScripts(stem+"~rows", rows); err != nil {
		return "", err
	}
	if index.Sources, err = s.writeScripts(stem+"~sources", sources); err != nil {
		return "", err
	}
	names, err := s.writeScripts(stem+"~index", []any{index})
	if err != nil {
		return "", err
	}
	return names[0], nil
}

func (b *board) indexRow(c *testCase, index *matrixIndex) indexRow {
	row := indexRow{Name: c.title, Path: c.path, Summary: c.summary, Tags: c.tags(), Flags: c.flags()}
	cells := make([]byte, len(c.standings))
	for column, standing := range c.standings {
		m := c.mark(standing)
		if !slices.Contains(index.Marks, m) {
			index.Marks = append(index.Marks, m)
		}
		cells[column] = 'a' + byte(slices.Index(index.Marks, m))
	}
	row.Cells = string(cells)
	for _, r := range c.Results {
		if r.Check == "" || r.Runtime == "" || !c.OutcomeOf(r).Status.Failed() {
			continue
		}
		if row.Checks == nil {
			row.Checks = map[result.Check][]int{}
		}
		if column := b.driverByName[r.Runtime].column; !slices.Contains(row.Checks[r.Check], column) {
			row.Checks[r.Check] = append(row.Checks[r.Check], column)
		}
	}
	return row
}

// searchText is the case's sources and steps.
func (c *testCase) searchText() string {
	var parts []string
	for _, f := range c.Files {
		parts = append(parts, string(f.Text))
	}
	for _, step := range c.Steps {
		parts = append(parts, step.Text)
	}
	return strings.Join(parts, "\n")
}

// splitText cuts text into pieces that fit in a script even if JSON spends six bytes on each of theirs.
func splitText(text string) (pieces []string) {
	for text != "" {
		piece, _ := head(text, listBytes/6)
		pieces, text = append(pieces, piece), text[len(piece):]
	}
	return pieces
}

// writeScripts writes items to as few scripts beside the matrix as will hold them, and returns their names.
func (s *site) writeScripts(stem string, items []any) ([]string, error) {
	encoded := make([]string, len(items))
	for i, item := range items {
		var out strings.Builder
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false) // sources are full of < and >, and these scripts are never inside a page
		if err := encoder.Encode(item); err != nil {
			return nil, err
		}
		encoded[i] = out.String()
	}
	names := []string{}
	for len(encoded) > 0 {
		n := fitting(encoded, len(encoded), listBytes)
		file := fmt.Sprintf("%s%d.js", stem, len(names)+1)
		if err := s.put("matrix/"+file, []byte("document.currentScript.items = [\n"+strings.Join(encoded[:n], ",")+"];\n")); err != nil {
			return nil, err
		}
		names, encoded = append(names, file), encoded[n:]
	}
	return names, nil
}
