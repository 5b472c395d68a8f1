package explore

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// Kind is a kind of finding.
type Kind string

// The kinds of finding.
const (
	Divergence   Kind = "divergence"
	RuntimeError Kind = "runtime error"
	DeadEnd      Kind = "dead end"
	Crash        Kind = "crash"
	EndlessLoop  Kind = "endless loop"
)

// Finding is one cause of trouble, with the shortest path to it that was found.
type Finding struct {
	Kind    Kind
	Summary string
	// Paths counts the paths that showed it.
	Paths int

	// cause is equal for findings of a kind that belong together.
	cause string
	story []result.File
	path  path
	// anchor is the pair whose transcript stands as the expected one, and dissenter one that differs from it.
	anchor, dissenter *pair
}

// Path words the choices that lead to the finding.
func (f *Finding) Path() string { return f.path.String() }

func (x *explorer) note(found *Finding) {
	found.Paths, found.story = 1, x.story
	i := slices.IndexFunc(x.Findings, func(f *Finding) bool { return f.Kind == found.Kind && f.cause == found.cause })
	if i < 0 {
		x.Findings = append(x.Findings, found)
		return
	}
	if x.Findings[i].Paths++; len(found.path) < len(x.Findings[i].path) {
		found.Paths = x.Findings[i].Paths
		x.Findings[i] = found
	}
}

// examine notes the findings of one path, and returns the transcript that stands for it.
func (x *explorer) examine(played playthrough) string {
	// Pairs that did the same form a camp. The wording of errors is no difference.
	type camp struct {
		result.Outcome
		masked  string
		members []*pair
	}
	var camps []*camp
	for i, o := range played.outcomes {
		masked := transcript.MaskErrors(string(o.Output))
		same := slices.IndexFunc(camps, func(c *camp) bool {
			return c.Status == o.Status && (o.Status == result.Success && c.masked == masked || o.Status != result.Success && c.Message == o.Message)
		})
		if same < 0 {
			same, camps = len(camps), append(camps, &camp{Outcome: o, masked: masked})
		}
		camps[same].members = append(camps[same].members, &x.pairs[i])
	}
	camps = slices.DeleteFunc(camps, func(c *camp) bool { return c.Status == result.Incompatible })
	// The reference stands for the path, or else the largest camp that played it through.
	anchor := &camp{members: []*pair{nil}}
	for _, c := range camps {
		if c.Status == result.Success && (anchor.Status == "" || !anchor.members[0].isReference() && len(c.members) > len(anchor.members)) {
			anchor = c
		}
	}
	for _, c := range camps {
		found := &Finding{path: played.path, anchor: anchor.members[0], dissenter: c.members[0]}
		switch {
		case c == anchor:
			x.noteErrors(played.path, string(c.Output), found.anchor)
			continue
		case c.Status == result.Success:
			offset, expected, actual := firstDifference(anchor.masked, c.masked)
			found.Kind, found.path = Divergence, played.path.upTo(anchor.masked, offset)
			found.Summary = fmt.Sprintf("%s: %q, where %s: %q", names(c.members), actual, found.anchor, expected)
			found.cause = withoutNumbers(expected + "\n" + actual)
			found.cause += names(c.members)
		case anchor.Status == "" && (c.Status == result.Timeout || strings.HasPrefix(c.Message, "stopped after")):
			found.Kind, found.Summary = EndlessLoop, "no implementation gets to the next choice or the end: "+c.Message
			if n := len(played.path); n > 0 && n <= len(played.menus) {
				found.cause = played.menus[n-1].options[played.path[n-1]-1]
			}
		default:
			found.Kind, found.Summary = Crash, names(c.members)+": "+c.Message
			found.cause = names(c.members) + withoutNumbers(c.Message)
		}
		x.note(found)
	}
	return string(anchor.Output)
}

var problemLine = regexp.MustCompile(`RUNTIME (?:ERROR|WARNING): (.*)\n`)

// noteErrors notes the errors that the story itself runs into.
func (x *explorer) noteErrors(choices path, transcript string, anchor *pair) {
	seen := map[string]bool{}
	for _, match := range problemLine.FindAllStringSubmatchIndex(transcript, -1) {
		message := transcript[match[2]:match[3]]
		found := &Finding{Kind: RuntimeError, Summary: message, cause: message, path: choices.upTo(transcript, match[0]), anchor: anchor}
		if strings.Contains(message, "ran out of content") || strings.Contains(message, "unexpectedly reached end of content") {
			// The message does not say where, so the last line does.
			before := strings.TrimSpace(strings.TrimSuffix(transcript[:match[0]], prompt))
			found.cause = strings.TrimPrefix(before[strings.LastIndex(before, "\n")+1:], prompt)
			found.Kind, found.Summary = DeadEnd, fmt.Sprintf("the story ran out of content after %q", found.cause)
		}
		if strings.Contains(message, "EXTERNAL") || strings.Contains(message, "external") {
			found.Summary += " (to explore past an EXTERNAL, add an ink function of the same name)"
		}
		if !seen[found.cause] {
			seen[found.cause] = true
			x.note(found)
		}
	}
}

func names(pairs []*pair) string {
	const shown = 3
	var list []string
	for _, p := range pairs[:min(len(pairs), shown)] {
		list = append(list, p.String())
	}
	if len(pairs) > shown {
		list = append(list, fmt.Sprintf("%d more", len(pairs)-shown))
	}
	return strings.Join(list, ", ")
}

func withoutNumbers(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return '0' <= r && r <= '9' }), "0")
}
