package ink

import (
	"testing"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
	bundled "github.com/proofboard/proofboard/ink"
)

func TestEveryBundledStoryKeepsTheReferencesJSON(t *testing.T) {
	root, err := engine.Embedded("ink", bundled.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, child := range root.Children {
		if !child.IsDir() {
			continue
		}
		folder := root.Child(child.Name())
		folder.Children, err = bundled.Files.ReadDir(child.Name())
		if err != nil {
			t.Fatal(err)
		}
		cases, problems := Suite{}.Load(folder, engine.Filter{})
		if len(cases) != 1 {
			t.Fatalf("%s: %+v", child.Name(), problems)
		}
		r := cases[0].Record()
		if !r.OnlyCompiles() && r.RecordedBy != "inklecate 1.2.1" {
			t.Errorf("%s needs its JSON; run proofboard record %s %s", r.Name, r.Name, result.ReferenceCompiler)
		}
	}
}

// Baselines and histories hold the hash, so it must not depend on the recorded JSON or on how a file was saved.
func TestHashIsThatOfTheFirstRelease(t *testing.T) {
	plain := map[string]string{StoryFile: "A\n", TranscriptFile: "A\n"}
	const story = `{"inkVersion":21,"root":[3.0]}`
	hash := recordedHash([]result.File{{Name: StoryFile, Text: "A\n"}}, story)
	seen := map[string]bool{}
	for _, files := range []map[string]string{
		plain,
		{StoryFile: bom + "A\r\n", TranscriptFile: "A\n"},
		{StoryFile: "A\n", TranscriptFile: "A\n", RecordedFile: `{"hash": "` + hash + `", "story": ` + story + `}`},
	} {
		cases, problems := load(t, files)
		if len(cases) != 1 {
			t.Fatalf("%+v", problems)
		}
		r := cases[0].Record()
		if r.Hash != "e63e29794aa12798" {
			t.Errorf("%q has the hash %s", files, r.Hash)
		}
		if seen[r.BytesHash] {
			t.Errorf("--watch would not notice the change to %q", files)
		}
		seen[r.BytesHash] = true
	}
}
