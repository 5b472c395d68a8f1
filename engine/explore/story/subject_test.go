package story

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnIncludeNeedsNoSpace(t *testing.T) {
	t.Parallel()
	o := optionsFor(t, inkjs(t, 0), "game.ink", "INCLUDE_rooms.ink\n-> vault\n")
	rooms := filepath.Join(filepath.Dir(o.Subject), "_rooms.ink")
	if err := os.WriteFile(rooms, []byte("== vault\nDark.\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := findingsText(explored(t, Explorer{}, o)); got != "dead end 2 []" {
		t.Errorf("got %q", got)
	}
}
