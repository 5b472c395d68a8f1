// Bench times Proofboard beside ink-proof and beside the floor, and prints the ratios.
// docs/speed.md gives the method.
//
//	go run ./cmd/bench [-rounds N] [-only ABC] INK_PROOF_CHECKOUT
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/cmd/internal/bundle"
)

var (
	matrixA = []string{
		"inkjs_v2.2.1", "inkjs_v1.9.0_runtime", "inkjs_v1.10.5_runtime", "inkjs_v1.11.0_runtime",
		"inkjs_v2.0.0_runtime", "inkjs_v2.1.0_runtime", "inkjs_v2.2.0_runtime", "inkjs_v2.2.1_runtime",
	}
	matrixB = []string{"inkjs_v2.2.1", "inkjs_v2.2.1_runtime"}
)

type bench struct {
	checkout string
	// scratch is the working folder of runs on the bundled drivers, and holds the binary.
	scratch string
	python  string
	rounds  int
}

func main() {
	if bundle.ServedAsWorker() {
		return
	}
	b := bench{}
	flag.IntVar(&b.rounds, "rounds", 3, "how often each side is timed, in turn; the median counts")
	only := flag.String("only", "ABC", "the measurements to make")
	flag.Parse()
	if err := b.run(flag.Args(), *only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(args []string, only string) (err error) {
	if len(args) != 1 || b.rounds < 1 {
		return errors.New("give the path of an ink-proof checkout whose deps/ are installed")
	}
	if b.checkout, err = filepath.Abs(args[0]); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "proofboard-bench-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if out, err := exec.Command("go", "build", "-o", b.scratch, "github.com/proofboard/proofboard/cmd/proofboard").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	// Both sides get the real interpreter, not a version manager's wrapper.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err := errors.Join(err, os.Chdir(b.scratch)); err != nil {
		return err
	}
	b.python = strings.TrimSpace(string(python))
	fmt.Printf("%s/%s, %d cores, median of %d rounds\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.rounds)
	for i, measure := range []func() error{b.measureA, b.measureB, b.measureC} {
		if strings.Contains(only, "ABC"[i:i+1]) {
			if err := measure(); err != nil {
				return err
			}
		}
	}
	return nil
}

// side is one way to do the work. It returns its result in a few words.
type side struct {
	name string
	do   func() (string, error)
}

// timings holds the times of each side, by its place.
type timings map[int][]time.Duration

// add times the sides in turn, and returns their results.
func (t timings) add(rounds int, sides ...side) (outcomes []string, err error) {
	outcomes = make([]string, len(sides))
	for range rounds {
		for i, s := range sides {
			started := time.Now()
			if outcomes[i], err = s.do(); err != nil {
				return nil, fmt.Errorf("%s: %w", s.name, err)
			}
			t[i] = append(t[i], time.Since(started))
		}
	}
	return outcomes, nil
}

// median is in seconds.
func (t timings) median(side int) float64 {
	return slices.Sorted(slices.Values(t[side]))[len(t[side])/2].Seconds()
}

// race times the sides, and prints each against the first.
func (b *bench) race(title string, sides ...side) error {
	times := timings{}
	outcomes, err := times.add(b.rounds, sides...)
	if err != nil {
		return err
	}
	median := times.median
	fmt.Println(title)
	for i, s := range sides {
		ratio := ""
		if s.name == "floor" {
			ratio = fmt.Sprintf("Proofboard takes %.2f times the floor", median(0)/median(i))
		} else if i > 0 {
			ratio = fmt.Sprintf("Proofboard is %.1f times as fast", median(i)/median(0))
		}
		fmt.Printf("  %-10s %7.2f s  %-22s %s\n", s.name, median(i), outcomes[i], ratio)
	}
	return nil
}

// proofboard runs in dir, each time into a new output folder.
func (b *bench) proofboard(dir string, args ...string) side {
	return side{"Proofboard", func() (string, error) {
		out, err := os.MkdirTemp(b.scratch, "out")
		if err != nil {
			return "", err
		}
		return passedLine(dir, filepath.Join(b.scratch, "proofboard"), append([]string{"--out", out}, args...))
	}}
}

// inkProof runs in the checkout, because it always writes to ./out.
func (b *bench) inkProof(drivers []string) side {
	return side{"proof.py", func() (string, error) {
		return passedLine(b.checkout, b.python, append([]string{"proof.py"}, drivers...))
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

func (b *bench) measureA() error {
	floor, err := workerFloor([]string{b.checkout}, matrixA)
	if err != nil {
		return err
	}
	return b.race("A. inkjs 2.2.1 with seven runtimes, on the bundled drivers",
		b.proofboard(b.scratch, append([]string{"--cases", b.checkout}, matrixA...)...), b.inkProof(matrixA), floor)
}

func (b *bench) measureB() error {
	return b.race("B. inkjs 2.2.1 with itself, on ink-proof's drivers", b.proofboard(b.checkout, matrixB...), b.inkProof(matrixB), b.oneShotFloor())
}

func (b *bench) measureC() error {
	floor, err := workerFloor(nil, nil)
	if err != nil {
		return err
	}
	return b.race("C. The bundled cases on the default drivers", b.proofboard(b.scratch), floor)
}
