package ink

import (
	"context"
	"slices"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

// Lacks implements engine.Case.
func (c *Case) Lacks(drivers []*driver.Runner) string {
	compilers := engine.WithRole(drivers, result.Compiler)
	runtimes := engine.WithRole(drivers, result.Runtime)
	hasRuntime := func(compiler *driver.Runner) bool { return runtimeFor(runtimes, compiler.Format) != nil }
	switch {
	case c.bytecode == nil && len(engine.WithRole(drivers, result.Interpreter)) > 0:
		return ""
	case referenceCompiler(drivers) == nil && slices.ContainsFunc(runtimes, c.playsRecorded):
		return ""
	case c.bytecode == nil && len(compilers) == 0:
		return "an Ink compiler"
	case c.record.OnlyCompiles():
		return ""
	case len(runtimes) == 0:
		return "an Ink runtime"
	case c.bytecode != nil && runtimeFor(runtimes, "") == nil:
		return "a runtime that reads Ink JSON"
	case c.bytecode == nil && !slices.ContainsFunc(compilers, hasRuntime):
		return "a compiler and a runtime of the same bytecode format"
	}
	return ""
}

// playsRecorded reports whether the case has recorded JSON that a driver can play.
func (c *Case) playsRecorded(d *driver.Runner) bool {
	return c.recorded != nil && d.Role == result.Runtime && d.Format == "" && Claims(d, c.recorded)
}

// pairing is a build played on one driver.
type pairing struct {
	build  *build
	player player
	played Playthrough
}

// Run implements engine.Case. Each distinct bytecode is played once on each runtime, and the source
// once on each interpreter.
func (c *Case) Run(ctx context.Context, setup engine.Setup) []engine.Play {
	if c.record.OnlyCompiles() {
		return c.judgeReaders(ctx, setup.Drivers)
	}
	var pairings []pairing
	for _, b := range c.builds(ctx, setup.Drivers) {
		for _, d := range setup.Drivers {
			if len(b.originsFor(d)) > 0 {
				pairings = append(pairings, pairing{build: b, player: c.player(d, b.Bytecode)})
			}
		}
	}
	pairings = parallel.Each(pairings, func(p pairing) pairing {
		p.played = c.judge(ctx, p.build, p.player)
		if p.played.Outcome.Status != result.Success {
			p.played.Outcome = setup.Trim(&c.record, p.played.Outcome)
			p.played.turns = nil
		}
		return p
	})
	var plays []engine.Play
	for _, p := range pairings {
		for _, from := range p.build.originsFor(p.player.Runner) {
			play := from.play(result.Key{Runtime: p.player.Name}, p.played)
			play.Elapsed += from.elapsed
			plays = append(plays, play)
		}
	}
	return append(plays, c.checkSaves(ctx, setup.Checks, pairings)...)
}

func (c *Case) player(d *driver.Runner, bytecode *Bytecode) player {
	return player{Runner: d, caseName: c.record.Name, bytecode: bytecode, sources: c.sources}
}

func (c *Case) judge(ctx context.Context, b *build, p player) Playthrough {
	if lacking := c.script.lacking(p.Runner); lacking != "" {
		return Playthrough{Outcome: unsupported(lacking)}
	}
	if p.interprets() {
		return c.playOn(ctx, p)
	}
	if b.Bytecode == nil {
		return Playthrough{Outcome: b.Failure}
	}
	played := c.playOn(ctx, p)
	notInkJSON := c.bytecode == nil && b.format == "" && b.Bytecode.Version == 0
	if o := &played.Outcome; notInkJSON && o.Status.Failed() && o.Status != result.InfraError {
		const message = "the compiler's output is not Ink JSON"
		if b.leftFilesFor(p.Runner) {
			o.FormerStatus = result.CompilerNoOutput
			o.FormerMessage = message
			return played
		}
		o.Status = result.CompilerNoOutput
		o.InCompiler = true
		o.Message = message
		o.FormerMessage = ""
	}
	return played
}

// playOn plays the case's steps or its input, and compares the answers.
func (c *Case) playOn(ctx context.Context, p player) Playthrough {
	if c.script != nil {
		return c.script.play(ctx, p, engine.ExpectedSize(&c.record))
	}
	return c.compare(p.play(ctx, string(c.record.Input), len(c.record.Expected)))
}

// judgeReaders gives a story that is not to be played to every driver that reads source.
func (c *Case) judgeReaders(ctx context.Context, drivers []*driver.Runner) []engine.Play {
	readers := slices.DeleteFunc(slices.Clone(drivers), func(d *driver.Runner) bool { return d.Role == result.Runtime })
	return parallel.Each(readers, func(d *driver.Runner) engine.Play {
		if c.script != nil {
			return c.diagnose(ctx, d)
		}
		if d.Role == result.Interpreter {
			read := c.player(d, nil).readSource(ctx)
			outcome := judgeRejection(read.Outcome, read.rejected, read.Outcome.Status == result.Success)
			return engine.Play{Key: result.Key{Runtime: d.Name}, Outcome: outcome, Elapsed: read.Elapsed}
		}
		made := Compile(ctx, d, c.record.Name, c.sources)
		outcome := judgeRejection(made.Failure, made.Rejected, made.Bytecode != nil)
		from := origin{compiler: d.Name, bytecode: made.Bytecode}
		return from.play(result.Key{}, Playthrough{Outcome: outcome, Elapsed: made.Elapsed})
	})
}

// judgeRejection passes only an orderly rejection. A crash stays a crash.
func judgeRejection(outcome result.Outcome, rejected, accepted bool) result.Outcome {
	if rejected {
		return result.Outcome{Status: result.Success, Log: outcome.Log}
	}
	if accepted {
		outcome.Status = result.Fail
		outcome.Message = "the story was compiled, and it should have been rejected"
	}
	return outcome
}
