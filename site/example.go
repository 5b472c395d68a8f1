package site

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

const (
	// exampleBudget keeps a whole report well within the 65,536 characters of an issue on GitHub.
	exampleBudget budget = 32_000
	exampleFolder        = "example"
)

// example is the files of a case that shows a failure with nothing else at hand.
type example struct {
	Files []exampleFile
	// Sources are only to read: the example has their compiled JSON, which CompiledBy made.
	Sources    []exampleFile
	CompiledBy string
	// Steps are listed for results that were stored without their script.
	Steps []result.Step
	// Folder is where the files must be for Command. It is empty if they are not all there, and Command then plays
	// the case itself.
	Folder, Command string
}

type exampleFile struct {
	Name, Language string
	Text           string
	Cut            bool
	// Unended is true if the last line has no newline.
	Unended bool
	// Command writes the file, if it has characters that would not survive being copied.
	Command string
}

var fenceLanguages = map[string]string{".ink": "ink", ".rive": "rivescript", ".json": "json", ".yml": "yaml"}

func (b *board) example(c *testCase, r result.Result, culprit *driver) example {
	e := example{Folder: exampleFolder}
	room := exampleBudget
	files := c.Files
	drivers := r.Drivers()
	// The reference's JSON spares a runtime's maintainers the reference compiler.
	compiler := b.driverByName[r.Compiler]
	byReference := r.Recorded || compiler != nil && compiler.Reference
	patches := slices.ContainsFunc(c.Steps, func(step result.Step) bool { return step.Do == "patch" })
	if r.Bytecode > 0 && culprit != compiler && byReference && (!patches || c.RecordedPatch != "") {
		e.CompiledBy = c.RecordedBy
		if compiler != nil {
			e.CompiledBy = compiler.Label
		}
		e.Sources = sourcesToRead(files, room/4)
		files = []result.File{{Name: "bytecode.json", Text: c.Bytecode[r.Bytecode-1]}}
		if patches {
			files = append(files, result.File{Name: "patched.json", Text: c.RecordedPatch})
		}
		drivers = []string{r.Runtime}
	}
	if len(c.Steps) > 0 && c.Script == "" {
		e.Steps = firstOf(c.Steps, textBudget.items())
		files = c.sourceFiles()
	}
	var whole bool
	e.Files, whole = exampleFiles(append(files[:len(files):len(files)], c.expectationFiles()...), &room)
	if whole && e.Steps == nil {
		e.Command = b.commandFor(c, r, []string{"--cases", exampleFolder}, drivers)
	} else {
		e.Folder = ""
		e.Command = b.command(c, r)
	}
	return e
}

// expectationFiles are the files of a case that say what to do with its story, and what must come of that.
func (c *testCase) expectationFiles() []result.File {
	var files []result.File
	switch {
	case c.Expect == result.ExpectCompileError:
	case c.Script != "" && c.Case.Suite != inkSuite:
		files = append(files, result.File{Name: "test.yml", Text: c.Script})
	case c.Script != "":
		files = append(files, result.File{Name: "steps.yml", Text: c.Script})
	case len(c.Steps) == 0:
		if c.Input != "" {
			files = append(files, result.File{Name: "input.txt", Text: c.Input})
		}
		files = append(files, result.File{Name: "transcript.txt", Text: c.Expected})
	}
	if c.Expect != "" {
		metadata := fmt.Sprintf("{\"expect\": %q}\n", c.Expect)
		files = append(files, result.File{Name: "metadata.json", Text: result.Text(metadata)})
	}
	return files
}

// sourcesToRead returns as much of the files' texts as fits.
func sourcesToRead(files []result.File, room budget) []exampleFile {
	texts := make([]result.File, len(files))
	for i, f := range files {
		texts[i] = result.File{Name: f.Name, Text: f.Text}
	}
	kept, _ := exampleFiles(texts, &room)
	return kept
}

// exampleFiles returns as much of the files as fits, and whether that is all.
func exampleFiles(files []result.File, room *budget) (kept []exampleFile, whole bool) {
	for _, f := range files {
		if *room <= 0 {
			return kept, false
		}
		room.spend(f.Name)
		text := room.take(string(cmp.Or(f.Saved, f.Text)))
		file := exampleFile{
			Name: name(f.Name), Language: cmp.Or(fenceLanguages[path.Ext(f.Name)], "text"),
			Text: text.Text, Cut: text.Cut, Unended: !text.Cut && !strings.HasSuffix(text.Text, "\n"),
		}
		if !text.Cut && !isVisible(strings.NewReplacer("\t", "", "\n", "").Replace(text.Text)) {
			if !fs.ValidPath(path.Clean(f.Name)) {
				return append(kept, file), false // A pasted command must not write outside its folder.
			}
			file.Command = writeCommand(f.Name, text.Text)
			*room -= budget(len(file.Command) - len(text.Text))
		}
		kept = append(kept, file)
		if text.Cut {
			return kept, false
		}
	}
	return kept, true
}
