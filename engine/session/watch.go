package session

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/internal/filewatch"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
)

// watcher is a session that remembers its last results, and what they were made from.
type watcher struct {
	*session
	files   *filewatch.Watcher
	results map[string]*result.Case
	// loaded has each case as it was read, and fingerprints each driver.
	loaded       map[string]*result.Case
	fingerprints map[string]string
	invalid      []result.Problem
}

// Watch runs the cases, then reruns what each saved file affects, until ctx ends. It hands each complete run to publish.
func (p Program) Watch(ctx context.Context, o Options, outDir string, publish func(*result.Run) error) error {
	s, err := p.open(ctx, o)
	if err != nil {
		return err
	}
	defer s.drivers.Close()
	files, err := filewatch.New(outDir)
	if err != nil {
		return err
	}
	defer files.Close()
	w := &watcher{session: s, files: files}
	w.program.Cache = engine.Cache{}
	for {
		// A fault in what was just saved is shown, and the next save may mend it.
		if err := w.round(ctx, publish); err != nil && ctx.Err() == nil {
			w.loaded = nil // The next round reports, even if it only undoes the fault.
			p.Terminal.Sayf("proofboard: %v", err)
		}
		changed, ok := files.Wait(ctx)
		if !ok {
			return nil
		}
		for _, path := range changed {
			w.program.Cache.Forget(path)
		}
		w.started = time.Now()
	}
}

func (w *watcher) round(ctx context.Context, publish func(*result.Run) error) error {
	chosen, _, err := w.program.choose(ctx, w.options.DriverOptions)
	if err != nil {
		return err
	}
	// Watching starts before reading, so that no save falls between the two.
	if err := w.follow(chosen); err != nil {
		return err
	}
	if err := w.find(chosen); err != nil {
		return err
	}
	changed, err := w.restart(ctx, w.needed(chosen))
	if err != nil {
		w.program.Terminal.Sayf("proofboard: %v", err) // The run goes on, so that the site shows the driver as unavailable and not its old passes.
	}
	loaded := map[string]*result.Case{}
	for _, c := range w.found.Cases {
		loaded[c.Record().Name] = c.Record()
	}
	if w.results != nil && len(changed) == 0 && reflect.DeepEqual(loaded, w.loaded) && slices.Equal(w.found.Invalid, w.invalid) {
		return nil
	}
	cases, _ := w.runnable() // With nothing left to run, the site says so.
	records, err := w.rerun(ctx, cases, changed)
	if err != nil {
		return err
	}
	w.loaded, w.invalid = loaded, w.found.Invalid
	run, err := w.describe(records)
	if err != nil {
		return err
	}
	if err = publish(run); err == nil {
		w.program.Terminal.Sayf("Watching for changes until Ctrl-C.")
	}
	return err
}

func (w *watcher) follow(chosen []*driver.Driver) error {
	paths := append([]string{localDrivers}, w.options.Dirs...)
	for _, d := range chosen {
		paths = append(paths, d.Paths()...)
	}
	if paths = append(paths, w.options.Cases...); len(w.options.Cases) == 0 {
		for _, folder := range w.program.Folders {
			paths = append(paths, folder.Name)
		}
	}
	for _, c := range w.found.Cases {
		paths = append(paths, engine.OutsideFiles(c)...)
	}
	return w.files.Follow(paths)
}

// restart gives fresh workers to the drivers whose files changed, and returns their names, with those that came or went.
func (w *watcher) restart(ctx context.Context, drivers []*driver.Driver) (changed []string, err error) {
	fingerprints := map[string]string{}
	for _, d := range drivers {
		fingerprints[d.Name], _ = d.Fingerprint() // Starting the driver reports what cannot be read.
		if _, known := w.fingerprints[d.Name]; !known {
			changed = append(changed, d.Name)
		}
	}
	for name, before := range w.fingerprints {
		if now, stays := fingerprints[name]; !stays || now != before {
			changed = append(changed, name)
			w.drivers.stop(name)
		}
	}
	w.fingerprints = fingerprints
	return changed, w.drivers.Start(ctx, drivers)
}

// rerun returns all cases with current results, running only those that an edit or a changed driver affects.
func (w *watcher) rerun(ctx context.Context, cases []engine.Case, changed []string) ([]*result.Case, error) {
	full, partial := w.plan(), w.plan()
	if len(w.options.Checks) == 0 {
		partial.Drivers = partners(full.Drivers, changed)
	}
	var edited, failing, passing []engine.Case
	for _, c := range cases {
		switch old := w.results[c.Record().Name]; {
		case old == nil || old.Hash != c.Record().Hash || old.BytesHash != c.Record().BytesHash:
			edited = append(edited, c)
		case len(changed) == 0 || c.Lacks(partial.SetupFor(c).Drivers) != "":
		case hasFailure(old):
			failing = append(failing, c)
		default:
			passing = append(passing, c)
		}
	}
	if w.results != nil {
		w.program.Terminal.Sayf("\nRerunning %s.", report.Count(len(edited)+len(failing)+len(passing), "case"))
	}
	fresh := map[string]*result.Case{}
	for i, batch := range [][]engine.Case{failing, edited, passing} {
		records, err := w.runCases(ctx, []engine.Plan{partial, full, partial}[i], batch)
		if err != nil {
			return nil, err
		}
		for _, record := range records {
			fresh[record.Name] = record
		}
		if i == 0 && len(batch) > 0 {
			w.program.Terminal.Sayf("Of %s that failed, %d now pass.", report.Count(len(batch), "case"), len(slices.DeleteFunc(records, hasFailure)))
		}
	}
	records, results := make([]*result.Case, len(cases)), map[string]*result.Case{}
	for i, c := range cases {
		name := c.Record().Name
		if records[i] = w.results[name]; records[i] == nil || fresh[name] != nil || len(changed) > 0 || c.Record() != w.loaded[name] {
			records[i] = carryOver(cmp.Or(fresh[name], new(*c.Record())), w.results[name], changed)
		}
		results[name] = records[i]
	}
	w.results = results
	return records, nil
}

// partners returns the changed drivers, and those that they are paired with: the other roles of their suites.
func partners(drivers []*driver.Runner, changed []string) []*driver.Runner {
	return slices.DeleteFunc(slices.Clone(drivers), func(d *driver.Runner) bool {
		if d.Reference && d.Role == result.Compiler {
			return false // Without it, the cases would fall back on their recorded JSON.
		}
		return !slices.ContainsFunc(drivers, func(other *driver.Runner) bool {
			return slices.Contains(changed, other.Name) && (other == d || other.Suite == d.Suite && other.Role != d.Role)
		})
	})
}

// carryOver adds to a case those of its old results that still hold.
func carryOver(now, old *result.Case, changed []string) *result.Case {
	if old == nil || old.Hash != now.Hash || old.BytesHash != now.BytesHash {
		return now
	}
	for _, r := range old.Results {
		if _, rerun := now.Search(r.Key); !rerun && !slices.ContainsFunc(r.Drivers(), func(name string) bool { return slices.Contains(changed, name) }) {
			_ = now.Adopt(old, r) // Only a result that is there already can be refused.
		}
	}
	return now
}

func hasFailure(c *result.Case) bool {
	return slices.ContainsFunc(c.Results, func(r result.Result) bool { return c.OutcomeOf(r).Status.Failed() })
}
