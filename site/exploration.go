package site

// explorationPage is what exploration.html shows.
type explorationPage struct {
	facts
	Findings []*testCase
}

// writeExploration writes the first page of a run whose cases are the findings of an exploration.
func (s *site) writeExploration() error {
	p := explorationPage{s.facts(), s.cases}
	return s.write(page{path: "index.html", section: "index.html", template: "exploration", data: p})
}
