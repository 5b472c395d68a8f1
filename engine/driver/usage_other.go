//go:build !linux

package driver

// treeUsage measures nothing outside Linux. So a loop runs until the timeout, and no worker is retired for its size.
func treeUsage(int) usage { return usage{} }
