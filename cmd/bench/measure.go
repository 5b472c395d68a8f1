package main

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/proofboard/proofboard/cmd/internal/bundle"
	"github.com/proofboard/proofboard/engine/session"
)

var (
	matrixA = []string{
		"inkjs_v2.2.1", "inkjs_v1.9.0_runtime", "inkjs_v1.10.5_runtime", "inkjs_v1.11.0_runtime",
		"inkjs_v2.0.0_runtime", "inkjs_v2.1.0_runtime", "inkjs_v2.2.0_runtime", "inkjs_v2.2.1_runtime",
	}
	matrixB = []string{"inkjs_v2.2.1", "inkjs_v2.2.1_runtime"}
	matrixD = []string{"inklecate", "inklecate_runtime", "inkjs_v2.2.1", "inkjs_v2.2.1_runtime"}
)

func program() session.Program { return bundle.Program("bench", io.Discard, io.Discard) }

// onBundledDrivers returns Proofboard and its floor for some drivers. With no folder, the cases are the bundled ones.
func (b *bench) onBundledDrivers(drivers []string, folders ...string) (ours, floor side, err error) {
	args := drivers
	for _, folder := range folders {
		args = append([]string{"--cases", folder}, args...)
	}
	floor, err = workerFloor(folders, drivers)
	return b.proofboard(b.scratch, args...), floor, err
}

func (b *bench) measureA() error {
	ours, floor, err := b.onBundledDrivers(matrixA, b.checkout)
	if err != nil {
		return err
	}
	return b.race("A. inkjs 2.2.1 with seven runtimes, on the bundled drivers",
		ours, b.inkProof(b.checkout, matrixA), floor)
}

func (b *bench) measureB() error {
	return b.race("B. inkjs 2.2.1 with itself, on ink-proof's drivers",
		b.proofboard(b.checkout, matrixB...), b.inkProof(b.checkout, matrixB), b.oneShotFloor())
}

func (b *bench) measureC() error {
	drivers, err := b.firstDefaults()
	if err != nil {
		return err
	}
	ours, floor, err := b.onBundledDrivers(drivers)
	if err != nil {
		return err
	}
	return b.race("C. The bundled cases on the drivers of a first run", ours, floor)
}

// firstDefaults names the drivers that a run has while no optional one is installed, less any reference.
func (b *bench) firstDefaults() ([]string, error) {
	const variable = "PROOFBOARD_CACHE"
	cache := os.Getenv(variable)
	_ = os.Setenv(variable, filepath.Join(b.scratch, "no-cache"))
	defer func() { _ = os.Setenv(variable, cache) }()
	catalog, err := program().Catalog(nil)
	var names []string
	for _, d := range catalog.Defaults(context.Background(), false) {
		if d.Implementation != "inklecate" {
			names = append(names, d.Name)
		}
	}
	return names, err
}

func (b *bench) measureD() error {
	checkout, err := b.checkoutOfOurCases()
	if err != nil {
		return err
	}
	ours, floor, err := b.onBundledDrivers(matrixD, checkout)
	if err != nil {
		return err
	}
	return b.race("D. inklecate and inkjs 2.2.1, each as compiler and runtime, on the cases that proof.py can run",
		ours, b.inkProof(checkout, matrixD), floor)
}

func (b *bench) measureE() error {
	impatient := b.proofboard(b.scratch, "--timeout", "1")
	impatient.name, impatient.isFloor = "--timeout 1", true
	return b.race("E. Plain proofboard, with every driver that is installed", b.proofboard(b.scratch), impatient)
}

func (b *bench) measureF() error {
	ours, floor, err := b.onBundledDrivers([]string{"inkjs_v2.4.0_runtime"})
	if err != nil {
		return err
	}
	return b.race("F. inkjs's runtime alone, on every Ink case", ours, floor)
}
