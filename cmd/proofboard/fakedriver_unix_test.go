//go:build unix

package main

import "syscall"

func detached(ownSession bool) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: ownSession} }

// abort goes through a shell, because Go would turn its own SIGABRT into an exit code.
func abort() { _ = syscall.Exec("/bin/sh", []string{"sh", "-c", "ulimit -c 0; kill -ABRT $$"}, nil) }
