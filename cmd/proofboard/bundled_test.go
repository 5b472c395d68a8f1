package main

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/proofboard/proofboard/cmd/internal/bundle"
	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
)

const root = "../.."

func TestEmbeddedFilesEqualThoseOnDisk(t *testing.T) {
	t.Parallel()
	program := bundle.Program("", io.Discard, io.Discard)
	for _, folder := range append(program.Folders, engine.Folder{Name: "drivers", Bundled: program.Drivers}) {
		disk := os.DirFS(filepath.Join(root, folder.Name))
		err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			want, _ := fs.ReadFile(disk, name)
			if got, err := fs.ReadFile(folder.Bundled, name); err != nil || string(got) != string(want) {
				t.Errorf("%s/%s is not embedded as it is: %v", folder.Name, name, err)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestBundledCasesAreValidDescribedAndCoverEveryFeature(t *testing.T) {
	t.Parallel()
	program := bundle.Program("", io.Discard, io.Discard)
	catalog, err := program.Catalog(nil)
	_, roots, rootsErr := program.Roots(nil, true)
	if err != nil || rootsErr != nil {
		t.Fatal(err, rootsErr)
	}
	found := program.Find(roots, catalog, engine.Filter{})
	for _, problem := range found.Invalid {
		t.Errorf("%+v", problem)
	}
	perFolder, byHash := map[string]int{}, map[string]string{}
	for _, suite := range program.Suites {
		described, err := suite.Describe()
		if err != nil {
			t.Fatal(err)
		}
		used := map[string]bool{}
		for _, c := range found.Cases {
			if r := c.Record(); r.Suite == suite.Name() {
				perFolder[strings.Split(r.Path, "/")[0]]++
				if twin := byHash[r.Hash]; twin != "" {
					t.Errorf("%s is the same as %s", r.Name, twin)
				}
				byHash[r.Hash] = r.Name
				checkBundledCase(t, r, described.Features, used)
			}
		}
		for _, feature := range described.Features {
			if !used[feature.Tag] {
				t.Errorf("the %s feature %s has no case", suite.Name(), feature.Tag)
			}
		}
	}
	if perFolder["ink"] < 400 || perFolder["bytecode"] < 60 || perFolder["tests"] < 250 {
		t.Errorf("the folders hold only %v cases", perFolder)
	}
}

func checkBundledCase(t *testing.T, r *result.Case, features []result.Feature, used map[string]bool) {
	t.Helper()
	if r.Description == "" || strings.Contains(r.Description, "\n") || len(r.Tags) == 0 || len(r.Links) == 0 {
		t.Errorf("%s needs a one-line description, tags and a link", r.Name)
	}
	for _, tag := range r.Tags {
		if used[tag] = true; !slices.ContainsFunc(features, func(f result.Feature) bool { return f.Tag == tag }) {
			t.Errorf("%s has the tag %s, which is not in the list of features", r.Name, tag)
		}
	}
}

func TestNoBundledCasePassesOnADriverThatSaysNothing(t *testing.T) {
	t.Parallel()
	p := newProject(t, map[string]string{
		"drivers/mute/driver.yml": "name: mute\nsuite: ink\nroles: [compiler, runtime]\nrun: [fakedriver, mute, " +
			"\"{role}\"]\n",
		"drivers/mutebot/driver.yml": "name: mutebot\nsuite: rivescript\nroles: [interpreter]\nrun: [fakedriver, mute, " +
			"\"{role}\"]\n",
	})
	p.expect(1, "mute", "mute_runtime", "mutebot", "--allow-macros")
	for key, status := range statuses(p.results("out")) {
		if status != result.Fail {
			t.Errorf("%s is %s", key, status)
		}
	}
}
