// Package site renders a run as a static site.
package site

import (
	"fmt"

	"github.com/proofboard/proofboard/engine/result"
)

// Render calls put with each file of the site, under a relative name with slashes.
// It may call put from several goroutines, and put must not keep data.
func Render(run *result.Run, put func(name string, data []byte) error) error {
	if err := put(".nojekyll", nil); err != nil {
		return err
	}
	return put("index.html", fmt.Appendf(nil, "<!doctype html><title>Proofboard</title><p>%d cases", len(run.Cases)))
}
