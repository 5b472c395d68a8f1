package main

import (
	"errors"
	"fmt"
	"os"
	"syscall"
)

// stdout is os.Stdout, except that a reader which has gone away, as in "| head", is no error.
type stdout struct{}

func (stdout) Write(data []byte) (int, error) {
	n, err := os.Stdout.Write(data)
	if err != nil && !errors.Is(err, syscall.EPIPE) {
		return n, fmt.Errorf("cannot print the result: %w", err)
	}
	return len(data), nil
}
