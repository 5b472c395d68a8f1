package bytecode

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

const globalsName = "global decl"

// The variables that a search may set between turns, in place of rendering the story again.
const (
	StartVariable   = prefix + "start"
	StateVariable   = prefix + "state"
	ShuffleVariable = prefix + "shuffles"
	LuckVariable    = prefix + "luck"
)

// Story is a compiled story, ready to be rendered for any Conditions.
type Story struct {
	// Starts are where a path may begin. The one start of a story that begins at its top has an empty name.
	Starts []string
	// Entries are the knots that nothing in the story leads to, so that only its game can.
	Entries []string
	// Random is true if the story draws random numbers or shuffles.
	Random bool

	original string
	version  int
	top      []member
	root     *container
	lists    map[string]map[string]int
	// isVariable has the names of globals and temporaries alike.
	isGlobal, isVariable map[string]bool

	stubs     []stub
	generator string
	rewritten bool
	probed    bool
	template  *template
}

// Conditions are what decides a playthrough, besides its choices.
type Conditions struct {
	// Start is an index into the story's Starts.
	Start int
	// Seed decides the story's randomness. It is below Seeds.
	Seed int
	// Answers are what the externals return, in the order of the calls.
	Answers []Answer
}

// rendering is what fills a template's gaps.
type rendering struct {
	Conditions
	Probes
	story *Story
}

// Prepare reads a compiled story for plain play.
func Prepare(text string, game Game) (*Story, error) {
	s, err := parse(text)
	if err != nil {
		return nil, err
	}
	return s, s.finish(game, func() {})
}

func parse(text string) (*Story, error) {
	s := &Story{original: text, isGlobal: map[string]bool{}, isVariable: map[string]bool{}}
	var err error
	s.top, err = parseObject([]byte(strings.TrimPrefix(text, "\ufeff")))
	if err != nil {
		return nil, err
	}
	s.root, err = parseContainer(lookup(s.top, "root"), "", nil)
	if err != nil {
		return nil, err
	}
	s.version, _ = strconv.Atoi(string(lookup(s.top, "inkVersion"))) // A runtime reports a version that is missing.
	_ = json.Unmarshal(lookup(s.top, "listDefs"), &s.lists)          // A story need not have lists.
	resolvePaths(s.root)
	for _, c := range s.root.all() {
		for _, o := range c.ops {
			s.isVariable[o.name("VAR=")+o.name("temp=")] = true
			if c.name == globalsName && o.has("VAR=") {
				s.isGlobal[o.name("VAR=")] = true
			}
		}
	}
	return s, nil
}

// finish applies the game to the story. addProbes runs once the story's own code has been studied.
func (s *Story) finish(game Game, addProbes func()) error {
	s.Entries = s.entries()
	fixed, err := s.fixedValues(game)
	if err != nil {
		return err
	}
	prelude, err := s.prelude(game)
	if err != nil {
		return err
	}
	s.replaceExternals(fixed)
	addProbes()
	s.generator = s.replaceRandomness()
	s.Random = s.generator != ""
	s.rewritten = s.Random || len(s.stubs) > 0 || prelude != ""
	if prelude != "" {
		s.root.insert(0, &op{raw: block(prelude)})
	}
	s.declareGlobals()
	s.template = newTemplate(s.top, s.root, (*rendering).functions)
	return nil
}

// find returns the container with a name such as knot.stitch, or nil.
func (s *Story) find(path string) *container {
	found := &op{}
	found.resolve(path, s.root, s.root)
	if path == "" || slices.ContainsFunc(found.path, func(p pathPart) bool { return p.op != nil || p.name == "^" }) {
		return nil
	}
	return found.target
}

func (s *Story) declareGlobals() {
	globals := s.root.child(globalsName)
	if globals == nil {
		globals = &container{name: globalsName, parent: s.root, ops: ops(expr("ev /ev end"))}
		s.root.named = append(s.root.named, globals)
	}
	var added []*op
	declare := func(name string, value func(*rendering) int) {
		fill := func(r *rendering) string { return strconv.Itoa(value(r)) }
		added = append(added, &op{fill: fill}, &op{raw: object("VAR=", name)})
	}
	declare(StartVariable, func(r *rendering) int { return r.Start })
	declare(StateVariable, func(r *rendering) int { return r.Seed })
	declare(ShuffleVariable, func(r *rendering) int { return r.Seed })
	for _, name := range s.varied() {
		declare(prefix+"calls_"+name, func(*rendering) int { return 0 })
	}
	if s.probed {
		declare(LuckVariable, func(r *rendering) int { return r.Luck })
		declare(prefix+"most_jumps", func(r *rendering) int { return r.Jumps })
		added = append(added, ops(probeGlobals)...)
	}
	opening := slices.IndexFunc(globals.ops, func(o *op) bool { return o.word == "ev" })
	globals.insert(opening+1, added...)
}

func (r *rendering) functions() string {
	code := scramble + r.stubFunctions() + r.story.generator
	if r.story.probed {
		code += r.probeFunctions()
	}
	return code
}

// Rewritten reports whether plain play needs more than the story as it was compiled.
func (s *Story) Rewritten() bool { return s.rewritten }

// Varies reports whether a search has values of externals to vary.
func (s *Story) Varies() bool { return len(s.varied()) > 0 }

// Plain returns the JSON that plays under these conditions.
func (s *Story) Plain(conditions Conditions) string {
	if !s.rewritten {
		return s.original
	}
	return s.template.render(&rendering{Conditions: conditions, story: s})
}
