package cause

// symptom is how a failure looks, from the coarse to the exact.
type symptom struct {
	class  class
	shape  trait
	detail trait
	// title words the symptom, with an example from this failure.
	title string
}

// trait is one level of a symptom. Its surprise says how unlikely two unrelated bugs are to share it.
// Surprises are in nats, and were fitted as docs/causes.md describes.
type trait struct {
	name     string
	surprise float64
}

type class int

const (
	wrongAnswer class = iota
	wrongForm
	printsError
	crashes
	hangs
	rejects
	accepts
	varies
	notRun
)

func (c class) surprise() float64 {
	switch c {
	case wrongForm:
		return 0 // Its shapes carry all the weight.
	case wrongAnswer, accepts:
		return 0.5
	}
	return 1
}

// The shapes of a wrong answer, which nearly any bug can give.
var (
	otherText    = answer("text", 1, "The text differs")
	foreignWord  = answer("foreign", 0, "The text differs")
	otherNumber  = answer("number", 1.5, "A number differs")
	otherTruth   = answer("truth", 2, "A condition comes out the wrong way")
	missingLines = answer("missing", 2, "Output is missing")
	extraLines   = answer("extra", 2, "There is extra output")
	missingError = answer("no error", 2.5, "An expected error is missing")
	shorterLine  = answer("shorter", 3, "Text is missing from a line")
	longerLine   = answer("longer", 3, "A line has extra text")
	otherOrder   = answer("order", 4, "Text is out of order")
)

// The shapes of a right answer in the wrong form.
var (
	strayMarkup   = form("stray", 0, "Markup is printed")
	joinedLines   = form("joined", 2.5, "A line break is missing")
	splitLine     = form("split", 2.5, "There is an extra line break")
	moreSpace     = form("more space", 2.5, "There is extra white space")
	lessSpace     = form("less space", 2.5, "White space is missing")
	otherSpace    = form("other space", 2.5, "White space differs")
	otherCase     = form("case", 2.5, "Letter case differs")
	otherMarks    = form("punctuation", 2.5, "Punctuation differs")
	garbled       = form("garbled", 6, "Characters are garbled")
	booleanNumber = form("boolean", 6, "Booleans print as numbers")
	qualifiedName = form("qualified", 6, "A name is printed in full")
	otherNotation = form("notation", 6, "A number is written differently")
	otherDigits   = form("precision", 6, "A number has other digits")
	pointZero     = form("point zero", 8, "Whole floats print with a decimal point")
)

// The surprises of traits that are named by what a driver gave.
const (
	sameMessage     = 9
	samePlace       = 3
	sameMarkup      = 4
	sameForeignWord = 1
	sameKindOfLine  = 1
	sameRounding    = 3
	sameOffByOne    = 0.5
)

func answer(shape string, surprise float64, title string) symptom {
	return symptom{class: wrongAnswer, shape: trait{shape, surprise}, title: title}
}

func form(shape string, surprise float64, title string) symptom {
	return symptom{class: wrongForm, shape: trait{shape, surprise}, title: title}
}

func (s symptom) with(detail string, surprise float64) symptom {
	s.detail = trait{detail, surprise}
	return s
}

func (s symptom) titled(title string) symptom {
	s.title = title
	return s
}

// showing adds an example to the title.
func (s symptom) showing(expected, actual string) symptom {
	return s.titled(s.title + ": " + quote(expected) + " becomes " + quote(actual))
}

func quote(text string) string {
	switch {
	case text == "":
		return "nothing"
	case isNumber(text), isBoolean(text):
		return clip(text, 24)
	}
	return "“" + clip(text, 24) + "”"
}
