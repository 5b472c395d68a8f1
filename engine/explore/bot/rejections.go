package bot

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/result"
)

var (
	lineInMessage = regexp.MustCompile(`(?i)\bline (\d+)`)
	// whereInMessage is the end of a message that says where, and quotes the line.
	whereInMessage = regexp.MustCompile(`(?s)\(?\b(near|at stream)\b.*|\d+`)
)

// lostSource reports whether a turn needs a file that an interpreter rejected. Some stop reading a file at its first
// error, so such a turn says nothing new about them.
func (x *exploration) lostSource(p *player, turn *step) bool {
	for file := range p.complaints {
		isInFile := func(line *rivesource.Command) bool { return line.File == file }
		if x.model.Defines(file) || turn.expected.Matched == nil || slices.ContainsFunc(turn.expected.Lines, isInFile) {
			return true
		}
	}
	return false
}

// rejections returns a finding for each kind of error in a file, and for each interpreter that dies in loading.
func (x *exploration) rejections() []*explore.Found {
	var found []*explore.Found
	byPlace := map[result.Location]*explore.Found{}
	for _, p := range x.players {
		if p.loadFault != "" {
			found = append(found, x.loadCrash(p))
		}
		byGist := map[string]*explore.Found{}
		for _, file := range slices.Sorted(maps.Keys(p.complaints)) {
			for _, message := range p.complaints[file] {
				place := result.Location{File: x.model.Files[file].Name, Line: lineOfError(x.model.Files[file], message)}
				gist := place.File + whereInMessage.ReplaceAllString(message, "")
				if byGist[gist] != nil {
					alsoAt(byGist[gist], place)
					continue
				}
				if byPlace[place] == nil {
					byPlace[place] = x.rejection(file, place)
					found = append(found, byPlace[place])
				}
				f := byPlace[place]
				byGist[gist] = f
				f.Involved = withKeys(f.Involved, p)
				f.Summary += fmt.Sprintf(" %s: “%s”", p.Name, driver.Headline(message))
			}
		}
	}
	return found
}

// lineOfError returns the line that a message is about, or 0. The line that it quotes counts for more than its number,
// because Perl's library does not count blank lines.
func lineOfError(file result.File, message string) int {
	number := 0
	if found := lineInMessage.FindStringSubmatch(message); found != nil {
		number, _ = strconv.Atoi(found[1]) // One that is too large shows no line.
	}
	_, quote, _ := strings.Cut(message, "near")
	quote = strings.TrimPrefix(diff.Squash(quote), ":")
	lines := strings.Split(string(file.Text), "\n")
	for n := max(number, 1); quote != "" && n <= len(lines); n++ {
		line, _, _ := strings.Cut(lines[n-1], " //")
		rest, isQuoted := strings.CutPrefix(quote, diff.Squash(line))
		isContinued := n < len(lines) && strings.HasPrefix(diff.Squash(lines[n]), "^")
		if isQuoted && rest != quote && (rest == "" || rest[0] == ')' || isContinued) {
			return n
		}
	}
	return number
}

func (x *exploration) rejection(file int, place result.Location) *explore.Found {
	f := &explore.Found{Cause: rejectedSource + " in " + path.Base(place.File), Finding: result.Finding{
		Kind: rejectedSource, Place: place, Summary: "Mend this first: it can hide other differences in this file.",
	}}
	lines := diff.Lines(string(x.model.Files[file].Text))
	if place.Line < 1 || place.Line > len(lines) {
		return f
	}
	line := strings.Join(strings.Fields(lines[place.Line-1]), " ")
	f.Cause += ": " + line
	if !x.UTF8 && strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII && r != '\ufeff' }) {
		f.Summary = "If the bot runs in UTF-8 mode, pass --utf8."
	}
	return f
}

func (x *exploration) loadCrash(p *player) *explore.Found {
	f := x.findingAt(explore.Crash, nil, nil)
	if len(x.model.Files) == 1 {
		f.Place.File = x.model.Files[0].Name
	}
	f.Cause = explore.Crash + " in loading"
	f.Summary = p.Name + " cannot load the bot: " + p.loadFault
	f.Involved = withKeys(nil, p)
	f.Sides = []result.Side{{Keys: f.Involved, Fault: p.loadFault, Blamed: true}}
	return f
}
