package driver

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// published is a manifest's releases key: how to install a version that the manifest does not list.
type published struct {
	// Since is the oldest release that the shim can drive.
	Since string
	// Before are commands to run before the install commands.
	Before [][]string
	// Install and Run replace those of the manifest.
	Install [][]string
	Run     []string
}

// fullVersion has all three numbers, because a client would take 2.3 for a range and install some other release.
var fullVersion = regexp.MustCompile(`^(\d+)\.(\d+)\.(\d+)([A-Za-z.+-][A-Za-z0-9.+-]*)?$`)

// compareVersions orders two versions by their three numbers. One that has no such numbers is the oldest.
func compareVersions(a, b string) int { return slices.Compare(versionNumbers(a), versionNumbers(b)) }

func versionNumbers(version string) []int {
	match := fullVersion.FindStringSubmatch(version)
	if match == nil {
		return nil
	}
	numbers := make([]int, 3)
	for i := range numbers {
		numbers[i], _ = strconv.Atoi(match[i+1])
	}
	return numbers
}

// unlisted returns the driver for a name such as inkjs_v2.3.1_runtime, whose version no manifest lists.
// Whether that release exists is known only once it is installed.
func (c Catalog) unlisted(name string) (*Driver, error) {
	m, version := c.publisherOf(name)
	if m == nil {
		return nil, c.unknown(name)
	}
	if compareVersions(version, m.Releases.Since) < 0 {
		return nil, fmt.Errorf("there is no driver %q: its shim needs %s %s or later", name, m.Name, m.Releases.Since)
	}
	r := m.publishedRelease(version)
	named := func(role result.Role) bool { return driverName(m.Name, version, role) == name }
	i := slices.IndexFunc(r.Roles, named)
	if i < 0 {
		return nil, fmt.Errorf("there is no driver %q; did you mean %s?", name, driverName(m.Name, version, r.Roles[0]))
	}
	d := m.driver(r, r.Roles[i])
	d.unlisted = true
	// The built-in manifests may have been read from Proofboard's own checkout.
	d.Local = slices.ContainsFunc(c, func(listed *Driver) bool { return listed.manifest == m && listed.Local })
	return d, nil
}

// publisherOf returns the manifest that can install the release in a driver's name, if any, and that version.
// As everywhere, a local manifest wins.
func (c Catalog) publisherOf(name string) (publisher *manifest, version string) {
	for _, d := range c {
		rest, ok := strings.CutPrefix(strings.TrimSuffix(name, runtimeSuffix), d.manifest.Name+"_v")
		if !ok || d.manifest.Releases == nil || !fullVersion.MatchString(rest) {
			continue
		}
		if publisher == nil || d.Local {
			publisher = d.manifest
			version = rest
		}
	}
	return publisher, version
}

// publishedRelease has the roles of the last listed version before it, or else of the oldest.
func (m *manifest) publishedRelease(version string) release {
	r := release{Version: version, Install: m.Releases.Install, Run: m.Releases.Run, Reference: new(false)}
	for _, listed := range m.Versions {
		r.Roles = listed.Roles
		if compareVersions(listed.Version, version) <= 0 {
			break
		}
	}
	r = r.over(m.Defaults)
	r.Install = slices.Concat(m.Releases.Before, r.Install)
	return r
}

func (r release) usesVersion() bool {
	return strings.Contains(fmt.Sprint(r.Install, r.Download, r.Run), "{version}")
}
