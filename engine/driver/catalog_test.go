package driver

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestALocalDriverWinsOverABundledOne(t *testing.T) {
	bundled := fstest.MapFS{"mine/driver.yml": {Data: []byte(oneShotRuntime + "run: [bundled]")}}
	folder := writeTree(t, map[string]string{"any/driver.yaml": oneShotRuntime + "run: [local]"})
	for _, given := range []string{folder, filepath.Join(folder, "any")} {
		catalog, err := Discover(bundled, []string{given}, suiteRoles)
		if err != nil {
			t.Fatal(err)
		}
		if len(catalog) != 1 || !catalog[0].Local || catalog[0].release.Run[0] != "local" {
			t.Errorf("%s gives %+v", given, catalog[0])
		}
	}
}

func TestTwoLocalDriversMayNotShareAName(t *testing.T) {
	folder := writeTree(t, map[string]string{"a/driver.yml": oneShotRuntime + "run: [a]", "mine_runtime_driver": ""})
	_, err := Discover(fstest.MapFS{}, []string{folder}, suiteRoles)
	wantError(t, err, "are named mine_runtime")
}

func TestScriptsAreNamedAsInInkProof(t *testing.T) {
	folder := writeTree(t, map[string]string{
		"my_vm_v1.2_runtime_driver": "", "c_compiler_driver.exe": "",
		"_runtime_driver": "", ".old_runtime_driver": "", "x_runtime_driver.bak": "", "d_runtime_driver/file": "",
	})
	var got []string
	for _, d := range localCatalog(t, folder) {
		got = append(got, fmt.Sprintf("%s %s %s %s", d.Name, d.Role, d.Implementation, d.Version))
	}
	if !slices.Equal(got, []string{"c compiler c ", "my_vm_v1.2_runtime runtime my_vm 1.2"}) {
		t.Errorf("got %q", got)
	}
}

func TestDefaults(t *testing.T) {
	useNewCache(t)
	const rest = "\nsuite: rivescript\nroles: [interpreter]\nrun: [x]\n"
	catalog := localCatalog(t, writeTree(t, map[string]string{
		"a/driver.yml": "name: plain" + rest + "versions: [{version: '2'}, {version: '1'}]",
		"b/driver.yml": "name: slow" + rest + "join: installed\ninstall: [[x]]",
		"c/driver.yml": "name: absent" + rest + "join: found\nneeds: [{command: no-such-program}]",
		"d/driver.yml": "name: present" + rest + "join: found",
		"e/driver.yml": "name: test_fake" + rest,
	}))
	for all, want := range map[bool]string{false: "plain_v2 present", true: "plain_v1 plain_v2 present slow"} {
		if got := namesOf(catalog.Defaults(t.Context(), all)); got != want {
			t.Errorf("with all %v, the defaults are %s", all, got)
		}
	}
}

const anyRelease = threeVersions + "releases: {since: 0.9.0, before: [[add]]}\n"

func TestAnyPublishedReleaseCanBeNamed(t *testing.T) {
	catalog := catalogOf(t, anyRelease)
	names := []string{"mine_v2.10.0-rc.1", "mine_v3.0.0", "mine_v0.9.0_runtime", "mine_v0.9.0_runtime"}
	named, err := catalog.Named(names)
	if err != nil {
		t.Fatal(err)
	}
	if got := namesOf(named); got != "mine_v0.9.0_runtime mine_v2.10.0-rc.1 mine_v3.0.0" {
		t.Fatal(got)
	}
	d := named[1]
	if d.Version != "2.10.0-rc.1" || d.Reference || fmt.Sprint(d.release.Install) != "[[add] [get {version}]]" {
		t.Errorf("got %+v", d)
	}
	if len(catalog.Defaults(t.Context(), true)) != 5 {
		t.Error("a release that is not listed joins a run unasked")
	}
}

func TestANameThatCannotBeADriversSaysWhy(t *testing.T) {
	for name, want := range map[string]string{
		"mine_v1.5.0":         "did you mean mine_v1.5.0_runtime?",
		"mine_v0.8.0_runtime": "needs mine 0.9.0 or later",
		"mine_v2.0":           "similar names: mine_v2.0.0,",
		"mine_v2.0.0/../x":    "similar names",
		"other":               "--list-drivers",
	} {
		_, err := catalogOf(t, anyRelease).Named([]string{name})
		wantError(t, err, want)
	}
	_, err := catalogOf(t, threeVersions).Named([]string{"mine_v2.5.0"})
	wantError(t, err, "there is no driver")
}
