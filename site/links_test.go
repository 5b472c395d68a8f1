package site

import (
	"html"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	// Text never holds a "<", so this finds exactly the tags.
	tagPattern       = regexp.MustCompile(`<[a-z][^<>]*=[^<>]*>`)
	attributePattern = regexp.MustCompile(` (id|href|src|data-index)="([^"]*)"`)
)

// checkLinks fails for a repeated id, a link that leads nowhere or is not relative or to the web,
// and anything that would load from another site.
func checkLinks(t *testing.T, files map[string]string) {
	t.Helper()
	// The command writes the two JSON files beside the site.
	targets := map[string]bool{"results.json": true, "summary.json": true}
	sources := map[string]string{}
	for name, text := range files {
		targets[name] = true
		if !strings.HasSuffix(name, ".html") {
			continue
		}
		for _, tag := range tagPattern.FindAllString(text, -1) {
			for _, attribute := range attributePattern.FindAllStringSubmatch(tag, -1) {
				key, value := attribute[1], html.UnescapeString(attribute[2])
				if key == "id" {
					if targets[name+"#"+value] {
						t.Errorf("%s has two of id %q", name, value)
					}
					targets[name+"#"+value] = true
				} else if target := resolve(t, name, value, strings.HasPrefix(tag, "<a ")); target != "" {
					sources[target] = name
				}
			}
		}
	}
	for target, source := range sources {
		if !targets[target] {
			t.Errorf("%s links to %s, which does not exist", source, target)
		}
	}
}

// resolve returns the file and anchor that a link on a page leads to, or "" if it leaves the site.
func resolve(t *testing.T, page, link string, mayLeave bool) string {
	t.Helper()
	u, err := url.Parse(link)
	switch {
	case err == nil && mayLeave && (u.Scheme == "https" || u.Scheme == "http"):
		return ""
	case err != nil || link == "" || u.Scheme != "" || strings.HasPrefix(link, "/"):
		t.Errorf("%s has the link %q", page, link)
		return ""
	case u.Path != "":
		page = path.Join(path.Dir(page), u.Path)
	}
	if u.Fragment != "" {
		return page + "#" + u.Fragment
	}
	return page
}

func TestNoLinkIsBroken(t *testing.T) {
	checkLinks(t, render(t, sampleRun()))
	checkLinks(t, render(t, largeRun(2*matrixRows+1, 1, 2, 2, 1)))
}

func TestEmptyRuns(t *testing.T) {
	noCases, noResults := sampleRun(), sampleRun()
	noCases.Cases = nil
	for _, c := range noResults.Cases {
		c.Results, c.Outcomes = nil, nil
	}
	checkLinks(t, render(t, newRun()))
	checkLinks(t, render(t, noCases))
	checkLinks(t, render(t, noResults))
}

func TestHelpLink(t *testing.T) {
	for link, want := range map[string]string{
		"cases.md": "cases.html", "./cases.md#the-transcript": "cases.html#the-transcript", "#here": "#here",
		"../README.md": "", "missing.md": "", "javascript:x()": "",
	} {
		if got := helpLink(link, []string{"cases.md"}); got != want {
			t.Errorf("helpLink(%q) = %q, want %q", link, got, want)
		}
	}
}
