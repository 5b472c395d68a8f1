package engine

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// Filter selects cases by name and tag. The zero Filter selects all.
type Filter struct {
	pattern *regexp.Regexp
	// prefix starts every name that the pattern matches.
	prefix string
	tags   []string
}

// NewFilter returns the Filter for names that start with a match of examples, and cases that have any of tags.
func NewFilter(examples string, tags []string) (Filter, error) {
	f := Filter{tags: tags}
	if examples == "" || examples == ".*" {
		return f, nil
	}
	var err error
	if f.pattern, err = regexp.Compile(examples); err != nil {
		return f, fmt.Errorf("--examples is not a regular expression: %w", err)
	}
	f.prefix, _ = f.pattern.LiteralPrefix()
	return f, nil
}

// Matches reports whether the filter selects a name.
func (f Filter) Matches(name string) bool {
	if f.pattern == nil {
		return true
	}
	match := f.pattern.FindStringIndex(name)
	return match != nil && match[0] == 0
}

// MayMatch reports whether the filter could select a name that starts with this, so that no file is read in vain.
func (f Filter) MayMatch(start string) bool {
	return strings.HasPrefix(start, f.prefix) || strings.HasPrefix(f.prefix, start)
}

func (f Filter) matchesTags(c *result.Case) bool {
	return len(f.tags) == 0 || slices.ContainsFunc(f.tags, func(wanted string) bool {
		wanted = strings.TrimSpace(wanted)
		return slices.ContainsFunc(c.Tags, func(tag string) bool { return strings.EqualFold(tag, wanted) })
	})
}

// String gives the filter as flags. It is empty for a filter that selects all.
func (f Filter) String() string {
	var flags []string
	if f.pattern != nil {
		flags = append(flags, "--examples "+f.pattern.String())
	}
	if len(f.tags) > 0 {
		flags = append(flags, "--tags "+strings.Join(f.tags, ","))
	}
	return strings.Join(flags, " ")
}

// Examples returns the pattern that names must match, or "" if there is none.
func (f Filter) Examples() string {
	if f.pattern == nil {
		return ""
	}
	return f.pattern.String()
}
