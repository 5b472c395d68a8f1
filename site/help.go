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
var helpOrder = []string{"scoring.md", "site.md", "cases.md", "host-api.md", "drivers.md", "protocol.md"}

type helpPage struct {
	markdown.Page
	// File is relative to the help folder.
	File string
}

// helpPages are the same for every run.
var helpPages = sync.OnceValues(func() ([]helpPage, error) {
	files, err := fs.Glob(docs.Files, "*.md")
	if err != nil {
		return nil, err
	}
	place := func(file string) uint { return uint(slices.Index(helpOrder, file)) } // -1 becomes the largest
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(place(a), place(b)) })

	pages := make([]helpPage, len(files))
	err = inParallel(len(files), func(i int) error {
		source, err := docs.Files.ReadFile(files[i])
		pages[i] = helpPage{markdown.Manual(source, func(link string) string { return helpLink(link, files) }), helpFile(files[i])}
		pages[i].Title = cmp.Or(pages[i].Title, files[i])
		return err
	})
	return pages, err
})

func (s *site) writeHelp() error {
	pages, err := helpPages()
	if err != nil {
		return err
	}
	for _, p := range pages {
		data := struct {
			helpPage
			Pages []helpPage
		}{p, pages}
		if err := s.write(page{path: "help/" + p.File, title: p.Title, section: helpIndex, template: "help.html", data: data}); err != nil {
			return err
		}
	}
	return s.write(page{path: helpIndex, title: "Help", section: helpIndex, template: "contents.html", data: pages})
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
