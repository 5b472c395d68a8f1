//go:build unix && !linux

package driver

import (
	"os"
	"syscall"
)

// roomyPipe returns a pair of sockets that holds this many bytes, if the system allows it. Only Linux can resize a pipe.
func roomyPipe(room int) (read, write *os.File, err error) {
	// No other driver may start before the sockets are marked, or it would inherit them.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	for _, end := range ends {
		syscall.CloseOnExec(end)
		_ = syscall.SetsockoptInt(end, syscall.SOL_SOCKET, syscall.SO_SNDBUF, room)
		_ = syscall.SetsockoptInt(end, syscall.SOL_SOCKET, syscall.SO_RCVBUF, room)
	}
	// Close interrupts a read only on a file that does not block.
	err = syscall.SetNonblock(ends[0], true)
	return os.NewFile(uintptr(ends[0]), "output"), os.NewFile(uintptr(ends[1]), "output"), err
}
