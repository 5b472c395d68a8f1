package driver

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

const startersFolder = "starters"

const skeletonManifest = `# Proofboard's docs/drivers.md explains each key.
name: %q
suite: %s
roles: [%s]
language: Python
# homepage: https://...
# issues: https://...
run: ["{python}", -B, "{dir}/shim.py"]
# Files or folders that hold the implementation, for --watch and the driver's hash.
watch: []
`

// Skeleton returns the files of a new driver for a suite, by their paths in the drivers folder.
func Skeleton(bundled fs.FS, name, suite string, roles []result.Role) (map[string]string, error) {
	shim, err := fs.ReadFile(bundled, path.Join(startersFolder, suite+".py"))
	if err != nil {
		return nil, err
	}
	framing, err := fs.ReadFile(bundled, "shared/worker.py")
	if err != nil {
		return nil, err
	}
	var names []string
	for _, role := range roles {
		// Ink's starter is a compiler and a runtime.
		if role != result.Interpreter || len(roles) == 1 {
			names = append(names, string(role))
		}
	}
	return map[string]string{
		path.Join(name, ManifestName): fmt.Sprintf(skeletonManifest, name, suite, strings.Join(names, ", ")),
		path.Join(name, "shim.py"):    string(shim),
		path.Join(name, "worker.py"):  string(framing),
	}, nil
}
