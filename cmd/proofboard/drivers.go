package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/session"
)

func listDrivers(ctx context.Context, p session.Program, o session.DriverOptions) error {
	catalog, err := p.Catalog(o.Dirs)
	if err != nil {
		return err
	}
	defaults := catalog.Defaults(ctx, false)
	table := tabwriter.NewWriter(p.Stdout, 0, 0, 2, ' ', 0)
	for i, state := range parallel.Each(catalog, func(d *driver.Driver) string { return d.State(ctx) }) {
		d, use := catalog[i], "optional"
		if slices.Contains(defaults, d) {
			use = "default"
		}
		_, _ = fmt.Fprintf(table, "%s\t%s %s\t%s\t%s\n", diff.Visible(d.Name), d.Suite, d.Role, use, diff.Visible(state))
	}
	return table.Flush()
}

func declareInstall(flags *pflag.FlagSet) action {
	var o session.DriverOptions
	allFlag(flags, &o)
	driverFlags(flags, &o)
	return func(ctx context.Context, p session.Program, names []string) (int, error) {
		o.Names = names
		set, err := p.StartDrivers(ctx, o, nil)
		if err != nil {
			return 0, err
		}
		defer set.Close()
		for _, r := range set.Runners() {
			p.Terminal.Sayf("%s is ready.", r.Name)
		}
		if set.Broken() {
			return 0, errors.New("some drivers could not be installed")
		}
		return 0, nil
	}
}

func declareCheck(flags *pflag.FlagSet) action {
	var o session.DriverOptions
	allFlag(flags, &o)
	driverFlags(flags, &o)
	return func(ctx context.Context, p session.Program, names []string) (int, error) {
		o.Names = names
		sound, err := p.Check(ctx, o)
		return exitCodeFor(sound), err
	}
}
