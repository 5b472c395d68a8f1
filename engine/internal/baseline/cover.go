package baseline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// cover has every result that counted when the baseline was recorded, with the --cases that it came from.
// An entry of format 1 is in no cover until an update runs it.
type cover map[id]sources

// sources are the --cases of a run, one on each line. The default cases have none.
type sources string

func sourcesOf(paths []string) sources { return sources(strings.Join(paths, "\n")) }

func (s sources) paths() []string {
	return strings.FieldsFunc(string(s), func(r rune) bool { return r == '\n' })
}

// group is how the file holds a cover: the cases that have the same sources, and results on the same drivers.
type group struct {
	From    []string `yaml:",omitempty,flow"`
	Drivers []drivers
	Cases   []string
}

func coverOf(groups []group) cover {
	c := cover{}
	for _, g := range groups {
		from := sourcesOf(g.From)
		for _, name := range g.Cases {
			for _, key := range g.Drivers {
				c[id{name, result.Key(key)}] = from
			}
		}
	}
	return c
}

func (c cover) groups() []group {
	type place struct {
		name string
		from sources
	}
	var places []place
	keys := map[place][]drivers{}
	for _, id := range slices.SortedFunc(maps.Keys(c), id.compare) {
		p := place{id.Case, c[id]}
		if keys[p] == nil {
			places = append(places, p)
		}
		keys[p] = append(keys[p], drivers(id.Key))
	}
	byContent := map[string]group{}
	for _, p := range places {
		content := fmt.Sprint(p.from, keys[p])
		byContent[content] = group{p.from.paths(), keys[p], append(byContent[content].Cases, p.name)}
	}
	var groups []group
	for _, content := range slices.Sorted(maps.Keys(byContent)) {
		groups = append(groups, byContent[content])
	}
	return groups
}

func (i id) compare(other id) int {
	return cmp.Or(cmp.Compare(i.Case, other.Case), i.Compare(other.Key))
}
