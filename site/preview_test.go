package site

import "testing"

func TestPreviewGivesWhatRenderDoes(t *testing.T) {
	for name, want := range render(t, sampleRun()) {
		// A new preview for each file, so that no other file's job can have made it.
		preview, err := Preview(sampleRun())
		if err != nil {
			t.Fatal(err)
		}
		if got := string(preview(name)); got != want || preview("case/no-such-case.html") != nil {
			t.Errorf("%s has %d bytes in the preview, and %d in the site", name, len(got), len(want))
		}
	}
}

func TestPreviewGivesALaterPageOfFeatures(t *testing.T) {
	run := largeRun(featureRows+1, 1, 1, 0, 10)
	for _, c := range run.Cases {
		c.Tags = []string{c.Name}
	}
	preview, err := Preview(run)
	if err != nil {
		t.Fatal(err)
	}
	const name = "features/ink~page2.html"
	if got, want := string(preview(name)), render(t, run)[name]; got != want || want == "" {
		t.Errorf("%s has %d bytes in the preview, and %d in the site", name, len(got), len(want))
	}
}
