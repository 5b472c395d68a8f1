package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// matrixIndex is what filtering needs to know of a suite. assets/matrix.js declares the same shapes.
type matrixIndex struct {
	// Columns are the slugs of the drivers.
	Columns []string `json:"columns"`
	// Pairs are the IDs of the pairs.
	Pairs []string `json:"pairs"`
	// Marks are what the letters of a row's cells stand for, from "a".
	Marks []mark `json:"marks"`
	// Rows hold the indexRows, Markup the same rows as the pages have them, and Sources the sourceTexts.
	Rows    []script `json:"rows"`
	Markup  []script `json:"markup"`
	Sources []script `json:"sources"`
}

// script is a file beside the matrix, with Count items.
type script struct {
	File  string `json:"file"`
	Count int    `json:"count"`
}

type indexRow struct {
	Tags  []string `json:"tags,omitempty"`
	Flags []string `json:"flags,omitempty"`
	Part  part     `json:"part"`
	// Pairs has, for each of the index's, the first letter of its verdict or a space.
	Pairs string `json:"pairs"`
	Cells string `json:"cells"`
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
func (s *site) writeSearchIndex(su *suite, cases []*testCase, pairs []pair, markup []template.HTML) (string, error) {
	index := matrixIndex{Columns: []string{}, Pairs: []string{}, Marks: []mark{}}
	places := map[pair]int{}
	for i, p := range pairs {
		places[p] = i
		index.Pairs = append(index.Pairs, p.ID())
	}
	for _, d := range su.Columns {
		index.Columns = append(index.Columns, d.Slug)
	}
	var rows []indexRow
	var sources []sourceText
	for i, c := range cases {
		rows = append(rows, s.indexRow(c, places, &index))
		for _, text := range splitText(c.searchText()) {
			sources = append(sources, sourceText{i, text})
		}
	}
	stem := slug(su.Name)
	var err error
	if index.Rows, err = writeScripts(s, stem+"~rows", rows); err != nil {
		return "", err
	}
	if index.Markup, err = writeScripts(s, stem+"~markup", markup); err != nil {
		return "", err
	}
	if index.Sources, err = writeScripts(s, stem+"~sources", sources); err != nil {
		return "", err
	}
	scripts, err := writeScripts(s, stem+"~index", []matrixIndex{index})
	if err != nil {
		return "", err
	}
	return scripts[0].File, nil
}

func (b *board) indexRow(c *testCase, places map[pair]int, index *matrixIndex) indexRow {
	row := indexRow{Tags: c.tags(), Flags: c.Flags(), Part: c.part, Checks: map[result.Check][]int{}}
	cells := make([]byte, len(c.standings))
	for column, standing := range c.standings {
		m := c.mark(standing)
		if !slices.Contains(index.Marks, m) {
			index.Marks = append(index.Marks, m)
		}
		cells[column] = 'a' + byte(slices.Index(index.Marks, m))
	}
	row.Cells = string(cells)
	pairs := bytes.Repeat([]byte(" "), len(places))
	for _, r := range c.Results {
		if p, ok := b.pairOf(r); ok && c.Unscored == "" {
			pairs[places[p]] = statusVerdict(c.OutcomeOf(r).Status)[0]
		}
	}
	row.Pairs = strings.TrimRight(string(pairs), " ")
	for _, i := range c.failedChecks {
		r := c.Results[i]
		row.Checks[r.Check] = append(row.Checks[r.Check], b.driverByName[r.Runtime].column)
	}
	return row
}

// searchText is all that a search looks at.
func (c *testCase) searchText() string {
	parts := []string{c.Title, c.Summary}
	for _, f := range c.Features {
		parts = append(parts, f.Tag, f.Title)
	}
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
		pieces = append(pieces, piece)
		text = text[len(piece):]
	}
	return pieces
}

// writeScripts writes items to as few scripts beside the matrix as will hold them.
func writeScripts[T any](s *site, stem string, items []T) ([]script, error) {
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
	scripts := []script{}
	for len(encoded) > 0 {
		n := fitting(encoded, len(encoded), listBytes)
		file := fmt.Sprintf("%s%d.js", stem, len(scripts)+1)
		text := "document.currentScript.items = [\n" + strings.Join(encoded[:n], ",") + "];\n"
		if err := s.put("matrix/"+file, []byte(text)); err != nil {
			return nil, err
		}
		scripts = append(scripts, script{file, n})
		encoded = encoded[n:]
	}
	return scripts, nil
}
