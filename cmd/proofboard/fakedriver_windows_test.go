package main

import (
	"os"
	"syscall"
)

func detached(bool) *syscall.SysProcAttr { return nil }

// abort exits as the C runtime's abort does.
func abort() { os.Exit(3) }
