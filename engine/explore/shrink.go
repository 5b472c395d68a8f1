package explore

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

const (
	// maxSuspects bounds the lines that are tried on their own.
	maxSuspects = 12
	// shortRun is the longest run of lines that is tried at every length and place.
	shortRun = 3
)

var (
	declaration = regexp.MustCompile(`^\s*(VAR|CONST|LIST|EXTERNAL)\s`)
	knotHeader  = regexp.MustCompile(`^\s*={2,}\s*(function\s)?`)
	// targetName matches where a knot, stitch or label gets its name.
	targetName   = regexp.MustCompile(`(?m)^\s*(?:=+\s*([\pL\pN_]+)|[-*+\s]+\(\s*([\pL\pN_]+)\s*\))`)
	divertTarget = regexp.MustCompile(`->\s*[\pL\pN_.]+`)
)

// shrinker looks for a smaller story on which two pairs still differ in the same way.
type shrinker struct {
	anchor, dissenter pair
	// choices are the texts to choose. Numbers would shift as lines go.
	choices []string
	// difference is what sets the first differing lines apart, without the start and end that they share.
	difference [2]string

	lines    []string
	included []result.File
	path     path
}

// shrink reduces a divergence until no line can go, or ctx ends. It returns the story and its path.
func shrink(ctx context.Context, story []result.File, f *Finding) ([]result.File, path) {
	s := &shrinker{anchor: *f.anchor, dissenter: *f.dissenter, lines: strings.Split(string(story[0].Text), "\n"), included: story[1:], path: f.path}
	expected, actual := maskedOutput(s.anchor.play(ctx, f.path)), maskedOutput(s.dissenter.play(ctx, f.path))
	offset, lineA, lineB := firstDifference(expected, actual)
	s.difference = core(lineA, lineB)
	for i, m := range menus(expected) {
		if i < len(f.path) {
			s.choices = append(s.choices, m.options[f.path[i]-1])
		}
	}
	if included := s.included; len(included) > 0 {
		if s.included = nil; !s.try(ctx, inline(story)) {
			s.included = included
		}
	}
	s.isolate(ctx, expected, offset)
	for s.deleteLines(ctx) {
	}
	return s.files(s.lines), s.path
}

func maskedOutput(o result.Outcome) string { return transcript.MaskErrors(string(o.Output)) }

func core(a, b string) [2]string {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return [2]string{a, b}
}

func (s *shrinker) files(lines []string) []result.File {
	return append([]result.File{{Name: ink.StoryFile, Text: result.Text(strings.Join(lines, "\n") + "\n")}}, s.included...)
}

// try keeps these lines as the story if they still show the divergence.
func (s *shrinker) try(ctx context.Context, lines []string) bool {
	// Most candidates fail at the first compile or play, so the quicker pair goes first.
	first, second := &s.dissenter, &s.anchor
	if first.compiler.OneShot {
		first, second = second, first
	}
	if first.bytecode = ink.Compile(ctx, first.compiler, caseName, s.files(lines)).Bytecode; first.bytecode == nil {
		return false
	}
	choices, outcome := s.follow(ctx, *first)
	want := s.difference[0]
	if first == &s.dissenter {
		want = s.difference[1]
	}
	if outcome.Status != result.Success || !strings.Contains(maskedOutput(outcome), want) {
		return false
	}
	if second.bytecode = first.bytecode; second.compiler != first.compiler {
		if second.bytecode = ink.Compile(ctx, second.compiler, caseName, s.files(lines)).Bytecode; second.bytecode == nil {
			return false
		}
	}
	other := second.play(ctx, choices)
	expected, actual := maskedOutput(outcome), maskedOutput(other)
	if first == &s.dissenter {
		expected, actual = actual, expected
	}
	offset, lineA, lineB := firstDifference(expected, actual)
	if other.Status != result.Success || expected == actual || core(lineA, lineB) != s.difference {
		return false
	}
	s.lines, s.path = lines, choices.upTo(expected, offset)
	return true
}

// follow plays the wanted choices by their texts, skipping those that are no longer on offer.
func (s *shrinker) follow(ctx context.Context, p pair) (path, result.Outcome) {
	typed := s.path
	for {
		outcome := p.play(ctx, typed)
		var taken path
		wanted := s.choices
		for i, m := range menus(string(outcome.Output)) {
			next := slices.IndexFunc(wanted, func(text string) bool { return slices.Contains(m.options, text) })
			if next < 0 {
				break
			}
			taken, wanted = append(taken, slices.Index(m.options, wanted[next])+1), wanted[next+1:]
			if i >= len(typed) || typed[i] != taken[i] {
				// The menus after this one came from a wrong choice. The old path's end is the best guess for them.
				taken = append(taken, s.path[max(len(s.path)-len(wanted), 0):]...)
				break
			}
		}
		if outcome.Status != result.Success || slices.Equal(taken, typed) {
			return typed, outcome
		}
		typed = taken
	}
}

// inline puts a story's files together: top-level content in place of each INCLUDE, and knots at the end.
func inline(story []result.File) []string {
	var knots []string
	done := map[string]bool{}
	var expand func(f result.File) []string
	expand = func(f result.File) (top []string) {
		done[f.Name] = true
		into := &top
		for line := range strings.SplitSeq(string(f.Text), "\n") {
			name, _ := strings.CutPrefix(strings.TrimSpace(line), "INCLUDE")
			if i := slices.IndexFunc(story, func(f result.File) bool { return f.Name == strings.TrimSpace(name) }); i >= 0 && name != strings.TrimSpace(line) && !done[story[i].Name] {
				top = append(top, expand(story[i])...)
				continue
			}
			if knotHeader.MatchString(line) {
				into = &knots
			}
			*into = append(*into, line)
		}
		return top
	}
	top := expand(story[0])
	return append(top, knots...)
}

// isolate tries the lines that most likely printed the difference with only the story's
// declarations and functions around them. That saves deleting a long story's way there line by line.
func (s *shrinker) isolate(ctx context.Context, transcript string, offset int) {
	var declarations, functions []string
	inFunction := false
	for _, line := range s.lines {
		if header := knotHeader.FindStringSubmatch(line); header != nil {
			inFunction = header[1] != ""
		}
		if declaration.MatchString(line) {
			declarations = append(declarations, line)
		} else if inFunction {
			functions = append(functions, line)
		}
	}
	for _, suspect := range s.suspects(transcript, offset) {
		for _, reach := range []int{0, 2, 8} {
			window := slices.Clone(s.lines[max(suspect-reach, 0):min(suspect+reach+1, len(s.lines))])
			window = slices.DeleteFunc(window, func(line string) bool { return declaration.MatchString(line) || knotHeader.MatchString(line) })
			if s.try(ctx, s.mendDiverts(slices.Concat(declarations, window, functions))) {
				return
			}
		}
	}
}

// suspects ranks the lines with logic in them by how many words they and their neighbours share with the output around offset.
func (s *shrinker) suspects(transcript string, offset int) []int {
	const contextBytes, neighbours = 150, 3
	around := transcript[max(offset-contextBytes, 0):min(offset+contextBytes, len(transcript))]
	shared, scores := make([]int, len(s.lines)), make([]int, len(s.lines))
	for i, line := range s.lines {
		words := strings.Fields(line)
		for w := range len(words) - 1 {
			if strings.Contains(around, words[w]+" "+words[w+1]) {
				shared[i]++
			}
		}
	}
	var suspects []int
	for i, line := range s.lines {
		for n := max(i-neighbours, 0); n <= min(i+neighbours, len(s.lines)-1); n++ {
			scores[i] += shared[n] * (neighbours + 1 - max(i-n, n-i))
		}
		if strings.Contains(line, "{") {
			suspects = append(suspects, i)
		}
	}
	slices.SortStableFunc(suspects, func(a, b int) int { return scores[b] - scores[a] })
	return suspects[:min(len(suspects), maxSuspects)]
}

// deleteLines removes ever smaller runs of lines, and reports whether it removed any.
func (s *shrinker) deleteLines(ctx context.Context) (removed bool) {
	for size := len(s.lines) / 2; size > 0; size = max(size/2, min(size-1, shortRun)) {
		for end := len(s.lines); end > 0 && ctx.Err() == nil; {
			start := max(end-size, 0)
			switch {
			case s.try(ctx, s.mendDiverts(slices.Concat(s.lines[:start], s.lines[end:]))):
				removed, end = true, start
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
	gone, text := map[string]bool{}, strings.Join(lines, "\n")
	for _, match := range targetName.FindAllStringSubmatch(strings.Join(s.lines, "\n"), -1) {
		gone[match[1]+match[2]] = true
	}
	for _, match := range targetName.FindAllStringSubmatch(text, -1) {
		delete(gone, match[1]+match[2])
	}
	return strings.Split(divertTarget.ReplaceAllStringFunc(text, func(divert string) string {
		if slices.ContainsFunc(strings.Split(strings.TrimSpace(divert[2:]), "."), func(name string) bool { return gone[name] }) {
			return "-> END"
		}
		return divert
	}), "\n")
}
