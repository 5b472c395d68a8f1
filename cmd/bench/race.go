package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// longEnough is the time over which a machine's drift evens out, so that one round serves.
const longEnough = 2 * time.Minute

// side is one way to do the work. It returns its result in a few words.
type side struct {
	name string
	do   func() (string, error)
	// isFloor is true for a side that Proofboard should come near, and false for one that it should beat.
	isFloor bool
}

// race times the sides in turn, and prints each against the first.
func (b *bench) race(title string, sides ...side) error {
	times := make([][]time.Duration, len(sides))
	outcomes := make([]string, len(sides))
	for range b.rounds {
		for i, s := range sides {
			if len(times[i]) > 0 && times[i][0] > longEnough {
				continue
			}
			started := time.Now()
			outcome, err := s.do()
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			outcomes[i] = outcome
			times[i] = append(times[i], time.Since(started))
		}
	}
	fmt.Println(title)
	ours := median(times[0])
	for i, s := range sides {
		took, ratio := median(times[i]), ""
		if s.isFloor {
			ratio = fmt.Sprintf("Proofboard takes %.2f times as long", ours/took)
		} else if i > 0 {
			ratio = fmt.Sprintf("Proofboard is %.1f times as fast", took/ours)
		}
		fmt.Printf("  %-12s %7.2f s  %-22s %s\n", s.name, took, outcomes[i], ratio)
	}
	return nil
}

// median is in seconds.
func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
}

// proofboard runs in dir, each time into a new output folder.
func (b *bench) proofboard(dir string, args ...string) side {
	return side{name: "Proofboard", do: func() (string, error) {
		out, err := os.MkdirTemp(b.scratch, "out")
		if err != nil {
			return "", err
		}
		return passedLine(dir, filepath.Join(b.scratch, "proofboard"), append([]string{"--out", out}, args...))
	}}
}

// inkProof runs in a checkout, because it always writes to ./out.
func (b *bench) inkProof(checkout string, drivers []string) side {
	return side{name: "proof.py", do: func() (string, error) {
		return passedLine(checkout, b.python, append([]string{"proof.py"}, drivers...))
	}}
}

// passedLine returns a run's one line of output. Failing cases make its exit code useless.
func passedLine(dir, program string, args []string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if !strings.HasSuffix(string(out), " passed\n") {
		return "", fmt.Errorf("it gave no result (%w)\n%s", err, stderr.String())
	}
	return strings.TrimSpace(string(out)), nil
}
