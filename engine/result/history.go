package result

import "time"

// History is what the site shows of earlier runs. It is copied from the history folder, so that
// the results file alone is enough to render the site.
type History struct {
	// Runs are the times of the recorded full runs, oldest first and ending with this one, thinned to at most 60.
	Runs []time.Time `json:"runs"`
	// Trends has, for each driver, one point for each of Runs. A point with no total is a run without that driver.
	Trends map[string][]Point `json:"trends"`
	// Previous is the time of the run that Changes compares with. It is zero for the first run.
	Previous time.Time `json:"previous,omitzero"`
	Changes  []Change  `json:"changes,omitempty"`
	// LastChanged has, by case and then by driver, the run in which that verdict last changed, if it ever did.
	LastChanged map[string]map[string]time.Time `json:"lastChanged,omitempty"`
}

// Point is a driver's score in one run.
type Point struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// Status returns a status that stands for a verdict, where no more than that was recorded.
func (v Verdict) Status() Status {
	switch v {
	case VerdictPass:
		return Success
	case VerdictFail:
		return Fail
	case VerdictUnsupported:
		return Unsupported
	}
	return Status(v)
}

// Change stands for the Differences from the previous run that share a case and the driver that they are put down to.
// One with no Case is about a whole driver or check, and one with no Driver is about a whole case.
type Change struct {
	Kind   Kind   `json:"kind"`
	Case   string `json:"case"`
	Driver string `json:"driver"`
	Check  Check  `json:"check,omitempty"`
	// From and To are the driver's verdicts. Either is empty where it had none.
	From Verdict `json:"from"`
	To   Verdict `json:"to"`
	// CaseChanged is true if the case itself was edited between the two runs.
	CaseChanged bool `json:"caseChanged,omitempty"`
	// Note says in a few words what the other fields do not.
	Note string `json:"note,omitempty"`
}
