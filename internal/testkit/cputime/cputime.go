//go:build unix

// Package cputime reads the processor time that benchmarks report, which a busy machine disturbs less than it does the
// clock.
package cputime

import (
	"syscall"
	"time"
)

// Used returns the processor time that this process has had, on all its threads.
func Used() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // it fails only for a bad argument
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
