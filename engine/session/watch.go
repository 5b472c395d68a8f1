package session

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/internal/filewatch"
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

// Watch runs the cases, then reruns what each saved file affects, until ctx ends. It hands each whole run to publish.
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
	// Only now is it known which files the cases include.
	if err := w.follow(chosen); err != nil {
		return err
	}
	changed, err := w.restart(ctx, w.needed(chosen))
	if err != nil {
		// The run goes on, so that the site shows the driver as unavailable and not its old passes.
		w.program.Terminal.Sayf("proofboard: %v", err)
	}
	loaded := map[string]*result.Case{}
	for _, c := range w.found.Cases {
		loaded[c.Record().Name] = c.Record()
	}
	sameCases := reflect.DeepEqual(loaded, w.loaded) && slices.Equal(w.found.Invalid, w.invalid)
	if w.results != nil && len(changed) == 0 && sameCases {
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
	if err := publish(run); err != nil {
		return err
	}
	w.program.Terminal.Sayf("Watching for changes until Ctrl-C.")
	return nil
}

func (w *watcher) follow(chosen []*driver.Driver) error {
	paths := slices.Concat([]string{localDrivers}, w.options.Dirs, w.options.Cases)
	for _, d := range chosen {
		paths = append(paths, d.Paths()...)
	}
	if len(w.options.Cases) == 0 {
		for _, folder := range w.program.Folders {
			paths = append(paths, folder.Name)
		}
	}
	for _, c := range w.found.Cases {
		paths = append(paths, engine.OutsideFiles(c)...)
	}
	return w.files.Follow(paths)
}

// restart gives fresh workers to the drivers whose files changed. It names them, and those that came or went.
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
