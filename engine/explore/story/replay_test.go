package story

import (
	"os"
	"strings"
	"testing"
)

func TestAReplayConfirmsOnlyAFixThatItPlays(t *testing.T) {
	t.Parallel()
	const story = `EXTERNAL key()
EXTERNAL lamp()
VAR gold = 5
Hall.
* Open
  {key() && gold > 3: -> vault}
  -> END
== vault
Dark.
`
	o := optionsFor(t, inkjs(t, 0), "game.ink", story)
	found := explored(t, Explorer{}, o).Findings
	if len(found) != 1 {
		t.Fatalf("found %+v", found)
	}
	o.Replay = tokenOf(found[0])
	for _, test := range []struct{ old, new, want string }{
		{"Dark.", "Dark. -> END", ""},
		{"Dark.", "Dark. {key(): Still.} {lamp(): Lit.} -> END", ""},
		{"gold = 5", "gold = 2", "no longer leads to vault"},
		{"gold > 3", "lamp()", "no longer leads to vault"},
		{"{key()", "{lamp()", "no longer calls key()"},
		{"Hall.", "Hall. {key(): Rich.}", "no longer calls key()"},
	} {
		if err := os.WriteFile(o.Subject, []byte(strings.Replace(story, test.old, test.new, 1)), 0o644); err != nil {
			t.Fatal(err)
		}
		x := explored(t, Explorer{}, o)
		if len(x.Findings) > 0 || !strings.Contains(x.Untrusted, test.want) || test.want == "" && x.Untrusted != "" {
			t.Errorf("with %q: %q, want %q; %s", test.new, x.Untrusted, test.want, findingsText(x))
		}
	}
}
