package result

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var versionInName = regexp.MustCompile(`^(.+)_v(\d.*?)(_runtime)?$`)

// SplitVersion parts a driver's name into its version and the rest, which an upgrade leaves as it is.
func SplitVersion(name string) (unversioned, version string) {
	parts := versionInName.FindStringSubmatch(name)
	if parts == nil {
		return name, ""
	}
	return parts[1] + parts[3], parts[2]
}

// CompareVersions compares the numbers in two versions, in order.
func CompareVersions(a, b string) int { return slices.Compare(numbersIn(a), numbersIn(b)) }

func numbersIn(version string) []int {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(version, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits) // Too many digits give the largest int, which sorts well.
		numbers = append(numbers, n)
	}
	return numbers
}

// Upgrades maps drivers that are gone to the drivers that took their place. Where exactly one
// version of an implementation is new in a role, it replaces the latest of those that are gone.
func Upgrades(before, after []string) map[string]string {
	gone := versionsMissing(before, after)
	upgrades := map[string]string{}
	for unversioned, came := range versionsMissing(after, before) {
		if len(came) == 1 && len(gone[unversioned]) > 0 {
			upgrades[slices.MaxFunc(gone[unversioned], byVersion)] = came[0]
		}
	}
	return upgrades
}

// versionsMissing returns those of names that others lacks, by their unversioned name.
func versionsMissing(names, others []string) map[string][]string {
	missing := map[string][]string{}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if !slices.Contains(others, name) {
			unversioned, _ := SplitVersion(name)
			missing[unversioned] = append(missing[unversioned], name)
		}
	}
	return missing
}

func byVersion(a, b string) int {
	_, versionA := SplitVersion(a)
	_, versionB := SplitVersion(b)
	return CompareVersions(versionA, versionB)
}
