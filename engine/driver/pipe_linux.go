package driver

import (
	"os"

	"golang.org/x/sys/unix"
)

// roomyPipe returns a pipe that holds this many bytes, if the system allows it.
func roomyPipe(room int) (read, write *os.File, err error) {
	read, write, err = os.Pipe()
	if err == nil {
		_, _ = unix.FcntlInt(write.Fd(), unix.F_SETPIPE_SZ, room)
	}
	return read, write, err
}
