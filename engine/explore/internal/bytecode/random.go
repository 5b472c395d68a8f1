package bytecode

import (
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
)

// Seeds is how many values a seed can have. Sums and products stay far below 2^31, so no runtime overflows.
const Seeds = 32749

// scramble is a function that makes a number below Seeds of a key and a count.
var scramble = function("scramble", take("count"), take("key"),
	let("a", expr("%count 32749 % 257 * %key + 32749 %")),
	let("b", expr("%a %a * %key + 32749 %")),
	give(expr("%b %b * %a + 32749 %")))

// generator stands in for the runtimes' own, which differ even with the same seed.
// Bounds that are the wrong way round still give the runtime's error.
var generator = function("srnd", take("seed"),
	assign("state", expr("%seed 65537 % 65537 + 65537 %")),
	assign("shuffles", expr("$state")),
	giveNothing,
) + function("rnd", take("most"), take("least"),
	when(expr("%most %least <"), give(expr("%least %most rnd"))),
	assign("state", expr("$state 75 * 74 + 65537 %")),
	give(expr("%least $state %most %least - 1 + % +")),
) + function("seq", take("site"), take("size"), take("visit"),
	// Each pass through a shuffle starts at another item, and gives every item once.
	let("offset", join(expr("$shuffles %site + %visit %visit %size % -"), call("scramble"))),
	give(expr("%offset %visit + %size %")))

// listGenerator stands in for LIST_RANDOM. It asks for each item by name, because runtimes differ in how they order
// a list, and some get LIST_MIN wrong, which would be held against a story that never calls it.
func (s *Story) listGenerator() string {
	body := []string{
		take("items"),
		when(expr("%items LIST_COUNT 0 =="), give(expr("%items"))),
		let("left", join(expr("1 %items LIST_COUNT"), call("rnd"))),
	}
	for _, list := range slices.Sorted(maps.Keys(s.lists)) {
		for _, name := range slices.Sorted(maps.Keys(s.lists[list])) {
			item, _ := s.list([]string{list + "." + name}) // It exists.
			body = append(body, when(join(expr("%items"), item.code, `"?"`),
				when(expr("%left 1 =="), give(item.code)),
				evaluate(expr("%left 1 -")), `{"temp=":"`+prefix+`left","re":true}`))
		}
	}
	return function("lrnd", append(body, give(expr("%items")))...)
}

// replaceRandomness points each random instruction at a stand-in, and returns those that the story needs.
func (s *Story) replaceRandomness() string {
	found := map[string]bool{}
	shuffles := map[string]int{}
	for _, c := range s.root.all() {
		for i := 0; i < len(c.ops); i++ {
			word := c.ops[i].word
			if word != "rnd" && word != "srnd" && word != "lrnd" && word != "seq" {
				continue
			}
			found[word] = true
			*c.ops[i] = op{raw: call(word)}
			if word == "seq" {
				// A shuffle is known by its knot, so that edits elsewhere leave its order alone.
				shuffles[c.knot()]++
				site := crc32.ChecksumIEEE([]byte(c.knot()+strconv.Itoa(shuffles[c.knot()]))) % Seeds
				c.insert(i, &op{raw: strconv.Itoa(int(site))})
			}
		}
	}
	switch {
	case found["lrnd"]:
		return generator + s.listGenerator()
	case len(found) > 0:
		return generator
	}
	return ""
}
