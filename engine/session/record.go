package session

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/report"
)

const (
	recordDiffLines = 40
	// recordedAtOnce is how many files and folders of cases play at a time.
	recordedAtOnce = 32
)

// RecordOptions say how answers are recorded.
type RecordOptions struct {
	DriverOptions
	// Overwrite allows an answer to be replaced.
	Overwrite   bool
	AllowMacros bool
}

// recordTarget is what the user asked to record.
type recordTarget struct {
	entry engine.Entry
	// test is empty unless one test of a file was named.
	test string
	// suite is nil for a folder of cases.
	suite  engine.Suite
	claims []engine.Claim
}

// playedClaim is a file or folder of cases, with what an implementation answered.
type playedClaim struct {
	engine.Claim
	engine.Recording
	err   error
	files *caseFiles
}

// recorder stores recordings, and keeps count.
type recorder struct {
	terminal  *report.Terminal
	overwrite bool

	// from names the drivers that answered.
	from []string
	// differs is true once a case has kept another answer.
	differs bool
	// kept is the number of cases whose answers were not looked at.
	kept     int
	failures []error
}

// Record fills in the answers of a case, a file or a folder from the first named implementation, and shows which others
// disagree. It reports false if a case has other answers, which it leaves as they are.
// A case that cannot be recorded is an error, but does not hold up the rest.
func (p Program) Record(ctx context.Context, name string, o RecordOptions) (bool, error) {
	target, err := p.locate(name)
	if err != nil {
		return false, err
	}
	played, err := p.transcribe(ctx, target, o)
	if err != nil {
		return false, err
	}
	if target.suite != nil && played[0].err != nil {
		return false, played[0].err
	}
	r := recorder{terminal: p.Terminal, overwrite: o.Overwrite}
	for _, one := range played {
		r.take(one)
	}
	if r.kept > 0 {
		p.Terminal.Sayf("Left alone: %s whose answers these drivers and options cannot record.",
			report.Count(r.kept, "case"))
	}
	if r.differs || len(r.failures) > 0 {
		return false, errors.Join(r.failures...)
	}

	others := Options{DriverOptions: o.DriverOptions, AllowMacros: o.AllowMacros}
	others.Cases = []string{engine.LongPath(target.entry.Shown)}
	if len(o.Names) == len(r.from) {
		others.Names = nil
	}
	if target.test != "" {
		// A quoted name is a valid pattern.
		others.Filter, _ = engine.NewFilter(regexp.QuoteMeta(target.entry.Name+"#"+target.test)+"$", nil)
	}
	return true, p.showDisagreement(ctx, others)
}

// locate finds what to record by its path, or by its name in the conventional folders.
func (p Program) locate(name string) (recordTarget, error) {
	file := name
	var test string
	if _, err := os.Stat(name); err != nil {
		file, test, _ = strings.Cut(name, "#")
	}
	places := []string{file}
	for _, folder := range p.Folders {
		places = append(places, filepath.Join(folder.Name, file))
	}
	for _, place := range places {
		entry, suite, err := p.Resolve(place)
		if err != nil || test != "" && suite == nil {
			continue
		}
		roots, _, err := p.Roots([]string{place}, false)
		if err != nil {
			return recordTarget{}, err
		}
		claims, problems := p.Claims(roots)
		if len(problems) > 0 {
			return recordTarget{}, fmt.Errorf("%s: %s", problems[0].File, problems[0].Message)
		}
		if len(claims) > 1 {
			suite = nil
		}
		if len(claims) > 0 {
			return recordTarget{entry, test, suite, claims}, nil
		}
	}
	return recordTarget{}, fmt.Errorf("there is no case %s here; give a folder, a file, or FILE#TEST", name)
}

// transcribe plays what there is to record in each language that has a named driver.
func (p Program) transcribe(ctx context.Context, target recordTarget, o RecordOptions) ([]playedClaim, error) {
	files := make([]*caseFiles, len(target.claims))
	for i, claim := range target.claims {
		files[i] = rememberFiles(claim.Entry)
	}
	set, err := p.StartDrivers(ctx, o.DriverOptions, target.suite)
	if err != nil {
		return nil, err
	}
	defer set.Close()
	runners := set.Runners()
	slices.SortFunc(runners, func(a, b *driver.Runner) int {
		return slices.Index(o.Names, a.Name) - slices.Index(o.Names, b.Name)
	})
	bySuite := map[string][]*driver.Runner{}
	for _, runner := range runners {
		bySuite[runner.Suite] = append(bySuite[runner.Suite], runner)
	}
	var played []playedClaim
	var lack error
	for i, claim := range target.claims {
		if suite := claim.Suite.Name(); len(bySuite[suite]) == 0 {
			lack = fmt.Errorf("name a driver for %s to record its cases", suite)
		} else {
			played = append(played, playedClaim{Claim: claim, files: files[i]})
		}
	}
	if len(played) == 0 {
		return nil, lack
	}
	if lack != nil {
		p.Terminal.Sayf("Some cases are left out: %v.", lack)
	}
	return played, parallel.For(len(played), recordedAtOnce, func(i int) error {
		one := &played[i]
		setup := engine.Setup{Drivers: bySuite[one.Suite.Name()], AllowMacros: o.AllowMacros}
		one.Recording, one.err = one.Suite.Transcribe(ctx, one.Entry, target.test, setup)
		return context.Cause(ctx)
	})
}

func (r *recorder) take(played playedClaim) {
	shown := played.Entry.Shown
	if played.err != nil {
		r.noteFailure(shown, played.err)
		return
	}
	for _, name := range played.From {
		if !slices.Contains(r.from, name) {
			r.from = append(r.from, name)
		}
	}
	for _, err := range played.Refused {
		r.noteFailure(shown, err)
	}
	if err := r.store(played); err != nil {
		r.noteFailure(shown, err)
	}
}

func (r *recorder) noteFailure(shown string, err error) {
	switch {
	case errors.Is(err, engine.ErrWrittenByHand):
		r.kept++
	case strings.HasPrefix(err.Error(), shown):
		r.failures = append(r.failures, err)
	default:
		r.failures = append(r.failures, fmt.Errorf("%s: %w", shown, err))
	}
}

// store writes a recording into its case, but replaces no answer unasked.
func (r *recorder) store(played playedClaim) error {
	shown := played.Entry.Shown
	from := strings.Join(played.From, " + ")
	edit := played.Edit
	switch {
	case played.Unplayed && played.Compiled == nil:
		r.terminal.Sayf("%s already has the JSON of %s.", shown, from)
	case played.Unplayed, edit == nil && len(played.Refused) > 0:
	case edit == nil:
		r.terminal.Sayf("%s already has the answers of %s.", shown, from)
	default:
		r.terminal.Edit(diff.Unified(played.Before, edit.Text, recordDiffLines))
		if played.Replaces && !r.overwrite {
			return r.keepAnswers(played, from)
		}
		if err := played.files.apply(*edit); err != nil {
			return err
		}
		r.terminal.Sayf("Recorded %s from %s. Read it against the manual: an implementation can be wrong.", edit.Path, from)
	}
	if played.Compiled == nil {
		return nil
	}
	if err := played.files.apply(*played.Compiled); err != nil {
		return err
	}
	r.terminal.Sayf("Wrote %s", played.Compiled.Path)
	return nil
}

// keepAnswers stores only those tests of a file that have no answer to replace.
func (r *recorder) keepAnswers(played playedClaim, from string) error {
	r.differs = true
	outcome := "is unchanged"
	if played.Additions != nil {
		if err := played.files.apply(*played.Additions); err != nil {
			return err
		}
		outcome = "only its other tests were filled in"
	}
	r.terminal.Sayf("%s has another answer than %s gives, and %s. Add --overwrite to replace it.",
		played.Edit.Path, from, outcome)
	return nil
}

func (p Program) showDisagreement(ctx context.Context, o Options) error {
	run, err := p.Run(ctx, o)
	if err != nil {
		return err
	}
	for _, c := range run.Cases {
		c.Unscored = "" // An open answer is where a disagreement matters most.
	}
	p.Terminal.Failures(run)
	p.Terminal.Invalid(run.Invalid)
	p.Terminal.Sayf("With that answer: %s.", report.Passed(run))
	return nil
}
