package ink

import (
	"context"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

// Lacks implements engine.Case.
func (c *Case) Lacks(drivers []*driver.Runner) string {
	compilers, runtimes := engine.WithRole(drivers, result.Compiler), engine.WithRole(drivers, result.Runtime)
	reads := func(format string) bool {
		return slices.ContainsFunc(runtimes, func(r *driver.Runner) bool { return r.Format == format })
	}
	switch {
	case c.bytecode == nil && len(compilers) == 0:
		return "an Ink compiler"
	case c.record.Expect == result.ExpectCompileError:
		return ""
	case len(runtimes) == 0:
		return "an Ink runtime"
	case c.bytecode != nil && !reads(""):
		return "a runtime that reads Ink JSON"
	case c.bytecode == nil && !slices.ContainsFunc(compilers, func(d *driver.Runner) bool { return reads(d.Format) }):
		return "a compiler and a runtime of the same bytecode format"
	}
	return ""
}

// build is one distinct output, or one failure, with the compilers that gave it. A bytecode case has one, from no compiler.
type build struct {
	Build
	format    string
	compilers []compiled
}

type compiled struct {
	name string
	Build
}

// pairing is a build played on one runtime.
type pairing struct {
	*build
	runtime *driver.Runner
	Playthrough
}

// Run implements engine.Case. Each distinct output of the compilers is played once on each runtime.
func (c *Case) Run(ctx context.Context, setup engine.Setup) []engine.Play {
	compilers := engine.WithRole(setup.Drivers, result.Compiler)
	if c.record.Expect == result.ExpectCompileError {
		return parallel.Each(compilers, func(compiler *driver.Runner) engine.Play { return c.expectRejection(ctx, compiler) })
	}
	var pairings []pairing
	for _, b := range c.builds(ctx, compilers) {
		for _, runtime := range engine.WithRole(setup.Drivers, result.Runtime) {
			if runtime.Format == b.format {
				pairings = append(pairings, pairing{build: b, runtime: runtime})
			}
		}
	}
	pairings = parallel.Each(pairings, func(p pairing) pairing {
		if p.Playthrough = c.judge(ctx, p.build, p.runtime); p.Outcome.Status != result.Success {
			p.Outcome, p.legs = setup.Trim(&c.record, p.Outcome), nil
		}
		return p
	})
	var plays []engine.Play
	for _, p := range pairings {
		for _, compiler := range p.compilers {
			play := p.play(result.Key{Compiler: compiler.name, Runtime: p.runtime.Name}, p.Playthrough)
			play.Elapsed += compiler.Elapsed
			plays = append(plays, play)
		}
	}
	return append(plays, c.checkSaves(ctx, setup.Checks, pairings)...)
}

func (b *build) play(key result.Key, played Playthrough) engine.Play {
	play := engine.Play{Key: key, Outcome: played.Outcome, Elapsed: played.Elapsed}
	if key.Compiler != "" && b.Bytecode != nil {
		play.Bytecode = b.Bytecode.Text
	}
	return play
}

func (c *Case) builds(ctx context.Context, compilers []*driver.Runner) []*build {
	if c.bytecode != nil {
		return []*build{{Build: Build{Bytecode: c.bytecode}, compilers: []compiled{{}}}}
	}
	// The reference goes first, so that the checks of saves prefer its output.
	slices.SortStableFunc(compilers, func(a, b *driver.Runner) int { return rank(a) - rank(b) })
	var builds []*build
	for i, made := range parallel.Each(compilers, func(d *driver.Runner) Build { return Compile(ctx, d, c.record.Name, c.record.Files) }) {
		format := compilers[i].Format
		same := slices.IndexFunc(builds, func(b *build) bool {
			return b.format == format && b.Bytecode != nil && made.Bytecode != nil &&
				b.Bytecode.Text == made.Bytecode.Text && slices.Equal(b.Bytecode.beside, made.Bytecode.beside)
		})
		if same < 0 {
			same, builds = len(builds), append(builds, &build{Build: made, format: format})
		}
		builds[same].compilers = append(builds[same].compilers, compiled{compilers[i].Name, made})
	}
	return builds
}

func rank(d *driver.Runner) int {
	if d.Reference {
		return 0
	}
	return 1
}

func (c *Case) judge(ctx context.Context, b *build, runtime *driver.Runner) (played Playthrough) {
	if lacking := c.script.lacking(runtime); lacking != "" {
		return Playthrough{Outcome: result.Outcome{Status: result.Unsupported, Message: "the driver does not support " + lacking}}
	}
	switch {
	case b.Bytecode == nil:
		return Playthrough{Outcome: b.Failure}
	case c.script != nil:
		played = c.script.play(ctx, runtime, b.Bytecode, engine.ExpectedSize(&c.record))
	default:
		played = c.compare(playExpecting(ctx, runtime, c.record.Name, b.Bytecode, string(c.record.Input), len(c.record.Expected)))
	}
	if o := &played.Outcome; o.Status.Failed() && o.Status != result.InfraError && c.bytecode == nil && b.Bytecode.Version == 0 && b.format == "" {
		o.Status, o.InCompiler, o.Message = result.CompilerNoOutput, true, "the compiler's output is not Ink JSON"
		o.FormerMessage = ""
	}
	return played
}

// compare turns a playthrough into a verdict on its transcript.
func (c *Case) compare(played Playthrough) Playthrough {
	o := &played.Outcome
	if c.record.Expect != "" {
		o.Output = result.Text(transcript.MaskErrors(string(o.Output)))
	}
	switch {
	case o.Status != result.Success:
	case o.Output == c.record.Expected:
		o.Output = ""
	default:
		o.Status = result.Fail
	}
	return played
}

func (c *Case) expectRejection(ctx context.Context, compiler *driver.Runner) engine.Play {
	made := Compile(ctx, compiler, c.record.Name, c.record.Files)
	play := engine.Play{Key: result.Key{Compiler: compiler.Name}, Outcome: made.Failure, Elapsed: made.Elapsed}
	switch {
	case made.Rejected:
		play.Outcome = result.Outcome{Status: result.Success, Log: made.Failure.Log}
	case made.Bytecode != nil:
		play.Outcome.Status, play.Outcome.Message = result.Fail, "the story was compiled, and it should have been rejected"
		play.Bytecode = made.Bytecode.Text
	}
	return play
}
