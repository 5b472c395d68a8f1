package bytecode

import (
	"hash/crc32"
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
	give(expr("void")),
) + function("rnd", take("most"), take("least"),
	when(expr("%most %least <"), give(expr("%least %most rnd"))),
	assign("state", expr("$state 75 * 74 + 65537 %")),
	give(expr("%least $state %most %least - 1 + % +")),
) + function("lrnd", take("items"),
	when(expr("%items LIST_COUNT 1 >"),
		when(join(expr("1 %items LIST_COUNT"), call("rnd"), expr("1 >")),
			give(expr("%items %items LIST_MIN -"), call("lrnd")))),
	give(expr("%items LIST_MIN")),
) + function("seq", take("site"), take("size"), take("visit"),
	// Each pass through a shuffle starts at another item, and gives every item once.
	let("offset", join(expr("$shuffles %site + %visit %visit %size % -"), call("scramble"))),
	give(expr("%offset %visit + %size %")))

// replaceRandomness points each random instruction at the generator, and reports whether there were any.
func replaceRandomness(root *container) (found bool) {
	shuffles := map[string]int{}
	for _, c := range root.all() {
		for i := 0; i < len(c.ops); i++ {
			word := c.ops[i].word
			if word != "rnd" && word != "srnd" && word != "lrnd" && word != "seq" {
				continue
			}
			found = true
			*c.ops[i] = op{raw: call(word)}
			if word == "seq" {
				// A shuffle is known by its knot, so that edits elsewhere leave its order alone.
				shuffles[c.knot()]++
				site := crc32.ChecksumIEEE([]byte(c.knot()+strconv.Itoa(shuffles[c.knot()]))) % Seeds
				c.insert(i, &op{raw: strconv.Itoa(int(site))})
			}
		}
	}
	return found
}
