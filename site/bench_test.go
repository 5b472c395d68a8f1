package site

import (
	"sync/atomic"
	"testing"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

func BenchmarkRender(b *testing.B) {
	for _, size := range []struct {
		name string
		run  func() *result.Run
	}{
		{"1 case", func() *result.Run { return largeRun(1, 1, 1, 0, 10) }},
		{"136 cases by 7 pairs", func() *result.Run { return largeRun(136, 1, 7, 0, 10) }},
		{"900 cases by 40 pairs", func() *result.Run { return largeRun(900, 4, 10, 0, 10) }},
		{"9000 cases by 40 pairs", func() *result.Run { return largeRun(9000, 4, 10, 0, 10) }},
	} {
		b.Run(size.name, func(b *testing.B) {
			run := size.run()
			var written atomic.Int64
			put := func(_ string, data []byte) error {
				written.Add(int64(len(data)))
				return nil
			}
			b.ReportAllocs()
			for b.Loop() {
				written.Store(0)
				if err := Render(run, cause.Find(run), put); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(written.Load())/1e6, "MB-written")
		})
	}
}
