package driver

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
)

func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// killStrays kills the descendants that left their process group, which it knows by an entry of their environment.
func killStrays(marker string) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		environment, _ := os.ReadFile("/proc/" + entry.Name() + "/environ")
		if bytes.Contains(environment, []byte(marker+"\x00")) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}
