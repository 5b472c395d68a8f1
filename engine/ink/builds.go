package ink

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

// build is one distinct thing to play, or one compiler's failure. Each driver that takes it plays it once.
type build struct {
	Build
	// role and format say which drivers take it.
	role    result.Role
	format  string
	origins []origin
}

// origin is one place that a build came from, and gives one result for each driver that played the build.
// The zero origin is the case's own file: its bytecode, or its source for an interpreter.
type origin struct {
	compiler string
	recorded bool
	// bytecode is kept with the results, unless the case shows it already.
	bytecode *Bytecode
	elapsed  time.Duration
}

// builds compiles the case on every compiler, and returns all that there is to play.
// They are in the order in which the checks of saves prefer them.
func (c *Case) builds(ctx context.Context, drivers []*driver.Runner) []*build {
	if c.bytecode != nil {
		return []*build{{Build: Build{Bytecode: c.bytecode}, role: result.Runtime, origins: []origin{{}}}}
	}
	var builds []*build
	add := func(made Build, format string, from origin) {
		same := slices.IndexFunc(builds, func(b *build) bool {
			return b.format == format && b.Bytecode.equal(made.Bytecode)
		})
		if same < 0 {
			same = len(builds)
			builds = append(builds, &build{Build: made, role: result.Runtime, format: format})
		}
		from.bytecode = made.Bytecode
		builds[same].origins = append(builds[same].origins, from)
	}
	compilers := referenceFirst(engine.WithRole(drivers, result.Compiler))
	compile := func(d *driver.Runner) Build { return c.compile(ctx, d) }
	for i, made := range parallel.Each(compilers, compile) {
		add(made, compilers[i].Format, origin{compiler: compilers[i].Name, elapsed: made.Elapsed})
	}
	if c.recorded != nil && referenceCompiler(drivers) == nil {
		add(Build{Bytecode: c.recorded}, "", origin{recorded: true})
	}
	return append(builds, &build{role: result.Interpreter, origins: []origin{{}}})
}

func referenceFirst(drivers []*driver.Runner) []*driver.Runner {
	var references, others []*driver.Runner
	for _, d := range drivers {
		if d.Reference {
			references = append(references, d)
		} else {
			others = append(others, d)
		}
	}
	return append(references, others...)
}

// referenceCompiler returns the first compiler that is the reference, or nil.
func referenceCompiler(drivers []*driver.Runner) *driver.Runner {
	return first(drivers, func(d *driver.Runner) bool {
		return d.Role == result.Compiler && d.Reference && d.Format == ""
	})
}

// first returns the first driver that fits, or nil.
func first(drivers []*driver.Runner, fits func(*driver.Runner) bool) *driver.Runner {
	if i := slices.IndexFunc(drivers, fits); i >= 0 {
		return drivers[i]
	}
	return nil
}

// runtimeFor returns the first runtime that reads a format, or nil.
func runtimeFor(drivers []*driver.Runner, format string) *driver.Runner {
	return first(drivers, func(d *driver.Runner) bool { return d.Role == result.Runtime && d.Format == format })
}

// leftFilesFor reports whether a runtime's own compiler left files beside the JSON. An ink-proof script has no
// manifest to name a private format in, and hands its story over in that way.
func (b *build) leftFilesFor(runtime *driver.Runner) bool {
	isOwn := func(o origin) bool { return strings.TrimSuffix(o.compiler, "_compiler")+"_runtime" == runtime.Name }
	return len(b.Bytecode.beside) > 0 && slices.ContainsFunc(b.origins, isOwn)
}

// originsFor returns the origins for which a driver gets a result.
func (b *build) originsFor(d *driver.Runner) []origin {
	if d.Role != b.role || d.Role == result.Runtime && d.Format != b.format {
		return nil
	}
	// Nobody asked for the recorded JSON, so it must not turn an older runtime's run red.
	return slices.DeleteFunc(slices.Clone(b.origins), func(o origin) bool { return o.recorded && !Claims(d, o.bytecode) })
}

// play returns a playthrough as the result for this origin.
func (o origin) play(key result.Key, played Playthrough) engine.Play {
	key.Compiler = o.compiler
	play := engine.Play{Key: key, Outcome: played.Outcome, Recorded: o.recorded, Elapsed: played.Elapsed}
	if o.bytecode != nil {
		play.Bytecode = o.bytecode.Text
	}
	return play
}
