//go:build unix && !linux

package driver

import "syscall"

// Only Linux can signal a child when its parent dies, or list other processes' environments.

func dieWithParent(*syscall.SysProcAttr) {}

func killStrays(string) {}
