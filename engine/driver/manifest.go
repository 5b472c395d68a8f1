package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// ManifestName is the file that makes a folder a driver.
const ManifestName = "driver.yml"

// The values of a manifest's kind key.
const (
	kindWorker  = "worker"
	kindOneShot = "one-shot"
)

// The values of a manifest's join key.
const (
	joinAlways    = "always"
	joinInstalled = "installed"
	joinFound     = "found"
)

// manifest is a driver.yml. docs/drivers.md explains each key.
type manifest struct {
	Name     string            `yaml:",omitempty"`
	Suite    string            `yaml:",omitempty"`
	Language string            `yaml:",omitempty"`
	Homepage string            `yaml:",omitempty"`
	Issues   string            `yaml:",omitempty"`
	Kind     string            `yaml:",omitempty"`
	Needs    []need            `yaml:",omitempty"`
	Files    []string          `yaml:",omitempty"`
	Env      map[string]string `yaml:",omitempty"`
	Join     string            `yaml:",omitempty"`
	Format   string            `yaml:",omitempty"`
	Watch    []string          `yaml:",omitempty"`
	Worker   string            `yaml:",omitempty"`
	Identify *identity         `yaml:",omitempty"`
	Defaults release           `yaml:",inline"`
	Versions []release         `yaml:",omitempty"`
	Releases *published        `yaml:",omitempty"`

	// fsys holds the manifest's folder, at folder, and the shared files beside it.
	fsys   fs.FS
	folder string
	// source is the folder's path on disk. It is empty for a bundled driver.
	source string
	text   string
	// libraries are files from elsewhere that are installed with the folder, by their paths in fsys.
	libraries map[string]file
}

// release holds the keys that each version may replace.
type release struct {
	Version   string             `yaml:",omitempty"`
	Roles     []result.Role      `yaml:",omitempty"`
	Install   [][]string         `yaml:",omitempty"`
	Download  map[string]archive `yaml:",omitempty"`
	Run       []string           `yaml:",omitempty"`
	Reference *bool              `yaml:",omitempty"`
	Bytecode  []int              `yaml:",omitempty"`
}

// need is something that must be on the machine.
type need struct {
	Command string   `yaml:",omitempty"`
	Install string   `yaml:",omitempty"`
	Probe   []string `yaml:",omitempty"`
	Build   bool     `yaml:",omitempty"`
}

var validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.+_-]*$`)

// CheckName says what is wrong with an implementation's name or version, if anything.
func CheckName(name string) error {
	if !validName.MatchString(name) {
		return fmt.Errorf("%q must start with a letter or digit, and hold only letters, digits and .+_-", name)
	}
	return nil
}

// readManifest returns the drivers that one manifest describes.
func readManifest(fsys fs.FS, name, source string, roles map[string][]result.Role) ([]*Driver, error) {
	text, err := textfile.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	m := &manifest{fsys: fsys, folder: path.Dir(name), source: source, text: text}
	if err := textfile.DecodeYAML(text, m); err != nil {
		return nil, err
	}
	releases := m.Versions
	if len(releases) == 0 {
		releases = []release{m.Defaults}
	}
	var drivers []*Driver
	for _, r := range releases {
		r = r.over(m.Defaults)
		if key, err := m.check(r, roles); err != nil {
			line := textfile.LineAt(text, strings.Index("\n"+text, "\n"+key+":"))
			return nil, textfile.Errorf(line, "%s: %v", key, err)
		}
		for _, role := range r.Roles {
			d := m.driver(r, role)
			d.newest = !slices.ContainsFunc(drivers, func(later *Driver) bool { return later.Role == role })
			drivers = append(drivers, d)
		}
	}
	return drivers, nil
}

// over fills in the keys that r leaves out.
func (r release) over(defaults release) release {
	if r.Roles == nil {
		r.Roles = defaults.Roles
	}
	if r.Install == nil {
		r.Install = defaults.Install
	}
	if r.Download == nil {
		r.Download = defaults.Download
	}
	if r.Run == nil {
		r.Run = defaults.Run
	}
	if r.Bytecode == nil {
		r.Bytecode = defaults.Bytecode
	}
	r.Reference = cmp.Or(r.Reference, defaults.Reference)
	return r
}

// check returns the first key that is wrong, and why.
func (m *manifest) check(r release, roles map[string][]result.Role) (string, error) {
	outside := func(name string) bool { return !fs.ValidPath(path.Join(m.folder, name)) }
	foreign := func(role result.Role) bool { return !slices.Contains(roles[m.Suite], role) }
	switch {
	case CheckName(m.Name) != nil:
		return "name", CheckName(m.Name)
	case r.Version != "" && CheckName(r.Version) != nil:
		return "versions", CheckName(r.Version)
	case roles[m.Suite] == nil:
		return "suite", fmt.Errorf("%q is unknown; use one of %v", m.Suite, sortedKeys(roles))
	case len(r.Roles) == 0 || slices.ContainsFunc(r.Roles, foreign):
		return "roles", fmt.Errorf("list one or more of %v", roles[m.Suite])
	case !slices.Contains([]string{"", kindWorker, kindOneShot}, m.Kind):
		return "kind", errors.New("use worker or one-shot")
	case m.Kind == kindOneShot && m.Suite != inkSuite:
		return "kind", errors.New("only an Ink driver can be one-shot; this one must be a worker")
	case slices.Contains(r.Roles, result.Compiler) && slices.Contains(r.Roles, result.Interpreter):
		return "roles", errors.New("a compiler and an interpreter would have the same name; give each its own manifest")
	case !slices.Contains([]string{"", joinAlways, joinInstalled, joinFound}, m.Join):
		return "join", errors.New("use always, installed or found")
	case len(r.Run) == 0:
		return "run", errors.New("give the command that starts the driver, as a list")
	case hasEmptyCommand(r.Install):
		return "install", errors.New("a command is empty; remove it")
	case len(r.Bytecode) != 0 && len(r.Bytecode) != 2:
		return "bytecode", errors.New("give the oldest and the newest version, such as [18, 21]")
	case slices.ContainsFunc(m.Files, outside):
		return "files", errors.New("each must be inside the drivers folder; name other files under watch")
	case m.Worker != "" && (m.Kind != kindOneShot || outside(m.Worker)):
		return "worker", errors.New("name a folder inside the drivers folder, and only for a one-shot driver")
	case m.Releases != nil && hasEmptyCommand(slices.Concat(m.Releases.Before, m.Releases.Install)):
		return "releases", errors.New("a command is empty; remove it")
	case m.Releases != nil && m.Releases.Since != "" && !fullVersion.MatchString(m.Releases.Since):
		return "releases", errors.New("since must be a version such as 1.2.0")
	case m.Releases != nil && !m.publishedRelease("0.0.0").usesVersion():
		return "releases", errors.New("no command uses {version}, so every name would give the same release")
	}
	return "", nil
}

// driver returns the driver for one release in one role.
func (m *manifest) driver(r release, role result.Role) *Driver {
	return &Driver{
		Driver: result.Driver{
			Name:           driverName(m.Name, r.Version, role),
			Implementation: m.Name,
			Suite:          m.Suite,
			Role:           role,
			Version:        r.Version,
			Language:       m.Language,
			Homepage:       m.Homepage,
			Issues:         m.Issues,
			Format:         m.Format,
			Reference:      r.Reference != nil && *r.Reference,
		},
		OneShot:  m.Kind == kindOneShot,
		Local:    m.source != "",
		manifest: m,
		release:  r,
	}
}

const runtimeSuffix = "_runtime"

func driverName(implementation, version string, role result.Role) string {
	name := implementation
	if version != "" {
		name += "_v" + version
	}
	if role == result.Runtime {
		name += runtimeSuffix
	}
	return name
}

// parts returns the files and folders that the driver is made of, relative to the manifest.
func (m *manifest) parts() []string {
	parts := append([]string{"."}, m.Files...)
	if m.Worker != "" {
		parts = append(parts, m.Worker)
	}
	return parts
}

// files returns the contents of the driver's parts, by their paths in the drivers folder.
func (m *manifest) files() (map[string]file, error) {
	files := map[string]file{}
	if m.fsys == nil {
		return files, nil
	}
	for _, name := range m.parts() {
		if err := readTree(m.fsys, path.Join(m.folder, name), files); err != nil {
			return nil, err
		}
	}
	maps.Copy(files, m.libraries)
	return files, nil
}

func (m *manifest) onDisk(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(m.source, name)
}

func hasEmptyCommand(commands [][]string) bool {
	return slices.ContainsFunc(commands, func(command []string) bool { return len(command) == 0 })
}
