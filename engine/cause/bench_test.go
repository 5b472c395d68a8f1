package cause_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

var resultsFile = flag.String("results", "", "the results.json of a full board, for BenchmarkFind")

func BenchmarkFind(b *testing.B) {
	if *resultsFile == "" {
		b.Skip("needs -results")
	}
	run, err := result.Read(*resultsFile)
	if err != nil {
		b.Fatal(err)
	}
	for _, copies := range []int{1, 10} {
		larger := *run
		larger.Cases = slices.Repeat(run.Cases, copies)
		b.Run(fmt.Sprintf("x%d", copies), func(b *testing.B) {
			for b.Loop() {
				cause.Find(&larger)
			}
		})
	}
}
