// Package bundle lists what is built into Proofboard: its suites, cases and drivers.
package bundle

import (
	"io"
	"log"
	"os"
	"slices"

	"github.com/proofboard/proofboard/bytecode"
	"github.com/proofboard/proofboard/drivers"
	rivescriptgo "github.com/proofboard/proofboard/drivers/rivescript-go"
	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/rivescript"
	"github.com/proofboard/proofboard/engine/session"
	inkcases "github.com/proofboard/proofboard/ink"
	"github.com/proofboard/proofboard/tests"
)

var finder = engine.Finder{
	Suites: []engine.Suite{ink.Suite{}, rivescript.Suite{}},
	Folders: []engine.Folder{
		{Name: "ink", Bundled: inkcases.Files},
		{Name: "bytecode", Bundled: bytecode.Files},
		{Name: "tests", Bundled: tests.Files, Generic: true},
	},
}

// Program returns the program, which prints its results on stdout and its messages on stderr.
func Program(version string, stdout, stderr io.Writer) session.Program {
	return session.Program{
		Version: version, Finder: finder, Drivers: drivers.Files, Terminal: report.NewTerminal(stderr), Stdout: stdout,
	}
}

// ServedAsWorker acts as the built-in driver until its input ends, if this process was started as
// one. That driver is a process of its own, so that nothing under test runs in ours.
func ServedAsWorker() bool {
	if !slices.Equal(os.Args[1:], []string{"worker"}) {
		return false
	}
	if err := rivescriptgo.Serve(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
	return true
}
