package report

import (
	"cmp"
	"encoding/json"
	"io"
	"path"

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
}

// Summary writes summary.json, in the form that ink-proof's users read. It has the results that the total counts.
func Summary(w io.Writer, run *result.Run) error {
	var summary struct {
		Metadata struct {
			Timestamp int64 `json:"timestamp"`
		} `json:"metadata"`
		Results []summaryResult `json:"results"`
	}
	summary.Metadata.Timestamp, summary.Results = run.Started.Unix(), []summaryResult{}
	judge := result.NewJudge(run.Drivers)
	for _, c := range run.Cases {
		for i, blame := range judge.Blames(c) {
			r := c.Results[i]
			if !c.Counts(r) {
				continue
			}
			entry := summaryResult{c.OutcomeOf(r).Status, c.Name, r.Compiler, r.Runtime, cmp.Or(r.Compiler, r.Runtime), r.Check, r.Saver, blame}
			if entry.Status == result.Flaky {
				entry.Status = result.Fail // ink-proof's readers know only its eight statuses.
			}
			if r.Recorded {
				entry.Compiler = "recorded"
			} else if r.Compiler == "" && len(c.Files) > 0 && path.Ext(c.Files[0].Name) == ".json" {
				entry.Compiler = "bytecode"
			}
			summary.Results = append(summary.Results, entry)
		}
	}
	return json.NewEncoder(w).Encode(summary)
}
