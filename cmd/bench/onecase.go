package main

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/session"
)

// sampleSize is how many cases are timed on each driver. They are evenly spread over those that it passes alone.
const sampleSize = 15

func (b *bench) measureD() error {
	run, _, err := rehearse(session.Options{})
	if err != nil {
		return err
	}
	fmt.Println("D. One case on one driver, beside that driver with no input (start-up) and with the case's request (floor)")
	for _, d := range run.Drivers {
		if d.Unavailable != "" {
			continue
		}
		times, err := b.timeOneCase(d.Name)
		if err != nil {
			return fmt.Errorf("%s: %w", d.Name, err)
		}
		ours, startUp, floor := 1000*times.median(0), 1000*times.median(1), 1000*times.median(2)
		fmt.Printf("  %-26s %4.0f ms  %.2f times the start-up (%.0f ms)  %.2f times the floor (%.0f ms)\n", d.Name, ours, ours/startUp, startUp, ours/floor, floor)
	}
	return nil
}

func (b *bench) timeOneCase(name string) (timings, error) {
	run, _, err := rehearse(session.Options{}, name)
	if err != nil {
		return nil, err
	}
	passed := slices.DeleteFunc(run.Cases, func(c *result.Case) bool { return c.OutcomeOf(c.Results[0]).Status != result.Success })
	var races [][]side
	for group := range slices.Chunk(passed, len(passed)/sampleSize+1) {
		pattern := regexp.QuoteMeta(group[0].Name) + "$"
		filter, err := engine.NewFilter(pattern, nil)
		if err != nil {
			return nil, err
		}
		_, replays, err := rehearse(session.Options{Filter: filter}, name)
		if err != nil {
			return nil, err
		}
		alone := func(requests [][]byte) side {
			return side{"the driver alone", func() (string, error) {
				_, err := replays[0].pipe(requests)
				return "", err
			}}
		}
		races = append(races, []side{b.proofboard(b.scratch, name, "--examples", pattern), alone(nil), alone(replays[0].requests)})
	}
	// Otherwise the rehearsals' garbage would be collected on a core that is being timed.
	debug.FreeOSMemory()
	times := timings{}
	for _, sides := range races {
		if _, err := times.add(b.rounds, sides...); err != nil {
			return nil, err
		}
	}
	return times, nil
}
