package explore

import (
	"context"
	"errors"
	"fmt"
	slashpath "path"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/outdir"
	"github.com/proofboard/proofboard/engine/publish"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/session"
	"github.com/proofboard/proofboard/engine/textfile"
)

const (
	// maxFindings bounds the findings that are shown, since each is replayed and holds a copy of the story.
	maxFindings = 50
	maxShrunk   = 5
	diffLines   = 8
)

// Options describe an exploration.
type Options struct {
	session.DriverOptions
	Limits
	Shrink bool
}

// Run explores the story in a file, reports the findings, writes them as a site and as cases, and returns how many there are.
func Run(ctx context.Context, p session.Program, file string, o Options, outputs *publish.Publisher) (int, error) {
	started := time.Now()
	entry, err := engine.OnDisk(file)
	var story []result.File
	if err == nil {
		story, entry, err = ink.ReadStory(entry)
	}
	if err != nil {
		return 0, textfile.InFile(entry.Shown, err)
	}
	set, err := p.StartDrivers(ctx, o.DriverOptions, ink.Suite{})
	if err != nil {
		return 0, err
	}
	defer set.Close()
	x, err := Explore(ctx, set.Runners(), story, o.Limits)
	if err != nil {
		// Compilers know every story as story.ink.
		return 0, errors.New(strings.ReplaceAll(err.Error(), "'"+ink.StoryFile+"'", "'"+entry.Shown+"'"))
	}
	folder := slashpath.Join(engine.ShortPath(outputs.Dir), outdir.FindingsFolder)
	shown := x.Findings[:min(len(x.Findings), maxFindings)]
	cases, files := x.cases(ctx, shown, folder, o)
	records, err := engine.Plan{Setup: engine.Setup{Drivers: set.Runners()}, Supervisor: set.Supervisor}.Run(ctx, cases)
	if err != nil {
		return 0, err
	}
	x.report(p.Terminal, shown, records)
	run, err := p.Describe(set, started)
	if err != nil {
		return 0, err
	}
	slices.SortFunc(records, func(a, b *result.Case) int { return strings.Compare(a.Name, b.Name) })
	run.Cases, run.Scope.Sources, run.Scope.Exploration = records, []string{folder}, x.String()
	return len(x.Findings), outputs.Write(ctx, publish.Review{Run: run, Files: files})
}

// cases returns a case for each finding, then one for each divergence that was shrunk, and the files of them all.
func (x *Exploration) cases(ctx context.Context, findings []*Finding, folder string, o Options) (cases []engine.Case, files []result.File) {
	var records, shrunk []result.Case
	counts := map[Kind]int{}
	limited, cancel := within(ctx, o.Time)
	defer cancel()
	for _, f := range findings {
		counts[f.Kind]++
		name := fmt.Sprintf("%s-%d", strings.ReplaceAll(string(f.Kind), " ", "-"), counts[f.Kind])
		records = append(records, f.asCase(ctx, name, f.story, f.path))
		if o.Shrink && f.Kind == Divergence && len(shrunk) < maxShrunk {
			story, choices := shrink(limited, f.story, f)
			shrunk = append(shrunk, f.asCase(ctx, name+"-shrunk", story, choices))
		}
	}
	for _, record := range append(records, shrunk...) {
		record.Path = slashpath.Join(folder, record.Name, ink.StoryFile)
		cases = append(cases, ink.NewCase(record))
		for _, f := range ink.CaseFiles(selfContained(record)) {
			files = append(files, result.File{Name: slashpath.Join(outdir.FindingsFolder, record.Name, f.Name), Text: f.Text})
		}
	}
	return cases, files
}

// selfContained moves the files that a story includes from outside its folder into it, so that none lands outside the output folder.
func selfContained(record result.Case) result.Case {
	record.Files = slices.Clone(record.Files)
	for i, moved := range record.Files {
		if name := slashpath.Clean(moved.Name); strings.HasPrefix(name, "../") {
			record.Files[i].Name = strings.ReplaceAll(name, "../", "up/")
			for j, f := range record.Files {
				record.Files[j].Text = result.Text(strings.ReplaceAll(string(f.Text), " "+moved.Name, " "+record.Files[i].Name))
			}
		}
	}
	return record
}

// asCase returns the ordinary case that shows a finding in a story.
func (f *Finding) asCase(ctx context.Context, name string, story []result.File, choices path) result.Case {
	record := result.Case{
		Name: name, Files: story, Input: result.Text(choices.input()), Tags: []string{string(f.Kind)},
		Description: fmt.Sprintf("%s, after %s", report.Code(f.Summary), choices),
	}
	if f.anchor == nil {
		record.Unscored = "No implementation plays this path through, so there is no transcript yet."
		return record
	}
	anchor := *f.anchor
	if anchor.bytecode = ink.Compile(ctx, anchor.compiler, name, story).Bytecode; anchor.bytecode != nil {
		record.Expected = anchor.play(ctx, choices).Output
	}
	switch {
	case f.Kind == DeadEnd || f.Kind == RuntimeError:
		// The story should run without the error, so the diff shows it.
		record.Expected = result.Text(problemLine.ReplaceAllString(string(record.Expected), ""))
		return record
	case f.Kind == Divergence && !anchor.isReference():
		record.Unscored = "Needs a decision: the reference did not run, and this transcript is only what " + anchor.String() + " printed."
	}
	if problemLine.MatchString(string(record.Expected)) {
		record.Expect = result.ExpectRuntimeError
	}
	return record
}

func (x *Exploration) report(terminal *report.Terminal, findings []*Finding, records []*result.Case) {
	for i, c := range records {
		if i < len(findings) {
			f := findings[i]
			terminal.Sayf("\n%s: %.400s\n  on %s; the shortest has %s", c.Name, f.Summary, report.Count(f.Paths, "path"), f.Path())
		} else {
			terminal.Sayf("\n%s: %s, in %s", c.Name, report.Count(strings.Count(string(c.Files[0].Text), "\n"), "line"), slashpath.Dir(c.Path))
		}
		if r := slices.IndexFunc(c.Results, func(r result.Result) bool { return c.OutcomeOf(r).Status == result.Fail }); r >= 0 {
			terminal.Diff(report.Explain(c, c.Results[r], diffLines))
		}
	}
	if hidden := len(x.Findings) - len(findings); hidden > 0 {
		terminal.Sayf("… and %d more; mend these, and explore again", hidden)
	}
	terminal.Sayf("\n%s", x.Coverage)
	for _, name := range x.LeftOut {
		terminal.Sayf("Left out %s, which does not read these compilers' bytecode.", name)
	}
}

func (c Coverage) String() string {
	text := fmt.Sprintf("Played %s on %s of compiler and runtime, and stopped because %s. They took %d of the %d choices that were on offer, and printed %d of the story's %d pieces of text.",
		report.Count(c.Paths, "path"), report.Count(c.Pairs, "pair"), c.Stopped, c.ChoicesTaken, c.ChoicesOffered, c.TextSeen, c.TextTotal)
	if c.Draws > 0 {
		text += fmt.Sprintf(" They share %s of the story's randomness, which may have other outcomes.", report.Count(c.Draws, "draw"))
	}
	if c.CutShort > 0 {
		text += fmt.Sprintf(" The limit of --depth cut %s short.", report.Count(c.CutShort, "path"))
	}
	return text
}
