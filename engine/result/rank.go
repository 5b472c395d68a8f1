package result

import (
	"cmp"
	"slices"
)

// Ranking is the drivers that are given the same cases, the best first.
type Ranking struct {
	Suite string
	// Role is Interpreter for a pair with a private format too, since that also goes from source to play.
	Role   Role
	Places []Place
}

// Place is a driver that ran, in its Ranking.
type Place struct {
	Driver
	Score
	// Rank is shared by equal numbers of passes. It is 0 for an older version, and for a score out of nothing.
	Rank int
	// Older is true if a newer version of the implementation is in the ranking.
	Older bool
	// Compiler names the other half of a runtime with a private format. It has no Place of its own.
	Compiler string
}

var rankingOrder = []Role{Runtime, Compiler, Interpreter}

// Rankings ranks drivers by the cases that they pass, and by nothing else. A share of passes would rise when a
// driver stops claiming what it does badly, and so would a tie that is broken by failures.
func (r *Run) Rankings() []Ranking {
	var rankings []Ranking
	scores := r.Scores()
	ran := slices.DeleteFunc(slices.Clone(r.Drivers), func(d Driver) bool { return d.Unavailable != "" })
	for _, d := range ran {
		place := Place{Driver: d, Score: scores[d.Name]}
		role := d.Role
		if i := slices.IndexFunc(ran, d.PairsWith); i >= 0 {
			if d.Role == Compiler {
				continue
			}
			place.Compiler = ran[i].Name
			role = Interpreter
		}
		at := slices.IndexFunc(rankings, func(g Ranking) bool { return g.Suite == d.Suite && g.Role == role })
		if at < 0 {
			at = len(rankings)
			rankings = append(rankings, Ranking{Suite: d.Suite, Role: role})
		}
		rankings[at].Places = append(rankings[at].Places, place)
	}
	for _, ranking := range rankings {
		ranking.rank()
	}
	slices.SortFunc(rankings, func(a, b Ranking) int {
		byRole := slices.Index(rankingOrder, a.Role) - slices.Index(rankingOrder, b.Role)
		return cmp.Or(cmp.Compare(a.Suite, b.Suite), byRole)
	})
	return rankings
}

func (g Ranking) rank() {
	slices.SortFunc(g.Places, func(a, b Place) int { return cmp.Or(b.Passed-a.Passed, cmp.Compare(a.Name, b.Name)) })
	var newest []*Place
	for i := range g.Places {
		place := &g.Places[i]
		place.Older = slices.ContainsFunc(g.Places, func(other Place) bool { return other.Supersedes(place.Driver) })
		if place.Older {
			continue
		}
		newest = append(newest, place)
		if place.Total() > 0 {
			place.Rank = 1 + slices.IndexFunc(newest, func(other *Place) bool { return other.Passed == place.Passed })
		}
	}
}

// Supersedes reports whether d is a newer version of the same implementation, in the same role.
func (d Driver) Supersedes(other Driver) bool {
	same := d.Implementation == other.Implementation && d.Suite == other.Suite && d.Role == other.Role
	return same && d.Implementation != "" && other.Version != "" && CompareVersions(d.Version, other.Version) > 0
}
