package driver

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
)

const threeVersions = `name: mine
suite: ink
roles: [compiler, runtime]
install: [[get, "{version}"]]
run: [new]
bytecode: [18, 21]
versions:
  - {version: 3.0.0, reference: true}
  - {version: 2.0.0, run: [old], bytecode: [18, 20]}
  - {version: 1.0.0, roles: [runtime]}
`

func TestAManifestGivesADriverForEachVersionAndRole(t *testing.T) {
	var got []string
	for _, d := range catalogOf(t, threeVersions) {
		got = append(got, fmt.Sprint(d.Name, d.release.Run, d.release.Bytecode, d.Reference))
	}
	want := []string{
		"mine_v1.0.0_runtime[new] [18 21] false",
		"mine_v2.0.0[old] [18 20] false",
		"mine_v2.0.0_runtime[old] [18 20] false",
		"mine_v3.0.0[new] [18 21] true",
		"mine_v3.0.0_runtime[new] [18 21] true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnInkInterpreterMayBeOneShot(t *testing.T) {
	catalog := catalogOf(t, "name: mine\nsuite: ink\nroles: [interpreter]\nkind: one-shot\nrun: [play]")
	if namesOf(catalog) != "mine" || !catalog[0].OneShot {
		t.Errorf("got %+v", catalog[0])
	}
}

func TestAWrongManifestNamesItsLineAndKey(t *testing.T) {
	const sound = "name: mine\nsuite: ink\nroles: [runtime]\nrun: [x]\n"
	for _, c := range []struct{ manifest, want string }{
		{"name: ../up", ":1: name:"},
		{"name: mine\nsuite: twine", ":2: suite:"},
		{"name: mine\nsuite: rivescript\nroles: [runtime]", ":3: roles:"},
		{"name: mine\nsuite: ink\nroles: [compiler, interpreter]", ":3: roles: a compiler and an interpreter"},
		{"name: mine\nsuite: rivescript\nroles: [interpreter]\nkind: one-shot", ":4: kind: only an Ink driver"},
		{"name: mine\nsuite: ink\nroles: [runtime]\nrun: []", ":4: run:"},
		{sound + "kind: daemon", ":5: kind:"},
		{sound + "join: never", ":5: join:"},
		{sound + "install: [[]]", ":5: install:"},
		{sound + "bytecode: [21]", ":5: bytecode:"},
		{sound + "files: [../../up]", ":5: files:"},
		{sound + "versions: [{version: a/b}]", ":5: versions:"},
		{sound + "worker: ../fast", ":5: worker:"},
		{sound + "releases: {before: [[]]}", ":5: releases: a command is empty"},
		{sound + "releases: {since: 1.2}", ":5: releases: since"},
		{sound + "releases: {}", ":5: releases: no command uses {version}"},
		{sound + "instal: []", "instal"},
	} {
		_, err := Discover(fstest.MapFS{"mine/driver.yml": {Data: []byte(c.manifest)}}, nil, suiteRoles)
		wantError(t, err, c.want)
	}
}
