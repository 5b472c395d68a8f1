package result

import (
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Exploration is what proofboard explore learnt about one story or bot. A run that has one has no cases.
type Exploration struct {
	// Subject is the file or folder that was explored, and Title its name for people.
	Subject string `json:"subject"`
	Title   string `json:"title"`
	Suite   string `json:"suite"`
	// Unit is what Played counts, such as "path". SectionUnit is what a Section is, such as "knot".
	Unit        string `json:"unit"`
	SectionUnit string `json:"sectionUnit"`
	Played      int    `json:"played"`
	// Stopped says why the walk ended, such as "the time ran out".
	Stopped string `json:"stopped"`
	// Replayed is true if only one given route was played, so that the coverage means nothing.
	Replayed bool `json:"replayed,omitempty"`
	// Untrusted says why the exploration proves too little, and what to do about it.
	Untrusted string `json:"untrusted,omitempty"`
	// Notes are whole sentences on how it was played, and on what was left out.
	Notes    []string  `json:"notes,omitempty"`
	Rows     []Row     `json:"rows"`
	Findings []Finding `json:"findings"`
	Sources  []Source  `json:"sources"`
	Tables   []Table   `json:"tables,omitempty"`
}

// Row is how one runtime or interpreter did. Each path that it played counts under at most one heading, its worst.
type Row struct {
	Key
	// Skipped says why it played nothing.
	Skipped string `json:"skipped,omitempty"`
	Played  int    `json:"played"`
	// Uncompared counts the conversations, beyond Played, that need a macro which was not run on it and another.
	Uncompared int `json:"uncompared,omitempty"`
	// Alone is true if there was no other to compare it with.
	Alone      bool `json:"alone,omitempty"`
	Whitespace int  `json:"whitespace,omitempty"`
	// Tied counts the paths on which it disagreed with another, and nothing says which is right.
	Tied    int `json:"tied,omitempty"`
	Differs int `json:"differs,omitempty"`
	Crashes int `json:"crashes,omitempty"`
}

// Finding is one cause of trouble, with the shortest route to it that was found.
type Finding struct {
	// Name, such as "dead-end-1", holds for this exploration only.
	Name string `json:"name"`
	// ID is what a baseline knows it by. It survives moved and reworded lines.
	ID      string   `json:"id"`
	Kind    string   `json:"kind"`
	Summary string   `json:"summary"`
	Place   Location `json:"place"`
	// Also are the other places where the same cause showed.
	Also []Location `json:"also,omitempty"`
	// Count is the number of paths that showed it.
	Count int         `json:"count"`
	Route []RouteStep `json:"route,omitempty"`
	// Involved are the runtimes that it is about. There are none for a fault of the story or bot itself.
	Involved []Key `json:"involved,omitempty"`
	// Doubtful is true if only one port met what looks like the story's own fault, so that it may be the port's.
	Doubtful bool `json:"doubtful,omitempty"`
	// Sides are what was printed at the route's end. Each after the first is shown as a diff from the first.
	Sides []Side `json:"sides,omitempty"`
	// Command replays it on the source as it then is.
	Command string `json:"command,omitempty"`
	// Shrunk is the least source that still shows it, if that was looked for.
	Shrunk Text `json:"shrunk,omitempty"`
	// Cases are the paths of the cases that were written for it, within the output folder.
	Cases []string `json:"cases,omitempty"`
	// Known is set if the baseline lists it.
	Known *Known `json:"known,omitempty"`
}

// Location is a line in the user's own files.
type Location struct {
	// File is the Name of a Source. Line is 0 if it is not known.
	File    string `json:"file"`
	Line    int    `json:"line,omitempty"`
	Section string `json:"section,omitempty"`
	// Listing is true if Line is only a line of the Source's listing, and means nothing in the file itself.
	Listing bool `json:"listing,omitempty"`
}

// FileLine returns the line in the file itself, or 0.
func (p Location) FileLine() int {
	if p.Listing {
		return 0
	}
	return p.Line
}

// String returns the place as editors take it, such as "story.ink:12".
func (p Location) String() string {
	if p.FileLine() == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// RouteStep is one thing that the player did: a choice, in its words, or a message. It may have only notes.
type RouteStep struct {
	Text string `json:"text,omitempty"`
	// Notes say what else it took, such as "hasKey() returns true".
	Notes []string `json:"notes,omitempty"`
}

// Side is a group of runtimes that did the same.
type Side struct {
	Keys   []Key `json:"keys"`
	Output Text  `json:"output,omitempty"`
	// Fault says how they crashed or hung, if they did.
	Fault string `json:"fault,omitempty"`
	// Blamed is true if the reference or a majority did otherwise. In a tie, no side is blamed.
	Blamed bool `json:"blamed,omitempty"`
}

// Source is one of the user's files, with the lines that were reached.
type Source struct {
	// Name is its path with slashes, relative to the working folder if it is below it.
	Name string `json:"name"`
	Text Text   `json:"text"`
	// Listing is true if Text was made from compiled JSON, for want of the source.
	Listing bool `json:"listing,omitempty"`
	// Reached and Missed are line numbers, in order. Other lines, such as comments, do not count.
	Reached  []int     `json:"reached,omitempty"`
	Missed   []int     `json:"missed,omitempty"`
	Sections []Section `json:"sections,omitempty"`
}

// Section is a named part of a source: a knot, stitch, function or topic.
type Section struct {
	Name    string `json:"name"`
	Line    int    `json:"line"`
	Reached bool   `json:"reached,omitempty"`
}

// Table is a list that only one language has, such as the stubbed externals.
type Table struct {
	Title   string     `json:"title"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
}

// Coverage returns how many lines were reached, of those that count.
func (x *Exploration) Coverage() (reached, total int) {
	for _, s := range x.Sources {
		reached += len(s.Reached)
		total += len(s.Reached) + len(s.Missed)
	}
	return reached, total
}

// SourceOf returns the index of a place's source, or -1.
func (x *Exploration) SourceOf(p Location) int {
	return slices.IndexFunc(x.Sources, func(s Source) bool { return s.Name == p.File })
}

// Unreached returns the places of the sections that no path entered.
func (x *Exploration) Unreached() []Location {
	var places []Location
	for _, source := range x.Sources {
		for _, s := range source.Sections {
			if !s.Reached {
				places = append(places, Location{File: source.Name, Line: s.Line, Section: s.Name, Listing: source.Listing})
			}
		}
	}
	return places
}

// ListKeys names runtimes in a sentence, such as "a, b and c".
func ListKeys(keys []Key) string { return listKeys(keys, len(keys)) }

// ListFewKeys is ListKeys for where room is short, such as "a, b and 3 more".
func ListFewKeys(keys []Key) string { return listKeys(keys, 2) }

func listKeys(keys []Key, shown int) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.String()
	}
	if len(names) > shown+1 {
		names = append(names[:shown], strconv.Itoa(len(keys)-shown)+" more")
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Unknown returns the findings that no baseline lists.
func (x *Exploration) Unknown() []Finding {
	return slices.DeleteFunc(slices.Clone(x.Findings), func(f Finding) bool { return f.Known != nil })
}

// Lines yields, in order, each line that counts and whether it was reached.
func (s Source) Lines() iter.Seq2[int, bool] {
	return func(yield func(int, bool) bool) {
		for _, line := range slices.Sorted(slices.Values(slices.Concat(s.Reached, s.Missed))) {
			if _, reached := slices.BinarySearch(s.Reached, line); !yield(line, reached) {
				return
			}
		}
	}
}

// Redact passes all that may quote a driver, here and in the findings' files, through a function that removes this
// machine's secrets. That function leaves a value which public reports as part of the sources.
func (x *Exploration) Redact(files []File, redact func(text string, public func(string) bool) string) {
	inSources := func(value string) bool {
		return slices.ContainsFunc(x.Sources, func(s Source) bool { return strings.Contains(string(s.Text), value) })
	}
	clean := func(text string) string { return redact(text, inSources) }
	x.Untrusted = clean(x.Untrusted)
	for i, note := range x.Notes {
		x.Notes[i] = clean(note)
	}
	for i, row := range x.Rows {
		x.Rows[i].Skipped = clean(row.Skipped)
	}
	for i := range x.Findings {
		f := &x.Findings[i]
		f.Summary = clean(f.Summary)
		for j, step := range f.Route {
			f.Route[j].Text = clean(step.Text)
		}
		for j, side := range f.Sides {
			f.Sides[j].Fault = clean(side.Fault)
			f.Sides[j].Output = Text(clean(string(side.Output)))
		}
	}
	for i, file := range files {
		// The other files are copies of the sources, and must still play.
		name := path.Base(file.Name)
		if name == "metadata.json" || name == "transcript.txt" || path.Ext(name) == ".yml" {
			files[i].Text = Text(clean(string(file.Text)))
		}
	}
}
