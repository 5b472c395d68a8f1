package explore

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/outdir"
	"github.com/proofboard/proofboard/engine/result"
)

// MaxCases bounds the findings that are written as cases, since each holds a copy of the source.
const MaxCases = 50

// The kinds of finding that both languages have.
const (
	Divergence = "divergence"
	Crash      = "crash"
)

// Found is a finding as a walk gives it. Finish fills in its Name, ID and Cases.
type Found struct {
	result.Finding
	// Cause says what is wrong and in which section, in words that moving or rewording lines leaves alone,
	// such as "dead end in cellar". Findings with the same Cause and the same runtimes are told apart by their order.
	Cause string
	// Files are its cases. A name is relative to the findings folder, and follows the finding's own name:
	// "/story.ink" becomes findings/dead-end-1/story.ink, and ".yml" becomes findings/dead-end-1.yml.
	Files []result.File
}

// Sort puts findings in the order of the source: by file, then by line.
func Sort(found []*Found) {
	slices.SortStableFunc(found, func(a, b *Found) int {
		return cmp.Or(cmp.Compare(a.Place.File, b.Place.File), a.Place.Line-b.Place.Line,
			cmp.Compare(a.Cause, b.Cause), slices.CompareFunc(a.Involved, b.Involved, result.Key.Compare))
	})
}

// Finish sorts and names the findings, and adds them to the exploration.
func Finish(x *result.Exploration, found []*Found) Outcome {
	outcome := Outcome{Exploration: x}
	Sort(found)
	ofKind := map[string]int{}
	ids := idMaker{}
	x.Findings = []result.Finding{}
	for _, f := range found {
		ofKind[f.Kind]++
		f.Name = fmt.Sprintf("%s-%d", strings.ReplaceAll(f.Kind, " ", "-"), ofKind[f.Kind])
		f.ID = ids.next(x.Subject+": "+f.Cause, f.Involved)
		for _, file := range f.Files {
			top, _, _ := strings.Cut(f.Name+file.Name, "/")
			if written := path.Join(outdir.FindingsFolder, top); !slices.Contains(f.Cases, written) {
				f.Cases = append(f.Cases, written)
			}
			file.Name = path.Join(outdir.FindingsFolder, f.Name+file.Name)
			outcome.Files = append(outcome.Files, file)
		}
		x.Findings = append(x.Findings, f.Finding)
	}
	for _, row := range x.Rows {
		if row.Played+row.Uncompared == 0 && row.Skipped == "" && x.Untrusted == "" {
			x.Untrusted = fmt.Sprintf("%s finished no %s in time; raise --time, or name the other drivers", row.Key, x.Unit)
		}
	}
	return outcome
}

// idMaker counts each cause for each runtime, so that one runtime's findings do not renumber another's.
type idMaker map[string]int

func (m idMaker) next(cause string, involved []result.Key) string {
	keys := []string{cause}
	if len(involved) > 0 {
		keys = nil
	}
	for _, key := range involved {
		keys = append(keys, cause+"\n"+key.String())
	}
	n := 1
	for _, key := range keys {
		n = max(n, m[key]+1)
	}
	for _, key := range keys {
		m[key] = n
	}
	if n == 1 {
		return cause
	}
	return fmt.Sprintf("%s (%d)", cause, n)
}
