package driver

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"

	"github.com/proofboard/proofboard/engine/outdir"
)

// minRoom is how much a disk must still take for a driver's failure to be the driver's own.
const minRoom = 64 << 10

// noRoom matches the words of the usual systems for a write that did not fit.
var noRoom = regexp.MustCompile(`(?i)no space left on device|\bENOSPC\b|\bEDQUOT\b|dis[ck] quota exceeded|` +
	`not enough space on the disk|file size limit exceeded`)

// excuseFullDisk takes the blame off a driver that had no room to write in one of these folders. Its own words count
// too, because there may be room again once it has removed its half-written file.
func (t *Trace) excuseFullDisk(dirs ...string) {
	cause := ""
	if t.Fault == Crashed {
		cause = noRoom.FindString(t.Message + "\n" + t.Log)
	}
	for _, dir := range dirs {
		if err, ok := errors.AsType[*fs.PathError](tryWriting(dir)); ok && !errors.Is(err, fs.ErrNotExist) {
			cause = err.Err.Error()
		}
	}
	if cause != "" {
		t.Fault = NotRun
		t.FormerMessage = ""
		t.Message = fmt.Sprintf("the driver had no room to write (%s); free some for --out and TMPDIR", cause)
	}
}

func tryWriting(dir string) error {
	file, err := os.CreateTemp(dir, outdir.ScratchPrefix)
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, minRoom))
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
