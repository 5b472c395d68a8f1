package driver

import "testing"

func TestOnlyAMissingVersionIsTakenForOne(t *testing.T) {
	const pip = "ERROR: Could not find a version that satisfies the requirement bink==9.9.9 "
	for output, want := range map[string]bool{
		"npm error notarget No matching version found for inkjs@9.9.9.":                 true,
		"npm error notarget No matching version found for dependency@1.0.0.":            false,
		"npm error network request failed for inkjs@9.9.9":                              false,
		pip + "(from versions: 0.7.0, 0.7.1)":                                           true,
		pip + "(from versions: none)":                                                   false,
		"ERROR: Ignored: 9.9.9 Requires-Python >=4\n" + pip + "(from versions: 0.7.1)":  false,
		"error: the crate `rivescript@=9.9.9` could not be found in registry index.":    true,
		"error: failed to select a version for the requirement `bladeink = \"=9.9.9\"`": true,
		"[ERROR] Could not find artifact com.rivescript:rivescript-core:jar:9.9.9":      true,
		"[ERROR] Could not transfer artifact com.rivescript:rivescript-core:pom:9.9.9":  false,
	} {
		if saysNoRelease(output, "9.9.9") != want {
			t.Errorf("it should be %v for: %s", want, output)
		}
	}
}
