package explore

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// generator stands in for the runtimes' own, which differ even with the same seed. Its numbers stay
// far below 2^31, so no runtime overflows.
const generator = `
VAR proofboard_state = %d
== function proofboard_SEED_RANDOM(seed)
~ proofboard_state = (seed %% 65537 + 65537) %% 65537
== function proofboard_RANDOM(least, most)
~ proofboard_state = (proofboard_state * 75 + 74) %% 65537
~ return least + proofboard_state %% (most - least + 1)
== function proofboard_LIST_RANDOM(items)
{LIST_COUNT(items) > 1:
  {proofboard_RANDOM(1, LIST_COUNT(items)) > 1:
    ~ return proofboard_LIST_RANDOM(items - LIST_MIN(items))
  }
}
~ return LIST_MIN(items)
`

// derandomise rewrites a story so that it plays the same on every correct implementation: random
// functions use a generator written in ink, and shuffles keep their order. Line numbers stay as they are.
func derandomise(files []result.File, seed uint64) (_ []result.File, changed bool) {
	randomCall := regexp.MustCompile(`\b((?:LIST_|SEED_)?RANDOM[ \t]*\()`)
	shuffleMarks := regexp.MustCompile(`(?:\\\\|\\)?\{[ \t]*[!&$ \t]*~[!&$~ \t]*`)
	shuffleWords := regexp.MustCompile(`\{[ \t]*(?:(once|stopping)[ \t]+)?shuffle(?:[ \t]+(once|stopping))?[ \t]*:`)
	files, calls := slices.Clone(files), false
	for i, f := range files {
		calls = calls || randomCall.MatchString(string(f.Text))
		text := randomCall.ReplaceAllString(string(f.Text), "proofboard_$1")
		text = shuffleMarks.ReplaceAllStringFunc(text, func(marks string) string {
			if strings.HasPrefix(marks, `\{`) {
				return marks
			} else if strings.ContainsAny(marks, "!&$") {
				return strings.ReplaceAll(marks, "~", "")
			}
			return strings.ReplaceAll(marks, "~", "&")
		})
		text = shuffleWords.ReplaceAllStringFunc(text, func(words string) string {
			parts := shuffleWords.FindStringSubmatch(words)
			return "{" + cmp.Or(parts[1], parts[2], "cycle") + ":"
		})
		files[i].Text, changed = result.Text(text), changed || text != string(f.Text)
	}
	if calls {
		files[0].Text += result.Text(fmt.Sprintf(generator, seed%65536))
	}
	return files, changed
}
