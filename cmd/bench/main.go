// Bench times Proofboard beside ink-proof and beside the floor, and prints the ratios.
// docs/speed.md gives the method.
//
//	go run ./cmd/bench [-rounds N] [-only ABCDEF] INK_PROOF_CHECKOUT
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/proofboard/proofboard/cmd/internal/bundle"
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
	only := flag.String("only", "ABCDEF", "the measurements to make")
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
	b.scratch, err = os.MkdirTemp("", "proofboard-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if err := b.prepare(args[0]); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, median of %d rounds\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.rounds)
	measurements := map[rune]func() error{
		'A': b.measureA, 'B': b.measureB, 'C': b.measureC, 'D': b.measureD, 'E': b.measureE, 'F': b.measureF,
	}
	for _, letter := range only {
		if measurements[letter] == nil {
			return fmt.Errorf("there is no measurement %c", letter)
		}
		if err := measurements[letter](); err != nil {
			return err
		}
	}
	return nil
}

// prepare builds Proofboard, and moves to the scratch folder.
func (b *bench) prepare(checkout string) (err error) {
	b.checkout, err = filepath.Abs(checkout)
	if err != nil {
		return err
	}
	build := exec.Command("go", "build", "-o", b.scratch, "github.com/proofboard/proofboard/cmd/proofboard")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	// Both sides get the real interpreter, not a version manager's wrapper.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	b.python = strings.TrimSpace(string(python))
	return errors.Join(err, os.Chdir(b.scratch))
}
