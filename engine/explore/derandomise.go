package explore

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// generator stands in for the runtimes' own, which differ even with the same seed. Its numbers stay
// far below 2^31, so no runtime overflows. Bounds that are the wrong way round still give the runtime's error.
const generator = `
VAR proofboard_state = %d
== function proofboard_SEED_RANDOM(seed)
~ proofboard_state = (seed %% 65537 + 65537) %% 65537
== function proofboard_RANDOM(least, most)
{most < least:
  ~ return RANDOM(least, most)
}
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

var (
	randomCall     = regexp.MustCompile(`\b(?:LIST_|SEED_)?RANDOM[ \t]*\(`)
	shuffleOpening = regexp.MustCompile(`\{[ \t]*(?:([!&$ \t]*~[!&$~ \t]*)|(?:(once|stopping)[ \t]+)?shuffle(?:[ \t]+(once|stopping))?[ \t]*:)`)
)

// derandomise rewrites a story so that it plays the same on every correct implementation: random
// functions use a generator written in ink, and each shuffle gets one of its possible orders. Each draw gives other outcomes.
func derandomise(files []result.File, draw uint64) (_ []result.File, changed bool) {
	files, calls := slices.Clone(files), false
	for i, f := range files {
		text := redirectCalls(string(f.Text))
		calls = calls || text != string(f.Text)
		text = fixShuffles(text, int(draw%(1<<20)))
		files[i].Text, changed = result.Text(text), changed || text != string(f.Text)
	}
	if calls {
		files[0].Text += result.Text(fmt.Sprintf(generator, rand.New(rand.NewPCG(draw, 0)).IntN(65536)))
	}
	return files, changed
}

// redirectCalls renames the random functions where they are logic: in braces, on a ~ line, or as a divert's argument.
func redirectCalls(text string) string {
	var out strings.Builder
	done, depth := 0, 0
	for _, match := range randomCall.FindAllStringIndex(text, -1) {
		passed := text[done:match[0]]
		depth += strings.Count(passed, "{") - strings.Count(passed, `\{`) - strings.Count(passed, "}") + strings.Count(passed, `\}`)
		line := text[strings.LastIndex(text[:match[0]], "\n")+1 : match[0]]
		out.WriteString(passed)
		if done = match[0]; depth > 0 || strings.ContainsAny(line, "~{") || strings.Contains(line, "->") || strings.Contains(line, "<-") {
			out.WriteString("proofboard_")
		}
	}
	return out.String() + text[done:]
}

// fixShuffles turns each shuffle into the sequence of its kind, with its items rotated.
func fixShuffles(text string, turns int) string {
	// From the end, so that what has been rewritten moves nothing that is still to come.
	for _, match := range slices.Backward(shuffleOpening.FindAllStringIndex(text, -1)) {
		before, parts := text[:match[0]], shuffleOpening.FindStringSubmatch(text[match[0]:match[1]])
		if backslashes := len(before) - len(strings.TrimRight(before, `\`)); backslashes%2 == 1 {
			continue
		}
		head, separator := "{"+cmp.Or(strings.Trim(strings.ReplaceAll(parts[1], "~", ""), " \t"), "&"), "|"
		if parts[1] == "" {
			head, separator = "{"+cmp.Or(parts[2], parts[3], "cycle")+":", "\n"
		}
		items, rest := splitItems(text[match[1]:], separator)
		// A block's items start after its first line, and a shuffle that stops keeps its last item last.
		first, end := strings.Count(separator, "\n"), len(items)
		if strings.Contains(head, "$") || strings.Contains(head, "stopping") {
			end--
		}
		if end > first {
			cut := first + turns%(end-first)
			items = slices.Concat(items[:first], items[cut:end], items[first:cut], items[end:])
		}
		text = before + head + strings.Join(items, separator) + rest
	}
	return text
}

// splitItems splits a sequence's text at each | or, in a block, before each line that starts with a dash.
// rest starts at the sequence's end. A sequence with no end has no items.
func splitItems(text, separator string) (items []string, rest string) {
	for i, start, depth := 0, 0, 0; i < len(text); i++ {
		switch next := strings.TrimLeft(text[i+1:], " \t"); {
		case text[i] == '\\':
			i++
		case text[i] == '{':
			depth++
		case text[i] == '}' && depth > 0:
			depth--
		case text[i] == '}':
			last := text[start:i]
			if separator == "\n" {
				last = strings.TrimRight(last, " \t\n")
			}
			return append(items, last), text[start+len(last):]
		case depth == 0 && text[i:i+1] == separator && (separator == "|" || strings.HasPrefix(next, "-") && !strings.HasPrefix(next, "->")):
			items, start = append(items, text[start:i]), i+1
		}
	}
	return nil, text
}
