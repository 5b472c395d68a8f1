package site

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// anchor is the id, on a case page, of the outcome that decided the driver's verdict.
func (d *driver) anchor() string { return "driver/" + d.Slug }

// resultAnchor is the id of a result on its case's page.
func (b *board) resultAnchor(k result.Key) string {
	id := "result"
	if k.Check != "" {
		id = slug(string(k.Check))
	}
	for _, driverName := range [...]string{k.Compiler, k.Saver, k.Runtime} {
		if driverName != "" {
			id += "/" + b.driverByName[driverName].Slug
		}
	}
	return id
}

// readable undoes the escapes that a query does not need.
var readable = strings.NewReplacer("%2C", ",", "%2F", "/")

// Filter returns the URL of the suite's matrix, with filters given as names and values.
func (s *suite) Filter(pairs ...string) string {
	var query []string
	for i := 0; i < len(pairs); i += 2 {
		query = append(query, pairs[i]+"="+readable.Replace(url.QueryEscape(pairs[i+1])))
	}
	return s.Matrix + "?" + strings.Join(query, "&")
}

// slugs is the value of the matrix's filter for several drivers.
func slugs(drivers []*driver) string {
	list := make([]string, len(drivers))
	for i, d := range drivers {
		list[i] = d.Slug
	}
	return strings.Join(list, ",")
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
