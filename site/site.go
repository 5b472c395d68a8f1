// Package site renders a run as a static site. The same run always gives the same bytes.
// docs/site.md describes the pages.
//
// The markup is in templates/. This package builds the plain values that each template shows. To add a page, write
// templates/NAME.html, pass its value to site.write, and list that in site.jobs.
package site

import (
	"io/fs"
	"runtime"
	"strings"

	"github.com/proofboard/proofboard/assets"
	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/parallel"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// maxPage is the size that no file may pass.
	maxPage = 1_000_000
	// maxWorkers bounds memory: each worker may hold all the pages of one driver.
	maxWorkers = 8
)

// Render calls put with each file of the site, under a relative name with slashes.
// It may call put from several goroutines, and put must not keep data. It stops at the first error.
// The caller gives the run's causes, since its other reports need them too.
func Render(run *result.Run, causes *cause.Causes, put func(name string, data []byte) error) error {
	b, err := newBoard(run)
	if err != nil {
		return err
	}
	b.causes = func() *cause.Causes { return causes }
	jobs := (&site{board: b, put: put}).jobs()
	return parallel.For(len(jobs), min(runtime.GOMAXPROCS(0), maxWorkers), func(i int) error { return jobs[i].write() })
}

// job writes some of the site's files. Their names all start with prefix.
type job struct {
	prefix string
	write  func() error
}

// jobs returns all the work of a site. The long jobs go first, so that no worker is left with one at the end.
func (s *site) jobs() []job {
	if s.Run.Exploration != nil {
		return s.explorationJobs()
	}
	jobs := []job{
		{"help/", s.writeHelp},
		{"index.html", s.writeOverview},
		{"changes", func() error { return writeList(s, "changes", "change", s.changes()) }},
		{"invalid", func() error { return writeList(s, "invalid", "problem", s.Run.Invalid) }},
		{"assets/", s.writeAssets},
	}
	for _, su := range s.Suites {
		jobs = append(jobs,
			job{strings.TrimSuffix(su.Matrix, ".html"), func() error { return s.writeMatrix(su) }},
			job{strings.TrimSuffix(su.FeaturesPath, ".html"), func() error { return s.writeFeatures(su) }})
	}
	for _, d := range s.drivers {
		jobs = append(jobs,
			job{strings.TrimSuffix(d.Path, ".html"), func() error { return s.writeDriver(d) }},
			job{d.Badge, func() error { return s.writeBadge(d.Badge, d.Name, d) }})
		if d.Latest != "" {
			jobs = append(jobs, job{d.LatestBadge(), func() error { return s.writeBadge(d.LatestBadge(), d.Label, d) }})
		}
	}
	for _, c := range s.cases {
		jobs = append(jobs, job{c.Page, func() error { return s.writeCase(c) }})
	}
	return jobs
}

// site writes the files of one board.
type site struct {
	*board
	put func(name string, data []byte) error
}

func (s *site) writeAssets() error {
	files, err := fs.ReadDir(assets.Files, ".")
	if err != nil {
		return err
	}
	for _, file := range files {
		data, err := assets.Files.ReadFile(file.Name())
		if err != nil {
			return err
		}
		if err := s.put("assets/"+file.Name(), data); err != nil {
			return err
		}
	}
	return s.put(".nojekyll", nil)
}
