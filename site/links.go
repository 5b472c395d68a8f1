package site

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// up leads to the site's root from a page in one of its folders.
const up = "../"

// anchor is the id, on a case page, of the outcome that decided the driver's verdict.
func (d *driver) anchor() string { return "driver/" + d.slug }

// resultAnchor is the id of a result on its case's page.
func (b *board) resultAnchor(k result.Key) string {
	id := "result"
	if k.Check != "" {
		id = slug(string(k.Check))
	}
	for _, driverName := range [...]string{k.Compiler, k.Saver, k.Runtime} {
		if driverName != "" {
			id += "/" + b.driverByName[driverName].slug
		}
	}
	return id
}

// filter returns the URL of the suite's matrix from a page in a folder, with filters given as names and values.
// It is escaped for an attribute.
func (s *suite) filter(pairs ...string) string {
	var query []string
	for i := 0; i < len(pairs); i += 2 {
		query = append(query, pairs[i]+"="+url.QueryEscape(pairs[i+1]))
	}
	return up + s.Matrix + "?" + strings.Join(query, "&amp;")
}

func (c *testCase) writeLink(b *markup.Builder, root, anchor string) {
	b.Raw(`<a class=case href="`, root, c.path)
	if anchor != "" {
		b.Raw("#", anchor)
	}
	b.Raw(`">`).Text(c.title).Raw("</a>")
}

func (d *driver) writeLink(b *markup.Builder, root string) {
	b.Raw(`<a href="`, root, d.Path, `">`).Text(d.Label).Raw("</a>")
}

// writeHeader adds the driver's heading for a row or a column of a table on a page in a folder.
func (d *driver) writeHeader(b *markup.Builder, scope string) {
	b.Raw("<th scope=", scope, `><a href="`, up, d.Path, `">`).Text(d.Title).Raw(" <small>").Text(d.Release).Raw("</small></a>")
}

func (m mark) write(b *markup.Builder) {
	b.Raw(`<span class="mark `, string(m.Verdict), `">`, m.Word, "</span>")
}

// writeKnown adds what the baseline says of a failure.
func writeKnown(b *markup.Builder, known *result.Known) {
	if known == nil {
		return
	}
	b.Raw("<p class=known><b>Known failure</b> ").Text(line(known.Reason))
	if link := webLink(known.Issue); link != "" {
		b.Raw(` <a href="`).Attr(link).Raw(`">`).Text(linkText(link)).Raw("</a>")
	} else {
		b.Raw(" ").Text(line(known.Issue))
	}
	b.Raw("</p>")
}

// linkText shortens a URL to its host and the end of its path.
func linkText(link string) string {
	_, rest, _ := strings.Cut(link, "://")
	parts := strings.Split(strings.TrimSuffix(rest, "/"), "/")
	if len(parts) > 5 {
		parts = []string{parts[0], "…", parts[len(parts)-1]}
	}
	return name(strings.Join(parts, "/"))
}

func location(file string, lineNumber int) string {
	if lineNumber > 0 {
		return line(file) + ":" + strconv.Itoa(lineNumber)
	}
	return line(file)
}
