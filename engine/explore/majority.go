package explore

import "github.com/proofboard/proofboard/engine/result"

// Majority returns the index of the group that is taken to be right, when each did something else: the one with the
// reference, or else the one with the most implementations. It returns -1 for a tie, which blames no one.
// Versions of one implementation share its bugs, so they have one vote.
func Majority(groups [][]result.Driver) int {
	winner, most := -1, 0
	for i, group := range groups {
		implementations := map[string]bool{}
		for _, d := range group {
			if d.Reference {
				return i
			}
			implementations[d.Implementation] = true
		}
		switch votes := len(implementations); {
		case votes > most:
			winner = i
			most = votes
		case votes == most:
			winner = -1
		}
	}
	return winner
}
