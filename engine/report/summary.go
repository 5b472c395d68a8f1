package report

import (
	"cmp"
	"encoding/json"
	"io"
	"path"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

type summaryResult struct {
	Status   result.Status `json:"status"`
	Example  string        `json:"example"`
	Compiler string        `json:"compiler,omitempty"`
	Runtime  string        `json:"runtime"`
	Program  string        `json:"program"`
	Check    result.Check  `json:"check,omitempty"`
	Saver    string        `json:"saver,omitempty"`
	Blame    result.Blame  `json:"blame,omitempty"`
	Cause    string        `json:"cause,omitempty"`
}

// Summary writes summary.json, in the form that ink-proof's users read. It has the results that the total counts,
// or an exploration's findings.
func Summary(w io.Writer, run *result.Run, causes *cause.Causes) error {
	var summary struct {
		Metadata struct {
			Timestamp int64 `json:"timestamp"`
		} `json:"metadata"`
		Results []summaryResult `json:"results"`
	}
	summary.Metadata.Timestamp = run.Started.Unix()
	summary.Results = []summaryResult{}
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		groups := causes.OfResults(c)
		for i, blame := range judge.Blames(c) {
			if c.Counts(c.Results[i]) {
				summary.Results = append(summary.Results, summarise(c, c.Results[i], blame, groups[i]))
			}
		}
	}
	if run.Exploration != nil {
		// A script that looks for failures must not take a story with findings for a sound one.
		for _, f := range run.Exploration.Findings {
			summary.Results = append(summary.Results, summaryResult{Status: result.Fail, Example: f.Name, Cause: f.ID})
		}
	}
	return json.NewEncoder(w).Encode(summary)
}

func summarise(c *result.Case, r result.Result, blame result.Blame, group *cause.Group) summaryResult {
	entry := summaryResult{
		Status:   c.OutcomeOf(r).Status,
		Example:  c.Name,
		Compiler: r.Compiler,
		Runtime:  r.Runtime,
		Program:  cmp.Or(r.Compiler, r.Runtime),
		Check:    r.Check,
		Saver:    r.Saver,
		Blame:    blame,
	}
	if group != nil {
		entry.Cause = group.ID
	}
	if entry.Status == result.Flaky {
		entry.Status = result.Fail // ink-proof's readers know only its eight statuses.
	}
	if r.Recorded {
		entry.Compiler = "recorded"
	} else if r.Compiler == "" && len(c.Files) > 0 && path.Ext(c.Files[0].Name) == ".json" {
		entry.Compiler = "bytecode"
	}
	return entry
}
