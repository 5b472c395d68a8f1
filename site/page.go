package site

import (
	"bytes"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"github.com/proofboard/proofboard/site/internal/markup"
	"github.com/proofboard/proofboard/templates"
)

// page is one HTML file: a template's output, within the frame that all pages share.
type page struct {
	path string
	// section is the path of the link in the navigation that leads here, if one does.
	section string
	// template names templates/NAME.html, which also defines "NAME title". Both are given data.
	template string
	data     any
}

var templateFuncs = template.FuncMap{
	"brief": name, "line": line, "text": markup.Text, "spaced": markup.Spaced,
	"capital": capital, "count": count, "number": number, "when": when,
	"location": location, "webLink": webLink, "linkText": linkText,
	"head": newTableHead, "slugs": slugs,
}

var pageTemplates = sync.OnceValue(func() *template.Template {
	empty := template.New("").Funcs(templateFuncs)
	return template.Must(empty.ParseFS(templates.Files, "*.html", "*.svg", "parts/*.html"))
})

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// execute returns the output of one template.
func execute(templateName string, data any) (template.HTML, error) {
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	out.Reset()
	if err := pageTemplates().ExecuteTemplate(out, templateName, data); err != nil {
		return "", fmt.Errorf("rendering the site: %w", err)
	}
	return template.HTML(out.String()), nil
}

func (s *site) write(p page) error {
	whole, err := s.compose(p)
	if err != nil {
		return err
	}
	return s.put(p.path, []byte(whole))
}

// frame is what frame.html shows.
type frame struct{ Title, Top, Body, Bottom template.HTML }

// place is all that the top and the bottom of a page depend on.
type place struct {
	*board
	// Root leads from the page to the site's root.
	Root, Section string
}

func (s *site) compose(p page) (template.HTML, error) {
	at := place{s.board, strings.Repeat("../", strings.Count(p.path, "/")), p.section}
	var f frame
	var err error
	if f.Top, err = s.Once("top", at); err != nil {
		return "", err
	}
	if f.Bottom, err = s.Once("bottom", at); err != nil {
		return "", err
	}
	if f.Title, err = execute(p.template+" title", p.data); err != nil {
		return "", err
	}
	if f.Body, err = execute(p.template+".html", p.data); err != nil {
		return "", err
	}
	return execute("frame.html", f)
}

// Once is execute for what most pages have in common: it runs a template once for each distinct value.
// Pointers within data are compared by address, so they must be the board's own.
func (b *board) Once(templateName string, data any) (template.HTML, error) {
	key := fmt.Sprintf("%s %#v", templateName, data)
	if out, ok := b.rendered.Load(key); ok {
		return out.(template.HTML), nil
	}
	out, err := execute(templateName, data)
	if err == nil {
		b.rendered.Store(key, out)
	}
	return out, err
}
