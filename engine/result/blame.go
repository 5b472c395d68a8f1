package result

// Blame says whose fault a result is. docs/scoring.md gives the rule.
type Blame string

// The blames. A result that did not fail has BlameNobody.
const (
	BlameNobody   Blame = ""
	BlameCompiler Blame = "compiler"
	// BlameRuntime also stands for an interpreter.
	BlameRuntime Blame = "runtime"
	// BlamePair is for a compiler and runtime with a private format, which no other driver can tell apart.
	BlamePair      Blame = "pair"
	BlameUndecided Blame = "undecided"
)

// The drivers of the reference, for messages that say what to add.
const (
	ReferenceCompiler = "inklecate_v1.2.1"
	ReferenceRuntime  = ReferenceCompiler + "_runtime"
)

// Judge attributes the failures of one run.
type Judge struct {
	reference map[string]bool
	// private holds the drivers that have a private bytecode format.
	private map[string]Driver
}

// NewJudge returns a Judge for a run with these drivers.
func NewJudge(drivers []Driver) Judge {
	j := Judge{reference: map[string]bool{}, private: map[string]Driver{}}
	for _, d := range drivers {
		j.reference[d.Name] = d.Reference
		if d.Format != "" {
			j.private[d.Name] = d
		}
	}
	return j
}

// byReference reports whether a result's bytecode is the reference compiler's, live or recorded.
func (j Judge) byReference(r Result) bool { return r.Recorded || j.reference[r.Compiler] }

// evidence is what a case's compiler by runtime grid says about its drivers.
// Recorded JSON enters it as a compiler with an empty name.
type evidence struct {
	// passes holds the drivers that have a passing result with any partner.
	passes map[string]bool
	// passesWithReference and failsWithReference hold those whose partner was the reference.
	passesWithReference, failsWithReference map[string]bool
	// referenceFails is true if the reference fails with itself, and so cannot anchor this case.
	referenceFails bool
}

func (j Judge) gather(c *Case) *evidence {
	e := &evidence{
		passes:              map[string]bool{},
		passesWithReference: map[string]bool{},
		failsWithReference:  map[string]bool{},
	}
	for _, r := range c.Results {
		if r.Check != "" || r.Compiler == "" && !r.Recorded {
			continue
		}
		switch o := c.OutcomeOf(r); {
		case o.Status == Success:
			e.passes[r.Compiler] = true
			e.passes[r.Runtime] = true
			j.markPartnersOfReference(e.passesWithReference, r)
		case o.Status.Failed() && o.Status != InfraError:
			if j.byReference(r) && (o.InCompiler || j.reference[r.Runtime]) {
				e.referenceFails = true
			}
			if !o.InCompiler {
				j.markPartnersOfReference(e.failsWithReference, r)
			}
		}
	}
	return e
}

func (j Judge) markPartnersOfReference(marks map[string]bool, r Result) {
	if j.reference[r.Runtime] {
		marks[r.Compiler] = true
	}
	if j.byReference(r) {
		marks[r.Runtime] = true
	}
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
		case r.Compiler == "" && !r.Recorded, r.Check != "":
			blames[i] = BlameRuntime
		default:
			if e == nil {
				e = j.gather(c)
			}
			blames[i] = j.weigh(e, r)
		}
	}
	return blames
}

// weigh attributes a failure in which both a compiler and a runtime had a part.
func (j Judge) weigh(e *evidence, r Result) Blame {
	if !e.referenceFails {
		switch {
		case j.byReference(r), e.passesWithReference[r.Compiler]:
			return BlameRuntime
		case e.failsWithReference[r.Compiler]:
			return BlameCompiler
		case e.failsWithReference[r.Runtime]:
			return BlameRuntime
		}
	}
	compilerWorks := e.passes[r.Compiler]
	runtimeWorks := e.passes[r.Runtime]
	switch {
	case compilerWorks && !runtimeWorks:
		return BlameRuntime
	case runtimeWorks && !compilerWorks && !r.Recorded:
		return BlameCompiler
	case j.private[r.Compiler].Format != "":
		return BlamePair
	}
	return BlameUndecided
}
