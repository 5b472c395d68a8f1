package cause

import "math/bits"

// caseSet is some of a list of cases, with a bit for each.
type caseSet struct {
	count int
	words []uint64
}

// casesWith returns, for each feature that is wanted, which of the cases have it.
func (x *index) casesWith(cases []int, wanted func(id int32) bool) []caseSet {
	sets := make([]caseSet, len(x.features))
	for i, at := range cases {
		for _, id := range x.ofCase[at] {
			if !wanted(id) {
				continue
			}
			set := &sets[id]
			if set.words == nil {
				set.words = make([]uint64, len(cases)/64+1)
			}
			set.words[i/64] |= 1 << (i % 64)
			set.count++
		}
	}
	return sets
}

func (s caseSet) overlap(other caseSet) int {
	n := 0
	for i := range min(len(s.words), len(other.words)) {
		n += bits.OnesCount64(s.words[i] & other.words[i])
	}
	return n
}
