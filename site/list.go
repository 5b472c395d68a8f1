package site

import (
	"html/template"
	"path"
	"strings"
)

const (
	// listBytes is how much of a page a list may fill. The rest is for what stands around it.
	listBytes = 700_000
	// listItems is the length of a page that holds one plain list.
	listItems = 1000
	// previewItems and previewBytes bound a list that the overview shows the start of.
	previewItems = 8
	previewBytes = 4000
)

// executeEach renders the items of a list one by one, so that the list can be cut by its size.
func executeEach[T any](templateName string, items []T) ([]template.HTML, error) {
	rendered := make([]template.HTML, len(items))
	for i, item := range items {
		var err error
		if rendered[i], err = execute(templateName, item); err != nil {
			return nil, err
		}
	}
	return rendered, nil
}

// sheet is one page of a list that may need several.
type sheet struct {
	// Number and Count are of pages. From, To and Total are of items. All count from 1.
	Number, Count, From, To, Total int
	Items                          []template.HTML
	first                          string
}

// paginate splits items into sheets of at most maxItems and listBytes. There is always a first, at path first.
func paginate(first string, items []template.HTML, maxItems int) []sheet {
	var sheets []sheet
	for from := 0; from < len(items) || sheets == nil; {
		to := from + fitting(items[from:], maxItems, listBytes)
		sheets = append(sheets, sheet{
			Number: len(sheets) + 1, From: from + 1, To: to, Total: len(items), Items: items[from:to], first: first,
		})
		from = to
	}
	for i := range sheets {
		sheets[i].Count = len(sheets)
	}
	return sheets
}

// fitting returns how many of the first items fit within both limits. The very first always does.
func fitting[T ~string](items []T, maxItems, maxBytes int) int {
	size := 0
	for i, item := range items {
		size += len(item)
		if i == maxItems || i > 0 && size > maxBytes {
			return i
		}
	}
	return len(items)
}

func (s sheet) path() string { return pagePath(s.first, s.Number) }

// Body is the sheet's items, joined.
func (s sheet) Body() template.HTML {
	parts := make([]string, len(s.Items))
	for i, item := range s.Items {
		parts[i] = string(item)
	}
	return template.HTML(strings.Join(parts, "\n"))
}

// Links returns the URL of each page of the list, by its number, relative to this one.
func (s sheet) Links() map[int]string {
	links := map[int]string{}
	for n := 1; n <= s.Count; n++ {
		links[n] = pagePath(path.Base(s.first), n)
	}
	return links
}

// preview returns the start of a list that has pages of its own.
func preview[T any](itemTemplate string, items []T) (sheet, error) {
	first, err := executeEach(itemTemplate, firstOf(items, previewItems))
	return sheet{Items: first[:fitting(first, previewItems, previewBytes)], Total: len(items)}, err
}

// listPage is a page that holds one list.
type listPage struct {
	*board
	sheet
}

// writeList writes NAME.html and its later pages from the template of that name, unless there are no items.
func writeList[T any](s *site, pageName, itemTemplate string, items []T) error {
	rendered, err := executeEach(itemTemplate, items)
	if err != nil || len(items) == 0 {
		return err
	}
	for _, sh := range paginate(pageName+".html", rendered, listItems) {
		if err := s.write(page{path: sh.path(), template: pageName, data: listPage{s.board, sh}}); err != nil {
			return err
		}
	}
	return nil
}
