package inksource

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// shortRun is the longest run of lines that is tried at every length and place.
const shortRun = 3

var (
	declaration = regexp.MustCompile(`^\s*(VAR|CONST|LIST|EXTERNAL)\s`)
	include     = regexp.MustCompile(`^\s*INCLUDE\s*(\S.*?)\s*$`)
	// targetName matches where a knot, stitch or label gets its name.
	targetName   = regexp.MustCompile(`(?m)^\s*(?:=+\s*(` + name + `)|[-*+\s]+\(\s*(` + name + `)\s*\))`)
	divertTarget = regexp.MustCompile(`->\s*[\pL\pN\pM_.]+`)
)

type shrinker struct {
	// main is the name of the file that is shrunk, and lines what is left of it.
	main     string
	lines    []string
	included []result.File
	keeps    func([]result.File) bool
}

// Shrink offers keeps ever smaller versions of a story, each from the last that it accepted, until no line can go
// or ctx ends. suspect is the text of the line that most likely matters, or "".
func Shrink(ctx context.Context, story []result.File, suspect string, keeps func([]result.File) bool) {
	s := &shrinker{main: story[0].Name, keeps: keeps}
	if len(story) == 1 || !s.try(inline(story)) {
		s.lines = linesOf(story[0])
		s.included = story[1:]
	}
	if at := slices.Index(s.lines, suspect); at >= 0 && suspect != "" {
		s.isolate(at)
	}
	for s.deleteLines(ctx) {
	}
}

func linesOf(f result.File) []string {
	return strings.Split(strings.TrimSuffix(string(f.Text), "\n"), "\n")
}

func (s *shrinker) try(lines []string) bool {
	main := result.File{Name: s.main, Text: result.Text(strings.Join(lines, "\n") + "\n")}
	kept := s.keeps(append([]result.File{main}, s.included...))
	if kept {
		s.lines = lines
	}
	return kept
}

// inline puts a story's files together: top-level content in place of each INCLUDE, and knots at the end.
func inline(story []result.File) []string {
	var knots []string
	waiting := map[string]result.File{}
	for _, f := range story[1:] {
		waiting[f.Name] = f
	}
	var expand func(f result.File) []string
	expand = func(f result.File) (top []string) {
		delete(waiting, f.Name)
		into := &top
		for _, line := range linesOf(f) {
			if match := include.FindStringSubmatch(withoutComments(line)); match != nil && waiting[match[1]].Name != "" {
				top = append(top, expand(waiting[match[1]])...)
				continue
			}
			if knotHeader.MatchString(strings.TrimSpace(line)) {
				into = &knots
			}
			*into = append(*into, line)
		}
		return top
	}
	top := expand(story[0])
	return append(top, knots...)
}

// isolate tries a line with only the story's declarations and functions around it.
// That saves deleting a long story's way there line by line.
func (s *shrinker) isolate(at int) {
	var declarations, functions []string
	inFunction := false
	for _, line := range s.lines {
		if header := knotHeader.FindStringSubmatch(strings.TrimSpace(line)); header != nil {
			inFunction = header[1] != ""
		}
		if declaration.MatchString(line) {
			declarations = append(declarations, line)
		} else if inFunction {
			functions = append(functions, line)
		}
	}
	for _, reach := range []int{0, 2, 8} {
		window := slices.Clone(s.lines[max(at-reach, 0):min(at+reach+1, len(s.lines))])
		window = slices.DeleteFunc(window, func(line string) bool {
			return declaration.MatchString(line) || knotHeader.MatchString(strings.TrimSpace(line))
		})
		if s.try(s.mendDiverts(slices.Concat(declarations, window, functions))) {
			return
		}
	}
}

// deleteLines removes ever smaller runs of lines, and reports whether it removed any.
func (s *shrinker) deleteLines(ctx context.Context) (removed bool) {
	for size := len(s.lines) / 2; size > 0; size = max(size/2, min(size-1, shortRun)) {
		for end := len(s.lines); end > 0 && ctx.Err() == nil; {
			start := max(end-size, 0)
			switch {
			case s.try(s.mendDiverts(slices.Concat(s.lines[:start], s.lines[end:]))):
				removed = true
				end = start
			case size <= shortRun:
				end-- // A short run, such as a block, can start at any line.
			default:
				end = start
			}
		}
	}
	return removed
}

// mendDiverts ends the story where it would divert to a name that these lines no longer have.
func (s *shrinker) mendDiverts(lines []string) []string {
	gone := map[string]bool{}
	text := strings.Join(lines, "\n")
	for _, match := range targetName.FindAllStringSubmatch(strings.Join(s.lines, "\n"), -1) {
		gone[match[1]+match[2]] = true
	}
	for _, match := range targetName.FindAllStringSubmatch(text, -1) {
		delete(gone, match[1]+match[2])
	}
	return strings.Split(divertTarget.ReplaceAllStringFunc(text, func(divert string) string {
		names := strings.Split(strings.TrimSpace(divert[len("->"):]), ".")
		if slices.ContainsFunc(names, func(name string) bool { return gone[name] }) {
			return "-> END"
		}
		return divert
	}), "\n")
}
