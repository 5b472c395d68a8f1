package site

import (
	"bytes"
	"html"
	"html/template"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
)

// page is one HTML file: a template's output, within the frame that all pages share.
type page struct {
	path, title string
	// section is the path of the link in the navigation that leads here, if one does.
	section  string
	template string
	data     any
	// body, if not nil, is the template's output.
	body []byte
}

// frame is what surrounds a page.
type frame struct {
	// Root leads from the page to the site's root.
	Root, Section string
}

func (s *site) write(p page) error {
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	if err := s.compose(out, p); err != nil {
		return err
	}
	return s.put(p.path, out.Bytes())
}

// compose replaces what out holds with the page.
func (s *site) compose(out *bytes.Buffer, p page) error {
	top, bottom, err := s.frame(frame{strings.Repeat("../", strings.Count(p.path, "/")), p.section})
	if err != nil {
		return err
	}
	out.Reset()
	out.WriteString("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>" +
		html.EscapeString(diff.Visible(p.title)) + " · Proofboard</title>\n")
	out.WriteString(top)
	if p.body != nil {
		out.Write(p.body)
	} else if err := execute(out, p.template, p.data); err != nil {
		return err
	}
	out.WriteString(bottom)
	return nil
}

func (s *site) frame(f frame) (top, bottom string, err error) {
	text, ok := s.frames.Load(f)
	if !ok {
		var out bytes.Buffer
		if err := execute(&out, "frame.html", struct {
			frame
			*board
		}{f, s.board}); err != nil {
			return "", "", err
		}
		text, _ = s.frames.LoadOrStore(f, out.String())
	}
	whole := text.(string)
	end := strings.Index(whole, "</main>")
	return whole[:end], whole[end:], nil
}

// listBytes is how much of a page a list may fill. The rest is for what stands around it.
const listBytes = 700_000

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
		sheets = append(sheets, sheet{Number: len(sheets) + 1, From: from + 1, To: to, Total: len(items), Items: items[from:to], first: first})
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
		if size += len(item); i == maxItems || i > 0 && size > maxBytes {
			return i
		}
	}
	return len(items)
}

func (s sheet) path() string { return pagePath(s.first, s.Number) }

// Body is the sheet's items, joined.
func (s sheet) Body() template.HTML { return joinHTML(s.Items) }

func joinHTML(items []template.HTML) template.HTML {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = string(item)
	}
	return template.HTML(strings.Join(parts, "\n"))
}

// Links returns the URL of each page of the list, by its number, relative to this one.
func (s sheet) Links() map[int]string {
	links := map[int]string{}
	for n := 1; n <= s.Count; n++ {
		links[n] = pagePath(s.first[strings.LastIndex(s.first, "/")+1:], n)
	}
	return links
}
