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

	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// workingCopy says how to aim a bundled shim at a user's own copy of the implementation.
type workingCopy struct {
	// Instead says what to do for an implementation whose shim cannot be aimed.
	Instead string
	// Path says what --path must name, and how to build it.
	Path string
	// Built are patterns that must each match a file in the copy.
	Built []string
	// Omit are the bundled files that only serve to install a release.
	Omit []string
	// Classpath says that the copy is a jar, which goes before the installed ones.
	Classpath bool
	// Before are install commands to run before the bundled ones.
	Before [][]string
	// Manifest holds keys that replace those of the bundled manifest.
	Manifest yaml.Node
}

func readWorkingCopy(bundled fs.FS, from string) (*workingCopy, error) {
	text, err := textfile.Read(bundled, path.Join(startersFolder, "working-copies.yml"))
	if err != nil {
		return nil, err
	}
	var copies map[string]*workingCopy
	if err := textfile.DecodeYAML(text, &copies); err != nil {
		return nil, err
	}
	w := copies[from]
	switch {
	case w == nil:
		return nil, fmt.Errorf("--from %s is not a bundled implementation; use one of: %s",
			from, strings.Join(sortedKeys(copies), ", "))
	case w.Instead != "":
		return nil, fmt.Errorf("%s needs no new driver: %s", from, w.Instead)
	}
	return w, nil
}

// Aimed returns the files of a new driver that runs a bundled shim on the working copy at copyPath,
// by their paths in the drivers folder, which is at root.
func Aimed(
	bundled fs.FS, roles map[string][]result.Role, name, from, root, copyPath string,
) (map[string]string, error) {
	w, err := readWorkingCopy(bundled, from)
	if err != nil {
		return nil, err
	}
	drivers, err := readManifest(bundled, path.Join(from, ManifestName), "", roles)
	if err != nil {
		return nil, err
	}
	newest := drivers[0]
	m, err := w.manifest(newest, name)
	if err != nil {
		return nil, err
	}
	copyPath, err = shortpath.Abs(copyPath)
	if err != nil {
		return nil, err
	}
	if err := w.check(copyPath, m.Watch); err != nil {
		return nil, fmt.Errorf("%w; --path must name %s", err, w.Path)
	}
	files, err := w.files(newest, name)
	if err != nil {
		return nil, err
	}
	files[path.Join(name, ManifestName)], err = m.format(filepath.Join(root, name), copyPath)
	return files, err
}

// manifest returns the manifest that runs the working copy, written as {copy}, in place of d's release.
func (w *workingCopy) manifest(d *Driver, name string) (*manifest, error) {
	m := *d.manifest
	m.Name = name
	m.Join = ""
	m.Versions = nil
	m.Releases = nil
	m.Defaults = d.release
	m.Defaults.Version = ""
	m.Defaults.Download = nil
	m.Defaults.Reference = nil
	if err := w.Manifest.Decode(&m); err != nil {
		return nil, err
	}
	m.Defaults.Install = slices.Concat(w.Before, m.Defaults.Install)
	if len(m.Defaults.Install) == 0 {
		m.Needs = slices.DeleteFunc(m.Needs, func(n need) bool { return n.Build })
	}
	if w.Classpath {
		classpath := slices.Index(m.Defaults.Run, "-cp") + 1
		m.Defaults.Run[classpath] = "{copy}{pathsep}" + m.Defaults.Run[classpath]
	}
	return &m, nil
}

// check says what the working copy lacks, if anything.
func (w *workingCopy) check(copyPath string, watched []string) error {
	if w.Classpath && filepath.Ext(copyPath) != ".jar" {
		return fmt.Errorf("%s is not a jar", copyPath)
	}
	for _, name := range watched {
		onDisk := strings.ReplaceAll(name, "{copy}", copyPath)
		if _, err := os.Stat(onDisk); err != nil {
			return fmt.Errorf("there is no %s", onDisk)
		}
	}
	for _, pattern := range w.Built {
		pattern = strings.ReplaceAll(pattern, "{exe}", exeSuffix())
		matches, _ := fs.Glob(os.DirFS(copyPath), pattern)
		isFile := func(name string) bool {
			info, err := os.Stat(filepath.Join(copyPath, name))
			return err == nil && !info.IsDir()
		}
		if !slices.ContainsFunc(matches, isFile) {
			return fmt.Errorf("there is no file %s", filepath.Join(copyPath, pattern))
		}
	}
	return nil
}

// files returns the bundled files that the new driver uses, with those of d's own folder moved to name.
func (w *workingCopy) files(d *Driver, name string) (map[string]string, error) {
	bundled, err := d.manifest.files()
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for file, content := range bundled {
		inside, own := strings.CutPrefix(file, d.manifest.folder+"/")
		switch {
		case !own:
			files[file] = string(content.data)
		case !slices.Contains(w.Omit, inside):
			files[path.Join(name, inside)] = string(content.data)
		}
	}
	return files, nil
}

// format returns the manifest's text for the folder dir. Its paths to the working copy are relative,
// which keeps the driver working in a clone elsewhere, such as in CI.
func (m *manifest) format(dir, copyPath string) (string, error) {
	dir, err := shortpath.Abs(dir)
	if err != nil {
		return "", err
	}
	relative, err := filepath.Rel(dir, copyPath)
	if err != nil {
		return "", err
	}
	relative = filepath.ToSlash(relative)
	for i, watched := range m.Watch {
		m.Watch[i] = path.Clean(strings.ReplaceAll(watched, "{copy}", relative))
	}
	var node yaml.Node
	if err := node.Encode(m); err != nil {
		return "", err
	}
	tidy(&node, "{source}/"+relative)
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
