package ink

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	outputFile = "story.json"
	bom        = "\ufeff"
)

// Bytecode is a compiled story.
type Bytecode struct {
	Text string
	// Version is the story's inkVersion, or 0 if Text is not Ink JSON.
	Version int
	// beside holds the other files that a one-shot compiler left for its runtime.
	beside []result.File
}

// NewBytecode returns the Bytecode for a compiler's output.
func NewBytecode(text string) *Bytecode {
	var story struct {
		InkVersion int
		Root       json.RawMessage
	}
	if json.Unmarshal([]byte(strings.TrimPrefix(text, bom)), &story) != nil || story.Root == nil {
		return &Bytecode{Text: text}
	}
	return &Bytecode{Text: text, Version: story.InkVersion}
}

// Build is what a compiler made of a story.
type Build struct {
	// Bytecode is nil if the compiler failed, and Failure then says how.
	Bytecode *Bytecode
	Failure  result.Outcome
	// Rejected is true if the compiler reported an error in the story, in good order.
	Rejected bool
	Elapsed  time.Duration
}

// Compile compiles a story, whose first file is the main one. One-shot drivers get name in their paths.
func Compile(ctx context.Context, compiler *driver.Runner, name string, files []result.File) Build {
	compile := compileInWorker
	if compiler.OneShot {
		compile = compileOnce
	}
	bytecode, rejection, trace := compile(ctx, compiler, name, files)
	build := Build{Failure: engine.OutcomeOf(trace), Elapsed: trace.Elapsed}
	build.Failure.InCompiler = trace.Fault != driver.NotRun
	switch {
	case rejection != "":
		build.Rejected, build.Failure.Status, build.Failure.Message = true, result.CompilerCrashed, driver.Headline(rejection)
	case trace.Fault == driver.Crashed:
		build.Failure.Status = result.CompilerCrashed
	case trace.Fault != driver.NoFault:
	case bytecode == nil || bytecode.Text == "":
		build.Failure.Status, build.Failure.Message = result.CompilerNoOutput, "the compiler reported no error, and gave no bytecode"
	default:
		build.Bytecode = bytecode
	}
	return build
}

func compileInWorker(ctx context.Context, compiler *driver.Runner, _ string, files []result.File) (_ *Bytecode, rejection string, _ driver.Trace) {
	request := protocol.Request{Program: string(files[0].Text), Files: map[string]string{}, Steps: []protocol.Step{{Do: "compile"}}}
	size := len(request.Program)
	for _, f := range files[1:] {
		request.Files[f.Name], size = string(f.Text), size+len(f.Text)
	}
	reply := compiler.Ask(ctx, request, size)
	if reply.Overlong {
		reply.Crash("sent over a megabyte, and far more than the story's size")
	}
	if reply.Fault != driver.NoFault {
		return nil, "", reply.Trace
	}
	reply.Remark(reply.Steps[0])
	compiled := reply.Steps[0].Of("compiled")
	switch reported := reply.Steps[0].Of("error"); {
	case len(compiled) > 1, len(compiled) == 1 && len(reported) > 0:
		reply.Crash("sent compiled twice, or together with an error")
	case len(reported) > 0:
		return nil, cmp.Or(reported[0].Message, "an error with no message"), reply.Trace
	case len(compiled) == 1:
		return NewBytecode(string(compiled[0].Text)), "", reply.Trace
	}
	return nil, "", reply.Trace
}

func compileOnce(ctx context.Context, compiler *driver.Runner, name string, files []result.File) (bytecode *Bytecode, rejection string, _ driver.Trace) {
	var unreadable error
	e := compiler.Execute(ctx, driver.Job{
		Prepare: func(dir string) ([]string, error) {
			source, err := stage(filepath.Join(dir, "in"), name, files)
			if err != nil {
				return nil, err
			}
			output, err := stage(dir, path.Join("out", name), nil)
			return []string{"-o", filepath.Join(output, outputFile), filepath.Join(source, StoryFile)}, err
		},
		Collect: func(dir string) { bytecode, unreadable = collect(filepath.Join(dir, "out", name)) },
	})
	e.Print(e.Stdout)
	e.Overlong = false // A compiler's stdout is only its log.
	if unreadable != nil {
		e.Crash("%v", unreadable)
	}
	// An uncaught exception also exits with 1 in Node and Python, but does not word its message like this.
	if e.Fault == driver.Crashed && e.ExitCode == 1 && bytecode == nil {
		if _, message, ok := strings.Cut("\n"+strings.ReplaceAll(e.Log, bom, ""), "\nERROR:"); ok {
			rejection = "ERROR:" + message
		}
	}
	return bytecode, rejection, e.Trace
}

// stage writes files into a folder with the case's name, deep enough below dir for those whose names climb out of it.
func stage(dir, name string, files []result.File) (string, error) {
	depth := 0
	for _, f := range files {
		depth = max(depth, strings.Count(f.Name, ".."))
	}
	folder := filepath.Join(dir, strings.Repeat("_/", depth), name)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	for _, f := range files {
		target := filepath.Join(folder, f.Name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, []byte(f.Text), 0o644)); err != nil {
			return "", fmt.Errorf("cannot stage the case: %w", err)
		}
	}
	return folder, nil
}

// collect reads a one-shot compiler's output folder. It returns nil if there is no bytecode in it.
func collect(dir string) (*Bytecode, error) {
	var bytecode *Bytecode
	var beside []result.File
	room := int64(4 * driver.MaxOutput)
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		file := filepath.Join(dir, name)
		info, statErr := os.Stat(file)
		if err != nil || statErr != nil || !info.Mode().IsRegular() {
			return nil // What the compiler removed or mangled, it did not write.
		}
		if room -= info.Size(); room < 0 || name == outputFile && info.Size() > driver.MaxOutput {
			return fmt.Errorf("wrote more than %d MiB of bytecode, or %d MiB in all", driver.MaxOutput>>20, 4*driver.MaxOutput>>20)
		}
		data, err := os.ReadFile(file)
		if name == outputFile {
			bytecode = NewBytecode(string(data))
		} else {
			beside = append(beside, result.File{Name: name, Text: result.Text(data)})
		}
		return err
	})
	if bytecode != nil {
		bytecode.beside = beside
	}
	return bytecode, err
}
