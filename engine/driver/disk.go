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

// excuseFullDisk takes the blame off a driver that had no room to write in one of these folders.
func (t *Trace) excuseFullDisk(dirs ...string) {
	said := ""
	if t.Fault == Crashed {
		said = t.Message + "\n" + t.Log
	}
	if cause := lackOfRoom(said, dirs...); cause != "" {
		t.Fault = NotRun
		t.FormerMessage = ""
		t.Message = fmt.Sprintf("the driver had no room to write (%s); free some for --out and TMPDIR", cause)
	}
}

// lackOfRoom returns why a program could not write in one of these folders, or "". What it said counts too, because
// there may be room again once it has removed its half-written file.
func lackOfRoom(said string, dirs ...string) string {
	for _, dir := range dirs {
		if err, ok := errors.AsType[*fs.PathError](tryWriting(dir)); ok && !errors.Is(err, fs.ErrNotExist) {
			return err.Err.Error()
		}
	}
	return noRoom.FindString(said)
}

func tryWriting(dir string) error {
	file, err := os.CreateTemp(dir, outdir.ScratchPrefix)
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, minRoom))
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
