package driver

import "os"

// roomyPipe returns an ordinary pipe, because on Windows Node.js waits for room.
func roomyPipe(int) (read, write *os.File, err error) { return os.Pipe() }
