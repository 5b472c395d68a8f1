package rivesource

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	// mostDraws bounds the variants of one reply.
	mostDraws = 8
	// mostNesting bounds arrays whose items name arrays.
	mostNesting = 20
)

var (
	randomStart = regexp.MustCompile(`(?i)\{random\}`)
	randomEnd   = regexp.MustCompile(`(?i)\{/random\}`)
	arrayTag    = regexp.MustCompile(`\(@(\w+)\)`)
	nested      = regexp.MustCompile(`(?i)\{random\}(?:[^{]|\{[^/]|\{/[^r])*?(?:\{random\}|\(@)`)
	plainItem   = regexp.MustCompile(`^[\pL\pN](?:[^<>{}()\\=/]*[\pL\pN.!?])?$`)
)

// Variant is one way in which a trigger's replies can fall: a reply, and a draw for its {random} tags and arrays.
type Variant struct {
	Reply *Command
	Draw  int
}

// Picks says which variant each trigger gives. One that is missing gives its first.
type Picks map[*Trigger]int

// Dice fixes a bot's randomness.
type Dice struct {
	*Bot
	// seed is the draw of the commands that have no variants.
	seed     int
	variants map[*Trigger][]Variant
}

// NewDice returns the dice for a seed.
func NewDice(b *Bot, seed uint64) *Dice {
	d := &Dice{Bot: b, seed: int(seed % (1 << 20)), variants: map[*Trigger][]Variant{}}
	for _, t := range b.Triggers {
		var variants []Variant
		for _, reply := range t.Replies {
			for i := range min(d.draw(reply.Text, 0, false).ways, mostDraws) {
				variants = append(variants, Variant{reply, d.seed + i})
			}
		}
		// The first must not redirect if another does not, or a loop that chance would end becomes endless.
		ends := func(v Variant) bool { return !Redirects(d.Text(v.Reply.Text, v.Draw)) }
		if i := slices.IndexFunc(variants, ends); i > 0 {
			variants[0], variants[i] = variants[i], variants[0]
		}
		d.variants[t] = variants
	}
	return d
}

// Redirects reports whether a reply has an inline redirect.
func Redirects(text string) bool {
	return strings.Contains(text, "{@") || strings.Contains(text, "<@>")
}

// Variants returns a trigger's variants.
func (d *Dice) Variants(t *Trigger) []Variant { return d.variants[t] }

// Text returns a text with an item in place of each {random} tag and array.
func (d *Dice) Text(text string, draw int) string { return d.draw(text, draw, false).text }

// Fixed is Text for anything but a reply.
func (d *Dice) Fixed(text string) string { return d.Text(text, d.seed) }

var standIn = regexp.MustCompile(`\(@(\w+)_item\d+\)`)

// AsWritten gives each array in a reply the name that it has in the source. An interpreter that has no arrays in
// replies shows the name that it has in a copy.
func (d *Dice) AsWritten(reply string) string {
	return standIn.ReplaceAllStringFunc(reply, func(tag string) string {
		if d.Arrays[arrayTag.FindStringSubmatch(tag)[1]] != nil {
			return tag
		}
		return standIn.ReplaceAllString(tag, "(@$1)")
	})
}

// drawn is a text that is no longer random.
type drawn struct {
	text string
	// ways is the length of its longest list.
	ways int
	// arrays are the definitions that it needs.
	arrays []string
}

// draw takes the same item of each list. With keepTags, the tags stay where they safely can, with that item twice,
// so that an interpreter still has to understand them.
func (d *Dice) draw(text string, draw int, keepTags bool) drawn {
	out := drawn{text: text, ways: 1}
	if !strings.Contains(text, "(@") && !strings.Contains(text, "{/") {
		return out
	}
	keepTags = keepTags && !nested.MatchString(text)
	for range mostNesting {
		out.text = arrayTag.ReplaceAllStringFunc(out.text, func(tag string) string {
			name := arrayTag.FindStringSubmatch(tag)[1]
			items := d.Arrays[name]
			if len(items) == 0 {
				return tag
			}
			out.ways = max(out.ways, len(items))
			item := items[draw%len(items)]
			if !keepTags || !plainItem.MatchString(item) {
				return item
			}
			name = fmt.Sprintf("%s_item%d", name, draw%len(items))
			out.arrays = append(out.arrays, fmt.Sprintf("! array %s = %s|%[2]s", name, item))
			return "(@" + name + ")"
		})
	}
	starts := randomStart.FindAllStringIndex(out.text, -1)
	for _, start := range slices.Backward(starts) {
		rest := out.text[start[1]:]
		end := randomEnd.FindStringIndex(rest)
		if end == nil {
			continue
		}
		list := rest[:end[0]]
		items := splitItems(list)
		if len(items) == 0 {
			continue
		}
		out.ways = max(out.ways, len(items))
		item := items[draw%len(items)]
		switch {
		case !keepTags || trim(item) == "":
		case strings.Contains(list, "|"):
			item = "{random}" + item + "|" + item + "{/random}"
		case plainItem.MatchString(item):
			item = "{random}" + item + " " + item + "{/random}"
		}
		out.text = out.text[:start[0]] + item + rest[end[1]:]
	}
	return out
}
