package rivescript

import "testing"

func TestTheOddsOfTheRarestReply(t *testing.T) {
	for _, test := range []struct {
		source, heard string
		want          float64
	}{
		{"+ a\n- one\n+ b\n- two", "one two", 1},
		{"+ a\n- often{weight=49}\n- rare", "Often", 50},
		{"+ a\r\n- often\r\n^ {weight=49}\r\n- rare", "often", 50},
		{"+ a\n- often{weight=49}\n- rare\n+ b\n- other", "other", 1},
		{"+ a\n- {random}a b c{/random} {random}d e|f{/random}\n- g", "g", 12},
		{"! array x = a b\n^ c\n+ a\n* 1 == 1 => (@x)", "a", 3},
		{"+ a\n- x{weight=9}\n- {@b}\n+ b\n- y{weight=4}\n- z", "x y", 50},
		{"+ a\n- <set n=<star>>Hi <formal>{weight=3}\n- Go", "Hi Ada", 4},
	} {
		if got := readChoices([]string{test.source}).rarest(test.heard); got != test.want {
			t.Errorf("%q after %q: got %v, want %v", test.source, test.heard, got, test.want)
		}
	}
}
