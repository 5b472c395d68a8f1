package driver

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"regexp"
)

// identity is a manifest's identify key: how to tell the version of a .NET program that cannot say it.
type identity struct {
	// Assembly is a library that states the version. It is packed into the program, or lies beside it.
	Assembly string
	// Reference is the one version that is the reference.
	Reference string
}

// identified returns the driver with the version that its program really has, if its manifest says how to tell.
func (d *Driver) identified(program command, progress io.Writer) *Driver {
	id := d.manifest.Identify
	if id == nil {
		return d
	}
	known := *d
	known.Version = id.version(program, d.OneShot)
	known.Reference = known.Version != "" && known.Version == id.Reference
	if !known.Reference && id.Reference != "" {
		_, _ = fmt.Fprintf(progress, "%s is not taken for the reference, which is %s: its version is %s.\n",
			d.Name, id.Reference, cmp.Or(known.Version, "unknown"))
	}
	return &known
}

// version is that of the library which will run. A worker calls the one beside the program,
// and the program itself prefers one that is packed into it.
func (id *identity) version(program command, oneShot bool) string {
	packed := ""
	if name, err := locate(program); err == nil && oneShot {
		data, _ := os.ReadFile(name)
		packed = assemblyVersion(data, id.Assembly)
	}
	beside, _ := readBeside(program, id.Assembly)
	return cmp.Or(packed, assemblyVersion(beside, id.Assembly))
}

var assemblyVersionEntry = regexp.MustCompile(`Assembly Version(\d+\.\d+\.\d+)`)

// assemblyVersion finds the version resource of the named .NET assembly in data, and returns the version there.
// The resource is a short list of keys and values in UTF-16, and a single-file program holds it as it is.
func assemblyVersion(data []byte, assembly string) string {
	const resourceSize = 1 << 10
	_, rest, _ := bytes.Cut(data, asUTF16("OriginalFilename\x00"+assembly+"\x00"))
	text := bytes.ReplaceAll(rest[:min(len(rest), resourceSize)], []byte{0}, nil)
	match := assemblyVersionEntry.FindSubmatch(text)
	if match == nil {
		return ""
	}
	return string(match[1])
}

func asUTF16(ascii string) []byte {
	var wide []byte
	for _, b := range []byte(ascii) {
		wide = append(wide, b, 0)
	}
	return wide
}
