package rivescript

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// missChance is how often sampling may miss a reply.
const missChance = 1e-4

// playsToMeet is how many plays it takes to meet a reply that comes once in this many.
func playsToMeet(odds float64) int {
	if odds <= 1 {
		return 1
	}
	return int(math.Ceil(math.Log(missChance) / math.Log1p(-1/odds)))
}

var (
	weightTag  = regexp.MustCompile(`\{weight=(\d+)\}`)
	randomTag  = regexp.MustCompile(`(?s)\{random\}(.*?)\{/random\}`)
	arrayTag   = regexp.MustCompile(`\(@(\w+)\)`)
	arrayLine  = regexp.MustCompile(`^!\s*array\s+(\w+)\s*=(.*)`)
	passesOn   = regexp.MustCompile(`\{@|<@>|\{ok\}`)
	notLiteral = regexp.MustCompile(`\{random\}.*\{/random\}|\{person\}.*\{/person\}|<.*>|\{[^}]*\}|\(@\w+\)|\\.|//.*`)
	wordOfText = regexp.MustCompile(`[a-z0-9]+`)
)

// choices is a rough reading of where a bot's source chooses at random. It decides only how often to play a
// conversation, and never what the answer is.
type choices struct {
	// triggers has the replies of each trigger. The reply of a condition counts as a trigger of its own.
	triggers   [][]string
	arraySizes map[string]int
}

func readChoices(sources []string) choices {
	c := choices{arraySizes: map[string]int{}}
	var replies []string
	for _, line := range joinedLines(strings.Join(sources, "\n") + "\n+") {
		switch line[0] {
		case '+', '?':
			c.triggers = append(c.triggers, replies)
			replies = nil
		case '-':
			replies = append(replies, line[1:])
		case '@':
			replies = append(replies, "{"+line+"}")
		case '*':
			_, reply, _ := strings.Cut(line, "=>")
			c.triggers = append(c.triggers, []string{reply})
		case '!':
			if array := arrayLine.FindStringSubmatch(line); array != nil {
				c.arraySizes[array[1]] = len(strings.Fields(strings.ReplaceAll(array[2], "|", " ")))
			}
		}
	}
	return c
}

// joinedLines returns the lines that are not blank, each with its continuations.
func joinedLines(source string) []string {
	var lines []string
	for line := range strings.Lines(source) {
		line = strings.Trim(line, " \t\r\n\ufeff")
		if rest, ok := strings.CutPrefix(line, "^"); ok && len(lines) > 0 {
			lines[len(lines)-1] += " " + rest
		} else if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// rarest returns the odds against the rarest reply of the triggers that may have spoken in a text.
func (c choices) rarest(heard string) float64 {
	heard = strings.ToLower(heard)
	direct := 1.0
	redirecting := 1.0
	for _, replies := range c.triggers {
		if !slices.ContainsFunc(replies, func(reply string) bool { return mayBeIn(heard, reply) }) {
			continue
		}
		total := 0.0
		for _, reply := range replies {
			total += weightOf(reply)
		}
		for _, reply := range replies {
			odds := total / weightOf(reply) * c.spellings(reply)
			if passesOn.MatchString(reply) {
				redirecting = max(redirecting, odds)
			} else {
				direct = max(direct, odds)
			}
		}
	}
	return direct * redirecting
}

// mayBeIn reports whether a text has all the words that a reply gives whatever its tags do.
func mayBeIn(heard, reply string) bool {
	words := wordOfText.FindAllString(notLiteral.ReplaceAllString(strings.ToLower(reply), " "), -1)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(heard, word) })
}

func weightOf(reply string) float64 {
	tag := weightTag.FindStringSubmatch(reply)
	if tag == nil {
		return 1
	}
	weight, _ := strconv.ParseFloat(tag[1], 64) // The pattern allows only digits.
	return max(weight, 1)
}

// spellings is the number of ways in which a reply's random tags and arrays can fall.
func (c choices) spellings(reply string) float64 {
	count := 1.0
	for _, tag := range randomTag.FindAllStringSubmatch(reply, -1) {
		items := strings.Split(tag[1], "|")
		if len(items) == 1 {
			items = strings.Fields(tag[1])
		}
		count *= float64(max(len(items), 1))
	}
	for _, tag := range arrayTag.FindAllStringSubmatch(reply, -1) {
		count *= float64(max(c.arraySizes[tag[1]], 1))
	}
	return count
}
