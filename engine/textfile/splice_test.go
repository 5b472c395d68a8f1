package textfile

import "testing"

// splice changes the field b of a text's top mapping.
func splice(t *testing.T, text string, change func(*Splicer, Field)) string {
	t.Helper()
	documents, err := Documents(text)
	if err != nil {
		t.Fatal(err)
	}
	fields, _ := Entries(documents[0], "")
	f, _ := fields.Get("b")
	s := NewSplicer(text)
	change(s, f)
	return s.String()
}

func TestReplaceChangesOnlyTheValue(t *testing.T) {
	for text, want := range map[string]string{
		"b: old # Why.\nc: 1":             "b: new # Why.\nc: 1",
		"b:\nc: 1":                        "b: new\nc: 1",
		"{é: 1, b: 'o, ld', c: 1}":        "{é: 1, b: new, c: 1}",
		"b: |\n  one\n  # two\n\nc: 1":    "b: new\n\nc: 1",
		"b:\n- one\n- two\n# Of c.\nc: 1": "b: new\n# Of c.\nc: 1",
	} {
		if got := splice(t, text, func(s *Splicer, f Field) { s.Replace(f, "new") }); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestAnItemGoesWithItsComments(t *testing.T) {
	for text, want := range map[string]string{
		"b:\n  # Of x.\n  - x\n    # Also of x.\n  # Of y.\n  - y\nc: 1": "b:\n  # Of y.\n  - y\nc: 1",
		"b: # Why.\n  - x\n# Of c.\nc: 1":                                "b: [] # Why.\n# Of c.\nc: 1",
		"b:\n  x: 1\n  y:\n    - 2\n":                                    "b:\n  y:\n    - 2\n",
	} {
		got := splice(t, text, func(s *Splicer, f Field) {
			s.EditItems(f, "[]", func(items *Items) { items.Texts = items.Texts[1:] })
		})
		if got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
