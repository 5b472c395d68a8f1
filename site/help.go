package site

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/proofboard/proofboard/docs"
	"github.com/proofboard/proofboard/site/internal/markdown"
)

const helpIndex = "help/index.html"

// helpOrder puts first what a reader of the site most often wants. Other pages follow by name.
var helpOrder = []string{
	"start.md", "scoring.md", "site.md", "cases.md", "host-api.md", "rivescript.md", "drivers.md", "protocol.md",
}

type helpPage struct {
	markdown.Page
	// File is relative to the help folder.
	File string
}

// manual is the same for every run, so it is read once.
var manual = sync.OnceValues(readManual)

func readManual() ([]helpPage, error) {
	files, err := fs.Glob(docs.Files, "*.md")
	if err != nil {
		return nil, err
	}
	place := func(file string) uint { return uint(slices.Index(helpOrder, file)) } // -1 becomes the largest
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(place(a), place(b)) })

	resolve := func(link string) string { return helpLink(link, files) }
	pages := make([]helpPage, len(files))
	for i, file := range files {
		source, err := docs.Files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		pages[i] = helpPage{markdown.Manual(source, resolve), helpFile(file)}
		pages[i].Title = cmp.Or(pages[i].Title, file)
	}
	return pages, nil
}

func (s *site) writeHelp() error {
	pages, err := manual()
	if err != nil {
		return err
	}
	for _, p := range pages {
		data := struct {
			helpPage
			Pages []helpPage
		}{p, pages}
		if err := s.write(page{path: "help/" + p.File, section: helpIndex, template: "help", data: data}); err != nil {
			return err
		}
	}
	return s.write(page{path: helpIndex, section: helpIndex, template: "contents", data: pages})
}

func helpFile(file string) string { return slug(strings.TrimSuffix(file, ".md")) + ".html" }

// helpLink returns where a link in the manual leads on the site, or "" for a file that is not published.
func helpLink(link string, files []string) string {
	file, anchor, hasAnchor := strings.Cut(strings.TrimPrefix(link, "./"), "#")
	switch {
	case file == "":
		return link
	case !slices.Contains(files, file):
		return ""
	case hasAnchor:
		return helpFile(file) + "#" + anchor
	}
	return helpFile(file)
}
