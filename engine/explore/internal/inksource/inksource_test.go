package inksource

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestMarksGoWhereTheyChangeNothing(t *testing.T) {
	const story = `VAR x = 1 /* a
b */
TODO: {
Text \{ // {
== hall
# tag
* (a) {x} Go -> door
* {x}
  Wait
- (all) Both
= door
{x:
- 1: One
- 2:
  Two
- else: {~
  - a
  }
}
== function f
~ return 1
`
	marked := MarkLines([]string{story})
	var got []string
	for _, m := range marked.Marks {
		got = append(got, fmt.Sprint(m.Line, " ", m.Section, " ", m.Follows, " ", m.InFunction))
	}
	const want = "4  false false, 7 hall true false, 8 hall true false, 10 hall false false, 12 hall.door false false, " +
		"13 hall.door true false, 15 hall.door false false, 17 hall.door true false, 21 f false true"
	if strings.Join(got, ", ") != want {
		t.Errorf("the marks are %q", got)
	}
	for _, part := range []string{"* {x}\n  Wait\n~ proofboard_line = 2\n", "- (all) \n~ proofboard_line = 3\nBoth\n"} {
		if !strings.Contains(marked.Texts[0], part) {
			t.Errorf("%q is missing from\n%s", part, marked.Texts[0])
		}
	}
}

// shrunk returns the least story that still has all of some words.
func shrunk(ctx context.Context, story []result.File, suspect string, words ...string) ([]result.File, int) {
	least := story
	tries := 0
	Shrink(ctx, story, suspect, func(files []result.File) bool {
		tries++
		for _, word := range words {
			if !strings.Contains(fmt.Sprint(files), word) {
				return false
			}
		}
		least = files
		return true
	})
	return least, tries
}

func TestShrinkInlinesAndMendsDiverts(t *testing.T) {
	least, _ := shrunk(t.Context(), []result.File{
		{Name: "story.ink", Text: "INCLUDE b.ink // Rooms.\nOne\nBad -> hall.door\nTwo\n"},
		{Name: "b.ink", Text: "VAR x = 1\n== hall\n= door\nThree\n"},
	}, "", "Bad", "VAR x")
	if len(least) != 1 || least[0].Text != "VAR x = 1\nBad -> END\n" {
		t.Errorf("got %q", least)
	}
}

func TestShrinkTriesTheSuspectFirst(t *testing.T) {
	story := []result.File{{Text: result.Text(strings.Repeat("Filler\n", 999) + "Bad\n" + strings.Repeat("More\n", 999))}}
	if least, tries := shrunk(t.Context(), story, "Bad", "Bad"); least[0].Text != "Bad\n" || tries != 1 {
		t.Errorf("%d tries gave %.50q", tries, least[0].Text)
	}
	ended, end := context.WithCancel(t.Context())
	end()
	if _, tries := shrunk(ended, story, "", "Bad"); tries != 0 {
		t.Errorf("it went on for %d tries after its time", tries)
	}
}
