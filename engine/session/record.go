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
	"github.com/proofboard/proofboard/engine/report"
)

const (
	// recordings is how often a case is played before its answer is believed not to be random.
	recordings      = 3
	recordDiffLines = 40
)

// Record fills in a case's answers from the first named implementation, and shows which others disagree.
// target is a path or a case's name. It reports false if the case has other answers, which it leaves as they are.
func (p Program) Record(ctx context.Context, target string, o DriverOptions, overwrite bool) (bool, error) {
	entry, suite, test, err := p.locate(target)
	if err != nil {
		return false, err
	}
	files := rememberFiles(entry)
	recording, err := p.transcribe(ctx, entry, suite, test, o)
	if err != nil {
		return false, err
	}
	if stored, err := p.store(recording, files, overwrite); !stored {
		return false, err
	}
	others := Options{DriverOptions: o, Cases: []string{engine.LongPath(entry.Shown)}}
	if len(o.Names) == len(recording.From) {
		others.Names = nil
	}
	if test != "" {
		// A quoted name is a valid pattern.
		others.Filter, _ = engine.NewFilter(regexp.QuoteMeta(entry.Name+"#"+test)+"$", nil)
	}
	return true, p.showDisagreement(ctx, others)
}

// store writes a recording into the case, unless that would replace an answer unasked.
func (p Program) store(recording engine.Recording, files *caseFiles, overwrite bool) (bool, error) {
	from := strings.Join(recording.From, " + ")
	switch edit := recording.Edit; {
	case recording.Unplayed && recording.Compiled == nil:
		p.Terminal.Sayf("The case already has the JSON of %s.", from)
	case recording.Unplayed:
	case edit == nil:
		p.Terminal.Sayf("The case already has the answers of %s.", from)
	default:
		p.Terminal.Edit(diff.Unified(recording.Before, edit.Text, recordDiffLines))
		if recording.Replaces && !overwrite {
			p.Terminal.Sayf("%s has another answer than %s gives, and is unchanged. Add --overwrite to replace it.",
				edit.Path, from)
			return false, nil
		}
		if err := files.apply(*edit); err != nil {
			return false, err
		}
		p.Terminal.Sayf("Recorded %s from %s. Read it against the manual: an implementation can be wrong.", edit.Path, from)
	}
	if compiled := recording.Compiled; compiled != nil {
		if err := files.apply(*compiled); err != nil {
			return false, err
		}
		p.Terminal.Sayf("Wrote %s", compiled.Path)
	}
	return true, nil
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

// locate finds a case by its path, or by its name in the conventional folders.
func (p Program) locate(target string) (entry engine.Entry, suite engine.Suite, test string, err error) {
	file := target
	if _, err := os.Stat(target); err != nil {
		file, test, _ = strings.Cut(target, "#")
	}
	places := []string{file}
	for _, folder := range p.Folders {
		places = append(places, filepath.Join(folder.Name, file))
	}
	for _, place := range places {
		if entry, suite, err = p.Resolve(place); suite != nil {
			return entry, suite, test, err
		}
	}
	return entry, nil, "", fmt.Errorf("there is no case %s here; give its folder, or FILE#TEST", target)
}

func (p Program) transcribe(ctx context.Context, entry engine.Entry, suite engine.Suite, test string, o DriverOptions) (engine.Recording, error) {
	set, err := p.StartDrivers(ctx, o, suite)
	if err != nil {
		return engine.Recording{}, err
	}
	defer set.Close()
	runners := set.Runners()
	slices.SortFunc(runners, func(a, b *driver.Runner) int { return slices.Index(o.Names, a.Name) - slices.Index(o.Names, b.Name) })
	first, err := suite.Transcribe(ctx, entry, test, runners)
	for n := 1; n < recordings && err == nil && first.Edit != nil; n++ {
		var again engine.Recording
		if again, err = suite.Transcribe(ctx, entry, test, runners); err == nil && (again.Edit == nil || *again.Edit != *first.Edit) {
			err = errors.New("the answer varies from one play to the next, so nothing is recorded; test a property that always holds, or list the allowed replies")
		}
	}
	return first, err
}
