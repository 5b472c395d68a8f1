//go:build unix

package driver

import (
	"os/exec"
	"syscall"
)

// startTree starts cmd in a process group of its own, and returns the function that kills the group.
func startTree(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill() // It may have moved to another group.
	}, nil
}
