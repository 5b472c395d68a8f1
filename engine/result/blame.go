package result

// Blame says whose fault a result is. docs/scoring.md gives the rule.
type Blame string

// The blames. A result that did not fail has BlameNobody.
const (
	BlameNobody    Blame = ""
	BlameCompiler  Blame = "compiler"
	BlameRuntime   Blame = "runtime"
	BlameUndecided Blame = "undecided"
)

// Judge attributes the failures of one run.
type Judge struct {
	reference map[string]bool
}

// NewJudge returns a Judge for a run with these drivers.
func NewJudge(drivers []Driver) Judge {
	j := Judge{reference: map[string]bool{}}
	for _, d := range drivers {
		j.reference[d.Name] = d.Reference
	}
	return j
}

// evidence is what a case's compiler by runtime grid says about its drivers.
type evidence struct {
	// passes holds the drivers that have a passing result with any partner.
	passes map[string]bool
	// passesWithReference and failsWithReference hold those whose partner was the reference.
	passesWithReference, failsWithReference map[string]bool
	// referenceFails is true if the reference fails with itself, and so cannot anchor this case.
	referenceFails bool
}

func (j Judge) gather(c *Case) evidence {
	e := evidence{passes: map[string]bool{}, passesWithReference: map[string]bool{}, failsWithReference: map[string]bool{}}
	for _, r := range c.Results {
		o := c.OutcomeOf(r)
		if r.Check != "" || r.Compiler == "" {
			continue
		}
		var withReference map[string]bool
		switch {
		case o.Status == Success:
			e.passes[r.Compiler], e.passes[r.Runtime] = true, true
			withReference = e.passesWithReference
		case o.Status.Failed() && o.Status != InfraError:
			e.referenceFails = e.referenceFails || j.reference[r.Compiler] && (o.InCompiler || j.reference[r.Runtime])
			if o.InCompiler {
				continue
			}
			withReference = e.failsWithReference
		default:
			continue
		}
		if j.reference[r.Runtime] {
			withReference[r.Compiler] = true
		}
		if j.reference[r.Compiler] {
			withReference[r.Runtime] = true
		}
	}
	return e
}

// Blames returns the blame for each of the case's results, in order.
func (j Judge) Blames(c *Case) []Blame {
	blames := make([]Blame, len(c.Results))
	var e *evidence
	for i, r := range c.Results {
		switch o := c.OutcomeOf(r); {
		case !o.Status.Failed():
		case o.Status == InfraError, r.Saver != "" && r.Saver != r.Runtime:
			blames[i] = BlameUndecided
		case o.InCompiler, r.Runtime == "":
			blames[i] = BlameCompiler
		case r.Compiler == "", r.Check != "":
			blames[i] = BlameRuntime
		default:
			if e == nil {
				e = new(j.gather(c))
			}
			blames[i] = j.blamePair(e, r.Key)
		}
	}
	return blames
}

func (j Judge) blamePair(e *evidence, k Key) Blame {
	if !e.referenceFails {
		switch {
		case j.reference[k.Compiler], e.passesWithReference[k.Compiler]:
			return BlameRuntime
		case e.failsWithReference[k.Compiler]:
			return BlameCompiler
		case e.failsWithReference[k.Runtime]:
			return BlameRuntime
		}
	}
	switch compilerWorks, runtimeWorks := e.passes[k.Compiler], e.passes[k.Runtime]; {
	case compilerWorks && !runtimeWorks:
		return BlameRuntime
	case runtimeWorks && !compilerWorks:
		return BlameCompiler
	}
	return BlameUndecided
}
