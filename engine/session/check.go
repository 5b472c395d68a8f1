package session

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/result"
)

// Check tests the drivers themselves, not the languages, and reports whether all are sound.
func (p Program) Check(ctx context.Context, o DriverOptions) (bool, error) {
	chosen, _, err := p.choose(ctx, o)
	if err != nil {
		return false, err
	}
	// With one job, each request goes to the worker that served the one before.
	o.Jobs = 1
	o.Progress = p.Terminal
	supervisor, err := driver.NewSupervisor(o.Settings)
	if err != nil {
		return false, err
	}
	defer supervisor.Close()
	sound := true
	for _, d := range chosen {
		runner, err := supervisor.Start(ctx, d)
		if _, toolchain := errors.AsType[*driver.MissingError](err); toolchain && len(o.Names) == 0 && !d.Local {
			p.Terminal.Sayf("%s is unavailable: %v", d.Name, err)
			continue
		}
		p.Terminal.Sayf("%s", d.Name)
		probes := []engine.Probe{{Name: "starts", Try: func() error { return err }}}
		if suite, _ := p.suite(d.Suite); err == nil {
			probes = append(probes, p.suiteProbes(ctx, o, supervisor, suite, runner)...)
		}
		for _, probe := range probes {
			err := probe.Try()
			if ctx.Err() != nil {
				return false, context.Cause(ctx)
			}
			p.Terminal.Checked(probe.Name, err)
			sound = sound && err == nil
			if err != nil && probe.Name == engine.ProbeSimple {
				break // The others would all fail the same way, perhaps each after a timeout.
			}
		}
	}
	return sound, nil
}

// suiteProbes returns the probes for a driver that has started. A runtime with a private format needs its compiler.
func (p Program) suiteProbes(
	ctx context.Context, o DriverOptions, supervisor *driver.Supervisor, suite engine.Suite, r *driver.Runner,
) []engine.Probe {
	pairs, ok := suite.(engine.PairProber)
	if !ok || r.Role != result.Runtime || r.Format == "" {
		return withWorkerProbes(ctx, r, suite.Probes(ctx, r))
	}
	var compiler *driver.Runner
	found, err := p.compilerFor(r.Driver, o.Dirs)
	if err == nil {
		compiler, err = supervisor.Start(ctx, found)
	}
	if err != nil {
		return []engine.Probe{{Name: "has a compiler that starts", Try: func() error { return err }}}
	}
	return withWorkerProbes(ctx, r, pairs.PairProbes(ctx, compiler, r))
}

// compilerFor finds the compiler of a runtime's own release, or else any that writes its format.
func (p Program) compilerFor(runtime result.Driver, dirs []string) (*driver.Driver, error) {
	catalog, err := p.Catalog(dirs)
	if err != nil {
		return nil, err
	}
	own, err := catalog.Named([]string{strings.TrimSuffix(runtime.Name, "_runtime")})
	if err == nil && own[0].PairsWith(runtime) {
		return own[0], nil
	}
	for _, d := range catalog {
		if d.Role == result.Compiler && d.Format == runtime.Format {
			return d, nil
		}
	}
	return nil, fmt.Errorf("no compiler has the format %q, so there is nothing for it to play", runtime.Format)
}

func withWorkerProbes(ctx context.Context, r *driver.Runner, probes []engine.Probe) []engine.Probe {
	if r.OneShot || len(probes) == 0 {
		return probes
	}
	return append(probes,
		engine.Probe{Name: "serves one request after another", Try: func() error {
			// The first of these makes sure of a live worker, whatever came before.
			_, _ = probes[0].Try(), r.Retried()
			_ = probes[0].Try()
			if err := r.Retried(); err != nil {
				return fmt.Errorf("its second request needed a fresh worker: %w", err)
			}
			return nil
		}},
		engine.Probe{Name: "states its version", Try: func() error {
			if r.Version == "" {
				return errors.New("neither the hello nor the manifest has a version")
			}
			return nil
		}},
		engine.Probe{Name: "exits when its input ends", Try: func() error {
			ends, err := r.EndsWithInput(ctx)
			if err == nil && !ends {
				return errors.New("it was still running after its stdin was closed")
			}
			return err
		}})
}
