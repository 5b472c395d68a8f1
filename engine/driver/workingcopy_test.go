package driver

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryImplementationSaysWhatItsWorkingCopyLacks(t *testing.T) {
	for _, d := range bundledCatalog(t) {
		empty := t.TempDir()
		_, err := Aimed(bundledDrivers, suiteRoles, "mine", d.Implementation, filepath.Join(empty, "drivers"), empty)
		if d.Implementation == "rivescript-go" {
			wantError(t, err, "go mod edit")
		} else {
			wantError(t, err, "--path must name")
		}
	}
}

func TestAnUnbuiltCheckoutOfInkcppSaysWhatToBuild(t *testing.T) {
	checkout := writeTree(t, map[string]string{
		"inkcpp_python/src/module.cpp": "", "build/module/inkcpp_py.cpython-312-darwin.so": "",
	})
	root := filepath.Join(checkout, "drivers")
	_, err := Aimed(bundledDrivers, suiteRoles, "mine", "inkcpp", root, checkout)
	wantError(t, err, "pip install")
	if _, err := Aimed(bundledDrivers, suiteRoles, "mine", "inkcpp", root, checkout+"/build/module"); err != nil {
		t.Error(err)
	}
}

func TestANewDriverHasOnlyWhatItUses(t *testing.T) {
	checkout := writeTree(t, map[string]string{"dist/ink.js": ""})
	files, err := Aimed(bundledDrivers, suiteRoles, "mine", "inkjs", filepath.Join(checkout, "drivers"), checkout)
	if err != nil {
		t.Fatal(err)
	}
	if names := sortedKeys(files); !slices.Equal(names, []string{"mine/driver.yml", "mine/shim.js", "shared/worker.js"}) {
		t.Errorf("it has %q", names)
	}
	manifest := files["mine/driver.yml"]
	if strings.Contains(manifest, "npm") || strings.Contains(manifest, checkout) {
		t.Errorf("its manifest needs npm, or holds an absolute path:\n%s", manifest)
	}
	if got := namesOf(catalogOf(t, manifest)); got != "mine mine_runtime" {
		t.Errorf("its drivers are %s", got)
	}
}
