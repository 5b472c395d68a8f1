package report

import (
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/diff"
	"github.com/proofboard/proofboard/engine/result"
)

const junitDiffLines = 60

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitFile struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []*junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Skipped int         `xml:"skipped,attr"`
	Cases   []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name      string     `xml:"name,attr"`
	ClassName string     `xml:"classname,attr"`
	Time      string     `xml:"time,attr,omitempty"`
	Failure   *junitNote `xml:"failure"`
	Error     *junitNote `xml:"error"`
	Skipped   *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// JUnit words a run as JUnit XML, with one suite for each interpreter, runtime or pair.
func JUnit(run *result.Run) ([]byte, error) {
	suites := map[string]*junitSuite{}
	add := func(suite string, c junitCase) {
		if suites[suite] == nil {
			suites[suite] = &junitSuite{Name: oneLine(suite)}
		}
		// Jenkins takes all before a class name's last dot for a package.
		c.ClassName = strings.ReplaceAll(suites[suite].Name, ".", "_")
		suites[suite].add(c)
	}
	for _, c := range run.Cases {
		for _, r := range c.Results {
			add(r.String(), junitResult(c, r))
		}
	}
	if run.Exploration != nil {
		addExploration(run.Exploration, add)
	}
	for _, p := range run.Invalid {
		note := &junitNote{Message: oneLine(p.Message), Type: "INVALID_CASE"}
		add("invalid cases", junitCase{Name: location(p), Error: note})
	}
	file := junitFile{Name: "proofboard"}
	for _, name := range slices.Sorted(maps.Keys(suites)) {
		s := suites[name]
		file.Suites = append(file.Suites, s)
		file.Tests += s.Tests
		file.Failures += s.Failures
		file.Errors += s.Errors
	}
	data, err := xml.MarshalIndent(file, "", " ")
	return slices.Concat([]byte(xml.Header), data, []byte("\n")), err
}

func (s *junitSuite) add(c junitCase) {
	s.Tests++
	s.Cases = append(s.Cases, c)
	switch {
	case c.Failure != nil:
		s.Failures++
	case c.Error != nil:
		s.Errors++
	case c.Skipped != nil:
		s.Skipped++
	}
}

func junitResult(c *result.Case, r result.Result) junitCase {
	test := junitCase{Name: oneLine(c.Name), Time: fmt.Sprintf("%.3f", float64(r.Micros)/1e6)}
	switch o := c.OutcomeOf(r); {
	case c.Unscored != "":
		test.Skipped = &junitNote{Message: oneLine("not scored: " + c.Unscored)}
	case r.Known != nil:
		test.Skipped = knownNote(r.Known)
	case o.Status == result.Success:
	case !o.Status.Failed():
		test.Skipped = &junitNote{Message: oneLine(o.Message)}
	default:
		text := Explain(c, r, junitDiffLines) + diff.Visible(string(o.Log))
		note := &junitNote{Message: o.Status.Label(), Type: string(o.Status), Text: text}
		if o.Status == result.Fail || o.Status == result.Flaky {
			test.Failure = note
		} else {
			test.Error = note
		}
	}
	return test
}

func knownNote(known *result.Known) *junitNote {
	return &junitNote{Message: oneLine(strings.TrimSpace("known failure. " + known.Reason + " " + known.Issue))}
}
