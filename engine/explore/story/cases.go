package story

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/ink"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/transcript"
)

const (
	mostShrunk   = 5
	bytecodeFile = "bytecode.json"
)

// example is a story and a route that show a trouble, with the play that stands for the right one.
type example struct {
	files []result.File
	build *build
	route route
	play  play
}

// writeCases gives the first findings their cases, and shrinks the first divergences if the user asks for that.
func (x *exploration) writeCases(ctx context.Context, found []*explore.Found, origins map[*explore.Found]*trouble) {
	limited, cancel := explore.Within(ctx, x.Time)
	defer cancel()
	shrunk := 0
	for _, f := range found[:min(len(found), explore.MaxCases)] {
		t := origins[f]
		whole := example{files: x.subject.Text, build: t.sides[0].players[0].build, route: t.route}
		if !t.sides[0].play.failedAt(t.route.lastTurn()) {
			whole.play = t.sides[0].players[0].playRoute(ctx, t.route)
		}
		f.Files = caseFiles("", f, t, whole)
		if !x.Shrink || t.sort != differenceTrouble || x.subject.compiled || shrunk == mostShrunk {
			continue
		}
		shrunk++
		x.Progress(fmt.Sprintf("Shrinking divergence %d", shrunk))
		small := x.shrink(limited, t, whole)
		f.Shrunk = small.files[0].Text
		f.Files = append(f.Files, caseFiles("-shrunk", f, t, small)...)
	}
}

// caseFiles returns the ordinary case that shows a finding. If the story plays so only with stubs, a start or fixed
// randomness, it is a bytecode case.
func caseFiles(suffix string, f *explore.Found, t *trouble, e example) []result.File {
	record := result.Case{
		Files: selfContained(e.files), Input: result.Text(transcript.FormatInput(e.route.choices())),
		Expected: e.play.outcome.Output, Tags: []string{f.Kind},
		Description: report.Code(f.Place.String() + ": " + f.Summary),
	}
	if e.build.compiler == nil || e.build.rewritten() {
		record.Files = []result.File{{Name: bytecodeFile, Text: result.Text(e.build.under(e.route).Text)}}
	}
	anchors := t.sides[0].players
	settled := slices.ContainsFunc(anchors, (*player).isReference)
	switch {
	case e.play.failed():
		record.Expected = ""
		record.Unscored = "No implementation plays this path through, so there is no transcript yet."
		if len(t.survivors) > 0 {
			record.Unscored = "The reference does not play this path through, so there is no transcript."
		}
	case t.sort == problemTrouble:
		// The story should run without the error, so the diff shows it.
		record.Expected = result.Text(transcript.WithoutErrors(string(record.Expected)))
	case t.sort == differenceTrouble && !t.sides[1].players[0].saving && !settled:
		record.Unscored = "Needs a decision: the reference did not run, and this transcript is only what " +
			anchors[0].Name + " printed."
	}
	if transcript.HasErrors(string(record.Expected)) {
		record.Expect = result.ExpectRuntimeError
	}
	files := ink.CaseFiles(record)
	for i := range files {
		files[i].Name = suffix + "/" + path.Clean(files[i].Name)
	}
	return files
}

// selfContained moves the files that a story includes from outside its folder into it,
// so that none lands outside the output folder.
func selfContained(files []result.File) []result.File {
	files = slices.Clone(files)
	for i, moved := range files {
		name := path.Clean(moved.Name)
		if !strings.HasPrefix(name, "../") {
			continue
		}
		files[i].Name = strings.ReplaceAll(name, "../", "up/")
		for j, f := range files {
			files[j].Text = result.Text(strings.ReplaceAll(string(f.Text), " "+moved.Name, " "+files[i].Name))
		}
	}
	return files
}
