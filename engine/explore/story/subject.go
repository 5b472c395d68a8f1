package story

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/explore/internal/inksource"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// caseName goes into the paths that one-shot drivers get.
const caseName = "story"

// subject is the user's story.
type subject struct {
	ink.Story
	// paths has the path of each of its files.
	paths []string
	// compiled is true if the one file is JSON.
	compiled bool
}

func readSubject(name string) (*subject, error) {
	entry, err := engine.OnDisk(name)
	s := &subject{compiled: strings.EqualFold(filepath.Ext(name), ".json")}
	if err == nil {
		s.Story, entry, err = ink.ReadSources(entry)
	}
	if err != nil {
		return nil, textfile.InFile(cmp.Or(entry.Shown, name), err)
	}
	s.paths = []string{engine.ShortPath(name)}
	for _, included := range s.Text[1:] {
		s.paths = append(s.paths, engine.ShortPath(filepath.Join(filepath.Dir(name), included.Name)))
	}
	return s, nil
}

var titleTag = regexp.MustCompile(`(?im)^[ \t]*#[ \t]*title:[ \t]*(\S.*)$`)

func (s *subject) title() string {
	if tag := titleTag.FindStringSubmatch(string(s.Text[0].Text)); tag != nil {
		return strings.TrimSpace(tag[1])
	}
	return path.Base(s.paths[0])
}

// build is the story as one compiler made it, or as it came.
type build struct {
	// compiler is nil for a story that came as JSON.
	compiler *driver.Runner
	compiled *ink.Bytecode
	// story is nil if the compiler has a format of its own.
	story *bytecode.Story
	// leads is true for the reference compiler's build, or the only one.
	leads bool
}

func newBuild(compiler *driver.Runner, compiled *ink.Bytecode, game bytecode.Game) (b *build, err error) {
	b = &build{compiler: compiler, compiled: compiled}
	if b.format() == "" {
		b.story, err = bytecode.Prepare(compiled.Text, game)
	}
	return b, err
}

func (b *build) name() string {
	if b.compiler == nil {
		return ""
	}
	return b.compiler.Name
}

func (b *build) format() string {
	if b.compiler == nil {
		return ""
	}
	return b.compiler.Format
}

func (b *build) rewritten() bool { return b.story != nil && b.story.Rewritten() }

// under returns what a runtime is given for plain play of a route.
func (b *build) under(r route) *ink.Bytecode {
	if !b.rewritten() {
		return b.compiled
	}
	return b.compiled.Edited(b.story.Plain(r.conditions()))
}

// compilers returns the compilers that the user named, or else the best one. The best comes first.
func (x *exploration) compilers() []*driver.Runner {
	compilers := engine.WithRole(x.Drivers, result.Compiler)
	// Of two ports, the one whose runtime offers more of the host API is taken for the more complete.
	completeness := map[string]int{}
	for _, d := range x.Drivers {
		completeness[d.Implementation] = max(completeness[d.Implementation], len(d.Capabilities))
	}
	slices.SortStableFunc(compilers, func(a, b *driver.Runner) int {
		return cmp.Or(prefer(a.Format == "", b.Format == ""), prefer(a.Reference, b.Reference),
			completeness[b.Implementation]-completeness[a.Implementation], result.CompareVersions(b.Version, a.Version))
	})
	if x.Named {
		return compilers
	}
	return compilers[:min(len(compilers), 1)]
}

// prefer sorts true before false.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// compile fills in x.builds. The first is Ink JSON.
func (x *exploration) compile(ctx context.Context) error {
	if x.subject.compiled {
		b, err := newBuild(nil, ink.NewBytecode(string(x.subject.Text[0].Text)), x.game())
		if errors.Is(err, bytecode.ErrNotInk) {
			return textfile.InFile(x.record.Subject, err)
		}
		b.leads = true
		x.builds = []*build{b}
		return err
	}
	compilers := x.compilers()
	if len(compilers) == 0 || compilers[0].Format != "" {
		return errors.New("exploring a story's source needs a compiler that writes Ink JSON; name one, such as inkjs")
	}
	made := parallel.Each(compilers, func(d *driver.Runner) ink.Build {
		return ink.Compile(ctx, d, caseName, x.subject.Saved)
	})
	var refusals []error
	for i, compiler := range compilers {
		if made[i].Bytecode == nil {
			refusals = append(refusals, x.noteRefusal(compiler, made[i].Failure))
			continue
		}
		b, err := newBuild(compiler, made[i].Bytecode, x.game())
		if errors.Is(err, bytecode.ErrNotInk) {
			refusals = append(refusals, x.noteRefusal(compiler, result.Outcome{Message: "its output is not Ink JSON"}))
			continue
		}
		if err != nil {
			return err
		}
		b.leads = compiler.Reference || len(compilers) == 1
		x.builds = append(x.builds, b)
	}
	if len(x.builds) == 0 || x.builds[0].story == nil {
		return errors.Join(refusals...)
	}
	return nil
}

var errorPlace = regexp.MustCompile(`'([^']+)' line (\d+): `)

// noteRefusal makes a finding of a compiler's failure, and returns that as an error.
func (x *exploration) noteRefusal(compiler *driver.Runner, failure result.Outcome) error {
	place := result.Location{File: x.record.Subject}
	message := failure.Message
	if at := errorPlace.FindStringSubmatch(message); at != nil {
		// Compilers know every story as story.ink.
		if i := slices.IndexFunc(x.subject.Text, func(f result.File) bool { return f.Name == at[1] }); i >= 0 {
			place.File = x.subject.paths[i]
			_, _ = fmt.Sscan(at[2], &place.Line) // It is digits.
			_, message, _ = strings.Cut(message, at[0])
		}
	}
	key := result.Key{Compiler: compiler.Name}
	x.refusals = append(x.refusals, &explore.Found{Cause: "compiler refuses the story", Finding: result.Finding{
		Kind: explore.Crash, Place: place, Involved: []result.Key{key},
		Summary: compiler.Name + " cannot compile the story, though another compiler can: " + message,
	}})
	return fmt.Errorf("%s cannot compile the story: %s: %s", compiler.Name, place, message)
}

// probed returns the story that the guide searches. If its lines cannot be marked, it is listed as JSON would be.
func (x *exploration) probed(ctx context.Context) (*bytecode.Probed, error) {
	first := x.builds[0]
	if first.compiler == nil {
		return bytecode.Probe(first.compiled.Text, x.game(), inksource.Marked{})
	}
	files := slices.Clone(x.subject.Text)
	texts := make([]string, len(files))
	for i, f := range files {
		texts[i] = string(f.Text)
	}
	marked := inksource.MarkLines(texts)
	for i := range files {
		files[i].Text = result.Text(marked.Texts[i])
	}
	made := ink.Compile(ctx, first.compiler, caseName, files)
	if made.Bytecode == nil {
		x.notef("Line numbers are missing, because %s cannot compile the story with its lines marked.", first.name())
		return bytecode.Probe(first.compiled.Text, x.game(), inksource.Marked{})
	}
	return bytecode.Probe(made.Bytecode.Text, x.game(), marked)
}
