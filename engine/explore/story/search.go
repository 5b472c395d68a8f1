package story

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/explore"
	"github.com/proofboard/proofboard/engine/explore/internal/bytecode"
	"github.com/proofboard/proofboard/engine/report"
	"github.com/proofboard/proofboard/engine/transcript"
)

// None of these depends on the machine, so that a seed gives the same paths on any.
const (
	// For each linesPerShare lines of a story, up to walkersPerShare paths are under way at once. A round must load
	// the story, so that of a large one has to do more.
	walkersPerShare = 32
	linesPerShare   = 2000
	// Most paths ask for shortStretch choices in a round, and end once patience turns have reached no new line.
	shortStretch = 5
	patience     = 2
	// One in deepEvery goes on to the story's end instead, by up to longStretch, for what only a long game brings about.
	deepEvery   = 4
	longStretch = 20
	// draws is how many outcomes of a story's randomness are tried from each start.
	draws = 64
	// savesRoom bounds the bytes of saved states. Without one, a node is reached by playing from an earlier one.
	savesRoom = 128 << 20
)

const exhausted = "every path was played"

// search looks for paths that reach new lines, and for those on which the guide meets trouble.
type search struct {
	*tree
	guide    *guide
	limits   explore.Limits
	progress func(string)

	walkers  []*walker
	launched int
	saved    int

	paths    []*walker
	suspects *troubleSet
	stopped  string
	cutShort int
	// lines counts the marks that were reached.
	lines int
}

// walker is one path.
type walker struct {
	// id counts the paths as they are launched.
	id  int
	tip *node
	// next is the index of the choice to take at the tip.
	next int
	// stale counts the turns since it last reached a new line. That does not end a deep path.
	stale int
	deep  bool
	// grew is true if no other path has been where it has, and foundLines if it was the first to reach a line.
	grew, foundLines bool
	// broke is true if the guide failed or got stuck in its last turn, and hung if that would take a timeout to see.
	broke, hung bool
}

func newSearch(g *guide, limits explore.Limits, progress func(string)) *search {
	random := rand.New(rand.NewPCG(limits.Seed, 0))
	s := &search{tree: newTree(random, limits.Depth, g.reached), guide: g, limits: limits, progress: progress}
	s.suspects = &troubleSet{}
	clear(g.reached)
	seeds := []int{0}
	if g.story.Random {
		seeds = random.Perm(bytecode.Seeds)[:draws]
	}
	for start := range g.story.Starts {
		for _, seed := range seeds {
			opening := &node{start: start, seed: seed, depth: -1}
			s.openings = append(s.openings, opening)
			s.offer(opening, "", []string{"\x00" + strconv.Itoa(start)}, nil)
		}
	}
	return s
}

func (s *search) run(ctx context.Context) error {
	// One path goes first, since a turn may be slow.
	wanted := 1
	for round := 0; s.stopped == ""; round++ {
		s.launch(wanted)
		wanted = min(2*wanted, s.mostWalkers())
		stretches := make([]*stretch, len(s.walkers))
		for i, w := range s.walkers {
			stretches[i] = s.plan(w, round)
		}
		s.progress(fmt.Sprintf("Searching: %s, %d of %d lines",
			report.Count(len(s.paths)+len(s.walkers), "path"), s.lines, len(s.reached)))
		s.guide.run(ctx, stretches)
		if ctx.Err() != nil {
			s.stopped = explore.OutOfTime
		}
		if err := s.learnRound(ctx, stretches); err != nil {
			return err
		}
	}
	return nil
}

func (s *search) mostWalkers() int { return walkersPerShare * (1 + len(s.reached)/linesPerShare) }

// launch starts new paths until there are so many, and sets s.stopped if none is under way.
func (s *search) launch(wanted int) {
	reason := exhausted
	for len(s.walkers) < wanted {
		from, index := s.pickStart()
		if from == nil {
			break
		}
		if s.limits.Paths > 0 && len(s.paths)+len(s.walkers) >= s.limits.Paths {
			reason = explore.OutOfPaths
			break
		}
		from.try(index)
		s.walkers = append(s.walkers, &walker{id: s.launched, tip: from, next: index, deep: s.wantsDeep()})
		s.launched++
	}
	if len(s.walkers) == 0 {
		s.stopped = reason
	}
}

// pickStart returns the choice that a new path starts with. Every other path is a gamble, while there are any.
func (s *search) pickStart() (*node, int) {
	if s.launched%2 == 0 {
		if from, index := s.pickGamble(); from != nil {
			return from, index
		}
	}
	return s.pick()
}

// wantsDeep reports whether the next path is deep. Deep ones last long, so their number under way is bounded too.
func (s *search) wantsDeep() bool {
	deep := 0
	for _, w := range s.walkers {
		if w.deep {
			deep++
		}
	}
	return s.launched%deepEvery == 0 && deep < s.mostWalkers()/deepEvery
}

func (s *search) plan(w *walker, round int) *stretch {
	length := shortStretch
	if w.deep {
		length = min(shortStretch*(round+1), longStretch)
	}
	planned := &stretch{from: w.tip, numbers: []int{w.next + 1}, luck: s.random.IntN(bytecode.Seeds)}
	if w.tip.isOpening() {
		planned.numbers[0] = 0
	}
	for range min(length, s.limits.Depth-w.tip.depth) - 1 {
		// Most numbers are low, so that one wide menu does not have most of them refused.
		highest := []int{2, 3, 3, max(s.widest, 3)}[s.random.IntN(4)]
		planned.numbers = append(planned.numbers, 1+s.random.IntN(highest))
	}
	return planned
}

func (s *search) learnRound(ctx context.Context, stretches []*stretch) error {
	for i, w := range s.walkers {
		if fault := stretches[i].fault; fault != nil {
			if err := couldNotRun(ctx, s.guide.player, *fault); err != nil {
				return err
			}
		}
		s.learn(w, stretches[i])
	}
	var going []*walker
	for _, w := range s.walkers {
		if s.goesOn(w) {
			going = append(going, w)
			continue
		}
		if w.grew {
			s.paths = append(s.paths, w)
		}
		if w.grew && w.tip.depth == s.limits.Depth && len(w.tip.groups) > 0 {
			s.cutShort++
		}
	}
	s.walkers = going
	return nil
}

// goesOn picks a path's next choice, unless the path should end.
func (s *search) goesOn(w *walker) bool {
	bored := w.stale >= patience && !w.deep
	if s.stopped != "" || w.broke || bored || w.tip.depth >= s.limits.Depth {
		return false
	}
	w.next = s.pickAt(w.tip)
	if w.next >= 0 {
		w.tip.try(w.next)
	}
	return w.next >= 0
}

// learn adds a stretch to the tree, and moves the path's tip to its end.
func (s *search) learn(w *walker, played *stretch) {
	for i, turn := range played.turns {
		index := max(played.numbers[i]-1, 0)
		failed := played.fault != nil && i == len(played.turns)-1
		if index >= len(w.tip.groups) {
			s.keep(w.tip, played.states[i])
			continue
		}
		if turn.Refused {
			w.broke = true // Plain play will show that the guide refuses a choice that it offers.
			return
		}
		if i > 0 {
			w.tip.try(index)
		}
		s.learnTurn(w, played, index, turn)
		if failed {
			w.broke = true
			w.hung = played.fault.Endless()
			s.suspect(w, faultTrouble, played.fault.Message, "")
		}
		if w.broke {
			return
		}
		s.keep(w.tip, played.states[i])
	}
}

// keep gives a node a saved state, if a path can go on from it and there is room.
func (s *search) keep(n *node, state string) {
	if n.state == "" && len(n.groups) > 0 && s.saved < savesRoom {
		n.state = state
		s.saved += len(state)
	}
}

func (s *search) learnTurn(w *walker, played *stretch, index int, turn transcript.Turn) {
	signals := s.guide.story.Read(printed(turn.Outputs))
	taken := step{answers: signals.Answers}
	if from := w.tip; !from.isOpening() {
		taken.number = index + 1
		taken.offered = len(from.groups)
		taken.text = from.groups[index].text
	}
	var isNew bool
	w.tip, isNew = s.grow(w.tip, index, taken, signals.Ways)
	w.stale++
	if isNew {
		w.grew = true
		w.tip.luck = played.luck
		s.offer(w.tip, signals.Text, turn.Choices, weighed(signals.Hits))
	}
	// Two troubles after the same words are still two, if a silent branch lies between.
	after := lastWords(signals.Text)
	for _, hit := range signals.Hits {
		if !hit.Offered && !s.reached[hit.Mark] {
			s.reached[hit.Mark] = true
			s.lines++
			w.stale = 0
			w.foundLines = true
			after += strconv.Itoa(hit.Mark)
		}
	}
	if signals.Stuck {
		w.broke = true
		w.hung = true
		s.suspect(w, loopTrouble, "", "")
	}
	for _, message := range problemsOf(turn) {
		s.suspect(w, problemTrouble, message, after)
	}
}

func weighed(hits []bytecode.Hit) []int {
	var marks []int
	for _, hit := range hits {
		if hit.Offered {
			marks = append(marks, hit.Mark)
		}
	}
	return marks
}

// suspect notes trouble in a path's last turn. Suspects that look alike are taken for one, until they are located.
func (s *search) suspect(w *walker, sort troubleSort, message, after string) {
	if !w.grew {
		return
	}
	from := w.tip.parent.groups[max(w.tip.number-1, 0)].choice
	key := fmt.Sprintf("%d %p %s %s", sort, from, withoutNumbers(message), after)
	if sort != problemTrouble {
		key += fmt.Sprint(w.tip.answers)
	}
	s.suspects.add(key, w.id, w.tip.depth, func() *trouble {
		return &trouble{sort: sort, message: message, route: w.tip.route()}
	})
}

// printed returns all that a turn printed, but for its choices and errors.
func printed(outputs []transcript.Output) string {
	var text strings.Builder
	for _, output := range outputs {
		text.WriteString(output.Text)
		for _, tag := range output.Tags {
			text.WriteString(tag)
		}
	}
	return text.String()
}

func lastWords(text string) string {
	const kept = 40
	text = withoutNumbers(diff.Squash(text))
	return text[max(len(text)-kept, 0):]
}

// problemsOf returns a turn's errors and warnings.
func problemsOf(turn transcript.Turn) []string {
	var messages []string
	for _, output := range turn.Outputs {
		for _, problem := range slices.Concat(output.Errors, output.Warnings) {
			messages = append(messages, transcript.Message(problem))
		}
	}
	return messages
}
