package ink

import (
	"context"
	"slices"

	"github.com/proofboard/proofboard/engine/driver"
	"github.com/proofboard/proofboard/engine/protocol"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// The later edition of a story, which a patch step switches to.
const (
	patchedSource   = "patched.ink"
	patchedBytecode = "patched.json"
)

// patch reads the case's patched story.
func (l *loader) patch() error {
	wanted := patchedSource
	if l.c.bytecode != nil {
		wanted = patchedBytecode
	}
	name, err := l.find(wanted)
	switch {
	case err != nil:
		return err
	case name == "":
		return textfile.Errorf(1, "the patch step needs this file; add it, with the story as it is after the edit")
	case l.c.bytecode == nil:
		return l.sourceFiles(name)
	}
	l.c.bytecode.patched, err = l.readBytecode(name)
	return err
}

// patchedSources returns a case's sources with the patched story in the main file's place.
func patchedSources(sources []result.File) []result.File {
	patched := slices.Clone(sources)
	i := slices.IndexFunc(sources, func(f result.File) bool { return f.Name == patchedSource })
	patched[0].Text = sources[i].Text
	return patched
}

// compile compiles the case's story and, if its steps need that, the patched one. A failure of either fails the build.
func (c *Case) compile(ctx context.Context, compiler *driver.Runner) Build {
	made := Compile(ctx, compiler, c.record.Name, c.sources)
	if made.Bytecode == nil || !c.script.has("patch") {
		return made
	}
	patched := Compile(ctx, compiler, c.record.Name, patchedSources(c.sources))
	if patched.Bytecode == nil {
		patched.Failure.Message = patchedSource + ": " + patched.Failure.Message
		return patched
	}
	made.Bytecode.patched = patched.Bytecode
	made.Elapsed += patched.Elapsed
	return made
}

// patchedText is the patched story as a worker gets it, or "" if there is none.
func (b *Bytecode) patchedText() string {
	if b.patched == nil {
		return ""
	}
	return b.patched.program
}

// withPatch returns the steps with this player's form of the patched story in each patch step.
func (p player) withPatch(steps []protocol.Step) []protocol.Step {
	filled := slices.Clone(steps)
	for i, step := range steps {
		switch {
		case step.Do != "patch":
		case p.interprets():
			filled[i].Text = new(sourceText(patchedSources(p.sources)[0].Text))
		default:
			filled[i].Text = new(p.bytecode.patchedText())
		}
	}
	return filled
}
