package bot

import (
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/explore/internal/rivemodel"
	"github.com/proofboard/proofboard/engine/explore/internal/rivesource"
	"github.com/proofboard/proofboard/engine/report"
)

// A token is a conversation in the form of a URL's query, such as "set=mood%3Dglad&pick=5e0c1a2b.1&say=hello+there".
// A pick knows its trigger by a checksum of its name, so it outlasts moved lines.

func checksum(t *rivesource.Trigger) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(nameOf(t))))
}

func token(c *step) string {
	var parts []string
	add := func(key, value string) { parts = append(parts, key+"="+url.QueryEscape(value)) }
	if c.user() != visitor {
		add("user", c.user())
	}
	for t, pick := range c.picks {
		if pick > 0 {
			add("pick", checksum(t)+"."+strconv.Itoa(pick))
		}
	}
	slices.Sort(parts)
	for _, turn := range c.turns() {
		for _, set := range turn.sets {
			add("set", set.name+"="+set.value)
		}
		add("say", turn.message)
	}
	return strings.Join(parts, "&")
}

var errToken = errors.New("--replay takes a conversation as a finding's command gives it, such as 'say=hello&say=bye'")

func parseToken(model *rivemodel.Model, text string) (*step, error) {
	c := opening(visitor)
	next := move{picks: rivesource.Picks{}}
	for part := range strings.SplitSeq(text, "&") {
		key, escaped, _ := strings.Cut(part, "=")
		value, err := url.QueryUnescape(escaped)
		switch {
		case err != nil:
			return nil, errToken
		case key == "user" && c.parent == nil:
			c = opening(value)
		case key == "set":
			name, value, _ := strings.Cut(value, "=")
			next.sets = append(next.sets, setting{name, value})
		case key == "pick":
			if err := parsePick(model, value, next.picks); err != nil {
				return nil, err
			}
		case key == "say":
			next.message = value
			c = c.then(model, next)
			next.sets = nil
		default:
			return nil, errToken
		}
	}
	if c.parent == nil {
		return nil, errToken
	}
	return c, nil
}

func parsePick(model *rivemodel.Model, text string, picks rivesource.Picks) error {
	sum, number, _ := strings.Cut(text, ".")
	pick, err := strconv.Atoi(number)
	if err != nil || pick < 0 {
		return errToken
	}
	for _, t := range model.Bot.Triggers {
		if pick < len(model.Variants(t)) && checksum(t) == sum {
			picks[t] = pick
			return nil
		}
	}
	return errors.New("--replay: the bot no longer has a reply that this conversation picks; explore it again")
}

// command returns the command that replays a conversation.
func (x *exploration) command(c *step) string {
	words := []string{"proofboard", "explore", x.record.Subject}
	for _, p := range x.players {
		if x.Named {
			words = append(words, p.Name)
		}
	}
	words = append(words, x.Flags...)
	if x.UTF8 {
		words = append(words, "--utf8")
	}
	if c.expected.Calls != nil {
		words = append(words, "--allow-macros")
	}
	if x.Seed != 1 {
		words = append(words, "--seed", strconv.FormatUint(x.Seed, 10))
	}
	return report.Command(append(words, "--replay", token(c))...)
}
