package ink

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
)

const bom = "\ufeff"

// Build is what a compiler made of a story.
type Build struct {
	// Bytecode is nil if the compiler failed, and Failure then says how.
	Bytecode *Bytecode
	Failure  result.Outcome
	// Rejected is true if the compiler reported an error in the story, in good order.
	Rejected bool
	Elapsed  time.Duration
}

// compilation is a compiler's answer, before it is judged.
type compilation struct {
	driver.Trace
	bytecode *Bytecode
	// rejection is the first error that the compiler reported in the story.
	rejection string
}

// Compile compiles a story's files as they were saved. The first is the main one.
// One-shot drivers get name in their paths.
func Compile(ctx context.Context, compiler *driver.Runner, name string, files []result.File) Build {
	var made compilation
	if compiler.OneShot {
		made = compileOnce(ctx, compiler, name, files)
	} else {
		made = compileInWorker(ctx, compiler, files)
	}
	build := Build{Failure: engine.OutcomeOf(made.Trace), Elapsed: made.Elapsed}
	build.Failure.InCompiler = made.Fault != driver.NotRun
	switch {
	case made.rejection != "":
		build.Rejected = true
		build.Failure = rejected(build.Failure, made.rejection)
	case made.Fault == driver.Crashed:
		build.Failure.Status = result.CompilerCrashed
	case made.Fault != driver.NoFault:
	case made.bytecode == nil || made.bytecode.Text == "":
		build.Failure.Status = result.CompilerNoOutput
		build.Failure.Message = "the compiler reported no error, and gave no bytecode"
	default:
		build.Bytecode = made.bytecode
	}
	return build
}

// rejected returns the outcome for a story in which a compiler or an interpreter reported an error.
func rejected(outcome result.Outcome, rejection string) result.Outcome {
	outcome.Status = result.CompilerCrashed
	outcome.Message = driver.Headline(rejection)
	outcome.FormerMessage = ""
	return outcome
}

func compileInWorker(ctx context.Context, compiler *driver.Runner, files []result.File) compilation {
	size := 0
	for _, f := range files {
		size += len(f.Text)
	}
	reply := compiler.Ask(ctx, compileRequest(files), size)
	if reply.Overlong {
		reply.Crash("sent over a megabyte, and far more than the story's size")
	}
	made := compilation{Trace: reply.Trace}
	if made.Fault != driver.NoFault {
		return made
	}
	made.Remark(reply.Steps[0])
	compiled := reply.Steps[0].Of("compiled")
	rejection := workerRejection(reply.Steps[0])
	switch {
	case len(compiled) > 1, len(compiled) == 1 && rejection != "":
		made.Crash("sent compiled twice, or together with an error")
	case len(compiled) == 1:
		made.bytecode = NewBytecode(string(compiled[0].Text))
	default:
		made.rejection = rejection
	}
	return made
}

// workerRejection returns the first error of a compile step, or "".
func workerRejection(events protocol.Events) string {
	reported := events.Of("error")
	if len(reported) == 0 {
		return ""
	}
	return cmp.Or(reported[0].Message, "an error with no message")
}

func compileOnce(ctx context.Context, compiler *driver.Runner, name string, files []result.File) compilation {
	var made compilation
	var unreadable error
	e := compiler.Execute(ctx, driver.Job{
		Prepare: func(dir string) ([]string, error) {
			source, err := stageSources(filepath.Join(dir, "in"), name, files)
			if err != nil {
				return nil, err
			}
			output, err := stage(dir, path.Join("out", name), nil)
			return []string{"-o", filepath.Join(output, outputFile), source}, err
		},
		Collect: func(dir string) { made.bytecode, unreadable = collect(filepath.Join(dir, "out", name)) },
	})
	e.Print(e.Stdout)
	e.Overlong = false // A compiler's stdout is only its log.
	if unreadable != nil {
		e.Crash("%v", unreadable)
	}
	if made.bytecode == nil {
		made.rejection = oneShotRejection(e, e.Log)
	}
	made.Trace = e.Trace
	return made
}

// oneShotRejection returns the error that a one-shot driver printed if it rejected the story, or "".
// An uncaught exception also exits with 1 in Node and Python, but does not word its message like this.
func oneShotRejection(e driver.Execution, printed string) string {
	_, message, found := strings.Cut("\n"+strings.ReplaceAll(printed, bom, ""), "\nERROR:")
	if !found || e.Fault != driver.Crashed || e.ExitCode != 1 {
		return ""
	}
	return "ERROR:" + message
}
