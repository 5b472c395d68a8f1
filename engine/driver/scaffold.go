package driver

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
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
	framing, framingErr := fs.ReadFile(bundled, "shared/worker.py")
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
	}, errors.Join(err, framingErr)
}

// workingCopy says how to aim a bundled shim at a user's own copy of the implementation.
type workingCopy struct {
	// Path says what --path must name.
	Path string
	// Classpath puts the copy before the installed jars.
	Classpath bool
	// Before are install commands to run before the bundled ones.
	Before   [][]string
	Manifest yaml.Node
}

// Aimed returns the files of a new driver that runs a bundled shim on the working copy at copyPath,
// by their paths in the drivers folder, which is at root.
func Aimed(bundled fs.FS, roles map[string][]result.Role, name, from, root, copyPath string) (map[string]string, error) {
	var copies map[string]*workingCopy
	text, err := textfile.Read(bundled, path.Join(startersFolder, "working-copies.yml"))
	if err == nil {
		err = textfile.DecodeYAML(text, &copies)
	}
	if err != nil {
		return nil, err
	}
	if copies[from] == nil {
		return nil, fmt.Errorf("--from %s is not a shim that can be aimed at a working copy; use one of: %s", from, strings.Join(sortedKeys(copies), ", "))
	}
	drivers, err := readManifest(bundled, path.Join(from, ManifestName), "", roles)
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(root, name)
	manifestText, err := copies[from].manifest(drivers[0], name, dir, copyPath)
	if err != nil {
		return nil, err
	}
	bundledFiles, err := drivers[0].manifest.files()
	files := map[string]string{}
	for file, content := range bundledFiles {
		if inside, ok := strings.CutPrefix(file, from+"/"); ok {
			file = path.Join(name, inside)
		}
		files[file] = string(content.data)
	}
	files[path.Join(name, ManifestName)] = manifestText
	return files, err
}

// manifest returns the text of the manifest in dir that runs the working copy in place of d's release.
func (w *workingCopy) manifest(d *Driver, name, dir, copyPath string) (string, error) {
	dir, dirErr := filepath.Abs(dir)
	copyPath, copyErr := filepath.Abs(copyPath)
	// A relative path keeps the driver working in a clone elsewhere, such as in CI.
	relative, err := filepath.Rel(dir, copyPath)
	if err := errors.Join(dirErr, copyErr, err); err != nil {
		return "", err
	}
	m := *d.manifest
	m.Name, m.Join, m.Versions, m.Defaults = name, "", nil, d.release
	m.Defaults.Version, m.Defaults.Download, m.Defaults.Reference = "", nil, nil
	if err := w.Manifest.Decode(&m); err != nil {
		return "", err
	}
	m.Defaults.Install = slices.Concat(w.Before, m.Defaults.Install)
	if i := slices.Index(m.Defaults.Run, "-cp"); w.Classpath {
		m.Defaults.Run[i+1] = "{copy}{pathsep}" + m.Defaults.Run[i+1]
	}
	for i, watched := range m.Watch {
		onDisk := strings.ReplaceAll(watched, "{copy}", copyPath)
		if _, err := os.Stat(onDisk); err != nil {
			return "", fmt.Errorf("there is no %s; --path must name %s", onDisk, w.Path)
		}
		m.Watch[i] = path.Clean(strings.ReplaceAll(watched, "{copy}", filepath.ToSlash(relative)))
	}
	var node yaml.Node
	if err := node.Encode(m); err != nil {
		return "", err
	}
	tidy(&node, "{source}/"+filepath.ToSlash(relative))
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(&node), encoder.Close())
	return text.String(), err
}

// tidy fills in {copy}, and puts each list of words on one line.
func tidy(n *yaml.Node, copyPath string) {
	n.Value = strings.ReplaceAll(n.Value, "{copy}", copyPath)
	if n.Kind == yaml.SequenceNode && len(n.Content) > 0 && n.Content[0].Kind == yaml.ScalarNode {
		n.Style = yaml.FlowStyle
	}
	for _, child := range n.Content {
		tidy(child, copyPath)
	}
}
