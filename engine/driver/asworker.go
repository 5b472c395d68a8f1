package driver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"github.com/proofboard/proofboard/engine/textfile"
)

const workerManifestName = "worker.yml"

// workerManifest describes a worker that can serve in place of a one-shot program, by calling the same libraries.
type workerManifest struct {
	// Libraries must lie beside the program. They are copied into the worker's folder before it is installed.
	Libraries []string
	Needs     []need
	Install   [][]string
	Env       map[string]string
	Run       []string
}

// preferWorker returns the worker that can serve in place of d's one-shot program, installed, and its command.
// If there is none on this machine, it returns d and program.
func (d *Driver) preferWorker(ctx context.Context, program command, progress io.Writer) (*Driver, command, error) {
	if d.manifest.Worker == "" {
		return d, program, nil
	}
	folder := path.Join(d.manifest.folder, d.manifest.Worker)
	w, err := d.readWorkerManifest(folder)
	if err != nil {
		return nil, command{}, err
	}
	libraries := map[string]file{}
	for _, name := range w.Libraries {
		data, err := readBeside(program, name)
		if err != nil {
			return d, program, nil
		}
		libraries[path.Join(folder, name)] = file{data: data}
	}
	worker := d.asWorker(w, folder, libraries)
	start, err := worker.install(ctx, progress)
	if err == nil {
		return worker, start, nil
	}
	if _, toolchain := errors.AsType[*MissingError](err); !toolchain && ctx.Err() == nil {
		_, _ = fmt.Fprintf(progress, "%s runs one-shot, because its worker %v\n", d.Name, err)
	}
	return d, program, nil
}

func (d *Driver) readWorkerManifest(folder string) (workerManifest, error) {
	var w workerManifest
	name := path.Join(folder, workerManifestName)
	text, err := textfile.Read(d.manifest.fsys, name)
	if err == nil {
		err = textfile.DecodeYAML(text, &w)
	}
	if err == nil && (len(w.Run) == 0 || hasEmptyCommand(w.Install)) {
		err = errors.New("it needs a run command, and no command may be empty")
	}
	if err != nil {
		return w, textfile.InFile(name, err)
	}
	return w, nil
}

func (d *Driver) asWorker(w workerManifest, folder string, libraries map[string]file) *Driver {
	worker := *d
	worker.OneShot = false
	worker.release = release{Version: d.release.Version, Install: w.Install, Run: w.Run, Bytecode: d.release.Bytecode}
	worker.manifest = &manifest{
		Name:      path.Base(folder),
		Needs:     w.Needs,
		Env:       w.Env,
		Identify:  d.manifest.Identify,
		fsys:      d.manifest.fsys,
		folder:    folder,
		libraries: libraries,
	}
	return &worker
}

// locate returns the real path of a command's program, past PATH and any links.
func locate(c command) (string, error) {
	program, err := exec.LookPath(c.args[0])
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(program)
}

// readBeside reads a file in the folder of a command's program.
func readBeside(c command, name string) ([]byte, error) {
	program, err := locate(c)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(filepath.Dir(program), name))
}
