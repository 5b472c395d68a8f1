package site

import (
	"cmp"
	"html/template"
	"maps"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// featureRows is the length of a page of the feature table.
const featureRows = 300

type feature struct {
	Tag, Title, Group string
	// cases counts the scored ones.
	cases int
	// scores has one for each of the suite's Columns.
	scores []score
}

// tags returns the case's tags once each, ready to show.
func (c *testCase) tags() []string {
	const maxTags = 40
	var tags []string
	for _, tag := range c.Tags {
		if tag = name(tag); tag != "" && len(tags) < maxTags && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}

func (s *suite) countFeatures(suites []result.Suite) {
	s.featureByTag = map[string]*feature{}
	for _, c := range s.Cases {
		for _, tag := range c.tags() {
			if s.featureByTag[tag] == nil {
				s.featureByTag[tag] = &feature{Tag: tag, Title: tag, Group: "Other tags", scores: make([]score, len(s.Columns))}
			}
			if f := s.featureByTag[tag]; c.Unscored == "" {
				f.cases++
				for column, standing := range c.standings {
					f.scores[column].Add(standing.Verdict)
				}
			}
		}
	}
	unlisted := maps.Clone(s.featureByTag)
	groups := map[string]int{}
	for _, listed := range suites {
		for _, from := range listed.Features {
			if f := unlisted[name(from.Tag)]; f != nil && listed.Name == s.name {
				f.Title, f.Group = name(cmp.Or(from.Title, from.Tag)), name(cmp.Or(from.Group, "Features"))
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

type featuresPage struct {
	sheet
	Suite *suite
	Head  template.HTML
	// Grids are on the first page only.
	Grids []grid
}

func (s *site) writeFeatures(su *suite) error {
	if len(su.Cases) == 0 {
		return nil
	}
	rows := make([]template.HTML, len(su.features))
	for i, f := range su.features {
		var b markup.Builder
		if i == 0 || f.Group != su.features[i-1].Group {
			b.Raw("<tbody><tr class=group><th scope=rowgroup colspan=").Int(len(su.Columns) + 1).Raw("><span>").Text(f.Group).Raw("</span>")
		}
		f.writeRow(&b, su)
		rows[i] = b.HTML()
	}
	grids := s.grids(su)
	for _, sh := range paginate(su.FeaturesPath, rows, featureRows) {
		data := featuresPage{sh, su, tableHead("Feature", su.Columns), grids}
		if err := s.write(page{path: sh.path(), title: su.Title + " features", section: su.FeaturesPath, template: "features.html", data: data}); err != nil {
			return err
		}
		grids = nil
	}
	return nil
}

func (f *feature) writeRow(b *markup.Builder, su *suite) {
	link := su.filter("tag", f.Tag)
	b.Raw(`<tr><th scope=row><a href="`, link, `">`).Text(f.Title).Raw("</a> <small>").Int(f.cases).Raw("</small>")
	for _, d := range su.Columns {
		f.scores[d.column].writeCell(b, link+"&amp;impl="+d.slug)
	}
}

func roleHeading(role result.Role) string { return capital(name(string(role))) + "s" }

// tableHead returns the head of a table that has a column for each driver, under their roles.
func tableHead(corner string, columns []*driver) template.HTML {
	var b markup.Builder
	b.Raw("<thead><tr class=roles><th scope=col rowspan=2>", corner)
	for rest := columns; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Role == rest[0].Role {
			n++
		}
		b.Raw("<th scope=colgroup colspan=").Int(n).Raw("><span>").Text(roleHeading(rest[0].Role)).Raw("</span>")
		rest = rest[n:]
	}
	b.Raw("<tr>")
	for _, d := range columns {
		d.writeHeader(&b, "col")
	}
	return b.Raw("</thead>").HTML()
}
