// Package markdown renders descriptions and the manual. What it writes loads nothing from elsewhere,
// and links only to the web or to where its caller says.
package markdown

import (
	"bytes"
	"html"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/proofboard/proofboard/engine/diff"
)

// The parsers know no HTML. goldmark would drop it, and here <get name> and <star> are text.
var (
	manual = sync.OnceValue(func() goldmark.Markdown {
		blocks := slices.DeleteFunc(parser.DefaultBlockParsers(), func(p util.PrioritizedValue) bool {
			return p.Value == parser.NewHTMLBlockParser()
		})
		return goldmark.New(goldmark.WithParser(newParser(blocks...)), goldmark.WithExtensions(extension.Table))
	})
	// A description has paragraphs only: it may well start with Ink's "*" or RiveScript's "+".
	prose = sync.OnceValue(func() goldmark.Markdown {
		return goldmark.New(goldmark.WithParser(newParser(
			util.Prioritized(parser.NewFencedCodeBlockParser(), 1), util.Prioritized(parser.NewParagraphParser(), 2))))
	})
)

func newParser(blocks ...util.PrioritizedValue) parser.Parser {
	inlines := slices.DeleteFunc(parser.DefaultInlineParsers(), func(p util.PrioritizedValue) bool {
		return p.Value == parser.NewRawHTMLParser()
	})
	return parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...))
}

// Page is a page of the manual.
type Page struct {
	Title    string
	Sections []Section
	Body     template.HTML
}

// Section is a second-level heading.
type Section struct{ ID, Title string }

// Manual renders a page of the manual. For a link that is not to the web, resolve returns where it should
// lead, or "" to keep only its text.
func Manual(source []byte, resolve func(link string) string) Page {
	doc := parse(manual(), source, resolve)
	var page Page
	seen := map[string]int{}
	for n := doc.FirstChild(); n != nil; n = n.NextSibling() {
		h, ok := n.(*ast.Heading)
		if !ok {
			continue
		}
		title := plainText(h, source)
		id := anchor(title)
		seen[id]++
		if seen[id] > 1 {
			id += "-" + strconv.Itoa(seen[id]-1)
		}
		h.SetAttributeString("id", []byte(id))
		if h.Level == 1 && page.Title == "" {
			page.Title = title
		} else if h.Level == 2 {
			page.Sections = append(page.Sections, Section{id, title})
		}
	}
	// A table that scrolls sideways must be reachable from the keyboard.
	wrap := strings.NewReplacer("<table>", `<div class="scroll" tabindex="0"><table>`, "</table>", "</table></div>")
	page.Body = template.HTML(wrap.Replace(render(manual(), doc, source)))
	return page
}

// Description renders a case's description, as HTML and as one line of plain text.
func Description(source string) (template.HTML, string) {
	if !strings.ContainsAny(source, "`*_[<&\\\n~") {
		source = diff.Visible(source)
		return template.HTML("<p>" + html.EscapeString(source) + "</p>"), source
	}
	src := []byte(source)
	doc := parse(prose(), src, func(string) string { return "" })
	summary := strings.Join(strings.Fields(plainText(doc, src)), " ")
	// Entities can spell invisible characters, so they are looked for in the output.
	return template.HTML(diff.Visible(render(prose(), doc, src))), diff.Visible(summary)
}

// IsWebLink reports whether a link is an absolute http or https URL, the only kind that a run may supply.
func IsWebLink(link string) bool {
	u, err := url.Parse(link)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

// parse reads source, and leaves only the text of images and of links that lead nowhere safe.
func parse(md goldmark.Markdown, source []byte, resolve func(string) string) ast.Node {
	doc := md.Parser().Parse(text.NewReader(source))
	var unlink []ast.Node
	visit(doc, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Image:
			unlink = append(unlink, n)
		case *ast.AutoLink:
			if !IsWebLink(string(n.URL(source))) {
				n.AppendChild(n, ast.NewString([]byte("<"+string(n.Label(source))+">")))
				unlink = append(unlink, n)
			}
		case *ast.Link:
			if link := string(n.Destination); !IsWebLink(link) {
				n.Destination = []byte(resolve(link))
				if len(n.Destination) == 0 {
					unlink = append(unlink, n)
				}
			}
		}
	})
	for _, n := range unlink {
		for n.HasChildren() {
			n.Parent().InsertBefore(n.Parent(), n, n.FirstChild())
		}
		n.Parent().RemoveChild(n.Parent(), n)
	}
	return doc
}

func render(md goldmark.Markdown, doc ast.Node, source []byte) string {
	var out bytes.Buffer
	_ = md.Renderer().Render(&out, source, doc) // it fails only if its writer does
	return out.String()
}

func visit(n ast.Node, do func(ast.Node)) {
	do(n)
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		visit(child, do)
	}
}

func plainText(n ast.Node, source []byte) string {
	var b []byte
	visit(n, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Text:
			if value := n.Value(source); n.IsRaw() {
				b = append(b, value...)
			} else {
				b = append(b, util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(value)))...)
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				b = append(b, ' ')
			}
		case *ast.String:
			b = append(b, n.Value...)
		case *ast.AutoLink:
			b = append(b, n.Label(source)...)
		case *ast.Paragraph:
			b = append(b, ' ')
		}
	})
	return string(b)
}

// anchor makes a heading's id as GitHub does, so that one link works both there and on the site.
func anchor(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-', r == '_', unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}
