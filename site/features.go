package site

import (
	"cmp"
	"maps"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
)

// featureRows is the length of a page of the feature table.
const featureRows = 300

type feature struct {
	Tag, Title, Group string
	// Link leads to its cases in the matrix.
	Link string
	// Listed is false for a tag that is not one of the suite's own features.
	Listed bool
	// Cases counts the scored ones.
	Cases int
	// scores has one for each of the suite's Columns.
	scores []result.Score
}

func (f *feature) score(d *driver) score {
	return score{f.scores[d.column], d.Suite.Filter("tag", f.Tag, "impl", d.Slug)}
}

// tags returns the case's tags once each, ready to show.
func (c *testCase) tags() []string {
	const maxTags = 40
	var tags []string
	for _, tag := range c.Tags {
		tag = name(tag)
		if tag != "" && len(tags) < maxTags && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}

func (s *suite) countFeatures(suites []result.Suite) {
	unlisted := map[string]*feature{}
	for _, c := range s.Cases {
		for _, tag := range c.tags() {
			if unlisted[tag] == nil {
				scores := make([]result.Score, len(s.Columns))
				unlisted[tag] = &feature{Tag: tag, Title: tag, Link: s.Filter("tag", tag), scores: scores}
			}
			f := unlisted[tag]
			c.Features = append(c.Features, f)
			if c.Unscored == "" {
				f.Cases++
				for column, standing := range c.standings {
					f.scores[column].Add(standing.Verdict)
				}
			}
		}
	}
	groups := map[string]int{}
	for _, listed := range suites {
		for _, from := range listed.Features {
			if f := unlisted[name(from.Tag)]; f != nil && listed.Name == s.Name {
				f.Title = name(cmp.Or(from.Title, from.Tag))
				f.Group = name(from.Group)
				f.Listed = true
				groups[f.Group] = cmp.Or(groups[f.Group], len(groups)+1)
				s.features = append(s.features, f)
				delete(unlisted, f.Tag)
			}
		}
	}
	slices.SortStableFunc(s.features, func(a, b *feature) int { return groups[a.Group] - groups[b.Group] })
	for _, tag := range slices.Sorted(maps.Keys(unlisted)) {
		s.features = append(s.features, unlisted[tag])
	}
}

// featuresPage is what features.html shows.
type featuresPage struct {
	sheet
	Suite *suite
	// Grids are on the first page only.
	Grids []grid
}

type featureRow struct {
	*feature
	StartsGroup bool
	Cells       []scoreCell
}

// Span is the width of the row, in cells.
func (r featureRow) Span() int { return len(r.Cells) + 1 }

func (s *site) writeFeatures(su *suite) error {
	if len(su.Cases) == 0 {
		return nil
	}
	rows := make([]featureRow, len(su.features))
	for i, f := range su.features {
		rows[i].feature = f
		rows[i].StartsGroup = i == 0 || f.Group != rows[i-1].Group || f.Listed != rows[i-1].Listed
		for _, d := range su.Columns {
			rows[i].Cells = append(rows[i].Cells, f.score(d).cell())
		}
	}
	rendered, err := executeEach("feature row", rows)
	if err != nil {
		return err
	}
	p := featuresPage{Suite: su, Grids: s.grids(su)}
	for _, p.sheet = range paginate(su.FeaturesPath, rendered, featureRows) {
		if err := s.write(page{path: p.path(), section: su.FeaturesPath, template: "features", data: p}); err != nil {
			return err
		}
		p.Grids = nil
	}
	return nil
}
