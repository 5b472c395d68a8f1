package publish

import (
	"fmt"
	"testing"

	"github.com/proofboard/proofboard/engine/result"
)

func TestARunWithNothingToCountSaysWhy(t *testing.T) {
	for want, run := range map[string]*result.Run{
		"no case was run": {},
		"no result counts, because every case is unscored or unsupported": {Cases: []*result.Case{{Unscored: "Open."}}},
		"<nil>": {Scope: result.Scope{Shard: &result.Shard{Index: 1, Count: 2}}},
	} {
		if got := fmt.Sprint(distrust(run)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
