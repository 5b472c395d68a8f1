package cause

// Harm says how much a failure hurts. The lowest hurts most.
type Harm int

// The harms.
const (
	// DoesNotLoad is a valid story that is rejected, or a crash before any output.
	DoesNotLoad Harm = iota
	Stops
	WrongContent
	WrongForm
	// Lenient is a failure of a case that is itself faulty, and expects an error.
	Lenient
	OnlyBytecode
)

func (h Harm) String() string {
	return [...]string{
		DoesNotLoad:  "does not load or start",
		Stops:        "crashes, hangs or stops",
		WrongContent: "wrong content",
		WrongForm:    "wrong form",
		Lenient:      "mishandles a faulty story",
		OnlyBytecode: "only in bytecode cases",
	}[h]
}

func harmOf(f Failure, s symptom) Harm {
	o := f.outcome()
	switch {
	case len(f.Case.Files) > 0 && isBytecode(f.Case.Files[0]):
		return OnlyBytecode
	case f.Case.Expect != "":
		return Lenient
	case s.class == rejects, s.class == crashes && o.Output == "" && len(o.Steps) == 0:
		return DoesNotLoad
	case s.class == wrongForm:
		return WrongForm
	case s.class == wrongAnswer, s.class == varies:
		return WrongContent
	}
	return Stops
}
