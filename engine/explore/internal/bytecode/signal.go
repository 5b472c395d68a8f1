package bytecode

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	signalStart = "@proofboard:"
	signalEnd   = ";"

	lineSignal   = "L"
	offerSignal  = "O"
	answerSignal = "A"
	stuckSignal  = "S"
)

var signalPattern = regexp.MustCompile(signalStart + `([A-Z]?)(\d*)(?::(\d+))?` + signalEnd)

func signal(kind, detail string) string { return signalStart + kind + detail + signalEnd }

// Hit is a mark that a story passed.
type Hit struct {
	Mark int
	// Offered is true if the mark's choice was only being offered.
	Offered bool
	// Offset is where it stood in the text without signals.
	Offset int
}

// Signals are what a probed story reported in some of its text.
type Signals struct {
	// Text is the story's own. Its whitespace is not to be trusted, since signals get in the way of glue.
	Text string
	Hits []Hit
	// Answers has one for each call of a varied external. Only one that was drawn by luck has its value.
	Answers []Answer
	// Ways is in how many ways those calls could have been answered, or the most that is worth telling.
	Ways  int
	Stuck bool
}

const maxWays = 1 << 16

// Read takes the signals out of what the story printed.
func (p *Probed) Read(printed string) Signals {
	found := Signals{Text: printed, Ways: 1}
	if !strings.Contains(printed, signalStart) {
		return found
	}
	var own strings.Builder
	done := 0
	for _, at := range signalPattern.FindAllStringSubmatchIndex(printed, -1) {
		own.WriteString(printed[done:at[0]])
		done = at[1]
		index, _ := strconv.Atoi(printed[at[4]:at[5]]) // Not every signal has one.
		switch kind := printed[at[2]:at[3]]; {
		case kind == stuckSignal:
			found.Stuck = true
		case kind == answerSignal && index < len(p.stubs):
			found.addAnswer(p.stubs[index], printed[max(at[6], 0):max(at[7], 0)])
		case (kind == lineSignal || kind == offerSignal) && index < len(p.Marks):
			found.Hits = append(found.Hits, Hit{Mark: index, Offered: kind == offerSignal, Offset: own.Len()})
		}
	}
	found.Text = own.String() + printed[done:]
	return found
}

func (s *Signals) addAnswer(from stub, drawn string) {
	answer := Answer{Name: from.name}
	if i, err := strconv.Atoi(drawn); err == nil && i < len(from.values) {
		answer.Value = from.values[i]
	}
	s.Answers = append(s.Answers, answer)
	s.Ways = min(s.Ways*len(from.values), maxWays)
}
